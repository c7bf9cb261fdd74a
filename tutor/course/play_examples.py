"""The moments of play that the lessons discuss, by lesson and label. Hearts are always trumps."""

from tutor.game import Suit
from tutor.game.positions import Position, position

_PICKED_UP = "pass pass pass order"
_ALONE = "pass pass pass order alone"
_CALLED = "pass pass pass pass call hearts"

PLAY_EXAMPLES = {
    "opening-lead": {
        "An ace": position("AS KC TC QD 9D", "QH", 1, _PICKED_UP),
        "No ace": position("QH 9H TS KC TC", "TH", 1, _PICKED_UP),
        "Partner’s call": position("JD AS KC TC 9D", "9H", 1, "pass pass order"),
    },
    "following": {
        "Last": position("AC QC 9H KS TD", "QH", 4, "order", "TC 9C JC", "TD"),
        "Partner’s ace": position("JH 9H KS QS TS", "9D", 4, _CALLED, "TC AC 9C"),
        "Third": position("KS 9S 9H QC TC", "QH", 3, _PICKED_UP, "TS QS"),
        "Beaten": position("9H TD AC QC 9C", "QH", 3, "pass order", "KS TH"),
    },
    "makers": {
        "Both bowers": position("JH JD 9H AS TC", "TH", 1, "order"),
        "No bower": position("AH QH 9H KS TC", "TH", 1, "order"),
        "One trump left": position("JH 9H AS KC TC", "TH", 1, "order", "JH QH KH TH"),
        "Two cards left": position(
            "JH JD AH AS TD", "9D", 1, _CALLED, "JH 9H TH 9C JD QH 9S QC AS TS JS QS"
        ),
    },
    "defending": {
        "A trump is led": position("AH QH KS TC TD", "TH", 2, "order", "9H"),
        "The right bower": position("JH 9D TD KC QC", "TH", 2, "pass pass order", "9S"),
        "The left bower": position("JD QH 9D AC 9C", "TH", 2, "pass pass order", "9S"),
    },
    "loner-play": {
        "You are alone": position("JH KH QH AS 9C", "TH", 4, _ALONE, "KD AD TH", "9C"),
        "One ace": position("AS QD TC 9C 9S", "QH", 1, _ALONE),
        "Two aces": position("AS AC 9S TD 9C", "QH", 1, _ALONE),
        "Two cards left": position(
            "AD QD KC JS TS", "QH", 3, _ALONE, "KD QD 9H JH TH TS JD 9S JS QH QS"
        ),
    },
}


def in_other_suits(lesson: str) -> dict[str, Position]:
    """Return a lesson's moments with the colours swapped, so that they are not known by sight."""
    swap = (Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES, Suit.HEARTS)
    return {label: at.with_suits(swap) for label, at in PLAY_EXAMPLES[lesson].items()}
