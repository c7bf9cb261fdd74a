"""What every drill does, of bids or of cards: deal ahead, mix in repeats, and come to an end."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from tutor.practising.timing import read_end, until_next
from tutor.progress import Progress
from tutor.progress.journal import Journal
from tutor.progress.repeats import A, Repeats
from tutor.progress.runs import RECENT, InRun, Run
from tutor.refusal import Refusal

NEW_BETWEEN_REPEATS = 3
LOOK_EVERY = 30  # seconds; misses fall due as time passes

Dealt = TypeVar("Dealt")


class Drilling(InRun, ABC, Generic[A, Dealt]):
    """A page reads its own parameters, and then calls `start`.

    `mode=missed` deals only repeats. With `hands`, the drill ends after so many, and opens the
    route `then`.
    """

    route: str

    def start(self, name: str) -> None:
        self.journal = self.session.shared(Journal)
        self.is_missed = self.params.get("mode") == "missed"
        self.length, self.then = read_end(self.params)
        self.refusal: str | None = None
        self._upcoming: Dealt | None = None
        self._is_dealing = False
        self.join(f"{name} of {self.length}" if self.length else name)
        self.store_changed()
        if self.is_missed:
            self.session.every(LOOK_EVERY, self.store_changed)

    def store_changed(self) -> None:
        self.has_hand = self._resume() or self._advance()
        self._deal_ahead()

    @property
    def progress(self) -> Progress | None:
        return self.journal.progress

    @property
    def is_repeat(self) -> bool:
        return self.run.source == "repeat"

    @property
    def address(self) -> str:
        return self.session.href(self.route, **self.params)

    @property
    def due(self) -> list[A]:
        """The misses that belong in this drill and are ready to come back."""
        if (progress := self.progress) is None:
            return []
        shown = self.run.repeated
        return [
            answer
            for answer in self._repeats(progress).due(self.journal.now())
            if self._mark(answer) not in shown and self._includes(answer)
        ]

    @property
    def next_due(self) -> str | None:
        """How long until the next miss comes back, in words, if any is waiting."""
        waiting = [] if (progress := self.progress) is None else self._repeats(progress).waiting()
        return until_next((due for due, _ in waiting), self.journal.now())

    @property
    def is_last(self) -> bool:
        """Whether a drill with an end has no hand after this one."""
        if self.length is None:
            return False
        is_spent = self.is_missed and self.progress is not None and not self.due
        return self.run.number >= self.length or is_spent

    def on_next(self) -> None:
        if (run := self.run).is_answered:
            if self.is_last:
                self.runs.end(self.run_name)
                self.session.go(self.then)
                return
            run.hand, run.is_answered = None, False
            self.runs.save(self.run_name, run)
        self.store_changed()

    @abstractmethod
    def _resume(self) -> bool:
        """Show the run's hand, and say whether it has one that still serves."""

    @abstractmethod
    def _repeats(self, progress: Progress) -> Repeats[A]:
        """The schedule of this kind of miss."""

    @abstractmethod
    def _mark(self, answer: A) -> list[int]:
        """What a run keeps of an answer that it has repeated: its time and its cards."""

    @abstractmethod
    def _includes(self, answer: A) -> bool:
        """Whether a miss belongs here. It keeps its rules, so among new hands they must match."""

    @abstractmethod
    def _dealer(self) -> Callable[[], Dealt] | None:
        """Return the slow work of dealing a new hand, or None if it cannot begin yet."""

    @abstractmethod
    def _begin_new(self, hand: Dealt, run: Run) -> None:
        """Make a new hand the run's, and save the run."""

    @abstractmethod
    def _begin_repeat(self, missed: A, run: Run) -> None:
        """Make a miss, in other suits, the run's hand, and save the run."""

    def _advance(self) -> bool:
        """Show the next hand, and say whether there was one yet."""
        run = self.run
        run.number += 1
        if (self.is_missed or run.since_repeat >= NEW_BETWEEN_REPEATS) and (due := self.due):
            run.since_repeat, run.repeated = 0, [*run.repeated, self._mark(due[0])][-RECENT:]
            self._begin_repeat(due[0], run)
        elif upcoming := self._upcoming:
            run.since_repeat, self._upcoming = run.since_repeat + 1, None
            self._begin_new(upcoming, run)
        else:
            return False
        return True

    def _deal_ahead(self) -> None:
        if self.is_missed or self._upcoming or self._is_dealing or self.refusal:
            return
        if (dealer := self._dealer()) is None:
            return

        def deal() -> Dealt | Refusal:
            try:
                return dealer()
            except Refusal as refusal:
                return refusal

        self._is_dealing = True
        self.session.background(deal, self._dealt)

    def _dealt(self, result: Dealt | Refusal) -> None:
        self._is_dealing = False
        if isinstance(result, Refusal):
            self.refusal = str(result)
        else:
            self._upcoming = result
            self.store_changed()
