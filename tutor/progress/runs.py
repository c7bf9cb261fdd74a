"""Runs of hands: practice, each drill and each check. They are kept, and each answer counted once.

The store is the only copy of a run, so Back, a reload, a new kernel and a second tab all find the
same one. It never holds a verdict or an unseen card before the learner has seen it.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tutor.game import situation
from tutor.progress import checks
from tutor.progress.journal import UNGRADED_KEY, Journal
from tutor.refusal import Refusal
from tutor.web.bid import Bid, BidPage
from tutor.web.page import Page
from tutor.web.session import Session

if TYPE_CHECKING:
    from tutor.coach import Analysis, Grade

VERSION = 1
RECENT = 20
IDLE_SECONDS = 6 * 3600  # After this a tally starts afresh. Nothing unfinished expires.


@dataclass
class Tally:
    """How a run is going. A call too close to call agrees with Hard, and costs nothing."""

    hands: int = 0
    with_hard: int = 0
    with_medium: int = 0
    lost: float = 0.0
    recent: list[str] = field(default_factory=list)  # the latest grades

    def add(self, bid: Bid, analysis: Analysis) -> None:
        assert bid.call
        self.count(analysis.grade(bid.call, bid.discard), bid.call == analysis.medium.call)

    def count(self, grade: Grade, is_mediums: bool) -> None:
        self.hands += 1
        self.with_hard += not grade.is_miss
        self.with_medium += is_mediums
        self.lost += grade.loss if grade.is_miss else 0
        self.recent = [*self.recent, grade.label][-RECENT:]


@dataclass
class Check:
    """A mastery check under way. Its seed gives its questions."""

    lesson: str
    seed: int
    number: int = 1  # of the question on show
    marks: list[bool] = field(default_factory=list)


@dataclass
class Run:
    began: int  # seconds since 1970
    touched: int
    hand: dict[str, str] | None = None  # the link to the hand on show, with its answer
    source: str = ""  # what that hand's answer is kept as
    is_answered: bool = False
    tally: Tally = field(default_factory=Tally)
    check: Check | None = None
    number: int = 0  # of a drill's hand on show
    since_repeat: int = 0  # new hands since the last repeat
    repeated: list[list[int]] = field(default_factory=list)  # time and cards of answers repeated

    def to_text(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)})

    @classmethod
    def from_text(cls, text: str | None) -> Run | None:
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            saved = json.loads(text or "")
            if saved.pop("version") == VERSION:
                check = saved["check"] and Check(**saved["check"])
                return cls(**saved | {"tally": Tally(**saved["tally"]), "check": check})
        return None


class Ungraded(NamedTuple):
    """An answer that waits for its verdict."""

    run: str
    source: str
    time: int
    hand: dict[str, str]


class Runs:
    """The learner's runs by name. Pages share one: `session.shared(Runs)`."""

    def __init__(self, session: Session) -> None:
        self._session, self._store = session, session.store
        self._journal = session.shared(Journal)
        self._grading: dict[Bid, Ungraded] = {}  # those that this kernel is working on
        self.shown: dict[str, Bid] = {}  # each run's last hand here, with its analysis and deal

    def load(self, name: str) -> Run:
        now = self._now()
        run = Run.from_text(self._store.get(_key(name))) or Run(now, now)
        if now - run.touched < IDLE_SECONDS:
            return run
        if run.check:
            return Run(now, now) if checks.is_decided(run.check.marks) else run
        hand = None if run.is_answered else run.hand
        return Run(now, now, hand, run.source, number=int(hand is not None))

    def save(self, name: str, run: Run) -> None:
        run.touched = self._now()
        self._store.set(_key(name), run.to_text())

    def end(self, name: str) -> None:
        """Have a run start afresh. An answer that waits for its verdict is still kept."""
        self._store.set(_key(name), None)

    def mark(self, check: Check, is_right: bool) -> None:
        check.marks.append(is_right)
        if checks.has_passed(check.marks):
            self._journal.pass_check(check.lesson)

    def keep(self, name: str, source: str, bid: Bid) -> None:
        """Count an answer as soon as it has a verdict, whatever becomes of its page or kernel."""
        answer = Ungraded(name, source, self._now(), bid.link)
        if bid.worked_out:
            self._count(answer, bid, bid.worked_out)
        else:
            self._set_ungraded([*self._ungraded(), answer])
            self._grade(answer, bid)

    def catch_up(self, then: Callable[[], object] | None = None) -> None:
        """Grade the answers that a closed tab left. `then` follows, if any answer was waiting."""
        waiting = self._ungraded()
        for answer in waiting:
            if answer not in self._grading.values():
                with suppress(Refusal):
                    self._grade(answer, Bid.from_link(answer.hand))
        if waiting and then:
            self._session.background(lambda: None, lambda _: then())

    def graded(self, bid: Bid, analysis: Analysis) -> None:
        """Count a waiting answer, unless another tab has done so."""
        answer, waiting = self._grading.pop(bid, None), self._ungraded()
        if answer and answer in waiting:
            self._count(answer, bid, analysis)
            self._set_ungraded([other for other in waiting if other != answer])

    def _grade(self, answer: Ungraded, bid: Bid) -> None:
        self._grading[bid] = answer
        self._session.background(
            lambda: bid.worked_out or bid.work_out(), partial(self.graded, bid), lasting=True
        )

    def _count(self, answer: Ungraded, bid: Bid, analysis: Analysis) -> None:
        assert bid.call
        when = datetime.fromtimestamp(answer.time, UTC)
        self._journal.record(analysis, bid.call, bid.discard, answer.source, when)
        run = self.load(answer.run)
        if answer.time >= run.began:
            run.tally.add(bid, analysis)
            if run.check and len(run.check.marks) < run.check.number:
                self.mark(run.check, not analysis.grade(bid.call, bid.discard).is_miss)
            self.save(answer.run, run)

    def _ungraded(self) -> list[Ungraded]:
        with suppress(ValueError, TypeError, KeyError):
            saved = json.loads(self._store.get(UNGRADED_KEY) or "")
            if saved["version"] == VERSION:
                return [Ungraded(**answer) for answer in saved["answers"]]
        return []

    def _set_ungraded(self, answers: list[Ungraded]) -> None:
        text = json.dumps({"version": VERSION, "answers": [a._asdict() for a in answers]})
        self._store.set(UNGRADED_KEY, text if answers else None)

    def _now(self) -> int:
        return int(self._journal.now().timestamp())


def _key(name: str) -> str:
    return f"practice-run {name}"


class InRun(Page):
    """A page that shows a run, of bids or of cards."""

    def join(self, name: str) -> None:
        self.runs, self.run_name = self.session.shared(Runs), name
        self.runs.catch_up()

    @property
    def run(self) -> Run:
        """A fresh copy: a change to it lasts only if it is saved."""
        return self.runs.load(self.run_name)

    def drop_hand(self) -> None:
        """Give up an unanswered hand that new house rules have outdated, and say so."""
        run = self.run
        run.hand, run.number = None, max(run.number - 1, 0)
        self.runs.save(self.run_name, run)
        self.session.tell("A new hand, for your new house rules")


class RunPage(InRun, BidPage):
    """A run of bids. The page calls `join` on opening, then `resume`, and `begin` to go on."""

    def resume(self, follows_settings: bool = False) -> bool:
        """Show the run's hand as it was left, by this tab or another, and say if there is one.

        With `follows_settings`, a hand that is still to be answered takes on the learner's house
        rules and table. A verdict stays as it was given.
        """
        link, bid = self.run.hand, self.runs.shown.get(self.run_name)
        if link is None:
            return False
        if bid is None or bid.link != link:
            try:
                bid = Bid.from_link(link)
            except Refusal:
                return False
        try:
            wanted = self._under_settings(bid) if follows_settings else bid
        except Refusal:
            self.drop_hand()
            return False
        if wanted is not bid:
            self.begin(wanted, self.run.source)
        elif bid is not getattr(self, "bid", None):
            self.runs.shown[self.run_name] = bid
            self.show(bid)
        return True

    def _under_settings(self, bid: Bid) -> Bid:
        """Raise a Refusal if the house rules allow no such hand, such as one with the Joker."""
        s, rules, table = bid.situation, self.session.rules, self.session.table
        if bid.call is None and s.rules != rules:
            return Bid(situation(s.hand, s.upcard, s.seat, s.round, s.score, rules), table=table)
        if not bid.is_answered and bid.table != table:
            return replace(bid, table=table, worked_out=None)
        return bid

    def begin(self, bid: Bid, source: str, run: Run | None = None) -> None:
        """Make a hand the run's. Pass `run` if it has other changes to be saved."""
        run = run or self.run
        run.hand, run.source, run.is_answered = bid.link, source, bid.is_answered
        self.runs.save(self.run_name, run)
        self.runs.shown[self.run_name] = bid
        self.show(bid)

    def changed(self, bid: Bid) -> None:
        run = self.run
        run.hand, run.is_answered = bid.link, bid.is_answered
        self.runs.save(self.run_name, run)
        if bid.is_answered:
            self.runs.keep(self.run_name, run.source, bid)

    def graded(self, bid: Bid) -> None:
        assert bid.analysis
        self.runs.graded(bid, bid.analysis)

    def on_play(self, how: str = "") -> None:
        """Play the deal out or, with "open", step through it with all four hands face up."""
        bid = self.bid
        passed = bid.deal and (bid.deal, bid.call, bid.discard)
        self.session.go("hand", passed, **bid.link, open=1 if how == "open" else None)
