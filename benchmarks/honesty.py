"""Reseed verdicts: do their intervals hold a long run's value, and do their grades stay put?"""

from collections import Counter
from functools import partial
from itertools import combinations

import click
import numpy as np

from benchmarks.sampling import practice_hands, run_all
from tutor.ai import TABLES, Table
from tutor.ai.imagination import imaginations
from tutor.ai.racing import points
from tutor.ai.seats import move_of
from tutor.coach import Option, analyze
from tutor.game import Card, Situation

LONG_RUNS, LONG_RUN = 10, 20_000


def check(seeds: int, table: Table, situation: Situation) -> Counter[str]:
    tally: Counter[str] = Counter()
    view = situation.view()
    long_runs = [at for run in range(LONG_RUNS) for at in imaginations(view, 10_000 + run, table)]
    truths: dict[tuple[str, Card | None], float] = {}

    def holds(option: Option) -> bool:
        key = option.call, option.discard
        if key not in truths:
            move = move_of(view, *key)
            deals = LONG_RUN if option.deals > 1500 else LONG_RUN // 4
            deals = deals * LONG_RUNS // len(long_runs)
            truths[key] = float(np.mean([points(run, move, deals) for run in long_runs]))
        return abs(option.points - truths[key]) <= 1.96 * option.error

    verdicts = [analyze(situation, seed, table) for seed in range(seeds)]
    for verdict in verdicts:
        for place, option in enumerate(verdict.hard.ranked):
            kind = "leading" if place < 2 else "trailing"
            tally[kind] += 1
            tally[f"{kind} held"] += holds(option)
    for call in situation.legal_calls():
        for labels in combinations([verdict.grade(call).label for verdict in verdicts], 2):
            tally["choices"] += 1
            tally["unstable"] += "best" in labels and bool({"mistake", "blunder"} & set(labels))
    return tally


@click.command(help=__doc__)
@click.option("--hands", default=120)
@click.option("--seeds", default=16)
@click.option("--table", default="any", type=click.Choice(TABLES))
def main(hands: int, seeds: int, table: Table) -> None:
    situations = practice_hands("honesty", hands, table)
    tally = sum(run_all(partial(check, seeds, table), situations, "hands"), Counter())
    for kind in ("leading", "trailing"):
        share, count = tally[f"{kind} held"] / tally[kind], tally[kind]
        error = 1.96 * (share * (1 - share) / count) ** 0.5
        click.echo(f"95% intervals that hold, {kind} calls: {share:.1%} ± {error:.1%} of {count}")
    click.echo(
        f"best on one seed, a mistake or worse on another: {tally['unstable']} "
        f"of {tally['choices']} (call, pair of seeds)"
    )


if __name__ == "__main__":
    main()
