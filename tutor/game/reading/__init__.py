"""Read cards and positions as people write them.

For cards, `tokens` finds the ranks and suits, and `grouping` pairs them. For a position, `cutting`
divides the text among the `phrases` and the hand, and `position` checks what they say together.
"""

from tutor.game.reading.cutting import EXAMPLE
from tutor.game.reading.grouping import read_cards
from tutor.game.reading.position import Parts, read_position
from tutor.game.reading.tokens import MAX_LENGTH, SUIT_WORDS, Ambiguous, check_lengths, plain

__all__ = [
    "EXAMPLE",
    "MAX_LENGTH",
    "SUIT_WORDS",
    "Ambiguous",
    "Parts",
    "check_lengths",
    "plain",
    "read_cards",
    "read_position",
]
