"""Read cards as people write them: `tokens` finds the ranks and suits, `grouping` pairs them."""

from tutor.game.reading.grouping import read_cards
from tutor.game.reading.tokens import MAX_LENGTH, SUIT_WORDS, Ambiguous, plain

__all__ = ["MAX_LENGTH", "SUIT_WORDS", "Ambiguous", "plain", "read_cards"]
