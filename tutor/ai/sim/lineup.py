"""Who sits at an imagined table."""

from typing import NamedTuple

from tutor.ai.sim.network import Weights

# Net points that a deal can bring a team.
OUTCOMES = (-4, -2, -1, 0, 1, 2, 4)
# How a seat bids and plays. All but STRONG play their cards by Medium's rules of thumb.
STRONG, CLUB, TIMID, MEDIUM, EASY = range(5)
# How many strangers in four are taken to be Medium.
MEDIUM_QUARTERS = 3


class Lineup(NamedTuple):
    card_table: Weights
    card_head: Weights
    bid_table: Weights
    bid_heads: Weights  # With what each outcome is worth at this score already folded in.
    house: int
    needs: tuple[int, int]  # Points that seats 0 and 2, and seats 1 and 3, lack of game.
    one_point: tuple[float, float]  # What scoring one point is worth to each of those teams.
    styles: int  # Four bits for each seat.
    strangers: int = 0  # A 1 in the four bits of each STRONG seat that may really be Medium.


def style_of(lineup: Lineup, seat: int) -> int:
    return lineup.styles >> (4 * seat) & 15


def is_stranger(lineup: Lineup, seat: int) -> int:
    return lineup.strangers >> (4 * seat) & 1
