"""The practice table: hand after hand, each with its verdict."""

from __future__ import annotations

import json
import secrets
import threading
from collections import deque
from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING

from tutor.coach import problems
from tutor.flows.bid import Bid, BidPage
from tutor.flows.journal import Journal
from tutor.flows.session import Session
from tutor.game import Deal, Rules, Situation
from tutor.game.fields import from_link, to_link
from tutor.refusal import Refusal

if TYPE_CHECKING:
    from tutor.ai import Table

OPTIONS_KEY = "practice"
OPTIONS_VERSION = 1
RECENT = 20


@dataclass(frozen=True)
class Options:
    """The page's switches, remembered in the browser."""

    true_random: bool = False
    varied_scores: bool = False
    club_table: bool = False

    @property
    def table(self) -> Table:
        return "club" if self.club_table else "strong"

    def to_text(self) -> str:
        return json.dumps({"version": OPTIONS_VERSION, **asdict(self)})

    @classmethod
    def from_text(cls, text: str | None) -> Options:
        """Read what `to_text` writes. A switch that cannot be read is off."""
        with suppress(ValueError, AttributeError):
            saved = json.loads(text or "")
            return cls(**{name: saved.get(name) is True for name in asdict(cls())})
        return cls()


@dataclass
class Tally:
    """How the visit is going. A call too close to call agrees with Hard, and costs nothing."""

    hands: int = 0
    with_hard: int = 0
    with_medium: int = 0
    lost: float = 0.0
    recent: deque[str] = field(default_factory=lambda: deque(maxlen=RECENT))

    def add(self, bid: Bid) -> None:
        grade, analysis = bid.grade, bid.analysis
        assert grade and analysis
        self.hands += 1
        self.with_hard += not grade.is_miss
        self.with_medium += bid.call == analysis.medium.call
        self.lost += grade.loss if grade.is_miss else 0
        self.recent.append(grade.label)


@dataclass
class Dealt:
    bid: Bid
    deal: Deal  # all four hands, for playing it out


class Shoe:
    """Endless hands under some rules and switches, for handlers and background work alike."""

    def __init__(self, rules: Rules, options: Options) -> None:
        self.made_for = rules, options
        self.ready: Dealt | None = None  # the next hand, already analysed
        self._table = options.table
        self._lock = threading.Lock()
        score = None if options.varied_scores else (0, 0)
        self._problems = problems(
            secrets.randbits(48), rules, score=score, decisions=not options.true_random
        )

    def deal(self) -> Dealt:
        with self._lock:
            problem = next(self._problems)
        return Dealt(Bid(problem.situation, table=self._table), problem.deal)

    def take(self) -> Dealt:
        dealt, self.ready = self.ready, None
        return dealt or self.deal()

    def prepare(self) -> None:
        """Have the next hand ready. This is slow, and meant for the background."""
        if self.ready is None:
            dealt = self.deal()
            dealt.bid.worked_out = dealt.bid.work_out()
            self.ready = dealt


class Sitting:
    """What stays while the learner looks at another page: the hand and the tally."""

    def __init__(self, _: Session) -> None:
        self.tally = Tally()
        self.current: Dealt | None = None
        self.shoe: Shoe | None = None
        self.owed: list[Bid] = []  # answered, and to be counted when the verdict arrives


class Practice(BidPage):
    template = "practice.html"
    title = "Practice"

    def open(self) -> None:
        self.sitting = self.session.shared(Sitting)
        self.options = Options.from_text(self.session.store.get(OPTIONS_KEY))
        self.link_fault: str | None = None
        self.is_given = False
        current = self.sitting.current
        if given := self._given():
            self.is_given = True
            self.ask(given, table=self.options.table)
        elif current and current.deal.rules == self.session.rules:
            self._seat(current)
        else:
            self._seat(self._shoe().take())

    @property
    def rules(self) -> Rules:
        return self.bid.situation.rules

    def on_next(self) -> None:
        if self.is_given or self.link_fault:
            self.is_given, self.link_fault = False, None
            self.session.replace()
        self._seat(self._shoe().take())

    def on_option(self, name: str) -> None:
        """Flip a switch. It takes effect at once, but never takes a verdict away."""
        self.options = replace(self.options, **{name: not asdict(self.options)[name]})
        self.session.store.set(OPTIONS_KEY, self.options.to_text())
        if name == "club_table":
            self._judge_again()
        elif not (self.is_given or self.bid.is_answered):
            self._seat(self._shoe().take())

    def on_play(self, how: str = "") -> None:
        """Play the deal out or, with "open", step through it with all four hands face up."""
        bid, current = self.bid, self.sitting.current
        passed = (current.deal, bid.call, bid.discard) if current and not self.is_given else None
        params = {"call": bid.call, "discard": bid.discard, "open": 1 if how == "open" else None}
        self.session.go("hand", passed, **to_link(bid.situation), **params)

    def foresee(self, act: str, value: str | None) -> Practice | None:
        if not (bid := self.bid.judged_after(act, value)):
            return None
        page = copy(self)
        page.bid, page.sitting = bid, copy(self.sitting)
        page.sitting.tally = deepcopy(self.sitting.tally)
        page.sitting.tally.add(bid)
        return page

    def answered(self, bid: Bid) -> None:
        if not self.is_given:
            self.sitting.owed.append(bid)
            if bid.worked_out is None:  # It counts even if the learner leaves before the verdict.
                self.analyse(bid, lasting=True)

    def graded(self, bid: Bid) -> None:
        if bid in self.sitting.owed and bid.analysis and bid.grade and bid.call:
            self.sitting.owed.remove(bid)
            self.sitting.tally.add(bid)
            self.session.shared(Journal).record(bid.analysis, bid.call, bid.discard, "practice")

    def _given(self) -> Situation | None:
        if isinstance(self.passed, Situation):
            return self.passed
        try:
            return from_link(self.params, self.session.rules)
        except Refusal as fault:
            self.link_fault = str(fault)
            return None

    def _shoe(self) -> Shoe:
        wanted = self.session.rules, self.options
        if self.sitting.shoe is None or self.sitting.shoe.made_for != wanted:
            self.sitting.shoe = Shoe(*wanted)
        return self.sitting.shoe

    def _seat(self, dealt: Dealt) -> None:
        self.sitting.current = dealt
        self.show(dealt.bid)
        self.session.background(self._shoe().prepare)

    def _judge_again(self) -> None:
        """Show the same hand and answer against the other table. The first grade stays counted."""
        bid = replace(
            self.bid, table=self.options.table, worked_out=None, analysis=None, grade=None
        )
        bid.considered = self.bid.considered
        if self.sitting.current and not self.is_given:
            self.sitting.current.bid = bid
        self.show(bid)
