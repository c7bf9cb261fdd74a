"""Averages over a learner's answers, each with how far it can be trusted."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from tutor.coach.cards import CardIdea
from tutor.coach.grades import INACCURACY
from tutor.coach.ideas import IDEAS, Idea
from tutor.game import SEATS
from tutor.progress.answer import GradedAnswer
from tutor.progress.trials import trials

# Most bids lose nothing and a few lose much, so fewer than these give no usable average.
FEWEST_FOR_A_MEAN = 10
FEWEST_FOR_A_LEVEL = 30
FEWEST_FOR_A_LEAN = 5  # slips one way
LEVEL_BIDS = 200
SHORTEST_PERIOD = 20
MOST_PERIODS = 12
Z_95 = 1.96
TEMPTING = 0.6  # A wrong call that would lose more points than this tempts few people.
_LESSONS = {
    "bowers": "Bowers",
    "tricks": "Tricks",
    "counting": "Counting a hand",
    "dealer": "The dealer and the discard",
    "seats": "Seats and the upcard",
    "next": "Next and crossing",
    "alone": "Going alone",
    "passes": "What passes tell you",
    "score": "The score and donating",
    "hard": "Beyond the count",
}


@dataclass(frozen=True)
class Average:
    """Points a bid, and the half-width of their 95% interval."""

    count: int
    value: float
    margin: float

    @classmethod
    def of(cls, values: Sequence[float]) -> Average:
        count = len(values)
        if count < 2:
            return cls(count, sum(values), math.inf)
        mean = math.fsum(values) / count
        # One imagined half-point miss keeps a short flawless run from looking certain.
        squares = math.fsum((value - mean) ** 2 for value in values) + 0.5**2
        return cls(count, mean, Z_95 * math.sqrt(squares / (count - 1) / count))

    @property
    def is_enough(self) -> bool:
        return self.count >= FEWEST_FOR_A_MEAN

    @property
    def sign(self) -> int:
        """1 or -1 if the mean is clearly above or below zero, else 0."""
        if not self.is_enough or abs(self.value) <= self.margin:
            return 0
        return 1 if self.value > 0 else -1


def mean_loss(answers: Sequence[GradedAnswer]) -> Average:
    return Average.of([answer.lost for answer in answers])


def by_seat(answers: Sequence[GradedAnswer]) -> dict[int, Average]:
    return {seat: mean_loss([a for a in answers if a.seat == seat]) for seat in SEATS}


def by_round(answers: Sequence[GradedAnswer]) -> dict[int, Average]:
    return {round: mean_loss([a for a in answers if a.round == round]) for round in (1, 2)}


@dataclass(frozen=True)
class IdeaRecord:
    """The hands that tested an idea, and on how many of them the learner kept to it."""

    idea: Idea | CardIdea
    chances: int
    right: int


@dataclass(frozen=True)
class LessonRecord:
    title: str
    records: list[IdeaRecord]
    topic: str | None = None  # that of a drill on all of its ideas

    @property
    def chances(self) -> int:
        return sum(record.chances for record in self.records)

    @property
    def right(self) -> int:
        return sum(record.right for record in self.records)


def by_lesson(answers: Sequence[GradedAnswer]) -> list[LessonRecord]:
    """Return every idea's record, under the lesson of the course that teaches it."""
    seen = Counter(each for a in answers for each in {(t.idea, t.slipped) for t in trials(a)})
    lessons = {key: LessonRecord(title, []) for key, title in _LESSONS.items()}
    for key, idea in IDEAS.items():
        right = seen[key, False]
        lessons[idea.lesson].records.append(IdeaRecord(idea, right + seen[key, True], right))
    return [lesson for lesson in lessons.values() if lesson.records]


@dataclass(frozen=True)
class Period:
    """A run of bids, numbered from 1, with Medium's loss on the same hands."""

    first: int
    last: int
    ended: datetime
    loss: Average
    medium: float


def over_time(answers: Sequence[GradedAnswer]) -> list[Period]:
    """Split the answers into equal runs, each long enough for an average."""
    count = min(len(answers) // SHORTEST_PERIOD, MOST_PERIODS)
    edges = [len(answers) * n // count for n in range(count + 1)] if count else []
    periods = []
    for start, end in pairwise(edges):
        run = answers[start:end]
        medium = math.fsum(answer.medium_lost for answer in run) / len(run)
        periods.append(Period(start + 1, end, run[-1].when, mean_loss(run), medium))
    return periods


@dataclass(frozen=True)
class Level:
    """The learner beside Easy and Medium on the latest hands. Hard, the yardstick, loses none."""

    you: Average
    easy: Average
    medium: Average
    lead_over_easy: Average
    lead_over_medium: Average

    @classmethod
    def of(cls, answers: Sequence[GradedAnswer]) -> Level:
        recent = answers[-LEVEL_BIDS:]
        return cls(
            mean_loss(recent),
            Average.of([a.easy_lost for a in recent]),
            Average.of([a.medium_lost for a in recent]),
            Average.of([a.easy_lost - a.lost for a in recent]),
            Average.of([a.medium_lost - a.lost for a in recent]),
        )

    @property
    def bids_needed(self) -> int:
        return max(FEWEST_FOR_A_LEVEL - self.you.count, 0)

    @property
    def verdict(self) -> str:
        """The level in words, claiming only the differences that are beyond chance."""
        if self.bids_needed:
            return "Too few hands to tell"
        return {
            (1, 1): "Between Medium and Hard",
            (1, 0): "Ahead of Easy, and not clearly apart from Medium",
            (1, -1): "Between Easy and Medium",
            (0, 1): "Ahead of Medium on these hands",
            (0, 0): "Not clearly apart from Easy or Medium",
            (0, -1): "Behind Medium, and not clearly apart from Easy",
        }.get((self.lead_over_easy.sign, self.lead_over_medium.sign), "Not yet up to Easy")


@dataclass(frozen=True)
class Side:
    """The hands that tempted a slip in one direction, the slips, and what those slips cost."""

    chances: int
    slips: int
    points: float

    @classmethod
    def of(cls, answers: Sequence[GradedAnswer], lean: int) -> Side:
        """A hand that drew the slip was tempting, however dear. A close call is left out."""
        costs = [a.call_lost for a in answers if a.lean == lean and a.call_lost]
        resisted = sum(a.lean != lean and INACCURACY <= a.margin(lean) <= TEMPTING for a in answers)
        return cls(len(costs) + resisted, len(costs), math.fsum(costs))

    @property
    def rate(self) -> float:
        return self.slips / self.chances if self.chances else 0.0


@dataclass(frozen=True)
class Lean:
    """Too bold or too timid. It compares rates, since a drill may offer more chances of one."""

    bold: Side
    timid: Side

    @classmethod
    def of(cls, answers: Sequence[GradedAnswer]) -> Lean:
        recent = answers[-LEVEL_BIDS:]
        return cls(Side.of(recent, 1), Side.of(recent, -1))

    @property
    def verdict(self) -> str:
        """Where one side has had too few chances, the other is also set against a coin's toss."""
        more, less = sorted((self.bold, self.timid), key=lambda side: -side.rate)
        luck = _chance_of_gap(more, less)
        if less.chances < FEWEST_FOR_A_MEAN and not less.slips:
            luck = min(luck, _chance_by_guessing(more))
        if more.slips >= FEWEST_FOR_A_LEAN and luck <= 0.025:
            return "Too bold" if more is self.bold else "Too timid"
        if min(more.chances, less.chances) < FEWEST_FOR_A_MEAN:
            return "Too few hands to tell"
        return "No clear lean either way"


def _chance_by_guessing(side: Side) -> float:
    ways = sum(math.comb(side.chances, count) for count in range(side.slips, side.chances + 1))
    return ways / (1 << side.chances)


def _chance_of_gap(more: Side, less: Side) -> float:
    """Return how often luck alone puts so many of the slips on one side: Fisher's exact test."""
    slips = more.slips + less.slips
    ways = sum(
        math.comb(more.chances, count) * math.comb(less.chances, slips - count)
        for count in range(more.slips, slips + 1)
    )
    return ways / math.comb(more.chances + less.chances, slips)
