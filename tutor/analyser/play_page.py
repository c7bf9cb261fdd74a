"""A deal as one player saw it: hand, bids and cards, with a verdict on each of their cards."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tutor.analyser import story
from tutor.analyser.draft import DealDraft, Draft
from tutor.analyser.history import FIELDS, History, OwnTurn
from tutor.game import Action, Card, Hand, Rules, View
from tutor.game.actions import read_action
from tutor.game.cards import with_labels
from tutor.game.fields import read_score, read_seat, to_link, without_full_stop
from tutor.game.histories import possible_cards
from tutor.game.reading import check_lengths, read_cards
from tutor.refusal import Refusal
from tutor.web import commentary
from tutor.web.bid import table_in
from tutor.web.card import CardQuestion
from tutor.web.page import Fields, Page
from tutor.web.replay import number_in

if TYPE_CHECKING:
    from tutor.coach.cards import CardAnalysis


class PlayAnalyser(Page):
    """The address holds the history, and in `at` the turn that is judged, unless it is the latest.

    `card` in a link is played at once, and judged. Until there is an upcard, the hand is tapped in.
    """

    template = "analyser/play.html"
    title = "Analyse the play"
    commentary = commentary

    history: History | None = None
    at: int | None = None  # a key of `history.turns`
    question: str | None = None  # why the typed text or the link could not be read
    objection: str | None = None  # why the card that was tapped is impossible

    def open(self) -> None:
        params = without_full_stop(self.params)
        self.table, self.rules = self.session.table, self.session.rules
        self.typed = {name: params.get(name, "") for name in FIELDS}
        self.analyses: dict[View, CardAnalysis | None] = {}
        self.draft: Draft = DealDraft(rules=self.rules)
        try:
            self._follow_link(params)
        except Refusal as refusal:
            self.question = with_labels(str(refusal))

    @property
    def turn(self) -> OwnTurn | None:
        return self.history.turns[self.at] if self.history and self.at is not None else None

    @property
    def possible(self) -> Hand:
        return possible_cards(self.history.view) if self.history else Hand()

    @property
    def link_params(self) -> dict[str, str]:
        if not self.history:
            return {}
        is_latest = self.at == max(self.history.turns, default=None)
        return (
            self.history.link | {"table": self.table} | ({} if is_latest else {"at": str(self.at)})
        )

    @property
    def bid_params(self) -> dict[str, str] | None:
        """The seat's latest bid, for the analyser of bids."""
        if not self.history or not (s := self.history.situation):
            return None
        call = self.history.own_call
        return to_link(s) | ({"call": str(call)} if call else {}) | {"table": self.table}

    @property
    def has_decided(self) -> bool:
        view = self.history.view if self.history else None
        return bool(view and any(seat == view.seat for seat, _ in (*view.bids, *view.plays)))

    def on_tap(self, card: str) -> None:
        self._begin(self.draft.tapped(Card(card)))

    def on_seat(self, seat: str) -> None:
        self._begin(replace(self.draft, seat=int(seat)))

    def on_clear(self) -> None:
        self.rules = self.session.rules
        self._begin(DealDraft(rules=self.rules))

    def on_move(self, move: str) -> None:
        if self.history:
            try:
                self._make(self.history, read_action(move))
            except Refusal as refusal:
                self.objection = with_labels(str(refusal))

    def on_undo(self) -> None:
        if self.history and self.history.moves:
            self._show(self.history.undone())
        else:
            self._begin(replace(self.draft, upcard=None))

    def on_turn(self, number: str) -> None:
        if self.history:
            self._judge(self.history, int(number))

    def on_type(self, fields: Fields) -> None:
        self.typed = {name: fields.get(name, "") for name in FIELDS}
        try:
            self._show(self._read(self.typed))
        except Refusal as refusal:
            self.question, self.objection = with_labels(str(refusal)), None

    def _read(self, typed: dict[str, str]) -> History:
        """The first box may tell more than the hand, and then overrules the others."""
        check_lengths(typed)
        try:
            read_cards(typed["hand"])
        except Refusal:
            line, clauses = story.divided(typed["hand"])
        else:
            return History.read(typed, self.rules)
        draft, parts = self.draft.typed(line, typed["upcard"])
        if "seat" not in parts:
            if not typed["seat"].strip():
                raise Refusal("no seat is given")
            draft = replace(draft, seat=read_seat(typed["seat"]))
        if "score" not in parts and typed["score"].strip():
            draft = replace(draft, score=draft.rules.checked_score(read_score(typed["score"])))
        if clauses and draft.situation:
            return story.told(draft.situation, clauses)
        bids = typed["bids"].strip() or "4 passes" * (draft.round == 2)
        return History.read(typed | _texts(draft) | {"bids": bids}, draft.rules)

    def _begin(self, draft: Draft) -> None:
        """Start the deal afresh from a hand, whole or not."""
        texts = dict.fromkeys(FIELDS, "") | _texts(draft)
        if draft.upcard and len(draft.hand) == 5:
            return self._show(History.read(texts, draft.rules))
        self.draft, self.history, self.at, self.question = draft, None, None, None
        self.typed = {name: with_labels(text) for name, text in texts.items()}
        given = {name: text for name, text in texts.items() if text}
        self.session.replace(**given, rules=draft.rules.to_text(), table=self.table)

    def _follow_link(self, params: dict[str, str]) -> None:
        self.table = table_in(params, self.table)
        if not any(self.typed.values()):
            return
        self.rules = Rules.from_text(params.get("rules", ""))
        self.draft = DealDraft(rules=self.rules)
        if not any(self.typed[name] for name in ("upcard", "bids", "discard", "played")):
            check_lengths(self.typed)
            score = self.rules.checked_score(read_score(self.typed["score"] or "0-0"))
            draft = replace(self.draft, seat=read_seat(self.typed["seat"] or "1"), score=score)
            return self._begin(replace(draft, hand=draft.typed(self.typed["hand"], "")[0].hand))
        history = History.linked(params)
        if card := params.get("card"):
            with suppress(Refusal):
                self._make(history, Card(history.view.checked(card)))
                return
        self._show(history, number_in(params, "at", -1))

    def _make(self, history: History, move: Action) -> None:
        """A card of one's own is judged even if it wins the trick, and so brings the next turn."""
        self._show(history.then(move), len(history.moves))

    def _show(self, history: History, at: int | None = None) -> None:
        self.history, self.question, self.objection = history, None, None
        first = history.views[0]
        self.rules = first.rules
        self.draft = DealDraft(first.hand, first.upcard, first.seat, 1, first.score, first.rules)
        self.typed = {name: with_labels(text) for name, text in history.texts.items()}
        self._judge(history, at)

    def _judge(self, history: History, at: int | None) -> None:
        self.at = at if at in history.turns else max(history.turns, default=None)
        self.session.replace(**self.link_params)
        # Each analysis holds its imagined deals, so only this deal's are kept.
        self.analyses = {view: a for view, a in self.analyses.items() if view in history.views}
        turn = self.turn
        if turn and turn.is_choice and turn.view not in self.analyses:
            self.analyses[turn.view] = None
            work = CardQuestion(turn.view, table=self.table).work_out
            self.session.background(work, partial(self._arrive, turn.view))

    def _arrive(self, view: View, analysis: CardAnalysis) -> None:
        self.analyses[view] = analysis


class DealPage(PlayAnalyser):
    """The same page, for those who come with a whole deal to tell."""

    title = "Last night’s deal"


def _texts(draft: Draft) -> dict[str, str]:
    return {
        "hand": " ".join(draft.hand),
        "upcard": draft.upcard or "",
        "seat": str(draft.seat),
        "score": "{}-{}".format(*draft.score),
    }
