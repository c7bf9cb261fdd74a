"""What the imagined deals say of the unseen hands, and of how each card fares."""

from collections.abc import Mapping, Sequence

import numpy as np

from tutor.ai.imagination import Imagination
from tutor.ai.sim.lineup import OUTCOMES
from tutor.ai.sim.trials import DISCARD, POINTS, WINNERS, Move
from tutor.core.auction import DEALER
from tutor.core.cards import TRUMPS, to_slots
from tutor.game import Action, Card

DEALS = 600  # At each table, and the same ones for every card.


class CardEvidence:
    """Seats are 0 to 3 and cards are slots, as in `tutor.core`."""

    def __init__(self, tables: Sequence[Imagination], moves: Mapping[Action, Move]) -> None:
        view = tables[0].view
        trump = view.trump
        assert view.play is not None and trump is not None
        self.worths = dict(zip(OUTCOMES, tables[0].stakes.worths, strict=True))
        self._results = {
            Card(card).slot(trump): np.concatenate([at.results(move, DEALS) for at in tables])
            for card, move in moves.items()
        }
        deals = np.concatenate([at.deals(DEALS) for at in tables])
        slots = np.asarray(to_slots(deals[:, :DISCARD].T, trump))  # type: ignore[arg-type]
        self._hands = slots & ~view.play.gone
        if view.has_discarded:
            self._hands[DEALER] |= 1 << view.play.upcard & ~view.play.gone
            self._hands[DEALER] &= ~(1 << deals[:, DISCARD])

    def holds(self, seat: int, slots: int) -> float:
        """Return the chance that a seat holds any of some cards."""
        return float(np.mean(self._hands[seat] & slots != 0))

    def can_trump(self, seats: Sequence[int], lane: int) -> float:
        """Return the chance that one of some seats has none of a side suit, and a trump."""
        hands = [self._hands[seat] for seat in seats]
        able = [(hand & 0xFF << 8 * lane == 0) & (hand & TRUMPS != 0) for hand in hands]
        return float(np.any(able, axis=0).mean()) if able else 0.0

    def wins(self, slots: int, after: int) -> float:
        """Return the chance that any of some cards takes a trick while points are at stake."""
        return float(np.mean(self._results[after][:, WINNERS] & slots != 0))

    def tricks(self, slots: int, after: int, seats: Sequence[int] = range(4)) -> float:
        """Return the tricks that some seats take with some cards while points are at stake."""
        held = np.bitwise_or.reduce([self._hands[seat] for seat in seats])
        return float(np.bitwise_count(self._results[after][:, WINNERS] & held & slots).mean())

    def nets(self, points: Sequence[int], after: int) -> float:
        """Return the chance that the deal brings one of some net scores."""
        return float(np.isin(self._results[after][:, POINTS], points).mean())
