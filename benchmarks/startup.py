"""How soon the package imports, the command helps, and the server prints its address."""

import sys
import tempfile
from contextlib import ExitStack

import click

from benchmarks.timing import COMMAND, heading, process, show
from support import harness

COMPILE = "from tutor.ai import warm_up; warm_up()"


@click.command(help=__doc__)
@click.option("--runs", default=7, show_default=True)
@click.option("--compile", "compiles", is_flag=True, help="Time a first ever run too (Linux).")
def main(runs: int, compiles: bool) -> None:
    heading()
    show("Python alone", process(sys.executable, "-c", "pass"), runs)
    show("import tutor", process(sys.executable, "-c", "import tutor"), runs)
    show("euchre-tutor --help", process(*COMMAND, "--help"), runs)
    for name in ("advise", "class", "report"):
        show(f"euchre-tutor {name} --help", process(*COMMAND, name, "--help"), min(runs, 3))
    with ExitStack() as stack:
        if compiles:
            cache = stack.enter_context(tempfile.TemporaryDirectory())
            first = process(sys.executable, "-c", COMPILE, XDG_CACHE_HOME=cache)
            show("compiling the engine, once for a machine", first)
        show("euchre-tutor, to its address", lambda _: stack.enter_context(harness.Served()))


if __name__ == "__main__":
    main()
