"""Time whole verdicts on one core, turn about with ISMCTS bids at 10,000 simulations."""

from time import process_time

import click

from benchmarks.sampling import percentile, practice_hands
from support.spiel import Mirror, ismcts_bot
from tutor.ai import warm_up
from tutor.coach import analyze, problem_for
from tutor.game import Call


@click.command(help=__doc__)
@click.option("--hands", default=400)
@click.option("--seed", default="time")
def main(hands: int, seed: str) -> None:
    warm_up()
    times: dict[str, list[float]] = {"ISMCTS bid": [], "verdict": [], "with reasons and notes": []}
    errors = []
    for number, situation in enumerate(practice_hands(seed, hands)):
        start = process_time()
        analysis = analyze(situation)
        analysis.grade(analysis.medium.call)
        times["verdict"].append(process_time() - start)
        analysis.prepare()
        times["with reasons and notes"].append(process_time() - start)
        errors += [option.error for option in analysis.hard.ranked[:2]]
        if number % 4 == 0:
            mirror, bot = Mirror(problem_for(situation).deal), ismcts_bot(10_000, number)
            for _ in range(situation.position):
                mirror.apply(Call.PASS)
            start = process_time()
            bot.step(mirror.state)
            times["ISMCTS bid"].append(process_time() - start)
    peer = percentile(times["ISMCTS bid"], 0.5)
    for name, seconds in times.items():
        median, tail = percentile(seconds, 0.5), percentile(seconds, 0.99)
        click.echo(
            f"{name}: median {median * 1000:.0f} ms ({median / peer:.2f} of the bid's median), "
            f"99th percentile {tail * 1000:.0f} ms ({tail / peer:.2f})"
        )
    click.echo(f"largest standard error of a leading call: {max(errors):.4f}")


if __name__ == "__main__":
    main()
