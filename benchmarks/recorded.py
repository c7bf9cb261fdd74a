"""Recorded games, read and reviewed. They are Medium's, written with no hands or discards."""

import sys
import tempfile
from pathlib import Path

import click

import tutor
from benchmarks.timing import heading, process, show
from benchmarks.whole_games import played
from support.recordings import as_watched, content
from tutor.ai import warm_up


@click.command(help=__doc__)
@click.option("--games", "count", default=1, show_default=True, help="Games in the folder.")
def main(count: int) -> None:
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(count):
            Path(folder, f"{seed}.egn").write_bytes(content(as_watched(played(seed))))
        first = Path(folder, "0.egn")
        command = (sys.executable, "-m", "tutor.cli", "review", first, "--player", 1, "--json")
        heading()
        show("1 from one chair, the command", process(*command), runs=3)
        show("1 from one chair, warm", lambda _: tutor.review(first), runs=3)
        show("1 from all four, warm", lambda _: tutor.review_many(first, progress=False))
        show(f"{count:,} read", lambda _: tutor.read_games(folder))
        if count > 1:
            show(f"{count:,} from one chair", lambda _: tutor.review_many(folder, 1))


if __name__ == "__main__":
    main()
