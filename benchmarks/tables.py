"""How each table bids, and how well it predicts the bids of recorded games that it never saw."""

import math
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from benchmarks.sampling import interval
from tutor.ai import Players, compiled
from tutor.ai.model import seeded
from tutor.ai.seats import lineup_at
from tutor.ai.sim.chance import Chance
from tutor.ai.sim.imagine import call_likelihood
from tutor.ai.sim.lineup import Lineup
from tutor.ai.sim.playout import DOUBT, bid_out, deal_to
from tutor.ai.sim.trials import Integers
from tutor.ai.training.habits import PUBLISHED
from tutor.coach.decisions import Turn, turns_of
from tutor.core.auction import NOBODY, PASS, POSITIONS, first_position
from tutor.egn import read_games
from tutor.game import SEATS, STANDARD, Call, Rules, Score

COMPANY = {"strong": "strong", "club": "club", "timid": "timid", "medium": Players(*["medium"] * 3)}
SETTINGS = {
    "standard": (STANDARD, (0, 0)),
    "stick the dealer": (Rules(stick_the_dealer=True), (0, 0)),
    "Canadian loner": (Rules(partner_orders_alone=True), (0, 0)),
    "Joker": (Rules(joker=True), (0, 0)),
    "seat 1 leads 9-6": (STANDARD, (9, 6)),
}
FLOOR = 0.01  # No bid is given less chance than this, so that one surprise does not decide.

# The rules, the score for the seat that bids, its position, its hand, the upcard and its call.
Bid = tuple[Rules, Score, int, int, int, int]


def _auctions(lineup: Lineup, deals: int, chance: Chance, made: Integers) -> None:
    for _ in range(deals):
        hands, upcard = deal_to(lineup, 0, NOBODY, chance)
        position, call = bid_out(lineup, first_position(upcard), hands, upcard, chance)
        made[position, call & 1] += 1


def show_shares(deals: int) -> None:
    auctions = compiled.entry(_auctions, keep=False)
    click.echo("% of deals made at each turn, never, and alone")
    click.echo(f"{'published':26}" + "".join(f"{100 * share:6.1f}" for share in PUBLISHED))
    for setting, (rules, score) in SETTINGS.items():
        for name, table in COMPANY.items():
            made = np.zeros((POSITIONS + 1, 2), np.int64)
            auctions(lineup_at(rules, score, 1, table), deals, seeded("shares"), made)
            shares = 100 * np.append(made.sum(axis=1), made[:, 1].sum()) / deals
            click.echo(f"{setting:18}{name:8}" + "".join(f"{share:6.1f}" for share in shares))


def recorded_bids(path: Path) -> Iterator[Bid]:
    """Yield the bids of a game in Euchre Game Notation whose hands its tricks give away.

    That leaves out a loner's partner, and a dealer who picked up and whose discard is not given.
    """
    for game in read_games(path):
        for written in filter(lambda written: written.counts, game.deals):
            for seat in SEATS:
                for turn in turns_of(written, seat):
                    if isinstance(turn, Turn) and isinstance(turn.action, Call):
                        view, upcard = turn.view, turn.view.upcard
                        seen = (view.rules, view.score, view.position, view.hand.mask)
                        yield *seen, upcard.code, turn.action.code(upcard)


def show_predictions(folder: Path) -> None:
    """Score whether each seat passed. Most of the bids that are left out are dealers' calls."""
    bids = [bid for path in sorted(folder.glob("*.egn")) for bid in recorded_bids(path)]
    bids = [bid for bid in bids if not (bid[2] == POSITIONS - 1 and bid[0].stick_the_dealer)]
    passed = np.array([bid[-1] == PASS for bid in bids])
    click.echo(f"{len(bids)} recorded bids, of which {(~passed).sum()} are calls")
    likelihood, chances = compiled.entry(call_likelihood, keep=False), {}
    for name, table in COMPANY.items():
        chances[name] = np.array(
            [
                likelihood(lineup_at(rules, score, at % 4 + 1, table), at, hand, up, PASS, DOUBT)
                for rules, score, at, hand, up, _ in bids
            ]
        )
    chances["any"] = (chances["strong"] + chances["club"]) / 2
    for name, passing in chances.items():
        given = np.clip(np.where(passed, passing, 1 - passing), FLOOR, 1)
        right = (given > 0.5).mean()
        error = 1.96 * math.sqrt(right * (1 - right) / len(bids))
        click.echo(
            f"{name:7} pass or call right {right:.1%} ± {error:.1%}; "
            f"log loss {interval(-np.log(given))}; expects {(1 - passing).sum():.0f} calls"
        )


@click.command(help=__doc__)
@click.option("--deals", default=100_000)
@click.option(
    "--games",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of .egn files.",
)
def main(deals: int, games: Path | None) -> None:
    show_shares(deals)
    if games:
        show_predictions(games)


if __name__ == "__main__":
    main()
