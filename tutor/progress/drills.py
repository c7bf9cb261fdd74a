"""Choosing a learner's next hand."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from tutor.ai import Table
from tutor.coach.dealing import Problem
from tutor.coach.ideas import Idea
from tutor.coach.topic_dealing import topic_problems
from tutor.game import Rules
from tutor.progress.answer import GradedAnswer
from tutor.progress.leaks import Leak
from tutor.progress.trials import trials
from tutor.refusal import Refusal


@dataclass(frozen=True)
class Drill:
    """What to practise: an idea or a topic, in any seat, round and difficulty."""

    topic: str | None = None
    seat: int | None = None
    round: int | None = None
    difficulty: str | None = None
    idea: Idea | None = None

    def deal(self, seed: int, rules: Rules, table: Table) -> Problem:
        """Return a new hand, or raise a Refusal if none fits."""
        return next(
            topic_problems(
                self.idea.key if self.idea else self.topic,
                seed,
                rules,
                seat=self.seat,
                round=self.round,
                difficulty=self.difficulty,
                table=table,
            )
        )

    def includes(self, answer: GradedAnswer) -> bool:
        """Say whether a hand that was answered before belongs in this drill."""
        return (
            (not self.idea or any(trial.idea == self.idea.key for trial in trials(answer)))
            and self.topic in (None, *answer.topics)
            and self.seat in (None, answer.seat)
            and self.round in (None, answer.round)
            and self.difficulty in (None, answer.difficulty)
        )


def tutors_choice(evidence: Sequence[Leak], seed: int, rules: Rules, table: Table) -> Problem:
    """Return a hand that tests one of the ideas.

    Suspected leaks come up until they are shown or cleared, costly ones most. No idea is left out.
    """
    weights = [
        0.01 + min(leak.probability, 0.5) + 0.2 * leak.points / (leak.chances + 3)
        for leak in evidence
    ]
    (leak,) = random.Random(seed).choices(evidence, weights)
    with suppress(Refusal):  # House rules can leave an idea with no hands.
        return Drill(idea=leak.idea).deal(seed, rules, table)
    return Drill().deal(seed, rules, table)
