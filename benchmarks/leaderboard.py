"""Many processes finish the Daily at one instant, on a leaderboard that does not exist yet."""

import tempfile
from pathlib import Path

import click

from support.crowd import crowd
from support.playing import DAY
from tutor.play.leaderboard import Leaderboard


@click.command()
@click.option("--writers", default=30, show_default=True)
def main(writers: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "leaderboard.sqlite3")
        seconds = crowd(path, writers)
        kept = len(Leaderboard(path).standings(DAY))
    print(
        f"{kept} of {writers} results kept; {seconds:.1f} s to load Hard, replay and write them all"
    )


if __name__ == "__main__":
    main()
