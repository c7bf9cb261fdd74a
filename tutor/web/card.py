"""One card, from the question to the verdict: shared by every page that asks for a card."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.ai import Company
from tutor.game import Card, Phase, View
from tutor.web import commentary, verdict
from tutor.web.page import Page

if TYPE_CHECKING:
    from tutor.coach import Grade
    from tutor.coach.cards import CardAnalysis


@dataclass(eq=False)
class CardQuestion:
    """A turn to play or discard, and the answer. `analysis` and `grade` come with the verdict."""

    view: View
    seed: int = 0
    table: Company = "any"
    worked_out: CardAnalysis | None = None  # not for templates: it is there before the answer is
    card: Card | None = None
    grade: Grade | None = None
    analysis: CardAnalysis | None = None

    def spoken(self) -> str:
        """The whole question, for someone who cannot see the table."""
        view, names = self.view, commentary.names(self.view.seat)
        assert view.trump is not None
        trick = [f"{names[seat]} played the {card.name}." for seat, card in view.trick]
        held = ", ".join(card.name for card in view.hand.arranged(view.trump))
        task = "Discard a card." if view.phase is Phase.DISCARD else "Play a card."
        return " ".join([commentary.contract(view, view.seat), *trick, f"You hold {held}.", task])

    def answer(self, card: str) -> None:
        """Take a card. An illegal one raises."""
        self.card = Card(self.view.checked(card))

    def judge(self) -> bool:
        """Give the verdict if it is due, and say whether it was."""
        if self.grade or not (self.card and self.worked_out):
            return False
        self.analysis, self.grade = self.worked_out, self.worked_out.grade(self.card)
        return True

    def work_out(self) -> CardAnalysis:
        """Analyse in full. This is slow, and changes nothing, so it can run in the background."""
        from tutor.coach.cards import analyze_card

        return analyze_card(self.view, self.seed, self.table)


class CardPage(Page):
    """A page that asks for cards, drawn with `card_table` and `card_verdict` from the macros.

    Call `ask_card` for each, and override `card_graded` to keep the results. It shares no name
    with `BidPage`, so that one page can be both.
    """

    asked: CardQuestion | None = None

    def ask_card(self, asked: CardQuestion) -> None:
        """Show a question at whatever stage it has reached, such as with a remembered answer."""
        self.asked = asked
        if asked.card is None:
            self.session.announce(asked.spoken())
        if asked.worked_out is None:
            self.session.background(asked.work_out, lambda found: self._card_arrives(asked, found))
        self._grade_card(asked)

    def card_answered(self, asked: CardQuestion) -> None:
        """React to the card being chosen. Its verdict may not be ready yet."""

    def card_graded(self, asked: CardQuestion) -> None:
        """React to the verdict, once for each question. The learner may be on a later one."""

    def on_card(self, card: str) -> None:
        if (asked := self.asked) and asked.card is None:
            asked.answer(card)
            self.card_answered(asked)
            self._grade_card(asked)

    def _card_arrives(self, asked: CardQuestion, analysis: CardAnalysis) -> None:
        asked.worked_out = analysis
        self._grade_card(asked)

    def _grade_card(self, asked: CardQuestion) -> None:
        if not asked.judge():
            return
        if asked is self.asked:
            assert asked.analysis and asked.card
            self.session.announce(verdict.card_spoken(asked.analysis, asked.card))
        self.card_graded(asked)
