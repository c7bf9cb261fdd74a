"""Choosing a learner's next hand."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.coach.dealing import Problem
from tutor.coach.topic_dealing import topic_problems
from tutor.coach.topics import Sketch
from tutor.game import Call, Rules
from tutor.progress.answer import GradedAnswer, Margins
from tutor.progress.habits import Habit, tested_by, trials
from tutor.progress.leaks import Leak

# Margins in points at which a slip says the most: neither a coin's toss nor unmissable.
TELLING = (0.15, 0.45)
# The share of a leak's drill that has the other answer, so that overdoing the cure fails too.
FOILS = 0.35


@dataclass(frozen=True)
class Drill:
    """What to practise: a habit, or else any topic, seat, round and difficulty."""

    topic: str | None = None
    seat: int | None = None
    round: int | None = None
    difficulty: str | None = None
    habit: Habit | None = None

    def deal(self, seed: int, rules: Rules) -> Problem:
        """Return a new hand, or raise a Refusal if none fits."""
        if self.habit:
            return habit_problem(self.habit, seed, rules, random.Random(seed).random() < FOILS)
        return next(
            topic_problems(
                self.topic,
                seed,
                rules,
                seat=self.seat,
                round=self.round,
                difficulty=self.difficulty,
            )
        )

    def includes(self, answer: GradedAnswer) -> bool:
        """Say whether a hand that was answered before belongs in this drill."""
        if self.habit:
            return any(trial.habit == self.habit.key for trial in trials(answer))
        return (
            self.topic in (None, *answer.topics)
            and self.seat in (None, answer.seat)
            and self.round in (None, answer.round)
            and self.difficulty in (None, answer.difficulty)
        )


def tutors_choice(evidence: Sequence[Leak], seed: int, rules: Rules) -> Problem:
    """Return a hand that tests one of the habits.

    Suspected leaks come up until they are shown or cleared, costly ones most. No habit is left out.
    """
    weights = [
        0.01 + min(leak.probability, 0.5) + 0.2 * leak.points / (leak.chances + 3)
        for leak in evidence
    ]
    rng = random.Random(seed)
    (leak,) = rng.choices(evidence, weights)
    return habit_problem(leak.habit, seed, rules, foil=leak.is_clear and rng.random() < FOILS)


def habit_problem(habit: Habit, seed: int, rules: Rules, foil: bool = False) -> Problem:
    """Return a hand that tests a habit, or as a foil a like hand on which the habit is right."""

    def keep(sketch: Sketch) -> bool:
        s = sketch.situation
        if s.seat not in habit.seats:
            return False
        if habit.key == "score":
            return sketch.score_decides != foil
        if habit.key == "discard":
            return sketch.best is not Call.PASS
        stakes = Margins.of({call: sketch.loss(call) for call in sketch.worth})
        margin = tested_by(s.position, s.upcard, sketch.best, stakes).get(habit.key)
        if foil:
            return margin is None
        return margin is not None and TELLING[0] <= margin <= TELLING[1]

    seat = habit.seats[0] if len(habit.seats) == 1 else None
    return next(topic_problems(habit.topic, seed, rules, seat=seat, round=habit.round, keep=keep))
