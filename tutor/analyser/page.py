"""The analyser's page. Its address always reopens the situation on show."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from tutor.ai import checked_table
from tutor.analyser import story
from tutor.analyser.draft import Draft
from tutor.analyser.history import History, bid_link
from tutor.analyser.whatif import WhatIf
from tutor.game import DEALER, STANDARD, Call, Card, Hand, Rules, Situation, situation
from tutor.game.cards import with_labels
from tutor.game.fields import discards, from_link, read_answer, to_link, without_full_stop
from tutor.game.reading import MAX_LENGTH
from tutor.game.rules import TARGETS
from tutor.refusal import Refusal
from tutor.web.bid import Bid, table_in
from tutor.web.house_rules import HOUSE_RULES
from tutor.web.page import Fields, Page

if TYPE_CHECKING:
    from tutor.coach import Analysis

TABLES = {"any": "Not sure", "strong": "Bold", "club": "Club", "timid": "Timid"}


_WHICH_SEAT = "where do you sit? Tap your seat above, or add it to the line, as in 'seat 2'"


class OwnCall(NamedTuple):
    """The learner's own call, with the hand on which it was made."""

    hand: Hand
    call: Call | None = None
    discard: Card | None = None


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
        self.params = without_full_stop(self.params)
        self.draft = Draft(rules=self.session.rules)
        self.table = self.session.table
        self.answer = OwnCall(Hand())
        self.is_seat_chosen = False
        self.was_told = False  # whether a line set more than cards, and so is said back
        self.keeps_pack = False  # whether the pack stays open beside a whole hand
        self.typed = {"hand": "", "upcard": ""}
        self.question: str | None = None  # why the typed cards or the link could not be read
        self.verdict: Verdict | None = None  # the old one stays on show until the new one is in
        self.before: Verdict | None = None
        self.jumps = 0  # counts the changes made far from the verdict, which scroll to it
        self.what_if = WhatIf(self.session)
        if (params := bid_link(self.params)) is None:
            self.session.go("analyse-play", None, **self.params)
            return
        self.params = params
        try:
            self.table = table_in(self.params, self.table)
            linked = from_link(self.params)
        except Refusal as refusal:
            linked, self.question = None, with_labels(str(refusal))
            texts = {name: self.params.get(name, "") for name in self.typed}
            self.typed |= {name: text for name, text in texts.items() if len(text) <= MAX_LENGTH}
        if linked:
            self.is_seat_chosen = True
            self._change(Draft.of(linked))
            self._answer(self.params.get("call", ""), self.params.get("discard", ""))
            self._show_answer()
        else:
            self.session.background(lambda: import_module("tutor.ai").warm_up())

    @property
    def rules(self) -> Rules:
        return self.draft.rules

    @property
    def call(self) -> Call | None:
        return self.answer.call

    @property
    def discard(self) -> Card | None:
        return self.answer.discard

    @property
    def shows_pack(self) -> bool:
        return self.keeps_pack or self.draft.situation is None

    @property
    def asks_seat(self) -> bool:
        return self.question == _WHICH_SEAT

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
        extras = {"call": self.call, "discard": self.discard, "table": self.table}
        return to_link(s) | {name: str(value) for name, value in extras.items() if value}

    @property
    def link(self) -> str:
        return self.session.link("analyse", **self.link_params)

    @property
    def play_params(self) -> dict[str, str]:
        hard = self.verdict.analysis.hard.call if self.verdict and self.is_current else None
        return ({"call": str(hard)} if hard else {}) | self.link_params

    @property
    def onward_params(self) -> dict[str, str]:
        """The deal up to this bid, and the learner's own call, for the analyser of the play."""
        assert self.draft.situation is not None
        history = History.of(self.draft.situation.view(), self.call, self.discard)
        return history.link | {"table": self.table}

    def has_rule(self, name: str) -> bool:
        return bool(getattr(self.rules, name) == HOUSE_RULES[name].on)

    def on_tap(self, card: str) -> None:
        self.keeps_pack = False
        self._change(self.draft.tapped(Card(card)))

    def on_type(self, fields: Fields) -> None:
        # Leaving a box also sends it. The page must not move then, as the next tap is on its way.
        self.keeps_pack = self.shows_pack and "go" not in fields
        self.typed = {name: fields.get(name, "") for name in self.typed}
        self._read(may_leave="go" in fields)
        if "go" in fields and self.draft.situation and not self.question:
            self.jumps += 1  # on a phone the verdict is below the screen

    def on_clear(self) -> None:
        self._change(replace(self.draft, hand=Hand(), upcard=None))
        self._write_cards()

    def on_example(self) -> None:
        self.keeps_pack = False
        self._change(Draft.of(situation("JH AH 9H KS 9C", "TH", rules=self.rules)))

    def on_seat(self, seat: str) -> None:
        self.is_seat_chosen = True
        self._change(replace(self.draft, seat=int(seat)))
        if self.asks_seat:
            self._read()

    def on_copy(self) -> None:
        self.session.copy(self.link)

    def on_play(self) -> None:
        self.session.go("hand", None, **self.play_params)

    def on_onward(self) -> None:
        if self.draft.situation:
            self.session.go("analyse-play", None, **self.onward_params)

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
            self._read()

    def on_target(self, points: str) -> None:
        self._change(self.draft.under(replace(self.rules, target=int(points))))

    def on_table(self, table: str) -> None:
        self.table = checked_table(table)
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
            s, self.table = before.analysis.situation, checked_table(before.analysis.table)
            self.answer = OwnCall(s.hand, before.call, before.discard)
            self._change(Draft.of(s))

    def _read(self, may_leave: bool = True) -> None:
        typed = self.typed
        try:
            line, clauses = story.divided(typed["hand"])
            draft, parts = self.draft.typed(line, typed["upcard"])
        except Refusal as refusal:
            self.question = with_labels(str(refusal))
            return
        is_line = bool(parts.keys() - {"hand"} or clauses)
        self.is_seat_chosen |= "seat" in parts
        if is_line and draft.situation and not self.is_seat_chosen:
            self.question = _WHICH_SEAT
            return
        if clauses:
            return self._follow(draft, clauses, may_leave)
        self._change(draft)
        self.typed, self.question = typed, None
        if is_line:
            self._say_back()

    def _follow(self, draft: Draft, clauses: list[str], may_leave: bool) -> None:
        """Grade the bid that a story tells of, or go on to the play if it tells more."""
        try:
            if draft.situation is None:
                raise Refusal(f"give your five cards and the upcard before {clauses[0]!r}")
            history = story.told(draft.situation, clauses)
        except Refusal as refusal:
            self.question = with_labels(str(refusal))
            return
        view, s = history.view, history.situation
        if s and not view.plays and (history.own_call or view == s.view()):
            self.answer = OwnCall(s.hand, history.own_call, view.discard)
            self._change(Draft.of(s))
            self._show_answer()
            self._say_back()
        elif may_leave:
            self.session.go("analyse-play", None, **history.link, table=self.table)

    def _say_back(self) -> None:
        self._write_cards()  # Left there, the line would undo the next change of seat.
        self.was_told = True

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
        if not _is_same_hand(self.answer.hand, draft.hand):
            self.answer = OwnCall(Hand())
        if self.verdict and not _is_same_hand(self.verdict.analysis.situation.hand, draft.hand):
            self.verdict = self.before = None
        if s:
            self._answer(self.call or "", self.discard or "", self.answer.hand)
            if self.before and self._is_for_now(self.before.analysis):
                self._arrive(self.before.analysis)
            elif not self.is_current:
                bid = Bid(s, table=table)
                self.session.background(bid.work_out, self._arrive)
        self.what_if.follow(s, table)
        self.session.replace(**self.link_params)

    def _write_cards(self) -> None:
        """Put the chosen cards in the text fields, over anything that could not be read."""
        hand, upcard = " ".join(card.label for card in self.draft.hand), self.draft.upcard
        self.typed, self.question = {"hand": hand, "upcard": upcard.label if upcard else ""}, None
        self.was_told = False

    def _is_for_now(self, analysis: Analysis) -> bool:
        return (analysis.situation, analysis.table) == (self.draft.situation, self.table)

    def _arrive(self, analysis: Analysis) -> None:
        if self._is_for_now(analysis) and not self.is_current:
            self.before, self.verdict = self.verdict, Verdict(analysis)
            self._show_answer()

    def _answer(self, call: str, discard: str, made_on: Hand | None = None) -> None:
        """Keep as much of the learner's own answer as is legal in the situation."""
        self.answer = OwnCall(made_on or self.draft.hand)
        if s := self.draft.situation:
            for laid_away in ("", discard):
                with suppress(Refusal):
                    self.answer = OwnCall(self.answer.hand, *read_answer(call, laid_away, s))

    def _show_answer(self) -> None:
        self.session.replace(**self.link_params)
        if self.verdict and self.is_current:
            self.verdict = self.verdict._replace(call=self.call, discard=self.discard)


def _is_same_hand(old: Hand, new: Hand) -> bool:
    """With one card changed it is a "what if"; with more it is another hand."""
    return len(set(old) - set(new)) <= 1
