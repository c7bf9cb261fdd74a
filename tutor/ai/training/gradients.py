"""The network's gradient, in floating point."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.ai.sim.network import WIDTH

Singles = NDArray[np.float32]


class Learner(NamedTuple):
    """A network's exact weights, the slopes that one worker has added up, and its scratch rows."""

    table: Singles
    heads: Singles
    table_slope: Singles
    heads_slope: Singles
    levels: Singles
    blame: Singles


def activate(learner: Learner, rows: tuple[int, ...]) -> None:
    """Work out the hidden units for some features."""
    for unit in range(WIDTH):
        learner.levels[unit] = 0
        learner.blame[unit] = 0
    for row in rows:
        for unit in range(WIDTH):
            learner.levels[unit] += learner.table[row, unit]
    for unit in range(WIDTH):
        learner.levels[unit] = max(learner.levels[unit], np.float32(0))


def predict(learner: Learner, head: int) -> float:
    total = np.float32(0)
    for unit in range(WIDTH):
        total += learner.levels[unit] * learner.heads[head, unit]
    return float(total)


def push(learner: Learner, head: int, amount: float) -> None:
    """Ask for an output to be higher by some amount."""
    step = np.float32(amount)
    for unit in range(WIDTH):
        learner.heads_slope[head, unit] += step * learner.levels[unit]
    for unit in range(WIDTH):
        learner.blame[unit] += step * learner.heads[head, unit] * (learner.levels[unit] > 0)


def pass_back(learner: Learner, rows: tuple[int, ...]) -> None:
    """Share what was pushed among the features."""
    for row in rows:
        for unit in range(WIDTH):
            learner.table_slope[row, unit] += learner.blame[unit]
