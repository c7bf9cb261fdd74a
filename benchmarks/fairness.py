"""Is the default verdict fair at both tables, and what do its advice and Medium's count lose?"""

import math
import statistics
from collections import defaultdict
from itertools import islice

import click
import numpy as np

from benchmarks.sampling import interval, run_all
from tutor.ai import compiled, warm_up
from tutor.ai.imagination import Imagination
from tutor.ai.model import seeded
from tutor.ai.racing import mean_of, worths
from tutor.ai.seats import lineup_at, move_of
from tutor.ai.sim.bid_net import best_call
from tutor.ai.sim.chance import Chance
from tutor.ai.sim.lineup import Lineup
from tutor.ai.sim.playout import UNCHOSEN, Hands, choose_call, deal_to, in_play, lay_away, play_out
from tutor.ai.sim.trials import Integers
from tutor.ai.tables import ANY
from tutor.coach import analyze, estimate, problems
from tutor.coach.briefs import brief
from tutor.coach.grades import BLUNDER
from tutor.core.auction import DEALER, NOBODY, PASS, POSITIONS, legal_calls
from tutor.core.tricks import begin, net_points
from tutor.game import STANDARD, Card, Hand, Situation, situation

REFERENCE_SEED, REFERENCE_DEALS = 777, 12_000
OBVIOUS = 0.6  # A call that the network puts so far ahead is taken for the verdict's.
BY_CLUB, BY_NETWORK = -1, -2  # In a plan, in place of a call.


def judged(s: Situation) -> dict[str, float]:
    """Judge a default verdict by long runs at each table, on deals that it has not seen."""
    a, view = analyze(s), s.view()
    found, together, unfair = {}, defaultdict(float), False
    for table in ANY:
        imagined, there = Imagination(view, REFERENCE_SEED, table), a.at(table)

        def worth(option, imagined=imagined, there=there):
            near = there.option(option.call).loss < 0.25
            move = move_of(view, option.call, option.discard)
            return mean_of(worths(imagined, move, REFERENCE_DEALS if near else 1500)).value

        values = {option.call: worth(option) for option in there.options}
        best, advised = max(values, key=values.__getitem__), worth(a.hard.option(a.hard.call))
        unfair |= a.grade(best).is_miss
        found[f"advice loses, {table} table"] = max(values[best] - advised, 0.0)
        for call, value in values.items():
            together[call] += value / len(ANY)
    count_loss = max(together.values()) - together[a.medium.call]
    return found | {
        "the count loses": count_loss,
        "% the count loses 0.40": count_loss >= BLUNDER,
        "% a table's best call is graded a miss": unfair,
        "% the tables part": a.table_note is not None,
    }


def _auction(
    lineup: Lineup, hands: Hands, upcard: int, plan: Integers, luck: int, chance: Chance
) -> tuple[int, int]:
    """Bid a plan out and play Medium's cards. Return seat 1's net points, and the last turn."""
    for position in range(POSITIONS):
        hand, call = hands[position & 3], plan[position]
        if call == BY_CLUB:
            # A turn has the same luck under every plan.
            chance[0] = (luck * (2 * position + 3) * 2654435761 >> 7) % (1 << 55) | 1
            call = choose_call(lineup, position, hand, upcard, chance)
        elif call == BY_NETWORK:
            call = best_call(lineup, position, hand, upcard, legal_calls(position, upcard, 0))[0]
        if call != PASS:
            play = begin(position, call, upcard, 0)
            held = in_play(play, hands, call >> 1)
            discard = lay_away(lineup, play, held[DEALER], UNCHOSEN)
            return net_points(play_out(lineup, play, held, discard, False), 0), position
    return 0, POSITIONS


def pair_gain(seed: str, deals: int) -> tuple[float, float]:
    """Return what a pair gain a deal at the club table by following verdicts, and its error.

    Verdicts are slow, so the gain is found in two parts: that of the bid network over the table's
    own bids, on forty times the deals, and that of the verdicts over the network.
    """
    warm_up()
    auction, deal = compiled.entry(_auction, keep=False), compiled.entry(deal_to, keep=False)
    lineup, shuffle, scratch = lineup_at(STANDARD, (0, 0), 1, "club"), seeded(seed), seeded(0)
    as_club = np.full(POSITIONS, BY_CLUB)
    by_network = [
        np.where(np.arange(POSITIONS) % 2 == side, BY_NETWORK, BY_CLUB) for side in (0, 1)
    ]

    def advised(hands: Hands, upcard: int, luck: int, side: int) -> Integers:
        plan = by_network[side].copy()
        for position in range(side, POSITIONS, 2):
            if auction(lineup, hands, upcard, plan, luck, scratch)[1] < position:
                break
            turned = Card.from_code(upcard)
            hand = Hand.from_mask(hands[position & 3])
            s = situation(hand, turned, position % 4 + 1, position // 4 + 1)
            second, best = sorted(estimate(s).values())[-2:]
            if best - second < OBVIOUS:
                plan[position] = brief(s).call.code(turned)
        return plan

    def gain(follow_verdicts: bool) -> float:
        (hands, upcard), luck = deal(lineup, 0, NOBODY, shuffle), int(shuffle[0]) % (1 << 26) + 1
        total = 0
        for side, sign in enumerate((1, -1)):
            plans = by_network[side], as_club
            if follow_verdicts:
                plans = advised(hands, upcard, luck, side), by_network[side]
            new, old = (auction(lineup, hands, upcard, plan, luck, scratch)[0] for plan in plans)
            total += sign * (new - old)
        return total / 2

    parts = [gain(False) for _ in range(40 * deals)], [gain(True) for _ in range(deals)]
    errors = (statistics.stdev(part) / math.sqrt(len(part)) for part in parts)
    return sum(map(statistics.fmean, parts)), math.hypot(*errors)


@click.command(help=__doc__)
@click.option("--hands", default=800, help="Practice hands to judge.")
@click.option("--scores", is_flag=True, help="Deal them at random scores, and not at 0-0.")
@click.option("--deals", default=2500, help="Duplicate deals for the pair who follow verdicts.")
@click.option("--seed", default="fairness")
def main(hands: int, scores: bool, deals: int, seed: str) -> None:
    dealt = islice(problems(seed, score=None if scores else (0, 0)), hands)
    columns = defaultdict(list)
    for found in run_all(judged, [problem.situation for problem in dealt], "hands"):
        for name, value in found.items():
            columns[name].append(float(value))
    for name, values in columns.items():
        if name.startswith("%"):
            share = statistics.fmean(values)
            error = 1.96 * math.sqrt(max(share, 1 / hands) * (1 - share) / hands)
            click.echo(f"{name[2:]}: {sum(values):.0f} of {hands}, {share:.1%} ± {error:.1%}")
        else:
            click.echo(f"{name}: {interval(values, 4)}")
    if deals:
        gained, error = pair_gain(seed, deals)
        click.echo(f"a pair who follow verdicts gain: {gained:+.3f} ± {1.96 * error:.3f} a deal")


if __name__ == "__main__":
    main()
