"""The situations one change away from the one on show, answered a few at a time."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.game import SEATS, Card, Situation, Suit
from tutor.web.session import Session

if TYPE_CHECKING:
    from tutor.ai import Table
    from tutor.coach.briefs import Brief

BATCH = 12  # Few enough that a new verdict never waits long behind them.
REMEMBERED = 2000


class Answers(dict[tuple[Situation, "Table"], "Brief"]):
    """The visit's answers, so that Back from a lesson or a deal finds them ready."""

    def __init__(self, _: Session) -> None:
        super().__init__()


class WhatIf:
    """Call `follow` when the situation changes; `answer` is None until one has been worked out."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._answers = session.shared(Answers)
        self._is_working = False
        self._table: Table = session.table
        self.swapped: Card | None = None  # the card of the hand that is being changed
        self.swaps: dict[Card, Situation] = {}
        self.grid: dict[Suit, dict[Card, list[Situation]]] = {}  # upcards by suit, then seats

    def follow(self, s: Situation | None, table: Table, swapped: Card | None = None) -> None:
        self._table, self.swaps, self.grid = table, {}, {}
        if s is None:
            return
        held = s.hand.arranged(s.upcard_suit)
        self.swapped = next(card for card in (swapped, self.swapped, held[-1]) if card in held)
        assert self.swapped is not None
        kept = s.hand.without(self.swapped)
        unheld = [card for card in s.rules.pack if card not in s.hand]
        self.swaps = {card: replace(s, hand=kept.plus(card)) for card in unheld if card != s.upcard}
        for suit in sorted(Suit, key=lambda suit: (suit != s.upcard_suit, -suit)):
            self.grid[suit] = {
                card: [replace(s, upcard=card, seat=seat) for seat in SEATS]
                for card in unheld
                if card.suit == suit
            }
        if len(self._answers) > REMEMBERED:
            self._answers.clear()
        self._work()

    def answer(self, s: Situation) -> Brief | None:
        return self._answers.get((s, self._table))

    @property
    def waiting(self) -> list[Situation]:
        cells = (s for rows in self.grid.values() for row in rows.values() for s in row)
        return [s for s in (*self.swaps.values(), *cells) if self.answer(s) is None]

    def _work(self) -> None:
        if self._is_working or not (batch := self.waiting[:BATCH]):
            return
        table, self._is_working = self._table, True

        def work() -> dict[Situation, Brief]:
            from tutor.coach.briefs import briefs

            return briefs(batch, table)

        def done(found: dict[Situation, Brief]) -> None:
            self._answers.update({(s, table): brief for s, brief in found.items()})
            self._is_working = False
            self._work()

        self._session.background(work, done)
