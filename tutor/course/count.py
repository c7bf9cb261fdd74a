"""Medium's count as the course teaches it. The points are the ones that Medium bids by."""

from tutor.ai.sim.club_count import ALONE_AT, CALL_AT, CARD_LINES, LINES

__all__ = ["ALONE_AT", "CALL_AT", "FOR_CARDS", "FOR_SEAT"]

_SPELT_OUT = {
    "Other trumps": "Each other trump",
    "Side aces": "Each side ace (one that is not a trump)",
    "You can trump": "Each suit you have none of, if you hold two trumps or more",
}

FOR_CARDS = [
    (_SPELT_OUT.get(name, name), n) for name, n in LINES[:CARD_LINES] if "Joker" not in name
]
# By round: only in the first does anyone get the upcard.
FOR_SEAT = {
    round: [(name, n) for name, n in LINES[CARD_LINES:] if ("upcard" in name) == (round == 1)]
    for round in (1, 2)
}
