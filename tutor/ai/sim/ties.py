"""How a player chooses between side suits that look alike.

Were it always the same suit, a verdict would play on the habit: a loner would be told to keep the
9♥ and not the 9♦, because defenders with both red aces kept the diamond.
"""

from itertools import permutations

from tutor.ai.sim.chance import LOW

PLACED = 128  # More than `placed` returns.
# The six orders of the side lanes, a byte each, in which two bits give each lane's place.
ORDERS = sum(
    (a << 2 | b << 4 | c << 6) << 8 * n for n, (a, b, c) in enumerate(permutations((1, 2, 3)))
)


def suit_order(hand: int, others: int) -> int:
    """Return an order of the lanes, by scrambling a hand and other cards that its seat knows."""
    scrambled = (hand + 2 * others) * 0x1E3779B1 & LOW
    return ORDERS >> 8 * (scrambled * 6 >> 32) & 0xFF


def placed(slot: int, order: int) -> int:
    """Return a number that sorts slots by an order of lanes, and ends in the slot's five bits."""
    return (order >> 2 * (slot >> 3) & 3) * 32 + slot
