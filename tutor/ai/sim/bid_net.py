"""The learned way to bid: what each call is worth to a hand, without simulating it."""

import math
from itertools import accumulate

from tutor.ai.sim.lineup import Lineup
from tutor.ai.sim.network import ONE, output
from tutor.core import auction
from tutor.core.auction import DEALER, PASS, POSITIONS, legal_calls
from tutor.core.cards import NEXT, count, holding, lowest, to_slots

# How many values each feature takes. Passing and calling, at each position, have their own block.
SIZES = (256, 64, 128, 0, 18, 147, 25, 8, 8)
STARTS = tuple(accumulate(SIZES, initial=0))
BLOCK = STARTS[-1]
ROWS = BLOCK * POSITIONS * 2
HEADS = POSITIONS * 3  # Pass, call, and call alone.


def bid_features(
    lineup: Lineup, position: int, hand: int, upcard: int, call: int
) -> tuple[int, ...]:
    """Return a hand's features, with suits named from the suit called, or else the upcard's."""
    calling = 0 if call == PASS else 1
    suit = call >> 1 if calling else upcard >> 3
    turned = suit ^ (upcard >> 3)  # The upcard's lane.
    slots = to_slots(hand | 1 << upcard if calling and position == DEALER else hand, suit)
    trumps, same_colour = holding(slots, 0), holding(slots, NEXT)
    cross, other_cross = holding(slots, 1), holding(slots, 2)
    shape = (count(trumps) * 7 + count(same_colour)) * 3 + min(count(cross), count(other_cross))
    us, them = lineup.needs[position & 1], lineup.needs[1 - (position & 1)]
    house = lineup.house
    joker = 4 if house & auction.WITH_JOKER else 0
    start = BLOCK * (position * 2 + calling)
    return (
        start + trumps,
        start + STARTS[1] + same_colour,
        start + STARTS[2] + 64 * (turned == 1) + cross,
        start + STARTS[2] + 64 * (turned == 2) + other_cross,
        start + STARTS[4] + (upcard & 7) * 3 + (turned + 1) // 2,
        start + STARTS[5] + shape,
        start + STARTS[6] + (min(us, 5) - 1) * 5 + min(them, 5) - 1,
        start + STARTS[7] + joker + (house & 3),
        start + STARTS[8] + joker + (house >> 2 & 3),
    )


def bid_head(position: int, call: int) -> int:
    return position * 3 + (0 if call == PASS else 1 + (call & 1))


def call_worth(lineup: Lineup, position: int, hand: int, upcard: int, call: int) -> float:
    """Return a call's worth in points at this score. Only differences mean anything."""
    rows = bid_features(lineup, position, hand, upcard, call)
    return output(lineup.bid_table, rows, lineup.bid_heads, bid_head(position, call)) / ONE


def best_call(
    lineup: Lineup, position: int, hand: int, upcard: int, calls: int
) -> tuple[int, float]:
    """Return the best of a mask of calls, and its worth."""
    best, best_worth = PASS, -99.0
    while calls:
        call = lowest(calls)
        calls &= calls - 1
        worth = call_worth(lineup, position, hand, upcard, call)
        if worth > best_worth:
            best, best_worth = call, worth
    return best, best_worth


def preference(
    lineup: Lineup, position: int, hand: int, upcard: int, call: int, doubt: float
) -> tuple[float, int]:
    """Return how likely a call is to be preferred to its best rival, and that rival.

    A call that is better by `doubt` points is preferred 85% of the time. None is ruled out.
    """
    rivals = legal_calls(position, upcard, lineup.house) & ~(1 << call)
    rival, rival_worth = best_call(lineup, position, hand, upcard, rivals)
    margin = (call_worth(lineup, position, hand, upcard, call) - rival_worth) / doubt
    return 0.5 + 0.5 * margin / math.sqrt(1.0 + margin * margin), rival
