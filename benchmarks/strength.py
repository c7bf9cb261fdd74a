"""Duplicate matches: each deal is played twice, with the teams swapped. Net points a deal."""

from functools import partial

import click

from benchmarks.peers.pimc import pimc_action
from benchmarks.sampling import interval, run_all
from support.spiel import Mirror
from tutor.ai import player
from tutor.game import Rules, shuffled_deal, team

# Each match, and the pairs of deals that its interval needs.
MATCHES = {
    "hard-medium": 4500,
    "hard-pimc": 4500,
    "hard-ismcts": 1600,
    "medium-easy": 8000,
    "medium-ismcts": 1600,
}


def net_points(teams: tuple[str, str], seed: str, number: int) -> int:
    """Return what seats 1 and 3 net in one deal."""
    refereed = "ismcts" in teams
    rules = Rules(loner_lead="dealer_left") if refereed else Rules()
    deal = shuffled_deal(f"{seed}/{number}", rules)
    mirror = Mirror(deal) if refereed else None
    while (seat := deal.to_act) is not None:
        level, view = teams[team(seat)], deal.view(seat)
        if mirror and level == "ismcts":
            action = mirror.ismcts(1000, number * 32 + len(deal.history))
        elif level == "pimc":
            action = pimc_action(view, number)
        else:
            action = player(level, number).act(view)
        deal = deal.apply(action)
        if mirror:
            mirror.apply(action)
    return deal.points[0] - deal.points[1]


def pair(first: str, second: str, seed: str, number: int) -> float:
    there = net_points((first, second), seed, number)
    return (there - net_points((second, first), seed, number)) / 2


@click.command(help=__doc__)
@click.argument("matches", nargs=-1, type=click.Choice(list(MATCHES)))
@click.option("--scale", default=1.0, help="Play this share of the usual number of deals.")
@click.option("--seed", default="strength")
def main(matches: tuple[str, ...], scale: float, seed: str) -> None:
    for match in matches or MATCHES:
        first, second = match.split("-")
        pairs = range(int(MATCHES[match] * scale))
        results = run_all(partial(pair, first, second, f"{seed}/{match}"), pairs, match)
        click.echo(f"{first} against {second}: {interval(results)} ({len(pairs)} pairs)")


if __name__ == "__main__":
    main()
