"""Medium's bidding: a club player's count. The simulation and the explanation both read it here."""

from tutor.ai.sim.club_play import SIDE_ACES, least_useful
from tutor.core.auction import (
    DEALER,
    PARTNER_ORDERS_ALONE,
    PASS,
    POSITIONS,
    STICK_THE_DEALER,
    WITH_JOKER,
    legal_calls,
    legal_discards,
)
from tutor.core.cards import (
    ACE,
    JACK,
    JOKER,
    LEFT_BOWER,
    NEXT,
    RIGHT_BOWER,
    TRUMPS,
    count,
    highest,
    holding,
    slot_of,
    to_slots,
)

# What is counted towards a call and the points for each, in the order of `tally`. The first
# CARD_LINES are about the cards, and the rest about the seat.
LINES = (
    ("Right bower", 8),
    ("Left bower", 5),
    ("Other trumps", 4),
    ("Side aces", 1),
    ("You can trump", 1),
    ("Two suits at most", 1),
    ("Jacks of the other colour, which are bowers if you wait", -2),
    ("The upcard goes to your partner", 3),
    ("The upcard goes to the opponents", -4),
    ("Round 2: the others have shown weak hands", 3),
    ("Crossing from seat 1: the dealer’s side may hold this colour", -3),
    ("You bid last, so a pass gives nothing away", -1),
)
POINTS = tuple(points for _, points in LINES)
CARD_LINES = 7
CALL_AT = 12
FORCED_ALONE_AT = 16  # In place of CALL_AT, where the dealer's partner may only order alone.

# The test for going alone, in the order of `alone_tally`: sure tricks, less losers.
ALONE_LINES = (
    ("Right bower", 3),
    ("Left bower", 2),
    ("Trumps, bowers included", 1),
    ("Side cards below a king", -2),
    ("Side suits without their ace", -2),
    ("The opponents pick up, and you have under three trumps or none higher", -5),
)
ALONE_POINTS = tuple(points for _, points in ALONE_LINES)
ALONE_AT = 4

OTHER_JACKS = 1 << (8 + JACK) | 1 << (16 + JACK)
BELOW_KINGS = 0x0F0F0F00


def club_discard(six: int, upcard: int, house: int) -> int:
    """Return the slot that Medium lays away. Only an ace counts as a winner this early."""
    return least_useful(legal_discards(six, upcard, house), six, SIDE_ACES & ~six)


def counted_hand(position: int, hand: int, upcard: int, suit: int, house: int) -> int:
    """Return the slots that would be played with: a dealer counts the hand after the discard."""
    if position != DEALER:
        return to_slots(hand, suit)
    six = to_slots(hand | 1 << upcard, suit)
    return six ^ 1 << club_discard(six, slot_of(upcard, suit), house)


def bowers(slots: int, house: int) -> tuple[int, int]:
    """Return what counts as the right bower and as the left. A Joker moves the right down one."""
    if house & WITH_JOKER:
        return slots & 1 << JOKER, slots & (1 << RIGHT_BOWER | 1 << LEFT_BOWER)
    return slots & 1 << RIGHT_BOWER, slots & 1 << LEFT_BOWER


def tally(position: int, slots: int, upcard: int, suit: int, house: int) -> tuple[int, ...]:
    """Return a mask for each of LINES, with one bit for each time that it counts."""
    voids = 0
    for lane in range(1, 4):
        if count(slots & TRUMPS) >= 2 and not holding(slots, lane):
            voids |= 1 << lane
    right, left = bowers(slots, house)
    return (
        right,
        left,
        slots & (1 << LEFT_BOWER) - 1,
        slots & SIDE_ACES,
        voids,
        int(count(voids) > 1),
        slots & OTHER_JACKS,
        int(position == 1 and not house & PARTNER_ORDERS_ALONE),
        int(position in (0, 2)),
        int(position > DEALER),
        int(position == DEALER + 1 and suit ^ NEXT != upcard >> 3),
        int(position == POSITIONS - 1 and not house & STICK_THE_DEALER),
    )


def alone_tally(position: int, slots: int, upcard: int, suit: int, house: int) -> tuple[int, ...]:
    """Return a mask for each of ALONE_LINES. A suit without its ace is marked by its top card."""
    open_suits = 0
    for lane in range(1, 4):
        if 0 < holding(slots, lane) < 1 << ACE:
            open_suits |= 1 << (8 * lane + highest(holding(slots, lane)))
    right, left = bowers(slots, house)
    trumps = slots & TRUMPS
    outgunned = position in (0, 2) and (count(trumps) < 3 or trumps < 1 << slot_of(upcard, suit))
    return right, left, trumps, slots & BELOW_KINGS, open_suits, int(outgunned)


def club_count(position: int, hand: int, upcard: int, suit: int, house: int) -> tuple[int, int]:
    """Return the points towards a call, and towards going alone, with a suit as trumps."""
    slots = counted_hand(position, hand, upcard, suit, house)
    total = alone = 0
    for line, mark in enumerate(tally(position, slots, upcard, suit, house)):
        total += POINTS[line] * count(mark)
    for line, mark in enumerate(alone_tally(position, slots, upcard, suit, house)):
        alone += ALONE_POINTS[line] * count(mark)
    return total, alone


def club_call(position: int, hand: int, upcard: int, house: int, need: int) -> tuple[int, int]:
    """Return Medium's call, and the suit that counted highest. `need` is its points to game."""
    legal = legal_calls(position, upcard, house)
    best, best_total, best_alone = 0, -99, 0
    for lane in range(4):
        suit = lane ^ (upcard >> 3)
        if legal >> (2 * suit) & 3:
            total, alone = club_count(position, hand, upcard, suit, house)
            if (total, alone) > (best_total, best_alone):
                best, best_total, best_alone = suit, total, alone
    if not legal >> (2 * best) & 1:
        return 2 * best + 1 if best_total >= FORCED_ALONE_AT else PASS, best
    if best_total < CALL_AT and legal >> PASS & 1:
        return PASS, best
    return 2 * best + int(best_alone >= ALONE_AT and need > 2), best
