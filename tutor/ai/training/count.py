"""Fit Medium's count: `python -m tutor.ai.training.count` prints weights for `club_count`.

It looks for the whole numbers whose calls lose least by the bid network's reckoning, keeping the
trumps in their order of rank and the numbers small enough to add up at a table.
"""

from itertools import islice, pairwise, product

import numpy as np

from tutor.ai import compiled
from tutor.ai.model import seeded, shipped
from tutor.ai.sim import club_count
from tutor.ai.sim.bid_net import call_worth
from tutor.ai.sim.chance import Chance
from tutor.ai.sim.club_count import CARD_LINES, LINES, counted_hand, tally
from tutor.ai.sim.imagine import Floats
from tutor.ai.sim.minds import Minds
from tutor.ai.sim.playout import choose_call, deal_to
from tutor.core.auction import NOBODY, PASS, POSITIONS, legal_calls
from tutor.core.cards import count

BIDS = 100_000
BARRED = -99.0
LARGEST = 8


def _sample(minds: Minds, chance: Chance, tallies: Floats, gains: Floats) -> int:
    """Fill in each suit's tally, and its gain on a pass with and without a partner. Count deals."""
    bid = deals = 0
    while True:
        hands, upcard = deal_to(minds, 0, NOBODY, chance)
        deals += 1
        for position in range(POSITIONS):
            hand = hands[position & 3]
            for call in range(PASS):
                if legal_calls(position, upcard, 0) >> call & 1:
                    suit = call >> 1
                    slots = counted_hand(position, hand, upcard, suit, 0)
                    for line, mark in enumerate(tally(position, slots, upcard, suit, 0)):
                        tallies[bid, suit, line] = count(mark)
                    gains[bid, suit, call & 1] = call_worth(
                        minds, position, hand, upcard, call
                    ) - call_worth(minds, position, hand, upcard, PASS)
            bid += 1
            if bid == len(gains):
                return deals
            if choose_call(minds, position, hand, upcard, chance) != PASS:
                break


def fit() -> tuple[tuple[int, ...], float]:
    """Return each line's points and the two thresholds, and the points a deal that they lose."""
    tallies, gains = np.zeros((BIDS, 4, len(LINES))), np.full((BIDS, 4, 2), BARRED)
    sample = compiled.entry(_sample, keep=False)
    deals = sample(shipped().minds(0, (10, 10)), seeded("count"), tallies, gains)
    bids, barred = np.arange(BIDS), np.where(gains[:, :, 0] == BARRED, BARRED, 0)
    perfect = np.maximum(gains.max(axis=(1, 2)), 0).sum()

    def loss(weights: tuple[int, ...]) -> float:
        *points, call_at, alone_at = weights
        trumps = points[1], *points[3:5]
        if trumps[0] > LARGEST or any(high < low for high, low in pairwise(trumps)):
            return np.inf
        cards, total = tallies[:, :, :CARD_LINES] @ points[:CARD_LINES], tallies @ points + barred
        suit = (total + cards / 100).argmax(axis=1)
        partnered = np.where(total[bids, suit] >= call_at, gains[bids, suit, 0], 0)
        gained = np.where(cards[bids, suit] >= alone_at, gains[bids, suit, 1], partnered)
        return float(perfect - gained.sum()) / deals / 2

    best = (*club_count.POINTS, club_count.CALL_AT, club_count.ALONE_AT)
    lost, improved = loss(best), True
    while improved:
        improved = False
        for line, step in product(range(1, len(LINES)), (1, -1)):
            # A card's points seldom move to advantage unless the thresholds move with them.
            shifts = islice(((0, 0), (1, 1), (0, 1), (1, 2), (2, 2)), 5 if line < CARD_LINES else 1)
            for to_call, to_alone in shifts:
                points = [n + step * (line == at) for at, n in enumerate(best[:-2])]
                trial = (*points, best[-2] + step * to_call, best[-1] + step * to_alone)
                if (now := loss(trial)) < lost - 1e-4:
                    best, lost, improved = trial, now, True
    return best, lost


if __name__ == "__main__":
    (*weights, call, alone), cost = fit()
    for (label, _), weight in zip(LINES[1:], weights[1:], strict=True):
        print(f"{weight:3} {label}")
    print(f"Call at {call}, alone at {alone}. A team loses {cost:.3f} points a deal by it.")
