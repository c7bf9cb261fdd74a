"""Set the points that a verdict predicts beside those that four Hard players then score."""

from collections import defaultdict

import click
import numpy as np

from benchmarks.sampling import interval, run_all
from tutor.ai import compiled, player
from tutor.ai.hunches import hunches
from tutor.ai.imagination import Imagination
from tutor.ai.model import seeded
from tutor.ai.seats import lineup_at
from tutor.ai.sim.bid_net import best_call, call_worth
from tutor.ai.sim.chance import Chance
from tutor.ai.sim.lineup import Lineup
from tutor.ai.sim.playout import Hands, deal_to
from tutor.coach import weigh
from tutor.core.auction import NOBODY, PASS, legal_calls
from tutor.game import DEALER, STANDARD, Call, Card, Deal, Hand, View, team

# Late positions are rare, so deals are screened before Hard bids them: one is skipped if the
# network rates an earlier pass this many points behind a call.
SCREEN = 0.25


def _screened(lineup: Lineup, position: int, chance: Chance) -> tuple[Hands, int]:
    while True:
        hands, upcard = deal_to(lineup, 0, NOBODY, chance)
        for earlier in range(position):
            hand = hands[earlier & 3]
            _, best = best_call(lineup, earlier, hand, upcard, legal_calls(earlier, upcard, 0))
            if best - call_worth(lineup, earlier, hand, upcard, PASS) > SCREEN:
                break
        else:
            return hands, upcard


screened = compiled.entry(_screened, keep=False)


def _pass_margin(view: View) -> float:
    rough = hunches(view)
    return rough.pop(Call.PASS) - max(rough.values())


def reaching(position: int, number: int) -> Deal:
    """Return a random deal in which Hard players really passed up to a position."""
    chance, hard = seeded("true values", position, number), player("hard", number)
    while True:
        hands, upcard = screened(lineup_at(STANDARD, (0, 0), 1), position, chance)
        deal = Deal.from_hands([Hand.from_mask(hand) for hand in hands], Card.from_code(upcard))
        views = []
        for _ in range(position):
            views.append(deal.view(deal.to_act))
            deal = deal.apply(Call.PASS)
        # The least likely pass is asked for first, since one call rules the deal out.
        if all(hard.act(view) is Call.PASS for view in sorted(views, key=_pass_margin)):
            return deal


def extra_bowers(deal: Deal, call: Call) -> float:
    """Return the bowers that a dealer who names a suit imagines for partner, less the real ones."""
    bowers = Hand(Card(f"J{suit}") for suit in (call.suit, call.suit.next)).mask
    imagined = Imagination(deal.view(DEALER), -1, "strong").deals(200)[:, 1]
    return np.bitwise_count(imagined & bowers).mean() - (deal.hand(2).mask & bowers).bit_count()


def misses(case: tuple[int, int]) -> list[tuple[str, float]]:
    """Return predicted less real points, for each bid from a position on."""
    deal, hard = reaching(*case), player("hard", case[1])
    predictions, bowers = [], []
    while (seat := deal.to_act) is not None:
        view = deal.view(seat)
        action = hard.act(view)
        if isinstance(action, Call):
            predicted = weigh(view, seed=-1, table="strong").option(action).points
            predictions.append((f"round {view.round}, seat {seat}", seat, predicted))
            if action is not Call.PASS:
                predictions.append(
                    ("loners" if action.alone else "partnered calls", seat, predicted)
                )
                if view.position == 7:
                    bowers.append(("round 2, seat 4, partner's bowers", extra_bowers(deal, action)))
        deal = deal.apply(action)
    net = deal.points[0] - deal.points[1]
    off = [(kind, points - (-net if team(seat) else net)) for kind, seat, points in predictions]
    return off + bowers


@click.command(help=__doc__)
@click.option("--deals", default=4000, help="Whole deals. Each round-2 seat gets a third more.")
@click.option("--last-turn", is_flag=True, help="Only deals that reach the dealer in round 2.")
def main(deals: int, last_turn: bool) -> None:
    cases = [(0, number) for number in range(deals)]
    cases += [(position, number) for number in range(deals // 3) for position in range(4, 8)]
    if last_turn:
        cases = [(7, -1 - number) for number in range(deals)]
    found = defaultdict(list)
    for results in run_all(misses, cases, "deals"):
        for kind, miss in results:
            found[kind].append(miss)
    for kind in sorted(found):
        click.echo(f"{kind}: predicted less real {interval(found[kind])} ({len(found[kind])} bids)")


if __name__ == "__main__":
    main()
