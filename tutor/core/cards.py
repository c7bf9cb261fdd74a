"""Cards as small integers and hands as bit masks.

A *card* is `suit * 8 + rank`, with suits C, D, H, S and ranks 9, T, J, Q, K, A. The Joker is 7.

Once trumps are known, a card has a *slot*, `lane * 8 + strength`. Lane 0 holds the trumps
(9, T, Q, K, A, left bower, right bower, Joker), lanes 1 and 2 the suits of the other colour, and
lane 3 the other suit of the trumps' colour, "next". Play happens in slots, so the bowers are dealt
with once, in `to_slots`.
"""

JOKER = 7
JACK = 2
PACK = 0x3F3F3F3F
TRUMPS = 0xFF
NEXT = 3  # `suit ^ NEXT` is the other suit of the same colour.
LEFT_BOWER = 5
RIGHT_BOWER = 6
ACE = 5


def count(mask: int) -> int:
    """Return how many cards a mask holds."""
    return mask.bit_count()


def lowest(mask: int) -> int:
    """Return the lowest card of a mask that is not empty."""
    return count((mask & -mask) - 1)


def highest(mask: int) -> int:
    """Return the highest card of a mask that is not empty."""
    while mask & (mask - 1):
        mask &= mask - 1
    return lowest(mask)


def holding(mask: int, suit: int) -> int:
    """Return the eight bits of one suit or lane."""
    return (mask >> (8 * suit)) & 0xFF


def to_slots(cards: int, trump: int) -> int:
    """Return a mask of cards as a mask of slots."""
    jack = 1 << JACK
    own = holding(cards, trump) & 0x3F
    same_colour = holding(cards, trump ^ NEXT) & 0x3F
    trumps = (
        (own & 3)
        | (own >> 3 << 2)
        | (same_colour & jack) << (LEFT_BOWER - JACK)
        | (own & jack) << (RIGHT_BOWER - JACK)
        | cards & (1 << JOKER)
    )
    return (
        trumps
        | (holding(cards, trump ^ 1) & 0x3F) << 8
        | (holding(cards, trump ^ 2) & 0x3F) << 16
        | (same_colour & ~jack) << 24
    )


def slot_of(card: int, trump: int) -> int:
    """Return a card's slot.

    >>> jack_of_diamonds, hearts = 1 * 8 + JACK, 2
    >>> slot_of(jack_of_diamonds, hearts) == LEFT_BOWER
    True
    """
    return lowest(to_slots(1 << card, trump))
