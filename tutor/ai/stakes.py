"""What a deal's outcomes are worth at a score."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.ai.sim.lineup import OUTCOMES

# wins[us, them]: the dealing team's chance to win the game when the teams lack so many points.
Wins = NDArray[np.float64]

UNIT = 1024  # Worths are whole numbers of this many to the point, so that their sums are exact.
# About how many deals in a hundred bring each outcome: only a yardstick for what a point is worth.
_TYPICAL = (2, 15, 33, 0, 33, 15, 2)


class Stakes(NamedTuple):
    wins: tuple[float, ...]  # The chance to win the game after each of OUTCOMES.
    point: float  # What a point is worth, as a chance to win.
    worths: tuple[int, ...]  # The same outcomes in UNITs, with a typical deal at zero.


def chance_to_win(wins: Wins, us: int, them: int, dealing: bool) -> float:
    """Return our chance before a deal, from the points that each team lacks."""
    if us <= 0 or them <= 0:
        return float(us <= 0)
    return float(wins[us, them] if dealing else 1 - wins[them, us])


def _mean_and_spread(values: tuple[float, ...]) -> tuple[float, float]:
    weighted = list(zip(_TYPICAL, values, strict=True))
    mean = math.fsum(share * value for share, value in weighted) / 100
    squares = math.fsum(share * (value - mean) * (value - mean) for share, value in weighted)
    return mean, math.sqrt(squares / 100)


def stakes(wins: Wins, us: int, them: int, dealing: bool) -> Stakes:
    """Return what hangs on this deal for a team.

    A point is worth the spread of the chance to win over a typical deal, divided by the spread of
    its points. Early in a game that makes a worth of one point about one real point.
    """
    after = tuple(
        chance_to_win(wins, us - max(net, 0), them + min(net, 0), not dealing) for net in OUTCOMES
    )
    mean, spread = _mean_and_spread(after)
    point = spread / _mean_and_spread(OUTCOMES)[1]
    return Stakes(after, point, tuple(round((win - mean) / point * UNIT) for win in after))
