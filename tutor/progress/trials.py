"""Which ideas a hand put to the test, and whether the learner kept to them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from tutor.coach.grades import INACCURACY
from tutor.coach.ideas import discard_idea
from tutor.game import Call, Card

if TYPE_CHECKING:
    from tutor.coach import Analysis
    from tutor.progress.answer import GradedAnswer

# Avoiding a call that would lose more points than this shows nothing about a learner.
OBVIOUS = 1.0
DISCARDS = ("discard-void", "discard-keep")


class Trial(NamedTuple):
    """One chance to go against an idea."""

    idea: str
    lean: int  # The wrong call is bolder (1), more timid (-1), or another suit or discard (0).
    margin: float  # What it would cost, in points.
    slipped: bool


def boldness(call: Call) -> int:
    """Return 0 for a pass, 1 for a call with partner and 2 for a loner."""
    return (call is not Call.PASS) + call.alone


def lean_of(call: Call, best: Call) -> int:
    return (boldness(call) > boldness(best)) - (boldness(call) < boldness(best))


def trials_in(analysis: Analysis, call: Call, discard: Card | None) -> tuple[Trial, ...]:
    """Return a trial for the wrong call that was made or else for each that was avoided.

    Each is under the idea that its verdict gives. The dealer's discard has a trial of its own.
    """
    slipped = analysis.grade(call).is_miss
    wrong = [call] if slipped else [option.call for option in analysis.hard.ranked]
    found: dict[tuple[str, int], Trial] = {}
    for other in wrong:
        grade, idea = analysis.grade(other), analysis.explain(other).idea
        if idea and grade.is_miss and (slipped or grade.loss < OBVIOUS):
            lean = lean_of(other, analysis.hard.call)
            found.setdefault((idea.key, lean), Trial(idea.key, lean, grade.loss, slipped))
    return (*found.values(), *(_discard_trial(analysis, call, discard) if discard else ()))


def _discard_trial(analysis: Analysis, call: Call, discard: Card) -> Iterator[Trial]:
    order = analysis.hard.option(call)
    costs = {
        Card(option.action): option.loss
        for option in order.discards
        if option.loss >= INACCURACY and analysis.grade(call, option.action).is_miss
    }
    if costs and order.discard:
        wrong = discard if discard in costs else min(costs, key=costs.__getitem__)
        if idea := discard_idea(analysis.situation, order.discard, wrong):
            yield Trial(idea.key, 0, costs[wrong], wrong == discard)


def trials(answer: GradedAnswer) -> tuple[Trial, ...]:
    """Return an answer's trials: those stored with it, or else the likeliest."""
    return tuple(_likeliest(answer)) if answer.trials is None else answer.trials


def cost(trial: Trial, answer: GradedAnswer) -> float:
    """Return the points lost on a trial. A call and a discard each bear their own."""
    if not trial.slipped:
        return 0.0
    return answer.discard_lost if trial.idea in DISCARDS else answer.call_lost


def _likeliest(a: GradedAnswer) -> Iterator[Trial]:
    """File an answer from the first release by its seat and calls: it holds no reasons."""
    if a.discard_margin:
        yield Trial("discard-void", 0, a.discard_margin, a.discard_lost > 0)
    if a.call_lost:
        yield Trial(_likeliest_idea(a, boldness(a.call)), a.lean, a.call_lost, True)
    elif a.call == a.best:
        best = boldness(a.best)
        for other, margin in enumerate(a.stakes):
            is_tempting = other != best and (best, other) != (0, 2)
            if is_tempting and INACCURACY <= margin < OBVIOUS:
                yield Trial(_likeliest_idea(a, other), 1 if other > best else -1, margin, False)


def _likeliest_idea(a: GradedAnswer, wrong: int) -> str:
    if "score" in a.topics:
        return "points-needed"
    if {boldness(a.best), wrong} == {1, 2}:
        return "loner" if a.best.alone else "losers"
    if a.round == 1:
        return "pick-up" if a.position == 3 else "upcard"
    if a.best.suit is None or a.upcard.suit is None:
        return "count-tricks"
    return "call-next" if a.best.suit == a.upcard.suit.next else "cross"
