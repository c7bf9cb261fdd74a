"""The phrases that tell the parts of a position, and what each means.

A pattern's space stands for a dash or an underscore too. Apostrophes are gone: "im", "dealers".
A word that is in no phrase gets a question, so none that could change the position may be listed
as saying nothing: no negation, no other player, no bid that has been made.
"""

import re
from functools import cache

from tutor.game.reading import house
from tutor.game.reading.phrases import asides, bidding, rules, score, seat, upcard
from tutor.game.reading.phrases.words import Meaning


@cache
def phrases() -> list[tuple[re.Pattern[str], Meaning]]:
    """Return every phrase. They take a while to compile, so that waits for the first sentence."""
    kinds = (upcard, seat, bidding, score, rules, asides)
    ends_a_word = r"(?:(?<![^\W_])|(?![^\W_]))"
    return [
        (re.compile(f"(?:{house.spaced(pattern)}){ends_a_word}", re.IGNORECASE), meaning)
        for kind in kinds
        for pattern, meaning in kind.phrases()
    ]
