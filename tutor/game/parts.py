"""Read one part of a position, from a box, an option or a cell of its own."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from tutor.game.cards import Card
from tutor.game.reading import Ambiguous, plain, read_position
from tutor.game.rules import Score
from tutor.refusal import Refusal

_DATE = re.compile(r"(?i)\d([/.-])\d+\1\d|\d/\d|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec")


@lru_cache(maxsize=1000)  # A sheet says the same few things in every row.
def _part(name: str, text: str) -> Any:
    """Return the part that a text tells, with or without its name, if it tells nothing else."""
    text = re.sub(r"^(\d)[.,]0+$", r"\1", " ".join(plain(text).split()))
    if name != "score" and text in ("1", "2", "3", "4"):
        return int(text)
    if name == "score" and (points := re.fullmatch(r"(\d\d?)-(\d\d?)", text)):
        return int(points[1]), int(points[2])
    for written in (f"{name} {text}", text):
        with suppress(Refusal):
            if (parts := read_position(written)).keys() == {name}:
                return parts[name]
    return None


def read_seat(text: str) -> int:
    """Return a seat, 1 to 4.

    >>> read_seat("Dealer"), read_seat("2nd seat"), read_seat("dealer's right")
    (4, 2, 3)
    """
    if (seat := _part("seat", text)) is None:
        raise Refusal(
            f"{text!r} is not a seat: write 1, 2 or 3, counting from the dealer's left, or dealer"
        )
    return int(seat)


def read_round(text: str) -> int:
    """Return a round of bidding; a blank is round 1."""
    if (number := _part("round", text.strip() or "1")) not in (1, 2):
        raise Refusal(f"{text!r} is not a round: write 1, or 2 once the upcard is turned down")
    return int(number)


def read_score(text: str) -> Score:
    """Return (us, them); a blank is 0-0.

    >>> read_score("9–6"), read_score("8-7 them"), read_score("8 all")
    ((9, 6), (7, 8), (8, 8))
    """
    if _DATE.search(plain(text)):
        raise Ambiguous(
            f"is {text!r} a score that a spreadsheet turned into a date? "
            "Write it as 9 to 6, your side's points first"
        )
    if score := _part("score", text.strip() or "0-0"):
        return score[0], score[1]
    raise Refusal(f"{text!r} is not a score: write it as 9-6, your side's points first")


def read_upcard(text: str) -> Card:
    """Return one card, with any refusal saying that it is about the upcard."""
    try:
        return Card(text)
    except Refusal as refusal:
        raise type(refusal)(f"for the upcard, {refusal}") from None
