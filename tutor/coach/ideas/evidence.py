"""A look at Hard's imagined deals, for the figures that a verdict's options do not hold."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from tutor.ai import Company
from tutor.ai.imagination import Imagination, imaginations
from tutor.ai.seats import move_of
from tutor.ai.sim.trials import CALL, POINTS, POSITION, Integers
from tutor.core.auction import PASS
from tutor.game import Call, Card, Hand, Situation, Suit

DEALS = 1600  # A share of all of them is then good to about one point in a hundred.


class Evidence:
    """Imagined deals, shared equally among some tables. None is dealt until it is asked for."""

    def __init__(self, situation: Situation, seed: int, table: Company) -> None:
        self.situation, self._seed, self._table = situation, seed, table
        self._tables: list[Imagination] = []

    @property
    def tables(self) -> list[Imagination]:
        if not self._tables:
            self._tables = imaginations(self.situation.view(), self._seed, self._table)
        return self._tables

    def deals(self) -> Integers:
        return np.concatenate([at.deals(DEALS // len(self.tables)) for at in self.tables])

    def results(self, call: Call, discard: Card | None = None) -> Integers:
        move = move_of(self.situation.view(), call, discard)
        return np.concatenate([at.results(move, DEALS // len(self.tables)) for at in self.tables])

    def held_by(self, steps: Sequence[int], cards: Iterable[Card]) -> float:
        """Return how often the seats so many steps to the left hold any of some cards."""
        seats = [(self.situation.seat - 1 + step) % 4 for step in steps]
        return float((self.deals()[:, seats] & Hand(cards).mask).any(axis=1).mean())

    def their_pick_up(self) -> tuple[float, float]:
        """Return how often the dealer's side takes the upcard after a pass, and is then euchred."""
        return self._after_a_pass(np.isin(self.results(Call.PASS)[:, POSITION], (1, 3)))

    def own_call(self, suit: Suit) -> tuple[float, float]:
        """Return how often this seat calls a suit in round 2 after a pass, and then scores."""
        results = self.results(Call.PASS)
        own = (results[:, POSITION] == self.situation.seat + 3) & (results[:, CALL] != PASS)
        return self._after_a_pass(own & (results[:, CALL] >> 1 == suit))

    def _after_a_pass(self, chosen: NDArray[np.bool_]) -> tuple[float, float]:
        scored = self.results(Call.PASS)[chosen, POINTS] > 0
        return float(chosen.mean()), int(scored.sum()) / max(len(scored), 1)
