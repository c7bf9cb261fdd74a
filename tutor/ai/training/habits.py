"""Fit the club and timid tables: `python -m tutor.ai.training.habits` prints `sim.habits`' numbers.

The club table is fitted to how often people make trumps at each turn. The rest is assumed.
"""

from collections.abc import Callable, Sequence

import numpy as np

from tutor.ai import compiled
from tutor.ai.model import seeded, shipped
from tutor.ai.sim.bid_net import best_call, call_worth
from tutor.ai.sim.chance import Chance
from tutor.ai.sim.habits import PARTNERED, felt_pass, leaning
from tutor.ai.sim.imagine import Floats
from tutor.ai.sim.lineup import Lineup
from tutor.ai.sim.playout import deal_to
from tutor.core.auction import NOBODY, PASS, POSITIONS, legal_calls

# The share of deals made at the first six turns, as World of Card Games published them at
# worldofcardgames.com/euchre-card-game-consider-statistics.html
PUBLISHED = (0.05, 0.17, 0.05, 0.30, 0.18, 0.11)
CLUB_LONERS, TIMID_LONERS = 0.10, 0.04  # Assumed shares of the calls made.
TIMID_CALLS = 0.75  # Assumed: at each turn, a timid player calls this often for a club player's 1.
DEALS = 100_000


def _sample(lineup: Lineup, chance: Chance, worths: Floats) -> None:
    """Fill in each position's worth of a pass, and of its best suit with a partner and alone."""
    for deal in range(worths.shape[2]):
        hands, upcard = deal_to(lineup, 0, NOBODY, chance)
        for position in range(POSITIONS):
            hand, legal = hands[position & 3], legal_calls(position, upcard, 0)
            call, _ = best_call(lineup, position, hand, upcard, legal & PARTNERED)
            for kind, each in enumerate((PASS, call, call + 1)):
                worths[position, kind, deal] = call_worth(lineup, position, hand, upcard, each)


def _solve(falling: Callable[[float], float], goal: float, low: float, high: float) -> float:
    for _ in range(12):
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > goal else (low, middle)
    return round((low + high) / 2, 3)


def _fit(
    worths: Floats, one_point: tuple[float, float], rates: Sequence[float], loners: float
) -> tuple[list[float], float]:
    """Return the cautions and shyness at which each turn calls at its rate, once it is reached."""
    cautions: list[float] = []

    def lone_share(shyness: float) -> float:
        cautions.clear()
        reached, alone = np.ones(worths.shape[2]), 0.0
        for position, (passed, partnered, lone) in enumerate(worths):
            best, point = np.maximum(partnered, lone - shyness), one_point[position & 1]

            def calls(caution: float) -> Floats:
                felt = felt_pass(passed, point, caution)  # noqa: B023
                return np.asarray(reached * leaning(best - felt))  # noqa: B023

            if position < len(rates):
                goal = rates[position] * reached.sum()
                cautions.append(_solve(lambda caution: calls(caution).sum(), goal, -0.5, 1.0))
            else:  # The last two turns were not published apart: they are as the two before.
                cautions.append(round((cautions[4] + cautions[5]) / 2, 3))
            made = calls(cautions[-1])
            alone += made @ leaning(lone - shyness - partnered)
            reached = reached - made
        return float(alone / (len(reached) - reached.sum()))

    shyness = _solve(lone_share, loners, 0.0, 2.0)
    lone_share(shyness)
    return cautions, shyness


def fit() -> list[tuple[list[float], float]]:
    """Return the cautions and the shyness of club players, and of timid ones."""
    lineup, worths = shipped().lineup(0, (10, 10)), np.zeros((POSITIONS, 3, DEALS))
    compiled.entry(_sample, keep=False)(lineup, seeded("habits"), worths)
    rates = [share / (1 - sum(PUBLISHED[:turn])) for turn, share in enumerate(PUBLISHED)]
    return [
        _fit(worths, lineup.one_point, rates, CLUB_LONERS),
        _fit(worths, lineup.one_point, [rate * TIMID_CALLS for rate in rates], TIMID_LONERS),
    ]


if __name__ == "__main__":
    cautions, shyness = zip(*fit(), strict=True)
    print(f"CAUTION = np.array({list(cautions)})\nSHYNESS = np.array({list(shyness)})")
