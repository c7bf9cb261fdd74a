"""Ten hands that suggest where in the course to start, and what may be said of the result."""

from __future__ import annotations

import json
import math
import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from tutor.coach.grades import MISTAKE
from tutor.coach.ideas import IDEAS, Idea
from tutor.coach.ideas.drilling import leads
from tutor.coach.topic_dealing import topic_problems
from tutor.coach.topics import Sketch
from tutor.game import Call
from tutor.progress import GradedAnswer, Progress
from tutor.progress.figures import Z_95
from tutor.web.bid import Bid
from tutor.web.session import Session

KEY = "progress-placing"
VERSION = 1
SOURCE = "placement"

# Each hand's idea and answer. The answers are mixed, so that no one habit gets more than four.
HANDS = (
    ("trumps", "pass"),
    ("count-tricks", "call"),
    ("pick-up", "call"),
    ("upcard", "pass"),
    ("call-next", "call"),
    ("cross", "pass"),
    ("loner", "alone"),
    ("losers", "call"),
    ("third-seat", "pass"),
    ("points-needed", "alone"),
)
BASIC = 4


@dataclass
class Placing:
    """The hands dealt so far. Their answers are in the learner's progress, and nowhere else."""

    seed: int
    began: int  # seconds since 1970
    hands: list[dict[str, str]] = field(default_factory=list)  # each a `Bid.link`
    is_finished: bool = False

    @classmethod
    def load(cls, session: Session) -> Placing | None:
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            saved = json.loads(session.store.get(KEY) or "")
            if saved.pop("version") == VERSION:
                return cls(**saved)
        return None

    @staticmethod
    def forget(session: Session) -> None:
        session.store.set(KEY, None)

    def save(self, session: Session) -> None:
        session.store.set(KEY, json.dumps({"version": VERSION, **asdict(self)}))

    @property
    def order(self) -> list[tuple[str, str]]:
        """The basic hands come first and the score last. Within that, the seed shuffles them."""
        rng, basic, rest = random.Random(self.seed), HANDS[:BASIC], HANDS[BASIC:-1]
        return [*rng.sample(basic, len(basic)), *rng.sample(rest, len(rest)), HANDS[-1]]

    def answers(self, progress: Progress) -> list[GradedAnswer]:
        """The first answer to each hand, as far as they have been answered."""
        theirs = (a for a in progress.answers[::-1] if a.source == SOURCE and a.time >= self.began)
        by_hand = {answer.situation: answer for answer in theirs}
        found = []
        for link in self.hands:
            if (answer := by_hand.get(Bid.from_link(link).situation)) is None:
                break
            found.append(answer)
        return found

    def deal(self, number: int) -> Bid:
        """Deal and analyse a hand, counting from 0, whose answer is clear. This is slow."""
        key, wanted = self.order[number]
        idea = IDEAS[key]

        def is_fair(sketch: Sketch) -> bool:
            return (
                sketch.gap >= MISTAKE
                and _kind(sketch.best) == wanted
                and leads(idea, sketch.situation, "any")
            )

        problems = topic_problems(idea.topics[0], f"{self.seed} {key}", keep=is_fair)
        while True:
            problem = next(problems)
            bid = Bid(problem.situation, deal=problem.deal)
            bid.worked_out = analysis = bid.work_out()
            sound = (c for c in bid.situation.legal_calls() if not analysis.grade(c).is_miss)
            if set(map(_kind, sound)) == {wanted}:
                return bid

    def marks(self, progress: Progress) -> list[tuple[Idea, GradedAnswer]]:
        """Each answer with the idea that its hand was dealt for, in the order of the course."""
        answers = dict(zip((key for key, _ in self.order), self.answers(progress), strict=False))
        return [(idea, answers[key]) for key, idea in IDEAS.items() if key in answers]


def first_lesson(marks: Sequence[tuple[Idea, GradedAnswer]]) -> str:
    """The lesson of the earliest idea that was missed, or else the last of those on bidding."""
    missed = [idea for idea, answer in marks if answer.is_miss]
    return (missed[0] if missed else [*IDEAS.values()][-1]).lesson


def likely_range(right: int, hands: int) -> tuple[int, int]:
    """Wilson's 95% interval for the long-run number right in that many hands, rounded outwards.

    >>> likely_range(7, 10), likely_range(10, 10), likely_range(0, 10)
    ((3, 9), (7, 10), (0, 3))
    """
    middle, spread = right + Z_95**2 / 2, right * (hands - right) / hands + Z_95**2 / 4
    low, high = (
        round(hands * (middle + side * Z_95 * math.sqrt(spread)) / (hands + Z_95**2), 6)
        for side in (-1, 1)
    )
    return math.floor(low), math.ceil(high)


def _kind(call: Call) -> str:
    return "pass" if call is Call.PASS else "alone" if call.alone else "call"
