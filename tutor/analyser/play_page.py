"""The analyser's second step: the bids and cards that followed, and a verdict on each own card."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tutor.analyser.history import FIELDS, History, OwnTurn
from tutor.game import Action, Card, Hand, Rules, Score, View
from tutor.game.actions import read_action
from tutor.game.cards import with_labels
from tutor.game.fields import read_score, without_full_stop
from tutor.game.histories import possible_cards
from tutor.game.positions import LINK_VERSION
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

    `card` in a link is played at once, and judged.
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
        self.score: Score = (0, 0)
        self.typed = {name: params.get(name, "") for name in FIELDS}
        self.analyses: dict[View, CardAnalysis | None] = {}
        if not any(self.typed.values()):
            return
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

    def on_move(self, move: str) -> None:
        if self.history:
            try:
                self._make(self.history, read_action(move))
            except Refusal as refusal:
                self.objection = with_labels(str(refusal))

    def on_undo(self) -> None:
        if self.history:
            self._show(self.history.undone())

    def on_turn(self, number: str) -> None:
        if self.history:
            self._judge(self.history, int(number))

    def on_type(self, fields: Fields) -> None:
        self.typed = {name: fields.get(name, "") for name in FIELDS}
        try:
            self._show(History.read(self.typed, self.score, self.rules))
        except Refusal as refusal:
            self.question, self.objection = with_labels(str(refusal)), None

    def _follow_link(self, params: dict[str, str]) -> None:
        if params.get("v", "1") not in ("1", str(LINK_VERSION)):
            raise Refusal("this link is from a newer Euchre Tutor, or is damaged")
        self.table = table_in(params, self.table)
        self.rules = Rules.from_text(params.get("rules", ""))
        self.score = self.rules.checked_score(read_score(params.get("score") or "0-0"))
        history = History.read(self.typed, self.score, self.rules)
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
        self.typed = {name: with_labels(text) for name, text in history.texts.items()}
        self._judge(history, at)

    def _judge(self, history: History, at: int | None) -> None:
        self.at = at if at in history.turns else max(history.turns, default=None)
        self.session.replace(**self.link_params)
        # Each analysis holds its imagined deals, so only this deal's are kept.
        self.analyses = {view: a for view, a in self.analyses.items() if view in history.views}
        if (turn := self.turn) and turn.view not in self.analyses:
            self.analyses[turn.view] = None
            work = CardQuestion(turn.view, table=self.table).work_out
            self.session.background(work, partial(self._arrive, turn.view))

    def _arrive(self, view: View, analysis: CardAnalysis) -> None:
        self.analyses[view] = analysis
