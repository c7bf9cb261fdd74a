"""Solve the chance to win from every score, working back from the end of the game."""

from dataclasses import replace

import numpy as np

from tutor.ai.model import Model, seeded
from tutor.ai.sim.lineup import OUTCOMES
from tutor.ai.stakes import Wins, chance_to_win
from tutor.ai.training.kernels import count_outcomes
from tutor.game.rules import TARGETS

LONGEST = TARGETS[-1]
FAR = 7  # A team that lacks more points than this bids as if it lacked this many.


def solve_wins(model: Model, house: int, deals: int) -> Wins:
    """Return the table for one set of house rules, from so many deals at each score."""
    model = replace(model, wins=model.wins.copy())
    wins: Wins = model.wins[house]
    shares = {}
    for us in range(1, LONGEST + 1):
        for them in range(1, LONGEST + 1):
            if max(us, them) <= FAR:
                # The same deals at every score keep neighbouring scores in their true order.
                seen = np.zeros(9, np.int64)
                lineup = model.lineup(house, (them, us))
                count_outcomes(lineup, deals, seeded("deals"), seeded("bids"), seen)
                shares[us, them] = [seen[4 + net] / deals for net in OUTCOMES]
    # A throw-in leads back to the same score, so sweep until that settles.
    for _ in range(8):
        for us in range(1, LONGEST + 1):
            for them in range(1, LONGEST + 1):
                wins[us, them] = sum(
                    share * chance_to_win(wins, us - max(net, 0), them + min(net, 0), False)
                    for net, share in zip(
                        OUTCOMES, shares[min(us, FAR), min(them, FAR)], strict=True
                    )
                )
    return wins
