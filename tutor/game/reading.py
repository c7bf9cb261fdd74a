"""Read cards from text."""

import re


def read_cards(text: str) -> list[str]:
    """Return the cards that a text names, each in its printed form such as `TH`."""
    words = re.findall(r"[^\s,]+", text.upper().replace("10", "T"))
    for word in words:
        if not re.fullmatch("[9TJQKA][CDHS]|JK", word):
            raise ValueError(f"{word!r} is not a Euchre card")
    return words
