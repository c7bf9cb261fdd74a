"""The analyser's page. Its address always reopens the situation on show."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from tutor.flows.analyser.draft import Draft
from tutor.flows.analyser.whatif import WhatIf
from tutor.flows.bid import Bid
from tutor.flows.house_rules import HOUSE_RULES
from tutor.flows.page import Fields, Page
from tutor.game import DEALER, STANDARD, Call, Card, Hand, Rules, Situation, situation
from tutor.game.fields import discards, from_link, names_the_upcard, read_answer, to_link
from tutor.game.rules import TARGETS
from tutor.refusal import Refusal

if TYPE_CHECKING:
    from tutor.ai import Table
    from tutor.coach import Analysis

TABLES = {"strong": "Strong players", "club": "Club players"}


class Verdict(NamedTuple):
    analysis: Analysis
    call: Call | None = None
    discard: Card | None = None


class Analyser(Page):
    template = "analyser/page.html"
    title = "Analyse a hand"
    house_rules = HOUSE_RULES
    tables = TABLES
    targets = TARGETS

    def open(self) -> None:
        self.draft = Draft(rules=self.session.rules)
        self.table = _table(self.params.get("table"))
        self.call: Call | None = None
        self.discard: Card | None = None
        self.typed = {"hand": "", "upcard": ""}
        self.question: str | None = None  # why the typed cards or the link could not be read
        self.verdict: Verdict | None = None  # the old one stays on show until the new one is in
        self.before: Verdict | None = None
        self.jumps = 0  # counts the changes made from far down the page, which scroll back up
        self.what_if = WhatIf(self.session)
        try:
            linked = from_link(self.params)
        except Refusal as refusal:
            linked, self.question = None, str(refusal)
            self.typed = {name: self.params.get(name, "")[:100] for name in self.typed}
        if linked:
            self._change(Draft.of(linked))
            self._answer(self.params.get("call", ""), self.params.get("discard", ""))
            self._show_answer()
        else:
            self.session.background(lambda: import_module("tutor.ai").warm_up())

    @property
    def rules(self) -> Rules:
        return self.draft.rules

    @property
    def is_current(self) -> bool:
        """Whether the verdict on show is for what is entered now."""
        return self.verdict is not None and self._is_for_now(self.verdict.analysis)

    @property
    def discards(self) -> Hand:
        s = self.draft.situation
        picks_up = s and s.seat == DEALER and self.call and self.call.is_order
        return discards(s) if s and picks_up else Hand()

    @property
    def link_params(self) -> dict[str, str]:
        if (s := self.draft.situation) is None:
            return {}
        table = None if self.table == "strong" else self.table
        extras = {"call": self.call, "discard": self.discard, "table": table}
        return to_link(s) | {name: str(value) for name, value in extras.items() if value}

    def has_rule(self, name: str) -> bool:
        return bool(getattr(self.rules, name) == HOUSE_RULES[name].on)

    def on_tap(self, card: str) -> None:
        self._change(self.draft.tapped(Card(card)))

    def on_type(self, fields: Fields) -> None:
        typed = {name: fields.get(name, "") for name in self.typed}
        try:
            draft = self.draft.typed(**typed)
            if len(set(self.draft.hand) - set(draft.hand)) > 1:
                self._forget_hand()
            self._change(draft)
            self.question = None
        except Refusal as refusal:
            self.question = str(refusal)
        self.typed = typed
        if names_the_upcard(typed["hand"]) and not self.question:
            self._write_cards()  # Left there, the line would undo the next change of seat.

    def on_clear(self) -> None:
        self._forget_hand()
        self._change(replace(self.draft, hand=Hand(), upcard=None))
        self._write_cards()

    def on_example(self) -> None:
        self._change(Draft.of(situation("JH AH 9H KS 9C", "TH", rules=self.rules)))

    def on_seat(self, seat: str) -> None:
        self._change(replace(self.draft, seat=int(seat)))

    def on_round(self, round: str) -> None:
        self._change(replace(self.draft, round=int(round)))

    def on_us(self, points: str) -> None:
        self._score(int(points), self.draft.score[1])

    def on_them(self, points: str) -> None:
        self._score(self.draft.score[0], int(points))

    def on_rule(self, name: str) -> None:
        value = getattr(STANDARD, name) if self.has_rule(name) else HOUSE_RULES[name].on
        self._change(self.draft.under(replace(self.rules, **{name: value})))  # type: ignore[arg-type]
        if self.question and name == "joker":
            self.on_type(Fields(self.typed.items()))

    def on_target(self, points: str) -> None:
        self._change(self.draft.under(replace(self.rules, target=int(points))))

    def on_table(self, table: str) -> None:
        self.table = _table(table)
        self._change(self.draft)

    def on_call(self, call: str) -> None:
        self._answer(call, self.discard or "")
        self._show_answer()

    def on_discard(self, card: str) -> None:
        self._answer(self.call or "", card)
        self._show_answer()

    def on_swap_out(self, card: str) -> None:
        self.what_if.follow(self.draft.situation, self.table, Card(card))

    def on_swap_in(self, card: str) -> None:
        if s := self.what_if.swaps.get(Card(card)):
            self.what_if.swapped = Card(card)
            self._jump(s)

    def on_cell(self, place: str) -> None:
        upcard, seat = place.split()
        if s := self.draft.situation:
            self._jump(situation(s.hand, upcard, int(seat), s.round, s.score, s.rules))

    def on_back(self) -> None:
        if before := self.before:
            self.table, self.call, self.discard = before.analysis.table, before.call, before.discard
            self._change(Draft.of(before.analysis.situation))

    def _forget_hand(self) -> None:
        """A new hand is not graded on the call made with the last one, nor compared with it."""
        self.call = self.discard = self.verdict = self.before = None

    def _score(self, us: int, them: int) -> None:
        self._change(replace(self.draft, score=self.rules.checked_score((us, them))))

    def _jump(self, s: Situation) -> None:
        self.jumps += 1
        self._change(Draft.of(s))

    def _change(self, draft: Draft) -> None:
        s, table = draft.situation, self.table
        old, self.draft = self.draft, draft
        if (draft.hand, draft.upcard) != (old.hand, old.upcard):
            self._write_cards()
        if s:
            self._answer(self.call or "", self.discard or "")
            if not self.is_current:
                bid = Bid(s, table=table)
                self.session.background(bid.work_out, self._arrive)
        self.what_if.follow(s, table)
        self.session.replace(**self.link_params)

    def _write_cards(self) -> None:
        """Put the chosen cards in the text fields, over anything that could not be read."""
        hand, upcard = " ".join(card.label for card in self.draft.hand), self.draft.upcard
        self.typed, self.question = {"hand": hand, "upcard": upcard.label if upcard else ""}, None

    def _is_for_now(self, analysis: Analysis) -> bool:
        return (analysis.situation, analysis.table) == (self.draft.situation, self.table)

    def _arrive(self, analysis: Analysis) -> None:
        if self._is_for_now(analysis) and not self.is_current:
            self.before, self.verdict = self.verdict, Verdict(analysis)
            self._show_answer()

    def _answer(self, call: str, discard: str) -> None:
        """Keep as much of the learner's own answer as is legal in the situation."""
        self.call = self.discard = None
        if s := self.draft.situation:
            with suppress(ValueError):
                self.call, _ = read_answer(call, "", s)
                _, self.discard = read_answer(call, discard, s)

    def _show_answer(self) -> None:
        self.session.replace(**self.link_params)
        if self.verdict and self.is_current:
            self.verdict = self.verdict._replace(call=self.call, discard=self.discard)


def _table(name: str | None) -> Table:
    return "club" if name == "club" else "strong"
