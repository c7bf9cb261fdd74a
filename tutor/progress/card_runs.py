"""A run whose questions are cards to play."""

from __future__ import annotations

from functools import partial

from tutor.ai import checked_table
from tutor.coach.cards import CardAnalysis, analyze_card
from tutor.game.positions import Position, from_link, to_link
from tutor.progress.journal import Journal
from tutor.progress.runs import InRun, Run
from tutor.refusal import Refusal
from tutor.web.card import CardPage, CardQuestion


class CardRunPage(InRun, CardPage):
    """It calls `join` on opening, then `resume_card`, and `begin_card` to go on.

    A question is shown only once its verdict is ready, so an answer is counted as it is made.
    """

    position: Position | None = None  # that of the run's question, even before it is shown
    _analysis: CardAnalysis | None = None
    _awaited: tuple[Position, str] | None = None

    def resume_card(self) -> bool:
        """Show the run's question as it was left, by this tab or another; say if there is one."""
        link = self.run.hand or {}
        try:
            self.position, table = from_link(link), checked_table(link.get("table", "any"))
        except Refusal:
            self.position = None
        if (position := self.position) is None:
            self.asked = None
            return False
        known, card = self._analysis, link.get("card")
        if not (known and (known.position, known.table) == (position, table)):
            self.asked = None
            if self._awaited != (position, table):
                self._awaited = position, table
                self.session.background(
                    partial(analyze_card, position.view(), table=table), self._analysed
                )
        elif not (self.asked and self.asked.worked_out is known and self.asked.card == card):
            asked = CardQuestion(known.view, table=table, worked_out=known)
            if card:
                asked.answer(card)
            self.ask_card(asked)
        return True

    def begin_card(
        self, at: Position, source: str, run: Run, table: str, known: CardAnalysis | None = None
    ) -> None:
        """Make a question the run's, and save the run. Give its analysis, if that is known."""
        run.hand, self._analysis = to_link(at) | {"table": table}, known
        run.source, run.is_answered = source, False
        self.runs.save(self.run_name, run)
        self.resume_card()

    def card_answered(self, asked: CardQuestion) -> None:
        run, analysis, card = self.run, asked.worked_out, asked.card
        assert analysis and card
        if not run.hand or run.is_answered or from_link(run.hand) != analysis.position:
            return  # Another tab has answered it, or gone on.
        grade = analysis.grade(card)
        run.hand, run.is_answered = run.hand | {"card": str(card)}, True
        run.tally.count(grade, card == analysis.medium.best)
        if run.check:
            self.runs.mark(run.check, not grade.is_miss)
        self.runs.save(self.run_name, run)
        self.session.shared(Journal).record_card(analysis, card, run.source)

    def _analysed(self, analysis: CardAnalysis) -> None:
        if self._awaited == (analysis.position, analysis.table):
            self._awaited = None
            if analysis.position == self.position:
                self._analysis = analysis
                self.resume_card()
