"""The five tricks: who leads, what may be played, who wins and what it scores."""

from typing import NamedTuple

from tutor.core.auction import DEALER, DEALER_LEFT_LEADS, NOBODY
from tutor.core.cards import slot_of

TRICKS = 5


class Play(NamedTuple):
    """All that the whole table knows once trumps are made. Cards are slots."""

    maker: int
    idle: int  # The lone maker's partner, or NOBODY.
    upcard: int
    taken: int  # 1 if the dealer picks the upcard up.
    turn: int
    played: int  # How many cards lie in this trick.
    led: int  # This trick's lane.
    best: int  # The card that is winning this trick, and the seat that played it.
    winner: int
    made: int  # Tricks won by the makers, and by the defenders.
    lost: int
    gone: int  # Every card played, and those of them that won a trick.
    winners: int
    voids: int  # Bit `seat * 4 + lane`: the seat failed to follow that lane.
    thrown: int  # Likewise: the seat played that lane when it could not follow.


def next_seat(seat: int, idle: int) -> int:
    """Return the next seat to the left that is in the deal."""
    seat = (seat + 1) & 3
    return (seat + 1) & 3 if seat == idle else seat


def begin(position: int, call: int, upcard: int, house: int) -> Play:
    """Return the table as it stands after a call, before any discard or lead."""
    maker = position & 3
    alone = call & 1
    idle = maker ^ 2 if alone else NOBODY
    taken = 1 if position <= DEALER and idle != DEALER else 0
    leader = next_seat(maker if alone and not house & DEALER_LEFT_LEADS else DEALER, idle)
    return Play(
        maker, idle, slot_of(upcard, call >> 1), taken, leader, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    )


def legal_cards(play: Play, hand: int) -> int:
    """Return the slots of a hand that may be played now."""
    following = hand & (0xFF << (8 * play.led))
    return following if play.played and following else hand


def takes_lead(play: Play, slot: int) -> bool:
    """Say whether a card, played now, would be winning the trick."""
    same_lane = (slot ^ play.best) < 8
    return (play.played == 0) | (slot > play.best if same_lane else slot < 8)


def players(play: Play) -> int:
    """Return how many cards make a trick."""
    return 4 if play.idle == NOBODY else 3


def after(play: Play, slot: int) -> Play:
    """Return the table after the seat whose turn it is plays a card."""
    seat, lane = play.turn, slot >> 3
    led = play.led if play.played else lane
    ahead = takes_lead(play, slot)
    best = slot if ahead else play.best
    winner = seat if ahead else play.winner
    off_suit = 1 if lane != led else 0
    ends = 1 if play.played + 1 == players(play) else 0
    to_defenders = (winner ^ play.maker) & 1
    return Play(
        play.maker,
        play.idle,
        play.upcard,
        play.taken,
        winner if ends else next_seat(seat, play.idle),
        0 if ends else play.played + 1,
        led,
        best,
        winner,
        play.made + (ends & ~to_defenders),
        play.lost + (ends & to_defenders),
        play.gone | 1 << slot,
        play.winners | ends << best,
        play.voids | off_suit << (4 * seat + led),
        play.thrown | off_suit << (4 * seat + lane),
    )


def is_finished(play: Play) -> bool:
    """Say whether all five tricks have been played."""
    return play.made + play.lost == TRICKS


def is_settled(play: Play) -> bool:
    """Say whether the tricks that remain can no longer change the points."""
    return play.lost >= 3 or play.made == TRICKS or (play.made >= 3 and play.lost > 0)


def net_points(play: Play, seat: int) -> int:
    """Return a settled deal's points for a seat's team, less those for the other team."""
    if play.made == TRICKS:
        points = 2 if play.idle == NOBODY else 4
    else:
        points = 1 if play.made >= 3 else -2
    return -points if (seat ^ play.maker) & 1 else points
