"""A perfect-information Monte Carlo player: it solves sampled deals face up for each card."""

import numba
import numpy as np

import tutor.ai.compiled  # noqa: F401  (lets compiled code call the rules)
from tutor.ai import player
from tutor.ai.model import seeded
from tutor.ai.sim import face_up
from tutor.ai.sim.chance import Chance, draw
from tutor.ai.sim.playout import Hands
from tutor.ai.sim.trials import Integers
from tutor.core.auction import DEALER
from tutor.core.tricks import Play, after
from tutor.game import Action, Card, Phase, View

SAMPLES = 50


solve = numba.njit(face_up.solve)


@numba.njit
def sample(play: Play, own: int, out: int, sizes: Integers, chance: Chance) -> Hands:
    """Deal the unseen cards evenly among the ways that respect voids and the dealer's upcard."""
    hands = np.zeros(4, np.int64)
    upcard = out & 1 << play.upcard
    while True:
        pile, fits = out ^ upcard, True
        for seat in range(4):
            known = own if seat == play.turn else upcard if seat == DEALER else 0
            drawn = 0 if seat == play.turn else draw(chance, pile, sizes[seat] - (known != 0))
            pile ^= drawn
            hands[seat] = known | drawn
            for lane in range(4):
                if play.voids >> (4 * seat + lane) & 1 and drawn >> (8 * lane) & 0xFF:
                    fits = False
        if fits:
            return hands[0], hands[1], hands[2], hands[3]


def pimc_action(view: View, seed: int) -> Action:
    """Bid and discard as Medium does, and play the card that does best over the solved samples."""
    legal, medium = view.legal_actions(), player("medium").act(view)
    if view.phase is not Phase.PLAY or len(legal) == 1:
        return medium
    play, trump = view.play, view.trump
    assert play is not None and trump is not None
    own, out = view.hand.slots(trump), view.unseen
    sizes = np.array([5 - sum(who == seat for who, _ in view.plays) for seat in range(1, 5)])
    chance = seeded(seed, view.hand, len(view.plays))
    deals = [sample(play, own, out, sizes, chance) for _ in range(SAMPLES)]
    side = 1 if (play.turn ^ play.maker) & 1 == 0 else -1

    def total(card: Action) -> int:
        then = after(play, Card(card).slot(trump))
        return side * sum(solve(then, hands) for hands in deals)

    return max(legal, key=lambda card: (total(card), card == medium))
