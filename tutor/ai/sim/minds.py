"""Who sits at an imagined table."""

from typing import NamedTuple

from tutor.ai.sim.network import Weights

# Net points that a deal can bring a team.
OUTCOMES = (-4, -2, -1, 0, 1, 2, 4)
# How many strangers in four are taken to be club players.
CLUB_QUARTERS = 3


class Minds(NamedTuple):
    card_table: Weights
    card_head: Weights
    bid_table: Weights
    bid_heads: Weights  # With what each outcome is worth at this score already folded in.
    house: int
    needs: tuple[int, int]  # Points that seats 0 and 2, and seats 1 and 3, lack of game.
    club: int  # A mask of the seats that bid and play as Medium.
    strangers: int = 0  # A mask of the seats that may be club players or strong ones.
