"""The learned way to play and discard, from what one seat can see."""

from itertools import accumulate

import numpy as np

from tutor.ai.sim.lineup import Lineup
from tutor.ai.sim.network import output
from tutor.ai.sim.ties import PLACED, placed, suit_order
from tutor.core.auction import DEALER, NOBODY
from tutor.core.cards import NEXT, TRUMPS, count, holding, lowest
from tutor.core.sight import others, unseen
from tutor.core.tricks import Play, takes_lead

LEAD, FOLLOW, OFF_SUIT, DISCARD = range(4)
DISCARD_STAGE = 4  # The other stages are the number of cards in the trick.


def _patterns() -> np.ndarray:
    mine, out = np.divmod(np.arange(1 << 16), 1 << 8)
    pattern = np.ones_like(mine)
    for rank in range(8):
        pattern = np.where((mine | out) >> rank & 1, pattern * 2 + (mine >> rank & 1), pattern)
    return pattern.astype(np.int16)


# PATTERN[mine << 8 | unseen] spells a lane's live cards in order, 1 for mine, after a leading 1.
PATTERN = _patterns()

# How many values each feature takes. The three side suits share theirs.
TABLE_SIZES = (600, 1536, 256, 0, 0, 320, 256, 2048, 160)
CARD_SIZES = (1440, 2560, 960, 512, 768, 512, 2400, 160, 1296)
STARTS = tuple(accumulate(TABLE_SIZES + CARD_SIZES, initial=0))
ROWS = STARTS[-1]


def pattern(hand: int, out: int, lane: int) -> int:
    return int(PATTERN[holding(hand, lane) << 8 | holding(out, lane)])


def role_of(play: Play, seat: int) -> int:
    return ((play.maker - seat) & 3) * 2 + (play.idle != NOBODY)


def side_of(role: int) -> int:
    """Return 0 for the maker, 1 for the maker's partner and 2 for a defender."""
    return 2 if role & 2 else role >> 2


def higher(slot: int) -> int:
    """Return the slots above one in its lane."""
    return (0xFF << (slot & 24)) & (-2 << slot)


def table_rows(play: Play, seat: int, hand: int, out: int, stage: int) -> tuple[int, ...]:
    """Return the features that are the same whichever card is chosen."""
    role = role_of(play, seat)
    side = side_of(role)
    side_suits = STARTS[2] + 128 * (side >> 1)
    if not play.taken:
        upcard = play.upcard >> 3
    elif out >> play.upcard & 1:
        upcard = 5 + min(count(out & higher(play.upcard)), 2)
    else:
        upcard = 4
    trick = led_voids = 0
    if play.played:
        trick = (play.played * 4 + ((play.winner - seat) & 3)) * 4 + (play.led == 0) * 2
        trick = (trick + (play.best < 8)) * 4 + min(count(out & higher(play.best)), 3)
        trick = (trick * 4 + min(count(holding(out, play.led)), 3)) * 2
        trick += holding(hand, play.led) != 0
        led_voids = others(play.voids, seat, play.led)
    return (
        ((role * 5 + stage) * 5 + play.made) * 3 + min(play.lost, 2),
        STARTS[1] + side * 512 + pattern(hand, out, 0),
        side_suits + pattern(hand, out, 1),
        side_suits + pattern(hand, out, 2),
        side_suits + pattern(hand, out, 3),
        STARTS[5] + (role * 5 + stage) * 8 + others(play.voids, seat, 0),
        STARTS[6] + (role * 4 + seat) * 8 + upcard,
        STARTS[7] + trick,
        STARTS[8] + (stage * 8 + led_voids) * 4 + min(count(hand & TRUMPS), 3),
    )


def card_rows(play: Play, seat: int, hand: int, out: int, stage: int, slot: int) -> tuple[int, ...]:
    """Return the features of one card that could be chosen."""
    role = role_of(play, seat)
    lane = slot >> 3
    trump = 1 if lane == 0 else 0
    if stage == DISCARD_STAGE:
        mode = DISCARD
    else:
        mode = LEAD if stage == 0 else FOLLOW if lane == play.led else OFF_SUIT
    above = higher(slot)
    under = (0xFF << (slot & 24)) & ((1 << slot) - 1)
    beaten_by = count(out & above)
    boss = 1 if beaten_by == 0 else 0
    kind = mode * 2 + trump
    ahead = 1 if takes_lead(play, slot) else 0
    partner_ahead = (play.played > 0) & (play.winner == seat ^ 2)
    standing = (kind * 5 + min(beaten_by, 4)) * 4 + min(count(out & under), 3)
    contest = (((role * 5 + stage) * 2 + trump) * 2 + ahead) * 2 + partner_ahead
    suit = (2 if lane == NEXT else 1 - trump) * 2 + (lane == play.upcard >> 3)
    tricks = play.made + play.lost
    trumps = (tricks * 5 + min(count(hand & TRUMPS), 4)) * 6 + min(count(out & TRUMPS), 5)
    length = (side_of(role) * 8 + kind) * 3 + min(count(holding(hand, lane)), 3) - 1
    under_upcard = (out & above) >> play.upcard & 1
    return (
        STARTS[9] + (standing * 3 + min(count(hand & above), 2)) * 3 + min(count(hand & under), 2),
        STARTS[10] + mode * 640 + trump * 128 + pattern(hand, out, lane),
        STARTS[11] + contest * 3 + min(beaten_by, 2),
        STARTS[12] + (kind * 8 + others(play.voids, seat, lane)) * 8 + others(play.voids, seat, 0),
        STARTS[13] + ((suit * 8 + (slot & 7)) * 8 + role) * 2 + (tricks == 0),
        STARTS[14] + ((role * 4 + mode) * 8 + others(play.thrown, seat, lane)) * 2 + boss,
        STARTS[15] + (trumps * 8 + kind) * 2 + boss,
        STARTS[16] + (((seat * 5 + stage) * 2 + trump) * 2 + ahead) * 2 + under_upcard,
        STARTS[17] + (length * 6 + min(count(holding(out, lane)), 5)) * 3 + min(play.made, 2),
    )


def seat_and_stage(play: Play, hand: int) -> tuple[int, int]:
    """Return who is choosing and at what stage: a hand of six is the dealer's, to discard from."""
    return (DEALER, DISCARD_STAGE) if count(hand) == 6 else (play.turn, play.played)


def card_features(play: Play, hand: int, laid_away: int, house: int, slot: int) -> tuple[int, ...]:
    seat, stage = seat_and_stage(play, hand)
    out = unseen(play, hand | laid_away, house)
    return table_rows(play, seat, hand, out, stage) + card_rows(play, seat, hand, out, stage, slot)


def liking(lineup: Lineup, play: Play, hand: int, laid_away: int, slot: int) -> int:
    """Return the log-odds of choosing a card, in the network's units."""
    rows = card_features(play, hand, laid_away, lineup.house, slot)
    return output(lineup.card_table, rows, lineup.card_head, 0)


def learned_card(lineup: Lineup, play: Play, hand: int, laid_away: int, choices: int) -> int:
    """Return the slot that the network likes best among the choices."""
    best, order = -1 << 62, suit_order(hand, play.gone)
    while choices:
        slot = lowest(choices)
        choices &= choices - 1
        liked = liking(lineup, play, hand, laid_away, slot)
        best = max(best, liked * PLACED + placed(slot, order))
    return best & 31
