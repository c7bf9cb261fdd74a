"""The practice table: hand after hand, each with its verdict."""

from __future__ import annotations

import json
import secrets
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING

from tutor.coach import problems
from tutor.game import Rules, Situation
from tutor.game.fields import from_link
from tutor.progress.runs import RunPage
from tutor.refusal import Refusal
from tutor.web.bid import Bid, table_in
from tutor.web.session import Session

if TYPE_CHECKING:
    from tutor.ai import Table

OPTIONS_KEY = "practice"
OPTIONS_VERSION = 1


@dataclass(frozen=True)
class Options:
    """The page's switches, remembered from visit to visit."""

    true_random: bool = False
    varied_scores: bool = False

    def to_text(self) -> str:
        return json.dumps({"version": OPTIONS_VERSION, **asdict(self)})

    @classmethod
    def from_text(cls, text: str | None) -> Options:
        """Read what `to_text` writes. A switch that cannot be read is off."""
        with suppress(ValueError, AttributeError):
            saved = json.loads(text or "")
            return cls(**{name: saved.get(name) is True for name in asdict(cls())})
        return cls()


class Supply:
    """Endless hands for some rules, table and switches, for handlers and background work alike."""

    def __init__(self, rules: Rules, table: Table, options: Options) -> None:
        self.made_for = rules, table, options
        self.ready: Bid | None = None  # the next hand, already analysed
        self._table = table
        self._lock = threading.Lock()
        score = None if options.varied_scores else (0, 0)
        self._problems = problems(
            secrets.randbits(48), rules, score=score, decisions=not options.true_random, table=table
        )

    def deal(self) -> Bid:
        with self._lock:
            problem = next(self._problems)
        return Bid(problem.situation, table=self._table, deal=problem.deal)

    def take(self) -> Bid:
        bid, self.ready = self.ready, None
        return bid or self.deal()

    def prepare(self) -> None:
        """Have the next hand ready. This is slow, and meant for the background."""
        if self.ready is None:
            bid = self.deal()
            bid.worked_out = bid.work_out()
            self.ready = bid


class LatestSupply:
    """Keeps a supply, and so its ready hand, while the learner looks at another page."""

    def __init__(self, _: Session) -> None:
        self._supply: Supply | None = None

    def of(self, rules: Rules, table: Table, options: Options) -> Supply:
        if self._supply is None or self._supply.made_for != (rules, table, options):
            self._supply = Supply(rules, table, options)
        return self._supply


class Practice(RunPage):
    """A hand in the address is not counted, and keeps its answer there. The run waits meanwhile."""

    template = "practising/practice.html"
    title = "Practice"

    def open(self) -> None:
        self.join("practice")
        self.link_fault: str | None = None
        given = self._given()
        self.is_given = given is not None
        if given:
            self.show(given)
        else:
            self._carry_on()

    def store_changed(self) -> None:
        if not self.is_given:
            self.resume()

    @property
    def options(self) -> Options:
        return Options.from_text(self.session.store.get(OPTIONS_KEY))

    @property
    def rules(self) -> Rules:
        return self.bid.situation.rules

    @property
    def address(self) -> str:
        """Where this hand and its verdict are found again."""
        return self.session.href("practice", **self.bid.link if self.is_given else {})

    def on_next(self) -> None:
        was_given = self.is_given
        if self.is_given or self.link_fault:
            self.is_given, self.link_fault = False, None
            self.session.replace()
        if was_given and not self.run.is_answered:
            self._carry_on()
        else:
            self._deal()

    def on_option(self, name: str) -> None:
        """Flip a switch. It takes effect at once, but never takes a call or a verdict away."""
        flipped = replace(self.options, **{name: not asdict(self.options)[name]})
        self.session.store.set(OPTIONS_KEY, flipped.to_text())
        if not self.is_given and self.bid.call is None:
            self._deal()

    def changed(self, bid: Bid) -> None:
        if self.is_given:
            self.session.replace(**bid.link)
        else:
            super().changed(bid)

    def _given(self) -> Bid | None:
        try:
            is_passed = isinstance(self.passed, Situation)
            situation = self.passed if is_passed else from_link(self.params, self.session.rules)
            if situation is None:
                return None
            bid = Bid(situation, table=table_in(self.params, self.session.table))
            if call := self.params.get("call"):
                bid.answer(call, self.params.get("discard"))
        except Refusal as fault:
            self.link_fault = str(fault)
            return None
        return bid

    def _supply(self) -> Supply:
        session = self.session
        return session.shared(LatestSupply).of(session.rules, session.table, self.options)

    def _carry_on(self) -> None:
        if self.resume(follows_settings=True):
            self.session.background(self._supply().prepare)
        else:
            self._deal()

    def _deal(self) -> None:
        self.begin(self._supply().take(), "practice")
        self.session.background(self._supply().prepare)
