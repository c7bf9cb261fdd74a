"""The deals that one seat imagines, and how each move fares in them."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Self

import numpy as np

from tutor.ai.loading import warm_up
from tutor.ai.model import seeded
from tutor.ai.seats import known_of, lineup_for, stakes_for
from tutor.ai.sim.chance import Chance
from tutor.ai.sim.imagine import CHOOSE, Floats
from tutor.ai.sim.lineup import OUTCOMES
from tutor.ai.sim.playout import DOUBT
from tutor.ai.sim.trials import POINTS, Integers, Move
from tutor.ai.tables import Company, styles_at, tables_in
from tutor.core.auction import DEALER
from tutor.game import View, team

POOL = 1 << 15
PILOT = 64


@lru_cache(maxsize=64)
def _by_bids(_reading: Hashable) -> Floats:
    """Return room for how well each hand fits a seat's bids, shared by all who read them alike.

    That does not depend on the reader's own cards, so a problem's neighbours find it filled in.
    """
    return np.zeros(CHOOSE[-1, 5])


class Imagination:
    """An endless list of deals that fit a view. Every move is tried on the same ones, in order.

    `doubt` is how loosely the other seats' bids are read. `patience` is how many tries a deal may
    cost: where the evidence so contradicts itself that deals cost more, all of it is discounted.
    With `strangers`, the opponents may be Medium or strong.
    """

    def __init__(
        self,
        view: View,
        seed: int,
        table: Company = "strong",
        doubt: float = DOUBT,
        patience: int = 3000,
        to_the_end: bool = False,
        strangers: bool = False,
    ) -> None:
        warm_up()
        from tutor.ai import compiled

        self.view, self.stakes, self.to_the_end = view, stakes_for(view), to_the_end
        self.worth_of = np.zeros(9, np.int64)  # By net points: losses index from the end.
        self.worth_of[list(OUTCOMES)] = self.stakes.worths
        self._compiled = compiled
        self.lineup, self._known = lineup_for(view, table), known_of(view)
        if strangers:
            self.lineup = self.lineup._replace(strangers=0x1010 >> 4 * team(view.seat))
        known = self._known
        self._seed: tuple[int, ...] = (
            seed,
            known.dealt,
            known.upcard,
            view.position,
            len(view.plays),
        )
        # Each table has its own luck, so that the errors of two tables are independent.
        if styles := styles_at(table, view.seat):
            self._seed += (styles,)
        self._chance = seeded(self._seed)
        self._results: dict[Move, tuple[Chance, Integers]] = {}
        self._face_up: dict[tuple[Move, int], Integers] = {}
        self._tallies: dict[tuple[Move, int], tuple[int, ...]] = {}
        self._tried: dict[Move, int] = {}
        lineup, hands, weights = self.lineup, {}, {}
        house, needs = lineup.house, lineup.needs
        self._discards = np.empty(0, np.int64)
        for seat in (seat for seat in range(4) if seat != self._known.seat):
            bids = tuple(call for bidder, call in view.bids if bidder == seat + 1)
            reading = (view.upcard, seat, bids, doubt, house, needs, styles, lineup.strangers)
            hands[seat], discards, weights[seat] = compiled.weigh_hands(
                lineup, known, seat, doubt, _by_bids(bids and reading), self._chance
            )
            if seat == DEALER:
                self._discards = discards
        for _ in range(6):
            self._prepare(hands, weights)
            self._deals = self._draw(PILOT, PILOT * patience)
            if len(self._deals) == PILOT:
                break
            weights = {seat: np.sqrt(weight) for seat, weight in weights.items()}

    def _prepare(self, hands: dict[int, Integers], weights: dict[int, Floats]) -> None:
        # The seat about which least is known is dealt last: its hands are accepted most often.
        accepted = self._compiled.accepted_share
        first, second, third = sorted(weights, key=lambda seat: accepted(weights[seat]))
        self._seats = (first, second, third)
        self._pools = np.empty(POOL, np.int64), np.empty(POOL, np.int64)
        for seat, pool in zip((first, second), self._pools, strict=True):
            self._compiled.fill_pool(hands[seat], weights[seat], self._chance, pool)
        self._acceptance = weights[third] / weights[third].max()

    def _draw(self, count: int, tries: int) -> Integers:
        deals = np.empty((count, 5), np.int64)
        filled = self._compiled.imagine_deals(
            self._known,
            self.lineup.house,
            self._seats,
            self._pools,
            self._acceptance,
            self._discards,
            tries,
            self._chance,
            deals,
        )
        return deals[:filled]

    def deals(self, count: int) -> Integers:
        """Return the first so many deals, in the rows of `tutor.ai.sim.trials`."""
        if (missing := count - len(self._deals)) > 0:
            self._deals = np.concatenate([self._deals, self._draw(missing, missing * 10**6)])
        return self._deals[:count]

    def tried(self, move: Move) -> int:
        """Return in how many deals a move has been tried."""
        return self._tried.get(move, 0)

    def afresh(self) -> Self:
        """Count no move as tried. Its results will be the same, and cost nothing a second time."""
        self._tried.clear()
        return self

    def results(self, move: Move, count: int) -> Integers:
        """Return a move's results in the first so many deals."""
        chance, done = self._results.get(move) or (
            seeded(self._seed, *move),
            np.empty((0, 4), np.int64),
        )
        if count > len(done):
            deals = self.deals(count)[len(done) :]
            more = np.empty((len(deals), 4), np.int64)
            self._compiled.try_move(
                self.lineup, self._known, move, deals, self.to_the_end, chance, more
            )
            done = np.concatenate([done, more])
            self._results[move] = chance, done
        self._tried[move] = max(count, self.tried(move))
        return done[:count]

    def tally(self, move: Move, count: int) -> tuple[int, ...]:
        """Return how many of the first so many deals bring each of OUTCOMES."""
        if count > self._tried.get(move, 0) or (move, count) not in self._tallies:
            counts = np.bincount(self.results(move, count)[:, POINTS] + 4, minlength=9).tolist()
            self._tallies[move, count] = tuple(counts[net + 4] for net in OUTCOMES)
        return self._tallies[move, count]

    def face_up(self, move: Move, count: int) -> Integers:
        """Return a card's net points in the first so many deals, if all then play perfectly."""
        if (move, count) not in self._face_up:
            nets = self._face_up[move, count] = np.empty(count, np.int64)
            self._compiled.solve_card(self.lineup, self._known, move.card, self.deals(count), nets)
        return self._face_up[move, count]


def imaginations(
    view: View, seed: int, table: Company, to_the_end: bool = False
) -> list[Imagination]:
    """Return an imagination for each of the tables that `table` stands for."""
    return [Imagination(view, seed, each, to_the_end=to_the_end) for each in tables_in(table)]
