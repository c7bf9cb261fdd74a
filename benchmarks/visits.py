"""A first and a second visit in Chromium, to each way of serving the tutor.

    python -m benchmarks.visits [--megabits 5] [WAYS]...

A relay counts all that the server sends until the page is drawn, headers and websocket included,
and holds it to the line's speed. It adds no delay of distance. The first visit has a new profile,
and the second is a new tab in the same one. The server has had one visitor before them.
"""

import shutil
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import click

from support import harness
from support.hub import PROXY, local_hub, log_in
from support.jupyter import TOKEN, like_binder
from support.room import Room
from support.wire import Wire
from tutor.disk.folders import NOTEBOOKS

REST_SECONDS = 4  # for a server to have its next kernel ready


@contextmanager
def plain(folder, context):
    with harness.empty_site() as site:
        yield site.url


@contextmanager
def serve(folder, context):
    notebook = min(NOTEBOOKS.glob("course/*.ipynb"))
    command = [*harness.COMMAND, "serve", str(notebook), "--port", "0", "--no-browser"]
    with harness.Served(command) as served:
        yield served.url


@contextmanager
def live_class(folder, context):
    with Room(folder, "--pupils", "3") as room:
        yield room.url


@contextmanager
def binder(folder, context):
    with like_binder(NOTEBOOKS, folder) as served:
        yield f"{served.url}voila/render/app.ipynb?token={TOKEN}"


@contextmanager
def hub(folder, context):
    """The learner logs in at the hub's own port, so the relay's has nothing cached."""
    if not shutil.which(PROXY):
        raise click.ClickException(f"a hub needs `npm install -g {PROXY}`")
    with local_hub(folder) as served:
        page = log_in(context, served, "ann")
        url = page.url.partition("#")[0]
        harness.leave(page)
        yield url


WAYS = {"plain": plain, "serve": serve, "class": live_class, "binder": binder, "hub": hub}


@click.command(help=__doc__)
@click.argument("ways", nargs=-1, type=click.Choice(list(WAYS)))
@click.option("--megabits", default=5.0, show_default=True, help="The line's speed, a second.")
def main(ways, megabits):
    print(f"{'':<16}{'kB':>8}{'requests':>10}{'seconds':>9}")
    with harness.chromium() as browser:
        for way in ways or WAYS:
            with (
                tempfile.TemporaryDirectory() as folder,
                harness.new_context(browser) as context,
                WAYS[way](Path(folder), context) as url,
            ):
                with Wire(url) as other:  # another port, and so another cache
                    other.visit(context)
                with Wire(url, megabits * 1e6) as wire:
                    for which in ("first", "second"):
                        time.sleep(REST_SECONDS)
                        sent, requests, seconds = wire.visit(context)
                        label = f"{way}, {which}"
                        print(f"{label:<16}{sent / 1000:>8.0f}{requests:>10}{seconds:>9.1f}")


if __name__ == "__main__":
    main()
