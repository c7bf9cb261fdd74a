"""`euchre-tutor class`: a live class, from the teacher's laptop."""

import sys
from functools import partial
from pathlib import Path

import click

from tutor.refusal import Refusal

# Python on Windows watches 512 sockets. An open page takes five, and one that is loading up to six.
MOST_ON_WINDOWS = 60


@click.command("class")
@click.option(
    "--lesson",
    metavar="NAME|CODE|FILE",
    help="The lesson to begin with. Without it, you choose one on your page.",
)
@click.option(
    "--host", help="This computer's address on the room's network. By default, the likeliest one."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="Port for the pupils' page (8867; 0 takes any free one).",
)
@click.option(
    "--pupils",
    type=click.IntRange(1, 150),
    default=40,
    show_default=True,
    help="The most pupils' pages that can be open at once.",
)
@click.option("--new", is_flag=True, help="Begin a new class even if the last was interrupted.")
@click.option(
    "--file",
    type=click.Path(dir_okay=False, resolve_path=True, path_type=Path),
    help="Keep the class in this file, going on with it if it exists.",
)
@click.option("--no-browser", is_flag=True, help="Print the teacher's address without opening it.")
def live_class(
    lesson: str | None,
    host: str | None,
    port: int | None,
    pupils: int,
    new: bool,
    file: Path | None,
    no_browser: bool,
) -> None:
    """Run a live class. Pupils join from their phones, and you pace each hand.

    Run the same command after an interruption, and the class goes on with its links and votes.
    Your page first asks whether it is the same class.
    """
    from tutor.lessons import find_lesson
    from tutor.live.folder import claimed_class
    from tutor.live.pages.own import as_saved

    if sys.platform == "win32" and pupils > MOST_ON_WINDOWS:
        raise Refusal(f"on Windows, --pupils can be at most {MOST_ON_WINDOWS}")
    opening = as_saved(find_lesson(lesson)) if lesson else None
    with claimed_class(file, opening, new, warn=partial(click.echo, err=True)) as claimed:
        from tutor.live.server.running import run_class

        run_class(claimed, host, port, pupils, open_browser=not no_browser)
