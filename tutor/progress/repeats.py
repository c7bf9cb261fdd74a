"""Spaced repetition: when each missed hand comes back, and in which suits."""

import random
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Generic, TypeVar

import fsrs

from tutor.game import SYMMETRIES, Situation, Suit
from tutor.game.positions import Position
from tutor.progress.answer import GradedAnswer
from tutor.progress.card_answer import CardAnswer

A = TypeVar("A", bound=GradedAnswer | CardAnswer)

# A miss returns later in the same visit, and from then on after days.
_SOON = (timedelta(minutes=5),)
_SCHEDULER = fsrs.Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
# The aim is the idea, not the hand: one that would next wait this long has done its job.
LEARNT = timedelta(days=30)


@dataclass(frozen=True)
class _History(Generic[A]):
    """The answers to one hand, from its first miss on."""

    answers: tuple[A, ...]

    @cached_property
    def due(self) -> datetime | None:
        item = fsrs.Card(card_id=0)
        for answer in self.answers:
            rating = fsrs.Rating.Again if answer.is_miss else fsrs.Rating.Good
            item, _ = _SCHEDULER.review_card(item, rating, answer.when)
        return item.due if item.due - self.answers[-1].when < LEARNT else None


@dataclass
class Repeats(Generic[A]):
    """The schedule follows from the answers alone, so merged files agree on it."""

    _histories: dict[Hashable, _History[A]] = field(default_factory=dict)

    def add(self, answer: A) -> None:
        """Take in an answer that is no older than those before it."""
        if answer.kind != "discard" and (answer.is_miss or answer.is_repeat):
            problem = answer.problem
            known = self._histories.get(problem)
            earlier: tuple[A, ...] = known.answers if known else ()
            if earlier or answer.is_miss:
                self._histories[problem] = _History((*earlier, answer))

    def waiting(self) -> list[tuple[datetime, A]]:
        """Return when each missed hand is due, and its latest answer."""
        return [
            (history.due, history.answers[-1])
            for history in self._histories.values()
            if history.due
        ]

    def due(self, now: datetime) -> list[A]:
        """Return the latest answer to each hand that is due.

        The most recently due come first, so a backlog never crowds out today's misses.
        """
        return [answer for due, answer in sorted(self.waiting(), key=_by_date) if due <= now]


def _by_date(waiting: tuple[datetime, object]) -> float:
    return -waiting[0].timestamp()


def disguised(answer: GradedAnswer) -> Situation:
    """Return the same problem with the colours swapped, so that it cannot be known by sight."""
    return answer.situation.with_suits(_swap(answer.time))


def disguised_position(answer: CardAnswer) -> Position:
    return answer.position.with_suits(_swap(answer.time))


def _swap(seed: int) -> tuple[Suit, ...]:
    return random.Random(seed).choice([suits for suits in SYMMETRIES if suits[0].is_red])
