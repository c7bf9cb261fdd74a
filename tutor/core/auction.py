"""Who may call what, and what follows from a call.

A *position* is 0 to 7: the four seats in round 1, then the four in round 2. A *call* is
`suit * 2 + alone`, or `PASS`. The house rules travel together as the bits of one integer, `house`.
"""

from tutor.core.cards import JOKER, PACK

STICK_THE_DEALER = 1
DEALER_LEFT_LEADS = 2
DISCARD_UPCARD = 4
PARTNER_ORDERS_ALONE = 8
WITH_JOKER = 16
HOUSES = 32

DEALER = 3
NOBODY = 4
POSITIONS = 8
PASS = 8


def pack(house: int) -> int:
    """Return every card in use."""
    return PACK | (1 << JOKER) if house & WITH_JOKER else PACK


def first_position(upcard: int) -> int:
    """Return where the auction starts: a Joker turned up is the dealer's to name."""
    return DEALER if upcard == JOKER else 0


def legal_calls(position: int, upcard: int, house: int) -> int:
    """Return the calls open at a position, as a mask."""
    if upcard == JOKER:
        return 0xFF
    partnered = 1 << (2 * (upcard >> 3))
    alone = partnered << 1
    if position == 1 and house & PARTNER_ORDERS_ALONE:
        return alone | 1 << PASS
    if position <= DEALER:
        return partnered | alone | 1 << PASS
    others = 0xFF & ~(partnered | alone)
    if position == POSITIONS - 1 and house & STICK_THE_DEALER:
        return others
    return others | 1 << PASS


def legal_discards(six: int, upcard: int, house: int) -> int:
    """Return what a dealer may lay away. Works on cards or on slots."""
    return six if house & DISCARD_UPCARD else six & ~(1 << upcard)
