"""The plain `euchre-tutor` command: the whole site, for this computer only."""

import threading
import webbrowser
from typing import Any

import click
from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler

from tutor.cli.server import LOOPBACK, Server, bind
from tutor.game.folders import NOTEBOOKS

DEFAULT_PORT = 8866
APP = "app.ipynb"


class Notebook(TornadoVoilaHandler):  # type: ignore[misc]
    """Runs the app or a course notebook."""

    async def get(self, path: str) -> None:
        # Each visit starts a kernel, so an image or a script on some web site must not be one.
        if self.request.headers.get("Sec-Fetch-Dest", "document") != "document":
            raise HTTPError(403, "The tutor opens only as a page of its own.")
        if path not in ("", APP) and NOTEBOOKS / path not in NOTEBOOKS.glob("course/*.ipynb"):
            raise HTTPError(404)
        await super().get(path or APP)


class Site(Server):
    """Has the notebooks at the same relative addresses as on Binder, so that links work in both."""

    def init_handlers(self) -> list[Any]:
        *handlers, (pattern, _, options) = super().init_handlers()
        return [*handlers, (pattern, Notebook, {**options, "notebook_path": None})]


def serve_site(port: int | None, open_browser: bool) -> None:
    """Serve until interrupted. The port never changes by itself: a browser keeps progress by it."""
    from tutor.ai import warm_up

    sockets = bind(DEFAULT_PORT if port is None else port)
    warm_up(click.echo)
    url = f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}/"

    def ready() -> None:
        click.echo(f"Euchre Tutor is at {url}\nPress Ctrl+C to stop it.")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    Site(NOTEBOOKS / APP, sockets).run(ready)
