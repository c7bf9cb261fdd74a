"""Telling a leak from ordinary slips.

Everybody errs, and more often when two calls are near in value. So an idea is a leak only if the
learner slips on it more than their own care elsewhere explains. The model has a learner misjudge
each choice by some blur, and now and then lapse altogether; a leak adds a lean to the wrong side.
Blur, lapses and leans are unknown, and are summed over. What comes out is each leak's probability,
which allows for looking at many ideas, and stays valid when drills home in on a suspect.

Most ideas cut both ways, and a timid learner goes against them in one only. So each is weighed
once for each lean.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from tutor.coach.ideas import IDEAS, Idea
from tutor.progress.answer import GradedAnswer
from tutor.progress.trials import DISCARDS, Trial, cost, trials

RECENT_BIDS = 1000
RECENT_TRIALS = 30  # So that a mended leak drops off the list.
PRIOR = 0.04
SURE = 0.95  # High, since some forty sides of ideas are each looked at after every hand.
FEWEST_SLIPS = 3

_BLURS = (0.05, 0.1, 0.17, 0.3, 0.6, 1.5)  # points
_LAPSES = (0.02, 0.07, 0.2)
_LEANS = (0.5, 0.8, 2.0)  # points


class Habit(NamedTuple):
    """A leak's idea under the names that `leak.habit` is documented with."""

    key: str
    title: str
    tip: str


@dataclass(frozen=True)
class Leak:
    """The evidence on one idea, from the latest hands that tested it on its weaker side."""

    idea: Idea
    lean: int  # as a trial's
    chances: int
    slips: int
    points: float
    probability: float
    sides: Mapping[int, float] = field(default_factory=dict)  # each tested lean's probability

    @property
    def is_clear(self) -> bool:
        """Whether there is enough evidence to name it."""
        return self.probability >= SURE and self.slips >= FEWEST_SLIPS

    @property
    def habit(self) -> Habit:
        return Habit(self.idea.key, self.idea.name, self.idea.rule)

    @property
    def evidence(self) -> str:
        hands = "1 hand" if self.chances == 1 else f"{self.chances} hands"
        times = {1: "once", 2: "twice"}.get(self.slips, f"{self.slips} times")
        other = "discard" if self.idea.key in DISCARDS else "suit"
        asked, slip = {
            -1: ("called for the bolder bid", "held back"),
            0: (f"decided the {other}", "chose wrongly"),
            1: ("called for care", "overreached"),
        }[self.lean]
        return (
            f"On {hands} where this {asked}, you {slip} {times}. "
            f"That cost {self.points:.2f} points."
        )


def weigh_ideas(answers: Sequence[GradedAnswer]) -> list[Leak]:
    """Return the evidence on every idea: clear leaks first, then by the points lost."""
    seen: dict[tuple[str, int], list[tuple[Trial, GradedAnswer]]] = defaultdict(list)
    for answer in answers[-RECENT_BIDS:]:
        for trial in trials(answer):
            seen[trial.idea, trial.lean].append((trial, answer))
    recent = {side: found[-RECENT_TRIALS:] for side, found in seen.items()}
    chances = _probabilities([[trial for trial, _ in found] for found in recent.values()])
    by_idea: dict[str, dict[int, float]] = defaultdict(dict)
    for (key, lean), chance in zip(recent, chances, strict=True):
        by_idea[key][lean] = chance
    sides = [
        Leak(
            IDEAS[key],
            lean,
            len(found),
            sum(trial.slipped for trial, _ in found),
            math.fsum(cost(*each) for each in found),
            by_idea[key][lean],
            by_idea[key],
        )
        for (key, lean), found in recent.items()
    ]
    sides.sort(key=lambda leak: (leak.is_clear, leak.slips > 0, leak.probability))
    leaks = {key: Leak(idea, 0, 0, 0, 0.0, PRIOR) for key, idea in IDEAS.items()}
    leaks.update((leak.idea.key, leak) for leak in sides)
    return sorted(leaks.values(), key=lambda leak: (not leak.is_clear, -leak.points))


def _probabilities(sides: list[list[Trial]]) -> list[float]:
    """Return the probability that each side of an idea is a leak, given the trials of them all."""
    outcomes = [[(min(round(t.margin * 20), 51), t.slipped) for t in found] for found in sides]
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
