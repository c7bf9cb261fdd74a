"""Deal the unseen cards in the ways that fit what a seat has seen.

A seat's actions depend only on its own cards and on what is public. So a deal's likelihood is the
product of three numbers, one for each other seat's hand. `weigh_hands` lists every hand that a seat
could have, with that number; `imagine` then draws whole deals, independent and equally weighted.
"""

from itertools import accumulate, repeat
from math import comb
from operator import mul

import numpy as np
from numpy.typing import NDArray

from tutor.ai.sim.bid_net import preference
from tutor.ai.sim.card_net import liking
from tutor.ai.sim.chance import Chance, below, draw, uniform
from tutor.ai.sim.club_count import club_call, club_discard
from tutor.ai.sim.club_play import club_card
from tutor.ai.sim.easy import CARELESS, easy_call
from tutor.ai.sim.habits import habit_likelihood
from tutor.ai.sim.lineup import EASY, MEDIUM, MEDIUM_QUARTERS, STRONG, Lineup, is_stranger, style_of
from tutor.ai.sim.network import ONE
from tutor.ai.sim.playout import UNCHOSEN
from tutor.ai.sim.trials import DISCARD, Integers, Known
from tutor.core.auction import DEALER, PASS, legal_discards, pack
from tutor.core.cards import JOKER, count, lowest, to_slots
from tutor.core.sight import unseen
from tutor.core.tricks import Play, after, begin, legal_cards

Floats = NDArray[np.float64]

CHOOSE = np.array([[comb(n, k) for k in range(6)] for n in range(25)])

# Other people do not play just as the network does. Their cards are read with its log-odds
# flattened, and as if one card in so many were chosen at random.
ODDS = np.array(list(accumulate(repeat(1.125, 1023), mul, initial=1e-26)))
ODDS_STEP = ONE // 4
SLIP = 0.1
RULE_SLIP = 0.001  # The chance of a call that Medium's or Easy's fixed rule would not make.
BY_THUMB = 0.9  # The share of a club player's cards that are read as following the rules of thumb.


def hidden_cards(known: Known, house: int) -> int:
    shown = known.shown[0] | known.shown[1] | known.shown[2] | known.shown[3]
    return pack(house) & ~(known.dealt | shown | 1 << known.upcard)


def shown_as_dealt(known: Known, seat: int) -> int:
    return known.shown[seat] & ~(1 << known.upcard)


def hand_number(cards: int, hidden: int) -> int:
    """Return a set of hidden cards' place among all such sets of its size."""
    number = size = 0
    while cards:
        size += 1
        number += CHOOSE[count(hidden & ((cards & -cards) - 1)), size]
        cards &= cards - 1
    return number


def next_hand(cards: int, hidden: int) -> int:
    """Return the set of hidden cards whose `hand_number` is one more."""
    moved = ((cards | ~hidden) + (cards & -cards)) & hidden
    return moved | first_hand(hidden, count(cards) - count(moved))


def first_hand(hidden: int, size: int) -> int:
    rest = hidden
    for _ in range(size):
        rest &= rest - 1
    return hidden ^ rest


def call_likelihood(
    lineup: Lineup, position: int, hand: int, upcard: int, call: int, doubt: float
) -> float:
    """Return the chance that the seat at a position makes a call with a hand."""
    style, house = style_of(lineup, position & 3), lineup.house
    if style == EASY:
        return 1.0 if easy_call(position, hand, upcard, house) == call else RULE_SLIP
    if style != STRONG and style != MEDIUM:
        return habit_likelihood(lineup, position, hand, upcard, call)
    share = 1.0 if style == MEDIUM else is_stranger(lineup, position & 3) * MEDIUM_QUARTERS / 4
    as_medium = as_strong = 0.0
    if share > 0:
        own = club_call(position, hand, upcard, house, lineup.needs[position & 1])[0]
        as_medium = 1.0 if own == call else RULE_SLIP
    if share < 1:
        as_strong = preference(lineup, position, hand, upcard, call, doubt)[0]
    return share * as_medium + (1 - share) * as_strong


def bids_made(known: Known) -> int:
    return 0 if known.upcard == JOKER else known.position + (known.call != UNCHOSEN)


def bids_likelihood(lineup: Lineup, known: Known, seat: int, dealt: int, doubt: float) -> float:
    likelihood = 1.0
    for position in range(seat, bids_made(known), 4):
        call = known.call if position == known.position else PASS
        likelihood *= call_likelihood(lineup, position, dealt, known.upcard, call, doubt)
    return likelihood


def choice_likelihood(
    lineup: Lineup,
    play: Play,
    hand: int,
    laid_away: int,
    choices: int,
    fitting: int,
    chance: Chance,
) -> tuple[float, int]:
    """Return the chance that a seat chooses one of the fitting cards, and such a choice."""
    if fitting == choices and count(choices) == 1:
        return 1.0, lowest(choices)
    total = fit = 0.0
    chosen = lowest(fitting)
    rest = choices
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        step = liking(lineup, play, hand, laid_away, slot) // ODDS_STEP + len(ODDS) // 2
        odds = ODDS[min(max(step, 0), len(ODDS) - 1)]
        total += odds
        if fitting >> slot & 1:
            fit += odds
            if uniform(chance) * fit < odds:
                chosen = slot
    return (1 - SLIP) * fit / total + SLIP * count(fitting) / count(choices), chosen


def cards_likelihood(
    lineup: Lineup, known: Known, seat: int, dealt: int, chance: Chance
) -> tuple[float, int]:
    """Return the chance that a seat lays down the cards that it did, and a discard that fits."""
    play = begin(known.position, known.call, known.upcard, lineup.house)
    own = to_slots(dealt, known.call >> 1)
    discards = seat == DEALER and known.discarded == 1
    if discards:
        own |= 1 << play.upcard
    revoked = 0  # Cards still held in a lane that the seat failed to follow.
    for lane in range(4):
        if known.play.voids >> (4 * seat + lane) & 1:
            revoked |= own & ~known.play.gone & 0xFF << (8 * lane)
    likelihood, discard, laid_away = 1.0, UNCHOSEN, 0
    style = style_of(lineup, seat)
    share = is_stranger(lineup, seat) * MEDIUM_QUARTERS / 4 if style == STRONG else BY_THUMB
    if discards:
        choices = legal_discards(own, play.upcard, lineup.house)
        fitting = choices & (revoked if revoked else ~known.play.gone)
        if not fitting or count(revoked) > 1:
            return 0.0, UNCHOSEN
        likelihood, discard = choice_likelihood(lineup, play, own, 0, choices, fitting, chance)
        if style != STRONG:
            usual = club_discard(own, play.upcard, lineup.house)
            by_thumb = BY_THUMB * (fitting >> usual & 1)
            likelihood = by_thumb + (1 - BY_THUMB) * likelihood
            if uniform(chance) * likelihood < by_thumb:
                discard = usual
        laid_away = 1 << discard
    elif revoked:
        return 0.0, UNCHOSEN
    for slot in known.plays:
        if play.turn == seat:
            hand = own & ~(play.gone | laid_away)
            legal = legal_cards(play, hand)
            fit = choice_likelihood(lineup, play, hand, laid_away, legal, 1 << slot, chance)[0]
            if share > 0:
                as_club = club_card(play, hand, unseen(play, own, lineup.house), legal)[0] == slot
                fit = share * as_club + (1 - share) * fit
            if style == EASY:
                fit = CARELESS / count(legal) + (1 - CARELESS) * fit
            likelihood *= fit
        play = after(play, slot)
    return likelihood, discard


def weigh_hands(
    lineup: Lineup, known: Known, seat: int, doubt: float, by_bids: Floats, chance: Chance
) -> tuple[Integers, Integers, Floats]:
    """Return every set of hidden cards that a seat could have been dealt, by `hand_number`.

    With them come a discard that fits each, and how likely each makes the seat's actions.
    `by_bids` holds each whole hand's `bids_likelihood`, or 0 until it has been needed.
    """
    dealable = pack(lineup.house) & ~(1 << known.upcard)
    hidden = hidden_cards(known, lineup.house)
    shown = shown_as_dealt(known, seat)
    size = 5 - count(shown)
    total = CHOOSE[count(hidden), size]
    hands, discards = np.empty(total, np.int64), np.empty(total, np.int64)
    weights = np.empty(total, np.float64)
    cards, has_bid = first_hand(hidden, size), seat < bids_made(known)
    for number in range(total):
        weight, discard = 1.0, UNCHOSEN
        if known.call != UNCHOSEN:
            weight, discard = cards_likelihood(lineup, known, seat, cards | shown, chance)
        if weight and has_bid:
            whole = hand_number(cards | shown, dealable)
            if not by_bids[whole]:
                by_bids[whole] = bids_likelihood(lineup, known, seat, cards | shown, doubt)
            weight *= by_bids[whole]
        hands[number], discards[number], weights[number] = cards, discard, weight
        cards = next_hand(cards, hidden)
    return hands, discards, weights


def accepted_share(weights: Floats) -> float:
    """Return how often a random hand is kept, if the likeliest always is."""
    total = most = 0.0
    for weight in weights:  # Added in order, so that every processor rounds alike.
        total, most = total + weight, max(most, weight)
    return total / most / len(weights)


def fill_pool(hands: Integers, weights: Floats, chance: Chance, pool: Integers) -> None:
    """Fill a pool with hands, each in proportion to its weight."""
    total = 0.0
    for weight in weights:
        total += weight
    share, end, start = len(pool) / total, uniform(chance), 0
    for number in range(len(hands)):
        end += weights[number] * share
        while start < min(int(end), len(pool)):
            pool[start] = hands[number]
            start += 1
    pool[start:] = pool[start - 1]  # Rounding may leave the last place empty.


def imagine(
    known: Known,
    house: int,
    seats: tuple[int, int, int],
    pools: tuple[Integers, Integers],
    acceptance: Floats,
    discards: Integers,
    tries: int,
    chance: Chance,
    deals: Integers,
) -> int:
    """Fill rows of deals for at most so many tries, and return how many were filled.

    The first two seats draw from pools in which each hand stands in proportion to its weight. The
    third is dealt from what is left, and kept with its chance of `acceptance`.
    """
    hidden = hidden_cards(known, house)
    size = 5 - count(shown_as_dealt(known, seats[2]))
    filled = 0
    for _ in range(tries):
        first = pools[0][below(chance, len(pools[0]))]
        second = pools[1][below(chance, len(pools[1]))]
        if first & second:
            continue
        rest = hidden & ~(first | second)
        third = rest ^ draw(chance, rest, count(rest) - size)
        if uniform(chance) >= acceptance[hand_number(third, hidden)]:
            continue
        deals[filled, known.seat] = known.dealt
        for seat, cards in ((seats[0], first), (seats[1], second), (seats[2], third)):
            deals[filled, seat] = cards | shown_as_dealt(known, seat)
        deals[filled, DISCARD] = known.discard
        if known.seat != DEALER:
            deals[filled, DISCARD] = discards[hand_number(deals[filled, DEALER] & hidden, hidden)]
        filled += 1
        if filled == len(deals):
            break
    return filled
