"""The imagined deals played to the end after each card: who holds what, and which cards win."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from tutor.ai.imagination import Imagination
from tutor.ai.model import seeded
from tutor.ai.seats import known_of
from tutor.ai.sim.trials import DISCARD, POINTS, WINNERS, Integers, Move
from tutor.core.auction import DEALER
from tutor.core.cards import TRUMPS, to_slots
from tutor.game import Action, Card

DEALS = 600  # At each table, and the same ones for every card.

Flags = NDArray[np.bool_]  # One for each deal.


def _played_out(at: Imagination, move: Move) -> Integers:
    """A verdict stops once the points are settled, which would hide the tricks of a kept card."""
    from tutor.ai import compiled

    results = np.empty((DEALS, 4), np.int64)
    compiled.try_move(at.lineup, known_of(at.view), move, at.deals(DEALS), True, seeded(0), results)
    return results


class CardEvidence:
    """Seats are 0 to 3 and cards are slots, as in `tutor.core`. Arrays have an entry a deal."""

    def __init__(self, tables: Sequence[Imagination], moves: Mapping[Action, Move]) -> None:
        view = tables[0].view
        trump = view.trump
        assert view.play is not None and trump is not None
        self.worth_of = tables[0].worth_of  # By net points.
        played = {
            move: np.concatenate([_played_out(at, move) for at in tables])
            for move in set(moves.values())
        }
        self._results = {Card(card).slot(trump): played[move] for card, move in moves.items()}
        deals = np.concatenate([at.deals(DEALS) for at in tables])
        slots = np.asarray(to_slots(deals[:, :DISCARD].T, trump))  # type: ignore[arg-type]
        self._hands = slots & ~view.play.gone
        if view.play.taken:
            self._hands[DEALER] |= 1 << view.play.upcard & ~view.play.gone
        if view.has_discarded:
            self._hands[DEALER] &= ~(1 << deals[:, DISCARD])

    def _held(self, seats: Iterable[int]) -> Integers:
        held: Integers = np.bitwise_or.reduce(self._hands[list(seats)])
        return held

    def holds(self, seats: Iterable[int], slots: int) -> Flags:
        """Say where one of some seats holds any of some cards."""
        return (self._held(seats) & slots).astype(np.bool_)

    def can_trump(self, seats: Iterable[int], slot: int, trumps: int = TRUMPS) -> Flags:
        """Say where one of some seats has none of a card's suit, and one of some trumps."""
        hands = self._hands[list(seats)]
        return np.asarray(((hands & 0xFF << (slot & 24) == 0) & (hands & trumps != 0)).any(axis=0))

    def tricks(self, slots: int, after: int, seats: Iterable[int] | None = None) -> Integers:
        """Return the tricks that some cards take after a card, in any hands or in some seats'."""
        held = slots if seats is None else self._held(seats) & slots
        return np.asarray(np.bitwise_count(self._results[after][:, WINNERS] & held), np.int64)

    def points(self, after: int) -> Integers:
        return self._results[after][:, POINTS]

    def worth(self, after: int) -> Integers:
        """Return what each deal's points are worth at this score."""
        return self.worth_of[self.points(after)]
