"""A turn from a review, asked again before its answer is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor import ai
from tutor.game import Phase, Situation, View
from tutor.web.bid import BidPage
from tutor.web.card import CardPage, CardQuestion

if TYPE_CHECKING:
    from tutor.coach import Analysis


class AskingAgain(BidPage, CardPage):
    """Drawn by `play/again.html`. The second answer is judged as the first was, and is not kept."""

    again: View | None = None

    def ask_again(self, view: View, table: ai.Company, card: str | None = None) -> None:
        """Ask for the bid or the card at a turn. With `card`, give the verdict on that at once."""
        self.again = view
        if view.phase is Phase.BID:
            situation = Situation.from_view(view)
            self.ask(situation, reveal=False)
            self.session.background(lambda: _analysed(situation, table), self._bid_is_ready)
        else:
            asked = CardQuestion(view, table=table)
            if card and card in view.legal_actions():
                asked.answer(card)
            self.ask_card(asked)

    def _bid_is_ready(self, analysis: Analysis) -> None:
        self.bid.worked_out = analysis
        self.reveal()


def _analysed(situation: Situation, table: ai.Company) -> Analysis:
    from tutor.coach.analysis import analyze

    return analyze(situation, table=table).prepare()
