"""Medium's bidding: a club player's count. The simulation and the explanation both read it here."""

from tutor.ai.sim.club_play import least_useful
from tutor.core.auction import DEALER, PASS, WITH_JOKER, legal_calls, legal_discards
from tutor.core.cards import (
    ACE,
    JACK,
    JOKER,
    LEFT_BOWER,
    NEXT,
    RIGHT_BOWER,
    TRUMPS,
    count,
    holding,
    slot_of,
    to_slots,
)

# What is counted and the points for each, in the order of `tally`. The first CARD_LINES are about
# the cards; the rest are about the seat, and do not count towards going alone.
LINES = (
    ("Joker", 8),
    ("Right bower", 8),
    ("The Joker outranks it", -3),
    ("Left bower", 5),
    ("Other trumps", 4),
    ("Side aces", 1),
    ("You can trump", 1),
    ("The upcard goes to your partner", 2),
    ("The upcard goes to the opponents", -3),
    ("That upcard is the right bower", -1),
    ("You deal, so passing gives up the upcard", 1),
    ("Next: the dealer’s side refused this colour", 3),
    ("Crossing: your side refused the other colour", 3),
    ("Round 2: the others have shown weak hands", 3),
)
POINTS = tuple(points for _, points in LINES)
CARD_LINES = 7
CALL_AT = 14
ALONE_AT = 19

SIDE_ACES = 1 << (8 + ACE) | 1 << (16 + ACE) | 1 << (24 + ACE)


def club_discard(six: int, upcard: int, house: int) -> int:
    """Return the slot that Medium lays away. Only an ace counts as a winner this early."""
    return least_useful(legal_discards(six, upcard, house), six, SIDE_ACES & ~six)


def counted_hand(position: int, hand: int, upcard: int, suit: int, house: int) -> int:
    """Return the slots that would be played with: a dealer counts the hand after the discard."""
    if position != DEALER:
        return to_slots(hand, suit)
    six = to_slots(hand | 1 << upcard, suit)
    return six ^ 1 << club_discard(six, slot_of(upcard, suit), house)


def tally(position: int, slots: int, upcard: int, suit: int, house: int) -> tuple[int, ...]:
    """Return a mask for each line, with one bit for each time that it counts."""
    voids = 0
    for lane in range(1, 4):
        if count(slots & TRUMPS) >= 2 and not holding(slots, lane):
            voids |= 1 << lane
    to_opponents = position == 0 or position == 2
    round_two = position > DEALER
    is_next = suit ^ NEXT == upcard >> 3
    return (
        slots & 1 << JOKER,
        slots & 1 << RIGHT_BOWER,
        slots & 1 << RIGHT_BOWER if house & WITH_JOKER else 0,
        slots & 1 << LEFT_BOWER,
        slots & (1 << LEFT_BOWER) - 1,
        slots & SIDE_ACES,
        voids,
        int(position == 1),
        int(to_opponents),
        int(to_opponents and upcard & 7 == JACK),
        int(position == DEALER),
        int(round_two and is_next and position & 1 == 0),
        int(round_two and not is_next and position & 1 == 1),
        int(round_two),
    )


def club_count(position: int, hand: int, upcard: int, suit: int, house: int) -> tuple[int, int]:
    """Return the points for the cards, and for the seat, with a suit as trumps."""
    marks = tally(position, counted_hand(position, hand, upcard, suit, house), upcard, suit, house)
    cards = seat = 0
    for line in range(CARD_LINES):
        cards += POINTS[line] * count(marks[line])
    for line in range(CARD_LINES, len(POINTS)):
        seat += POINTS[line] * count(marks[line])
    return cards, seat


def club_call(position: int, hand: int, upcard: int, house: int, need: int) -> tuple[int, int]:
    """Return Medium's call, and the suit that counted highest. `need` is its points to game."""
    legal = legal_calls(position, upcard, house)
    best, best_cards, best_total = 0, 0, -99
    for lane in range(4):
        suit = lane ^ (upcard >> 3)
        if legal >> (2 * suit) & 3:
            cards, seat = club_count(position, hand, upcard, suit, house)
            if (cards + seat, cards) > (best_total, best_cards):
                best, best_cards, best_total = suit, cards, cards + seat
    may_partner = legal >> (2 * best) & 1
    if best_cards >= ALONE_AT and (need > 2 or not may_partner):
        return 2 * best + 1, best
    if may_partner and (best_total >= CALL_AT or not legal >> PASS & 1):
        return 2 * best, best
    return PASS, best
