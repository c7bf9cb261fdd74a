"""What happens in the imagined deals after a call, in the detail that a reason needs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.ai.imagination import Imagination
from tutor.ai.seats import move_of
from tutor.ai.sim.trials import CALL, POINTS, POSITION, WINNERS, Integers
from tutor.coach.options import Option
from tutor.core.auction import PASS
from tutor.core.cards import to_slots
from tutor.game import Card, Hand, Suit, partner

DEALS = 2500  # A share of all of them is then good to about one point in a hundred.


class Branch(NamedTuple):
    """Some of the deals: their share of all, our mean points in them, and how often we score."""

    share: float
    points: float
    scoring: float


class Evidence:
    """One call, played to the last trick in imagined deals, shared among some tables."""

    def __init__(self, tables: Sequence[Imagination], option: Option) -> None:
        self.option, self.view = option, tables[0].view
        self.trump = option.call.trump(self.view.upcard)
        move, each = move_of(self.view, option.call, option.discard), DEALS // len(tables)
        self._results = np.concatenate([at.results(move, each) for at in tables])
        deals = np.concatenate([at.deals(each) for at in tables])
        self._partners: Integers = deals[:, partner(self.view.seat) - 1]

    @property
    def hand(self) -> Hand:
        """The five cards that are played with."""
        discard = self.option.discard
        return self.view.hand.plus(self.view.upcard).without(discard) if discard else self.view.hand

    @property
    def euchred(self) -> float:
        return float((self._results[:, POINTS] < 0).mean())

    @property
    def march(self) -> float:
        return float((self._results[:, POINTS] > 1).mean())

    def wins_a_trick(self, card: Card) -> float:
        assert self.trump is not None
        return float((self._results[:, WINNERS] >> card.slot(self.trump) & 1).mean())

    def partner_wins_a_trick(self) -> float:
        assert self.trump is not None
        upcard = (self.view.seat == 2 and self.view.round == 1) << self.view.upcard.code
        slots = to_slots(self._partners | upcard, self.trump)  # type: ignore[arg-type]
        return float((self._results[:, WINNERS] & slots != 0).mean())

    def partner_holds_a_bower(self) -> float:
        assert self.trump is not None
        bowers = Hand([f"J{self.trump}", f"J{self.trump.next}"]).mask
        return float((self._partners & bowers != 0).mean())

    def made_by(self, *seats: int, suit: Suit | None = None) -> Branch:
        """Return the deals in which one of some seats makes trumps, in any suit or in one."""
        calls = self._results[:, CALL]
        made = np.isin(self._results[:, POSITION] % 4 + 1, seats) & (calls != PASS)
        return self._branch(made if suit is None else made & (calls >> 1 == suit))

    def _branch(self, chosen: NDArray[np.bool_]) -> Branch:
        points = self._results[chosen, POINTS]
        if not len(points):
            return Branch(0.0, 0.0, 0.0)
        return Branch(len(points) / DEALS, float(points.mean()), float((points > 0).mean()))
