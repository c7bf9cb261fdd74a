"""Try an action on many deals."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.ai.sim.bid_net import call_worth
from tutor.ai.sim.chance import Chance, below
from tutor.ai.sim.lineup import MEDIUM, MEDIUM_QUARTERS, Lineup
from tutor.ai.sim.playout import UNCHOSEN, bid_out, deal_to, in_play, lay_away, play_out
from tutor.core.auction import DEALER, NOBODY, PASS
from tutor.core.cards import JOKER
from tutor.core.tricks import Play, after, begin, net_points

Integers = NDArray[np.int64]

# A row of deals holds the four hands as dealt, then the dealer's discard as a slot, or UNCHOSEN.
DISCARD = 4
# A row of results: net points, who called what, and the slots that won tricks.
POINTS, POSITION, CALL, WINNERS = range(4)


class Known(NamedTuple):
    """A seat's view in integers."""

    seat: int
    dealt: int
    upcard: int
    position: int
    call: int  # UNCHOSEN during the auction, and then `play` means nothing.
    play: Play
    discarded: int  # 1 once the dealer has laid a card away.
    discard: int  # Its slot, for the dealer; else UNCHOSEN.
    shown: tuple[int, int, int, int]  # The cards that each seat has played.
    plays: Integers  # The slots played, in order.


class Move(NamedTuple):
    """What to try. A part that is UNCHOSEN is left to the players."""

    call: int = UNCHOSEN
    discard: int = UNCHOSEN
    card: int = UNCHOSEN


def try_move(
    table: Lineup,
    known: Known,
    move: Move,
    deals: Integers,
    to_the_end: bool,
    chance: Chance,
    results: Integers,
) -> None:
    """Make the move in each deal, let everyone play on blind, and fill in the results."""
    cards, card_head, bids, bid_heads, house, needs, one_point, styles, strangers = table
    styles += MEDIUM * strangers
    as_medium = Lineup(cards, card_head, bids, bid_heads, house, needs, one_point, styles, 0)
    for n in range(len(deals)):
        medium = strangers != 0 and below(chance, 4) < MEDIUM_QUARTERS
        lineup = as_medium if medium else table
        dealt = (deals[n, 0], deals[n, 1], deals[n, 2], deals[n, 3])
        position, call, play = known.position, known.call, known.play
        if call == UNCHOSEN:
            call = move.call
            if call == PASS:
                position, call = bid_out(lineup, position + 1, dealt, known.upcard, chance)
            play = begin(position, call & 7, known.upcard, lineup.house)
        points = 0
        if call != PASS:
            hands = in_play(play, dealt, call >> 1)
            discard = lay_away(lineup, play, hands[DEALER], max(move.discard, deals[n, DISCARD]))
            if move.card != UNCHOSEN:
                play = after(play, move.card)
            play = play_out(lineup, play, hands, discard, to_the_end)
            points = net_points(play, known.seat)
        results[n, POINTS] = points
        results[n, POSITION] = position
        results[n, CALL] = call
        results[n, WINNERS] = play.winners


def find_deal(lineup: Lineup, position: int, chance: Chance) -> tuple[tuple[int, ...], int]:
    """Return the hands and upcard of a random deal in which everyone passes up to a position.

    The upcard is UNCHOSEN if none turns up: at some scores a seat hardly ever passes.
    """
    for _ in range(50_000):
        hands, upcard = deal_to(lineup, position, NOBODY, chance)
        if upcard != UNCHOSEN and upcard != JOKER:
            return hands, upcard
    return (0, 0, 0, 0), UNCHOSEN


def rate_calls(
    lineup: Lineup, position: int, hand: int, upcard: int, calls: Integers
) -> list[float]:
    """Return the network's worth for each call."""
    return [call_worth(lineup, position, hand, upcard, call) for call in calls]
