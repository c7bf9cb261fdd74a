"""Solve imagined deals with every card face up: a second opinion, which no player moves by."""

from tutor.ai.sim.lineup import Lineup
from tutor.ai.sim.playout import Hands, in_play, lay_away
from tutor.ai.sim.trials import DISCARD, Integers, Known
from tutor.core.auction import DEALER
from tutor.core.cards import lowest
from tutor.core.tricks import Play, after, is_settled, legal_cards, net_points


def solve(play: Play, hands: Hands) -> int:
    """Return the makers' net points under best play by all.

    This is alpha-beta on a list, since numba cannot load a recursive function from its cache.
    """
    if is_settled(play):
        return net_points(play, play.maker)
    above = [(play, 0, 0, 0)][:0]
    choices, floor, ceiling = legal_cards(play, hands[play.turn] & ~play.gone), -2, 4
    while True:
        if choices and floor < ceiling:
            then = after(play, lowest(choices))
            choices &= choices - 1
            if not is_settled(then):
                above.append((play, choices, floor, ceiling))
                play, choices = then, legal_cards(then, hands[then.turn] & ~then.gone)
                continue
            points = net_points(then, then.maker)
        else:
            points = max(floor, ceiling) if (play.turn ^ play.maker) & 1 else min(floor, ceiling)
            if not above:
                return points
            play, choices, floor, ceiling = above.pop()
        if (play.turn ^ play.maker) & 1:
            ceiling = min(ceiling, points)
        else:
            floor = max(floor, points)


def solve_card(lineup: Lineup, known: Known, card: int, deals: Integers, nets: Integers) -> None:
    """Play a card in each deal, and fill in the seat's net points if all play on perfectly."""
    play = known.play
    side = -1 if (known.seat ^ play.maker) & 1 else 1
    for n in range(len(deals)):
        a, b, c, six = in_play(
            play, (deals[n, 0], deals[n, 1], deals[n, 2], deals[n, DEALER]), known.call >> 1
        )
        hands = (a, b, c, six & ~lay_away(lineup, play, six, deals[n, DISCARD]))
        nets[n] = side * solve(after(play, card), hands)
