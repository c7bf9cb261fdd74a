"""A multiply-with-carry generator whose state is a one-element array."""

import numpy as np
from numpy.typing import NDArray

from tutor.core.cards import count

Chance = NDArray[np.int64]

# MULTIPLIER * 2**32 - 1 is a safe prime, and no product leaves 63 bits.
MULTIPLIER = 2083801278
LOW = 0xFFFFFFFF


def bits(chance: Chance) -> int:
    """Return 32 random bits."""
    state = int(chance[0])
    chance[0] = MULTIPLIER * (state & LOW) + (state >> 32)
    return (state ^ (state >> 32)) & LOW


def below(chance: Chance, limit: int) -> int:
    return (bits(chance) * limit) >> 32


def uniform(chance: Chance) -> float:
    return bits(chance) / (LOW + 1.0)


def draw(chance: Chance, pile: int, cards: int) -> int:
    """Return so many random cards from a mask."""
    drawn = 0
    size = count(pile)
    for taken in range(cards):
        rest = pile & ~drawn
        for _ in range(below(chance, size - taken)):
            rest &= rest - 1
        drawn |= rest & -rest
    return drawn
