"""Verdicts through the command and through Python, cold and warm, for one hand and a batch."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import psutil

import tutor
from tutor.game import Situation, shuffled_deal
from tutor.game.textfiles import csv_bytes

ADVISE = [sys.executable, "-m", "tutor.cli", "advise"]
ONE_HAND = ["JH AH 9H KS 9C", "--upcard", "TH", "--seat", "1"]
FIRST_ANALYZE = "import tutor; tutor.analyze(tutor.situation('JH AH 9H KS 9C', 'TH'))"


def situations(count: int) -> list[Situation]:
    """Random hands, from each seat and round in turn."""
    deals = (shuffled_deal(f"advise {n}") for n in range(count))
    return [
        tutor.situation(deal.dealt[0], deal.upcard, n % 4 + 1, n // 4 % 2 + 1)
        for n, deal in enumerate(deals)
    ]


def show(name: str, work, runs: int = 1) -> None:
    """Print the median wall and CPU seconds of `work(run)`, child processes included."""
    walls, cpus = [], []
    for run in range(runs):
        wall, cpu = time.perf_counter(), cpu_seconds()
        work(run)
        walls.append(time.perf_counter() - wall)
        cpus.append(cpu_seconds() - cpu)
    wall, cpu = statistics.median(walls), statistics.median(cpus)
    print(f"{name:<52}{wall:>9.3f}{cpu:>9.3f}{cpu / wall:>7.1f}", flush=True)


def cpu_seconds() -> float:
    times = psutil.Process().cpu_times()
    return time.process_time() + times.children_user + times.children_system


def process(*command: object, **variables: str):
    arguments, env = list(map(str, command)), os.environ | variables
    return lambda _: subprocess.run(arguments, env=env, check=True, capture_output=True)


@click.command()
@click.option("--hands", default=1000, help="Hands in a batch.")
@click.option("--runs", default=5, help="Runs of each single-hand process.")
@click.option("--compile", "compiles", is_flag=True, help="Time a first ever run too (Linux).")
def main(hands: int, runs: int, compiles: bool) -> None:
    batch = situations(hands)
    print(f"{os.cpu_count()} cores, medians{'wall s':>45}{'CPU s':>9}{'cores':>7}")
    with tempfile.TemporaryDirectory() as folder:
        if compiles:
            show("command, one hand, cold", process(*ADVISE, *ONE_HAND, XDG_CACHE_HOME=folder))
        process(*ADVISE, *ONE_HAND)(0)  # From here on, the compiled code is on disk.
        show("command, one hand, warm", process(*ADVISE, *ONE_HAND), runs)
        show("command, one hand, warm, --json", process(*ADVISE, *ONE_HAND, "--json"), runs)
        sheet = Path(folder, "hands.csv")
        rows = ([str(s.hand), s.upcard, s.seat, s.round] for s in batch)
        sheet.write_bytes(csv_bytes(["hand", "upcard", "seat", "round"], rows))
        show(f"command, {hands:,} hands", process(*ADVISE, sheet, "-o", Path(folder, "out.csv")))

    show("Python, one hand, new process", process(sys.executable, "-c", FIRST_ANALYZE), runs)
    tutor.analyze_many(batch[:1], progress=False)
    few = min(hands, 40)
    show("Python, one hand, warm", lambda n: tutor.analyze(batch[n]), few)
    show("Python, one hand, warm, with reasons", lambda n: tutor.analyze(batch[n]).prepare(), few)
    show(f"Python, {hands:,} hands, warm", lambda _: tutor.analyze_many(batch, progress=False))
    time_pages(batch[:runs])


def time_pages(hands: list[Situation]) -> None:
    """Time the kernel's share of the analyser and the chart."""
    from tutor.draw import render
    from tutor.flows.analyser.page import Analyser
    from tutor.flows.chart import Chart
    from tutor.flows.memory import MemorySession
    from tutor.game.fields import to_link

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
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EUCHRE_TUTOR_DATA"] = folder
        show("chart, house rules, first time", lambda _: finish(Chart(session)))
        show("chart, house rules, again", lambda _: finish(Chart(session)), 3)


if __name__ == "__main__":
    main()
