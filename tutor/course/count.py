"""Medium's count as the course teaches it. The points are the ones that Medium bids by."""

from tutor.ai.sim.club_count import ALONE_AT, ALONE_LINES, CALL_AT, CARD_LINES, LINES

__all__ = ["ALONE_AT", "CALL_AT", "FOR_ALONE", "FOR_CARDS", "FOR_SEAT"]

# A verdict shows the cards beside each label. With no cards, a label must say how often it counts.
_EACH = {
    "Other trumps": "each",
    "Side aces": "each",
    "You can trump": "each suit that you have none of, if you hold two trumps or more",
    "Two suits at most": "if you hold two trumps or more",
    "Jacks of the other colour, which are bowers if you wait": "each",
    "Trumps, bowers included": "each",
    "Side cards below a king": "each",
    "Side suits without their ace": "each that you hold",
    "You bid last, so a pass gives nothing away": "the dealer",
    "The opponents pick up, and you have under three trumps or none higher": "than the upcard",
}


def _spelt_out(lines: tuple[tuple[str, int], ...]) -> list[tuple[str, int]]:
    return [(f"{name} ({_EACH[name]})" if name in _EACH else name, n) for name, n in lines]


FOR_CARDS, FOR_ALONE = _spelt_out(LINES[:CARD_LINES]), _spelt_out(ALONE_LINES)
# By round: only in the first does anyone get the upcard.
FOR_SEAT = {
    round: [
        line for line in _spelt_out(LINES[CARD_LINES:]) if ("upcard" in line[0]) == (round == 1)
    ]
    for round in (1, 2)
}
