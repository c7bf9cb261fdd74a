"""Hard's estimate of a hand, shown as deals are added: sampling error that a class can watch."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tutor.game import Call, Situation
from tutor.lessons import verdict
from tutor.lessons.pages.saved import lesson_in, lesson_params
from tutor.web.page import Page
from tutor.web.session import Cancel, Session

if TYPE_CHECKING:
    from tutor.coach import Option

Step = Mapping[Call, "Option"]

PACE = 0.7  # seconds between steps while it runs
GROWTH = 4  # One press multiplies the deals by at least this, and so halves the margin.
KEPT_RUNS = 8


class Settling:
    """A part of a page, drawn by the `settling` macro. The page passes `on_settle` to `press`."""

    margin = 1.96  # standard errors, for 95%

    def __init__(self, session: Session, situation: Situation) -> None:
        self.session = session
        self.situation = situation
        self.calls: tuple[Call, ...] = ()  # the two that are raced
        self.steps: list[Step] = []
        self.shown = 0
        self.earlier: list[list[Step]] = []  # other samples, as far as they were shown
        self.sample = 0
        self._stop: Cancel | None = None
        self._deal()

    @property
    def now(self) -> list[Option]:
        return [self.steps[self.shown][call] for call in self.calls]

    @property
    def is_running(self) -> bool:
        return self._stop is not None

    @property
    def is_finished(self) -> bool:
        return self.shown >= len(self.steps) - 1

    @property
    def leader(self) -> Option:
        return max(self.now, key=lambda option: option.points)

    @property
    def is_clear(self) -> bool:
        """Whether the two margins have come apart, which is what the class can see."""
        first, second = self.now
        return abs(first.points - second.points) > self.margin * (first.error + second.error)

    @property
    def log(self) -> list[Step]:
        """The steps so far that lie a whole press apart."""
        return [self.steps[place] for place in self._stops() if place <= self.shown]

    def press(self, button: str) -> None:
        if self._stop:
            self._stop()
            self._stop = None
        if not self.steps:
            return
        if button == "again":
            self.earlier = [*self.earlier, self.steps[: self.shown + 1]][-KEPT_RUNS:]
            self._deal()
        elif button == "more" or (button == "run" and self.session.reduced_motion):
            later = [place for place in self._stops() if place > self.shown]
            self.shown = later[0] if later and button == "more" else len(self.steps) - 1
            self._announce()
        elif button == "run":
            self._advance()

    def _stops(self) -> list[int]:
        deals = [step[self.calls[0]].deals for step in self.steps]
        stops = [0]
        for place, count in enumerate(deals):
            if count >= GROWTH * deals[stops[-1]]:
                stops.append(place)
        return stops

    def _advance(self) -> None:
        self.shown = min(self.shown + 1, len(self.steps) - 1)
        self._stop = None if self.is_finished else self.session.later(PACE, self._advance)
        if self.is_finished:
            self._announce()

    def _announce(self) -> None:
        figures = "; ".join(f"{o.call} {o.points:.2f}" for o in self.now)
        self.session.announce(f"After {self.now[0].deals} deals: {figures}.")

    def _deal(self) -> None:
        self.sample += 1
        situation, seed = self.situation, secrets.randbits(32)  # no two classes see the same luck

        def work() -> tuple[tuple[Call, ...], list[Step]]:
            from tutor.coach import settling

            raced = {option.call for option in verdict(situation).hard.ranked[:2]}
            calls = tuple(call for call in situation.legal_calls() if call in raced)
            return calls, [{o.call: o for o in options} for options in settling(situation, seed)]

        def done(found: tuple[tuple[Call, ...], list[Step]]) -> None:
            self.calls, self.steps = found
            self.shown = 0

        self.session.background(work, done)


class SettlePage(Page):
    """The same on a page of its own, for a projector with no live class."""

    template = "lessons/settle.html"
    title = "Watch it settle"

    def open(self) -> None:
        self.lesson = lesson_in(self.params)
        self.rules = self.lesson.rules
        self.here = lesson_params(self.lesson)
        number = self.params.get("hand", "1")
        self.number = next((n for n in self.lesson.numbers if str(n) == number), 1)
        self.settling = Settling(self.session, self.lesson.situation(self.number))

    def on_settle(self, button: str) -> None:
        self.settling.press(button)
