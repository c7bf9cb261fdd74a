"""Verdicts through the command, Python and the analyser, for one hand or a batch."""

import os
import sys
import tempfile
from pathlib import Path

import click

import tutor
from benchmarks.timing import COMMAND, heading, process, show
from tutor.disk.folders import DATA_VARIABLE
from tutor.game import Situation, shuffled_deal
from tutor.text.files import csv_bytes

ADVISE = [*COMMAND, "advise"]
ONE_HAND = ["JH AH 9H KS 9C", "--upcard", "TH", "--seat", "1"]
FIRST_ANALYZE = "import tutor; tutor.analyze(tutor.situation('JH AH 9H KS 9C', 'TH'))"


def situations(count: int) -> list[Situation]:
    """Random hands, from each seat and round in turn."""
    deals = (shuffled_deal(f"advise {n}") for n in range(count))
    return [
        tutor.situation(deal.dealt[0], deal.upcard, n % 4 + 1, n // 4 % 2 + 1)
        for n, deal in enumerate(deals)
    ]


def write_sheet(path: Path, hands: list[Situation]) -> Path:
    rows = ([str(s.hand), s.upcard, s.seat, s.round] for s in hands)
    path.write_bytes(csv_bytes(["hand", "upcard", "seat", "round"], rows))
    return path


def time_command(hands: int, runs: int) -> None:
    if hands == 1:
        show("command, one hand", process(*ADVISE, *ONE_HAND), runs)
        show("command, one hand, --json", process(*ADVISE, *ONE_HAND, "--json"), runs)
        return
    with tempfile.TemporaryDirectory() as folder:
        sheet = write_sheet(Path(folder, "hands.csv"), situations(hands))
        show(f"command, {hands:,} hands", process(*ADVISE, sheet, "-o", Path(folder, "out.csv")))


def time_python(hands: int, runs: int) -> None:
    if hands == 1:
        show("Python, one hand, cold", process(sys.executable, "-c", FIRST_ANALYZE), runs)
        batch = situations(8 * runs)
        show("Python, one hand, warm", lambda n: tutor.analyze(batch[n]), len(batch))
        show("  with reasons", lambda n: tutor.analyze(batch[n]).prepare(), len(batch))
        return
    batch = situations(hands)
    show(f"Python, {hands:,} hands, warm", lambda _: tutor.analyze_many(batch, progress=False))


def time_pages(_: int, runs: int) -> None:
    """Time the kernel's share of the analyser and the chart."""
    from tutor.analyser.chart import Chart
    from tutor.analyser.page import Analyser
    from tutor.game.fields import to_link
    from tutor.web.memory import MemorySession
    from tutor.web.templating import render

    hands = situations(runs)

    def finish(page) -> None:
        page.session.settle()
        render(page.template, page=page)

    show(
        "analyser, verdict and all what-ifs",
        lambda n: finish(Analyser(MemorySession(), to_link(hands[n]))),
        len(hands),
    )
    show("chart, standard rules", lambda _: finish(Chart(MemorySession())), 3)
    session = MemorySession()
    session.rules = tutor.Rules(stick_the_dealer=True)
    show("chart, house rules", lambda _: finish(Chart(session)), 3)
    session.rules = tutor.Rules(stick_the_dealer=True, target=11)
    with tempfile.TemporaryDirectory() as folder:
        os.environ[DATA_VARIABLE] = folder
        show("chart, game to 11, simulated", lambda _: finish(Chart(session)))
        show("chart, game to 11, again", lambda _: finish(Chart(session)), 3)


INTERFACES = {"command": time_command, "python": time_python, "page": time_pages}


@click.command(help=__doc__)
@click.argument("interfaces", nargs=-1, type=click.Choice(list(INTERFACES)))
@click.option("--hands", default=1, show_default=True, help="More than one makes a batch.")
@click.option("--runs", default=5, show_default=True, help="Runs of each single-hand timing.")
def main(interfaces: tuple[str, ...], hands: int, runs: int) -> None:
    tutor.analyze_many(situations(1), progress=False)  # From here on, the engine is compiled.
    heading()
    for name in interfaces or INTERFACES:
        INTERFACES[name](hands, runs)


if __name__ == "__main__":
    main()
