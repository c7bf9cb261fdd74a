"""The whole verdict on a card to play or to discard."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tutor.ai import Company, Players, checked_table
from tutor.ai.players import card_by_rule
from tutor.coach.cards.catalogue import RULES_OF_PLAY
from tutor.coach.cards.evidence import CardEvidence
from tutor.coach.cards.explanation import CardExplanation, RuleChoice, explain
from tutor.coach.cards.fitting import title
from tutor.coach.equals import equal_cards
from tutor.coach.grades import Grade
from tutor.coach.options import Weighing
from tutor.coach.weighing import card_moves, card_tables, weigh_cards
from tutor.drawn import Drawn
from tutor.game import Card, Phase, View
from tutor.game.positions import Position
from tutor.refusal import Refusal

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class CardAnalysis(Drawn):
    """Medium's and Hard's views of a card. Nothing here simulates any further."""

    position: Position
    medium: RuleChoice
    hard: Weighing
    seed: int
    table: Company
    _evidence: CardEvidence = field(repr=False, compare=False)

    @property
    def view(self) -> View:
        return self.hard.view

    @property
    def groups(self) -> tuple[tuple[Card, ...], ...]:
        """The legal cards, best first, with equals together."""
        ranked = [option.action for option in self.hard.ranked]
        return tuple(sorted(equal_cards(self.view), key=lambda group: ranked.index(group[0])))

    def grade(self, card: str) -> Grade:
        return self.hard.grade(card)

    def explain(self, card: str | None = None) -> CardExplanation:
        """Explain a card's grade, by default the best card's."""
        legal = Card(self.hard.option(card or self.hard.best).action)
        return explain(legal, self.hard, self.medium, self._evidence)

    def why(self, card: str | None = None) -> tuple[str, ...]:
        """Return the reason for a card's grade: the idea, and then what supports it."""
        return self.explain(card).sentences

    def to_frame(self) -> pd.DataFrame:
        """Return one row for each legal card."""
        import pandas as pd

        return pd.DataFrame(
            {
                "card": str(option.action),
                "points": option.points,
                "error": option.error,
                "win": option.win,
                "loss": option.loss,
                "grade": self.grade(option.action).label,
                "equals": " ".join(option.equals),
                "deals": option.deals,
            }
            for option in self.hard.options
        )


def analyze_card(view: View, seed: int = 0, table: Company = "any") -> CardAnalysis:
    """Return the verdict on the card or discard that a seat must now choose."""
    table = table if isinstance(table, Players) else checked_table(table)
    position = Position.from_view(view)
    if view.phase is Phase.BID:
        raise Refusal("trumps are not made yet, so there is no card to choose")
    tables = card_tables(view, seed, table)
    hard = weigh_cards(tables, table)
    card, rule = card_by_rule(view)
    idea = RULES_OF_PLAY[rule]
    medium = RuleChoice(card, idea, fits=title(idea, view, card) == idea.name)
    return CardAnalysis(position, medium, hard, seed, table, CardEvidence(tables, card_moves(view)))
