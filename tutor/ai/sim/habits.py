"""How people bid: the bid network's judgement, bent by caution, shyness of loners and noise."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tutor.ai.sim.bid_net import best_call, call_worth
from tutor.ai.sim.chance import Chance, uniform
from tutor.ai.sim.lineup import CLUB, Lineup, style_of
from tutor.core.auction import PASS, legal_calls

# A row for club players and one for timid ones. `python -m tutor.ai.training.habits` fits both.
# At each position, how far a pass is felt to be worth a sure point instead of what it is worth.
CAUTION = np.array(
    [
        [0.069, 0.479, 0.061, 0.485, 0.403, 0.437, 0.42, 0.42],
        [0.186, 0.848, 0.212, 0.695, 0.589, 0.575, 0.582, 0.582],
    ]
)
SHYNESS = np.array([0.576, 1.214])  # Points that are taken off a loner.
NOISE = 0.15  # How far, in points, a person's judgement of a call strays.
STRAY = 0.03  # How much less likely a call is in a suit that is not the hand's best.

PARTNERED = 0x55  # A mask of calls.

Worth = TypeVar("Worth", float, NDArray[np.float64])


def leaning(margin: Worth) -> Worth:
    """Return how often a person takes the side that looks better by a margin. It is never 0."""
    chance: Worth = 0.5 + 0.5 * margin / np.sqrt(NOISE * NOISE + margin * margin)
    return chance


def felt_pass(worth: Worth, one_point: float, caution: float) -> Worth:
    """Return what a pass seems to be worth. No caution prefers it to a point that is sure."""
    felt: Worth = worth + caution * np.maximum(one_point - worth, 0.0)
    return felt


def inclination(lineup: Lineup, position: int, hand: int, upcard: int) -> tuple[float, float, int]:
    """Return the chances of passing and, if not, of going alone; and the best suit's loner."""
    row, side = style_of(lineup, position & 3) - CLUB, position & 1
    legal = legal_calls(position, upcard, lineup.house)
    partnered, worth = best_call(lineup, position, hand, upcard, legal & PARTNERED)
    lone = (2 * (upcard >> 3) if partnered == PASS else partnered) + 1
    alone = 0.0
    if partnered == PASS or lineup.needs[side] > 2:
        lone_worth = call_worth(lineup, position, hand, upcard, lone) - SHYNESS[row]
        alone = 1.0 if partnered == PASS else leaning(lone_worth - worth)
        worth = max(worth, lone_worth)
    if not legal >> PASS & 1:
        return 0.0, alone, lone
    passed = call_worth(lineup, position, hand, upcard, PASS)
    passed = felt_pass(passed, lineup.one_point[side], CAUTION[row, position])
    return leaning(passed - worth), alone, lone


def habit_call(lineup: Lineup, position: int, hand: int, upcard: int, chance: Chance) -> int:
    passing, alone, lone = inclination(lineup, position, hand, upcard)
    if uniform(chance) < passing:
        return PASS
    return lone if uniform(chance) < alone else lone - 1


def habit_likelihood(lineup: Lineup, position: int, hand: int, upcard: int, call: int) -> float:
    """Return the chance of a call. One that `habit_call` never makes is not quite ruled out."""
    passing, alone, lone = inclination(lineup, position, hand, upcard)
    if call == PASS:
        return passing
    way = max(alone if call & 1 else 1 - alone, STRAY * STRAY)
    return (1 - passing) * way * (1.0 if call | 1 == lone else STRAY)
