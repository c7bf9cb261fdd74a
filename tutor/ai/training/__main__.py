"""Train both networks together from nothing, then solve the table of chances to win."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from tutor.ai.model import SHIPPED, Model, seeded
from tutor.ai.sim import bid_net, card_net
from tutor.ai.sim.lineup import OUTCOMES
from tutor.ai.training.fingerprint import fingerprint
from tutor.ai.training.kernels import study_bids, study_cards
from tutor.ai.training.optimiser import Network
from tutor.ai.training.win_table import LONGEST, solve_wins
from tutor.core.auction import HOUSES

WORKERS = 2  # Fixed, so that a seed gives the same model however many cores there are.
TABLES = 16  # Settings of rules and score, for each worker and step.
CARD_DEALS = 96  # Deals at each of them.
BID_DEALS = 128


class Trainer:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        chance = np.random.default_rng(seed)
        self.cards = Network(card_net.ROWS, 1, WORKERS, chance)
        self.bids = Network(bid_net.ROWS, bid_net.HEADS * len(OUTCOMES), WORKERS, chance)
        needs = np.arange(LONGEST + 1)
        self.wins = np.tile(0.5 + (needs - needs[:, None]) / (2 * LONGEST), (HOUSES, 1, 1))

    def model(self) -> Model:
        return Model(*self.cards.rounded(), *self.bids.rounded(), self.wins, np.zeros(0, np.uint8))

    def study(self, model: Model, step: int, entropy: float, worker: int) -> None:
        settings = np.random.default_rng([self.seed, step, worker])
        chance = seeded(self.seed, step, worker)
        cards, bids, notes = (
            self.cards.learner(worker),
            self.bids.learner(worker),
            np.zeros((32, 2)),
        )
        for _ in range(TABLES):
            house = int(settings.integers(HOUSES)) if settings.random() < 0.5 else 0
            first, second = settings.integers(1, 11 if settings.random() < 0.8 else 6, 2).tolist()
            lineup = model.lineup(house, (first, second))
            study_cards(lineup, cards, CARD_DEALS, entropy, notes, chance)
            study_bids(lineup, bids, BID_DEALS, chance)

    def step(self, pool: ThreadPoolExecutor, step: int, steps: int) -> None:
        left = 1 - step / steps
        list(
            pool.map(
                partial(self.study, self.model(), step, 0.006 + 0.03 * left**2), range(WORKERS)
            )
        )
        warm = min(1.0, (step + 1) / 30)
        cards = pool.submit(self.cards.step, 0.008 * left * warm, 0.01)
        self.bids.step(0.003 * left * warm, 0.02)
        cards.result()
        if step in (steps // 20, steps // 2):
            self.wins[:] = solve_wins(self.model(), 0, 20_000)


@click.command()
@click.option("--steps", default=5000, show_default=True, help="Steps of self-play.")
@click.option("--deals", default=30_000, show_default=True, help="Deals a score in the win table.")
@click.option("--seed", default=0, show_default=True)
@click.option("--out", default=SHIPPED, type=click.Path(dir_okay=False, path_type=Path))
def train(steps: int, deals: int, seed: int, out: Path) -> None:
    """Train Hard by self-play and write its model."""
    click.echo("Compiling self-play…", err=True)
    trainer = Trainer(seed)
    with ThreadPoolExecutor(WORKERS) as pool:
        for step in tqdm(range(steps), "Self-play"):
            trainer.step(pool, step, steps)
        model = trainer.model()
        sizes = [deals * (10 if house == 0 else 1) for house in range(HOUSES)]
        tables = pool.map(partial(solve_wins, model), range(HOUSES), sizes)
        wins = np.array(list(tqdm(tables, "Chances to win", HOUSES)))
    replace(model, wins=wins, fingerprint=fingerprint(model)).save(out)


if __name__ == "__main__":
    train()
