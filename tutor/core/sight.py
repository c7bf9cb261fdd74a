"""What a seat can work out during play."""

from tutor.core.auction import pack
from tutor.core.cards import to_slots
from tutor.core.tricks import Play


def unseen(play: Play, own: int, house: int) -> int:
    """Return the slots that another seat may yet play, given the cards that a seat has held."""
    turned_down = (1 - play.taken) << play.upcard
    return to_slots(pack(house), 0) & ~(own | play.gone | turned_down)


def others(marks: int, seat: int, lane: int) -> int:
    """Return `Play.voids` or `Play.thrown` for a lane: 1 the left seat, 2 partner, 4 the right."""
    turned = (marks | marks << 16) >> (4 * seat + 4 + lane)
    return turned & 1 | turned >> 3 & 2 | turned >> 6 & 4
