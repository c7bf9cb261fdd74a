"""One graded card or discard."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple

from tutor.game import SYMMETRIES, Card
from tutor.game.positions import Position
from tutor.progress.answer import FROM_GAMES, MISSES

if TYPE_CHECKING:
    from tutor.coach.cards import CardAnalysis


class CardAnswer(NamedTuple):
    """A learner's card as it was graded. The loss is in points, against Hard's best card."""

    time: int  # seconds since 1970, UTC
    position: Position
    card: Card
    best: Card
    label: str
    loss: float
    error: float
    idea: str | None  # the key of the one that the verdict led with
    rule: str | None  # the key of the one that Medium played by, which is what a drill tests
    source: str
    engine: str
    table: str | None  # None if it was judged among a game's own players

    @classmethod
    def graded(cls, analysis: CardAnalysis, card: str, source: str, when: datetime) -> CardAnswer:
        grade, idea = analysis.grade(card), analysis.explain(card).idea
        return cls(
            int(when.timestamp()),
            analysis.position,
            Card(card),
            Card(analysis.hard.best),
            grade.label,
            grade.loss,
            grade.error,
            idea.key if idea else None,
            analysis.medium.idea.key,
            source,
            grade.engine,
            analysis.table if isinstance(analysis.table, str) else None,
        )

    @property
    def kind(self) -> str:
        return "card"

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.time, UTC)

    @property
    def is_miss(self) -> bool:
        return self.label in MISSES

    @property
    def lost(self) -> float:
        """The loss that counts: none for a card that was too close to call."""
        return self.loss if self.is_miss else 0.0

    @property
    def is_repeat(self) -> bool:
        return self.source == "repeat"

    @property
    def is_from_game(self) -> bool:
        return self.source in FROM_GAMES

    @property
    def identity(self) -> tuple[object, ...]:
        """What stays the same if the one answer is graded twice, or its game reviewed twice."""
        return None if self.is_from_game else self.time, self.position, self.card, self.source

    @property
    def problem(self) -> frozenset[Position]:
        """A key that is the same for a position under every renaming of the suits."""
        return frozenset(map(self.position.with_suits, SYMMETRIES))
