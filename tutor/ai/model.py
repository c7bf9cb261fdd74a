"""What training produced, and how it is set up for one table."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.ai.sim.bid_net import HEADS
from tutor.ai.sim.chance import Chance
from tutor.ai.sim.lineup import OUTCOMES, Lineup
from tutor.ai.sim.network import WIDTH, Weights
from tutor.ai.stakes import UNIT, stakes

SHIPPED = Path(__file__).with_name("model.npz")


@dataclass(frozen=True)
class Model:
    card_table: Weights
    card_head: Weights
    bid_table: Weights
    bid_heads: Weights  # For each head, one row for the chance of each outcome.
    wins: NDArray[np.float64]  # A table of `Wins` for each set of house rules.
    fingerprint: NDArray[np.uint8]  # Of the features and rules that it was trained on.

    def lineup(self, house: int, needs: tuple[int, int], styles: int = 0) -> Lineup:
        """Return the players of an imagined table. `needs` and `styles` are as in `Lineup`."""
        teams = [stakes(self.wins[house], needs[n], needs[1 - n], n == 1).worths for n in (0, 1)]
        by_team = self.bid_heads.reshape(-1, 2, 3, len(OUTCOMES), WIDTH)
        folded = np.einsum("ptkow,to->ptkw", by_team, np.array(teams, np.int64))
        heads = ((folded + UNIT // 2) // UNIT).astype(np.int16).reshape(HEADS, WIDTH)
        first, second = (worths[OUTCOMES.index(1)] / UNIT for worths in teams)
        networks = self.card_table, self.card_head, self.bid_table, heads
        return Lineup(*networks, house, needs, (first, second), styles)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, **vars(self))


def _aligned(array: NDArray[Any]) -> NDArray[Any]:
    """Return a copy whose rows start on the processor's cache lines."""
    room = np.empty(array.nbytes + 64, np.uint8)
    copy = room[-room.ctypes.data % 64 :][: array.nbytes].view(array.dtype).reshape(array.shape)
    copy[:] = array
    return copy


@cache
def shipped() -> Model:
    with np.load(SHIPPED, allow_pickle=False) as arrays:
        return Model(**{name: _aligned(array) for name, array in arrays.items()})


def seeded(*parts: object) -> Chance:
    """Return a generator's state for any seed that prints the same every time."""
    digest = hashlib.sha256("/".join(map(str, parts)).encode()).digest()
    return np.array([int.from_bytes(digest[:7]) | 1], np.int64)
