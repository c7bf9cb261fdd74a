"""Easy's ways: it calls with three trumps, and often plays whatever legal card comes to hand."""

from tutor.core.auction import DEALER, PASS, legal_calls
from tutor.core.cards import TRUMPS, count, lowest, to_slots

CARELESS = 0.6


def easy_call(position: int, hand: int, upcard: int, house: int) -> int:
    legal = legal_calls(position, upcard, house)
    cards = hand | 1 << upcard if position == DEALER else hand
    best, most = PASS, -1
    for call in range(PASS):
        trumps = count(to_slots(cards, call >> 1) & TRUMPS)
        if legal >> call & 1 and trumps > most:
            best, most = call, trumps
    return best if most >= 3 + (best & 1) or not legal >> PASS & 1 else PASS


def careless_card(own: int, gone: int, choices: int, careful: int) -> int:
    """Return an imagined Easy's card. Its whims are a scrambling of the cards that it has seen."""
    whim = (own * 48271 + gone * 69621) % 2147483647 * 16807 % 2147483647
    if whim % 1000 >= CARELESS * 1000:
        return careful
    for _ in range(whim // 1000 % count(choices)):
        choices &= choices - 1
    return lowest(choices)
