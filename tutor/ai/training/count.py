"""Fit Medium's count: `python -m tutor.ai.training.count` prints weights for `club_count`.

It looks for the whole numbers whose calls lose least at the strong and club tables together,
keeping the trumps in their order of rank and the numbers small enough to add up at a table.
"""

import random
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from tutor.ai import warm_up
from tutor.ai.hunches import PRACTISED, deal_reaching, hunches, interest
from tutor.ai.imagination import imaginations
from tutor.ai.racing import worths
from tutor.ai.seats import move_of
from tutor.ai.sim import club_count
from tutor.ai.sim.club_count import ALONE_LINES, LINES, alone_tally, counted_hand, tally
from tutor.ai.sim.imagine import Floats
from tutor.ai.stakes import UNIT
from tutor.ai.tables import ANY
from tutor.core.auction import PASS, POSITIONS
from tutor.core.cards import count
from tutor.game import STANDARD, Call

HANDS = 9000  # Four in five are practice hands, and the rest are as they come.
DEALS, HOPELESS_DEALS = 500, 60  # For each call, at each table.
BARRED = -99.0
LARGEST = 8
BLUNDER, BLUNDER_COST = 0.4, 0.5  # A loss of so much counts for so much more.


class Sample(NamedTuple):
    position: int
    hand: int
    upcard: int
    worths: Floats  # By the call's code.


def sample() -> Iterator[Sample]:
    warm_up()
    chance = random.Random("count")
    for number in range(HANDS):
        position, table = chance.choices(range(POSITIONS), PRACTISED)[0], chance.choice(ANY)
        while True:
            deal = deal_reaching(position, chance.random(), STANDARD, (0, 0), table)
            assert deal is not None
            rough = hunches(view := deal.view(deal.to_act))
            if number % 5 == 0 or chance.random() < interest(rough.values()):
                break
        tables, found = imaginations(view, 0, "any"), np.full(PASS + 1, BARRED)
        for call, hunch in rough.items():
            deals = DEALS if hunch > max(rough.values()) - 1 else HOPELESS_DEALS
            tried = [worths(at, move_of(view, call), deals) for at in tables]
            found[Call(call).code(view.upcard)] = np.mean(tried) / UNIT
        yield Sample(position, view.hand.mask, view.upcard.code, found)


def fit(bids: list[Sample]) -> dict[str, object]:
    """Return the points and thresholds, and what they lose on the bids that they were fitted to."""
    size, rows = len(LINES), np.arange(len(bids))
    worth = np.array([bid.worths for bid in bids])
    losses = worth.max(axis=1, keepdims=True) - worth
    barred = np.where(worth[:, :PASS:2] == BARRED, BARRED, 0)
    tallies, alones = np.zeros((len(bids), 4, size)), np.zeros((len(bids), 4, len(ALONE_LINES)))
    for (row, (position, hand, upcard, _)), suit in product(enumerate(bids), range(4)):
        if not barred[row, suit]:
            counted = position, counted_hand(position, hand, upcard, suit, 0), upcard, suit, 0
            tallies[row, suit] = [count(mark) for mark in tally(*counted)]
            alones[row, suit] = [count(mark) for mark in alone_tally(*counted)]

    def totals(weights: Floats) -> tuple[Floats, Floats]:
        # The last of ALONE_LINES is a bar, and is not fitted.
        alone_points = [*weights[size:-2], club_count.ALONE_POINTS[-1]]
        return tallies @ weights[:size] + barred, alones @ np.array(alone_points)

    def lost(weights: Floats) -> Floats:
        total, alone = totals(weights)
        suit = (total + alone / 100).argmax(axis=1)
        call = 2 * suit + (alone[rows, suit] >= weights[-1])
        return np.asarray(losses[rows, np.where(total[rows, suit] >= weights[-2], call, PASS)])

    def cost(weights: Floats) -> float:
        in_order = LARGEST >= weights[0] > weights[1] > weights[2]
        if not in_order or weights[size] + weights[size + 2] * 5 > LARGEST:
            return np.inf
        each = lost(weights)
        return float((each + BLUNDER_COST * (each >= BLUNDER)).mean())

    start = *club_count.POINTS, *club_count.ALONE_POINTS[:-1]
    best = np.array([*start, club_count.CALL_AT, club_count.ALONE_AT], float)
    singles = np.concatenate([np.eye(len(best)), -np.eye(len(best))])
    steps = [*singles, *(one + other for one, other in combinations(singles, 2))]
    while cost(trial := min((best + step for step in steps), key=cost)) < cost(best) - 1e-4:
        best = trial
    # Under the Canadian rule the dealer's partner counts nothing for the upcard.
    partner = [row for row, bid in enumerate(bids) if bid.position == 1]
    suits = np.array([bids[row].upcard >> 3 for row in partner])
    cards = tallies[partner, suits, : club_count.CARD_LINES] @ best[: club_count.CARD_LINES]
    gains = worth[partner, 2 * suits + 1] - worth[partner, PASS]
    return {
        "POINTS": best[:size].astype(int).tolist(),
        "CALL_AT": int(best[-2]),
        "FORCED_ALONE_AT": max(range(30), key=lambda at: gains[cards >= at].sum()),
        "ALONE_POINTS": [*best[size:-2].astype(int).tolist(), club_count.ALONE_POINTS[-1]],
        "ALONE_AT": int(best[-1]),
        "points lost a hand": round(float(lost(best).mean()), 4),
        "share of blunders": round(float((lost(best) >= BLUNDER).mean()), 4),
    }


if __name__ == "__main__":
    for name, value in fit(list(sample())).items():
        print(f"{name}: {value}")
