"""Time each feature through each interface, cold and warm, small and large.

Name the PARTS to run, or none for all. Each runs a module of this folder in a new process, and
that module's --help has its other sizes. The modules that no part runs measure strength,
accuracy and reliability.
"""

import os
import platform
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

import click

from tutor.ai import warm_up
from tutor.disk.folders import DATA_VARIABLE


class Part(NamedTuple):
    """A module, and its arguments at each size that it has."""

    about: str
    module: str
    small: str
    large: str | None = None


PARTS = {
    "startup": Part("import, --help, the first compile and the server", "startup", "--compile"),
    "advise": Part("the command: one hand; 10,000", "advise", "command", "command --hands 10000"),
    "analyze": Part("Python: one hand; 10,000", "advise", "python", "python --hands 10000"),
    "analyser": Part("the kernel's share of the analyser and chart pages", "advise", "page"),
    "notebook": Part(
        "every feature as a cell; 200 hands, five years and 60 pupils",
        "notebook",
        "",
        "--sized-only --hands 200 --answers 73000 --pupils 60",
    ),
    "kit": Part("Python: simulate, match and a quiz", "kit", ""),
    "practice": Part(
        "the page beside a bare Voilà page: 10 hands; 500",
        "page",
        "--opens 3 --clicks 5 --hands 10",
        "",
    ),
    "visits": Part(
        "a first and a second visit, at 5 Mbit/s", "visits", "plain binder", "serve class hub"
    ),
    "games": Part(
        "Python: one game; 1,000, of which 10 reviewed",
        "whole_games",
        "",
        "--games 1000 --simulated 10",
    ),
    "recorded": Part(
        "the command and Python: one recorded game; 100", "recorded", "", "--games 100"
    ),
    "play": Part("the kernel's share of the game and review pages", "play", "--games 1", ""),
    "progress": Part(
        "Python and the page: a week; five years",
        "progress",
        "--answers 280 --bids 3",
        "--answers 73000 --bids 3",
    ),
    "report": Part(
        "page, command and Python: 5 pupils; 60 and 300",
        "report",
        "--files 5",
        "--files 60 --files 300",
    ),
    "class": Part(
        "a live class: 5 pupils; 60", "classroom", "--quick --pupils 5", "--quick --pupils 60"
    ),
}
LISTING = "\b\nParts:\n" + "\n".join(f"  {name:<10}{part.about}" for name, part in PARTS.items())


def run(title: str, module: str, arguments: str) -> bool:
    command = ["-m", f"benchmarks.{module}", *arguments.split()]
    click.secho(f"\n{title}: python {' '.join(command)}", bold=True)
    started = time.perf_counter()
    with tempfile.TemporaryDirectory() as data:
        env = os.environ | {DATA_VARIABLE: data}
        passed = subprocess.run([sys.executable, "-u", *command], env=env).returncode == 0
    click.echo(f"({'took' if passed else 'FAILED after'} {time.perf_counter() - started:.0f} s)")
    return passed


@click.command(help=__doc__, epilog=LISTING)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)), metavar="[PARTS]...")
@click.option("--small", is_flag=True, help="Only the small inputs.")
@click.option("--large", is_flag=True, help="Only the large inputs.")
def main(parts: tuple[str, ...], small: bool, large: bool) -> None:
    system = f"{platform.system()} {platform.machine()}"
    click.echo(f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}")
    warm_up()
    sizes = ["small"] * (small or not large) + ["large"] * (large or not small)
    failed = [
        title
        for name in parts or PARTS
        for size in sizes
        if (arguments := getattr(PARTS[name], size)) is not None
        and not run(title := f"{name}, {size}", PARTS[name].module, arguments)
    ]
    if failed:
        raise click.ClickException(f"these failed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
