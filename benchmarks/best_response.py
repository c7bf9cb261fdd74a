"""Train a pair's bidding against Hard's, and see what it gains. Everyone's cards are the network's.

It is all at 0–0 under the standard rules. A better response may exist, so the gain is a floor.
"""

from dataclasses import replace
from functools import partial

import click
import numpy as np
from tqdm import trange

from benchmarks.sampling import interval, run_all
from tutor.ai import compiled, player
from tutor.ai.hunches import deal_after_passes
from tutor.ai.model import Model, seeded, shipped
from tutor.ai.sim import bid_net
from tutor.ai.sim.network import HEAD_SCALE, TABLE_SCALE
from tutor.ai.training import self_play
from tutor.ai.training.kernels import count_outcomes, study_bids
from tutor.ai.training.optimiser import Network
from tutor.core.auction import PASS, POSITIONS
from tutor.game import STANDARD, Call, Card

LEVEL = (10, 10)
BIDS = 4096  # For each step.
BATCH = 20_000

result_of = compiled.entry(self_play.result_of, keep=False)


def response(team: int, steps: int) -> Model:
    """Return Hard's model with one team's bidding trained further. Each turn has its own rows."""
    hard = shipped()
    parts = (hard.bid_table / TABLE_SCALE, hard.bid_heads / HEAD_SCALE)
    start = np.concatenate(parts)
    turns = np.concatenate([np.arange(len(part)) * POSITIONS // len(part) for part in parts])
    net = Network(bid_net.ROWS, len(hard.bid_heads), 1, np.random.default_rng(0))
    net.weights[:] = start

    def model() -> Model:
        table, heads = net.rounded()
        return replace(hard, bid_table=table, bid_heads=heads)

    for step in trange(steps, desc=f"team {team}", leave=False, disable=None):
        study_bids(model().lineup(0, LEVEL), net.learner(0), BIDS, seeded("response", team, step))
        net.step(0.0005 * (1 - step / steps) * min(1.0, (step + 1) / 30), 0.0)
        net.weights[turns % 2 != team] = start[turns % 2 != team]
    return model()


def against_network(models: list[Model], batch: int) -> float:
    """Return the response's mean gain over a batch of deals, each played from both sides."""
    dealers = []
    for model in models:
        seen, shuffle = np.zeros(9, np.int64), seeded("response deals", batch)
        count_outcomes(model.lineup(0, LEVEL), BATCH, shuffle, seeded(batch), seen)
        dealers.append(seen @ np.arange(-4, 5) / BATCH)
    return float(dealers[1] - dealers[0]) / 2


def against_hard(models: list[Model], number: int) -> float:
    """Return its gain in one deal, played from both sides, against Hard's own searched bids."""
    lineups = [model.lineup(0, LEVEL) for model in models]
    hands, upcard = compiled.find_deal(lineups[0], 0, seeded("response against hard", number))
    total = 0
    for team, lineup in enumerate(lineups):
        deal = deal_after_passes(hands, Card.from_code(upcard), 0, STANDARD, (0, 0))
        for position in range(POSITIONS):
            view = deal.view(deal.to_act)
            if position % 2 == team:
                calls = np.array([Call(call).code(view.upcard) for call in view.legal_actions()])
                worths = compiled.rate_calls(lineup, position, view.hand.mask, upcard, calls)
                call = int(calls[np.argmax(worths)])
            else:
                call = int(Call(player("hard", number).act(view)).code(view.upcard))
            if call != PASS:
                total += result_of(lineup, position, call, hands, upcard, team)
                break
            deal = deal.apply(Call.PASS)
    return total / 2


@click.command(help=__doc__)
@click.option("--steps", default=1200, help=f"Of {BIDS} bids each, for each team.")
@click.option("--batches", default=100, help=f"Of {BATCH} deals, against the bid network.")
@click.option("--pairs", default=12_000, help="Deals against Hard's searched bids.")
def main(steps: int, batches: int, pairs: int) -> None:
    models = [response(team, steps) for team in (0, 1)]
    gains = [against_network(models, batch) for batch in range(batches)]
    click.echo(f"against Hard's bid network: {interval(gains, 4)} ({batches * BATCH} pairs)")
    gains = run_all(partial(against_hard, models), range(pairs), "deals")
    click.echo(f"against Hard's searched bids: {interval(gains, 4)} ({pairs} pairs)")


if __name__ == "__main__":
    main()
