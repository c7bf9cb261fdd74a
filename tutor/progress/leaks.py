"""Telling a leak from ordinary slips.

Everybody errs, and more often when two calls are near in value. So a habit is a leak only if the
learner slips on it more than their own care elsewhere explains. The model has a learner misjudge
each choice by some blur, and now and then lapse altogether; a leak adds a lean to the wrong side.
Blur, lapses and leans are unknown, and are summed over. What comes out is each leak's probability,
which allows for looking at many habits, and stays valid when drills home in on a suspect.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from statistics import fmean

from tutor.progress.answer import GradedAnswer
from tutor.progress.habits import HABITS, Habit, Trial, trials

RECENT_BIDS = 1000
RECENT_TRIALS = 30  # So that a mended leak drops off the list.
PRIOR = 0.06
SURE = 0.85
FEWEST_SLIPS = 3

_BLURS = (0.05, 0.1, 0.17, 0.3, 0.6, 1.5)  # points
_LAPSES = (0.02, 0.07, 0.2)
_LEANS = (0.35, 0.7, 2.0)  # points


@dataclass(frozen=True)
class Leak:
    """The evidence on one habit, from the latest hands that tested it."""

    habit: Habit
    chances: int
    slips: int
    points: float
    probability: float

    @property
    def is_clear(self) -> bool:
        """Whether there is enough evidence to name it."""
        return self.probability >= SURE and self.slips >= FEWEST_SLIPS

    @property
    def evidence(self) -> str:
        hands = "1 hand" if self.chances == 1 else f"{self.chances} hands"
        times = {1: "once", 2: "twice"}.get(self.slips, f"{self.slips} times")
        return (
            f"On {hands} {self.habit.chances}, you {self.habit.slip} {times}. "
            f"That cost {self.points:.2f} points."
        )


def weigh_habits(answers: Sequence[GradedAnswer]) -> list[Leak]:
    """Return the evidence on every habit: clear leaks first, then by the points lost."""
    seen: dict[str, list[Trial]] = {key: [] for key in HABITS}
    for answer in answers[-RECENT_BIDS:]:
        for trial in trials(answer):
            seen[trial.habit].append(trial)
    recent = [found[-RECENT_TRIALS:] for found in seen.values()]
    leaks = [
        Leak(habit, len(found), sum(t.lost > 0 for t in found), sum(t.lost for t in found), chance)
        for habit, found, chance in zip(
            HABITS.values(), recent, _probabilities(recent), strict=True
        )
    ]
    return sorted(leaks, key=lambda leak: (not leak.is_clear, -leak.points))


def _probabilities(habits: list[list[Trial]]) -> list[float]:
    """Return the probability that each habit is a leak, given the trials of them all."""
    outcomes = [[(round(t.margin * 20), t.lost > 0) for t in found] for found in habits]
    log_weights, shares = [], []
    for blur, lapse in product(_BLURS, _LAPSES):
        sound = [(1 - PRIOR) * _likelihood(seen, blur, lapse, 0) for seen in outcomes]
        leaky = [
            PRIOR * fmean(_likelihood(seen, blur, lapse, lean) for lean in _LEANS)
            for seen in outcomes
        ]
        log_weights.append(sum(math.log(a + b) for a, b in zip(sound, leaky, strict=True)))
        shares.append([b / (a + b) for a, b in zip(sound, leaky, strict=True)])
    weights = [math.exp(weight - max(log_weights)) for weight in log_weights]
    return [fmean(share, weights) for share in zip(*shares, strict=True)]


def _likelihood(seen: list[tuple[int, bool]], blur: float, lapse: float, lean: float) -> float:
    return math.prod(map(_chances(blur, lapse, lean).__getitem__, seen))


@cache
def _chances(blur: float, lapse: float, lean: float) -> dict[tuple[int, bool], float]:
    """Return the chance of each outcome: (margin in twentieths of a point, whether it slips)."""
    chances = {}
    for step in range(52):
        slip = lapse / 2 + (1 - lapse) / (1 + math.exp((step / 20 - lean) / blur))
        chances[step, True], chances[step, False] = slip, 1 - slip
    return chances
