"""The two answers to the first question: the first lesson, or the placing hands."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from functools import partial
from typing import Any

from tutor.coach.ideas import Idea
from tutor.game import STANDARD
from tutor.progress import GradedAnswer, Progress
from tutor.progress.journal import Journal
from tutor.progress.runs import Run, RunPage
from tutor.progress.start import start_at
from tutor.today.placing import HANDS, SOURCE, Placing, first_lesson, likely_range
from tutor.today.plan import Planner
from tutor.today.question import stop_asking
from tutor.web.bid import Bid
from tutor.web.page import Page
from tutor.web.session import Session


def start(session: Session, params: Mapping[str, str], passed: Any = None) -> Page:
    stop_asking(session)
    return (Newcomer if "new" in params else PlacingPage)(session, params, passed)


class Newcomer(Page):
    """Sends the learner on to the first lesson, as the first step of today's plan."""

    template = "today/waiting.html"

    def open(self) -> None:
        start_at(self.session, None)
        Placing.forget(self.session)
        self.store_changed()

    def store_changed(self) -> None:
        planner = self.session.shared(Planner)
        if planner.today() is None:
            return
        planner.renew()
        if lesson := planner.offer("lesson"):
            self.session.go(lesson.route, None, **lesson.params)
        else:
            self.session.go("today")


class PlacingPage(RunPage):
    template = "today/placing.html"
    title = "Where to start"
    rules = STANDARD  # as in the course
    table = "any"
    length = len(HANDS)
    likely_range = staticmethod(likely_range)

    def open(self) -> None:
        self.journal = self.session.shared(Journal)
        self.planner = self.session.shared(Planner)
        self._dealt: dict[tuple[int, int], Bid | None] = {}  # by seed and number; None until ready
        self.join("placing")
        self.runs.catch_up(self.store_changed)
        self.store_changed()

    def store_changed(self) -> None:
        self.placing = Placing.load(self.session) or self._begin_afresh()
        self.has_hand = False
        if self.journal.progress is None:
            return
        number = len(self.marks)
        self.has_hand = self.resume()
        if number == self.length:
            self._finish()
        elif self.has_hand:
            self._deal(len(self.placing.hands))
        else:
            self._present(number)

    @property
    def marks(self) -> list[tuple[Idea, GradedAnswer]]:
        return self.placing.marks(self.journal.progress or Progress())

    @property
    def number(self) -> int:
        """That of the hand on show, from 1."""
        return len(self.marks) + (not self.has_hand or not self._is_counted())

    def graded(self, bid: Bid) -> None:
        super().graded(bid)
        if len(self.marks) == self.length:
            self._finish()

    def on_next(self) -> None:
        if self.has_hand and self.bid.grade:
            run = self.run
            run.hand = None
            self.runs.save(self.run_name, run)
            self.store_changed()

    def on_again(self) -> None:
        self._begin_afresh()
        self.store_changed()

    def _is_counted(self) -> bool:
        return any(answer.situation == self.bid.situation for _, answer in self.marks)

    def _begin_afresh(self) -> Placing:
        now = int(self.journal.now().timestamp())
        self.runs.save(self.run_name, Run(now, now))
        placing = Placing(secrets.randbits(32), now)
        placing.save(self.session)
        return placing

    def _present(self, number: int) -> None:
        placing = self.placing
        if number < len(placing.hands):
            bid = Bid.from_link(placing.hands[number])
        elif ready := self._dealt.get((placing.seed, number)):
            bid = ready
            placing.hands.append(bid.link)
        else:
            self._deal(number)
            return
        placing.is_finished = False
        placing.save(self.session)
        self.begin(bid, SOURCE)
        self.has_hand = True
        self._deal(len(placing.hands))

    def _deal(self, number: int) -> None:
        key = self.placing.seed, number

        def dealt(bid: Bid) -> None:
            self._dealt[key] = bid
            self.store_changed()

        if number < self.length and key not in self._dealt:
            self._dealt[key] = None
            self.session.background(partial(self.placing.deal, number), dealt)

    def _finish(self) -> None:
        if not self.placing.is_finished:
            self.placing.is_finished = True
            self.placing.save(self.session)
            start_at(self.session, first_lesson(self.marks))
            self.planner.renew()
