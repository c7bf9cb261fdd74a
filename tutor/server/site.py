"""The plain `euchre-tutor` command: the whole site, for the account that runs it."""

import threading
import webbrowser
from functools import cache
from typing import Any

import click
from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler

from tutor.disk.folders import NOTEBOOKS, data_folder
from tutor.server.access import OTHER_SITE, Gate, kept_token
from tutor.server.voila import LOOPBACK, Server, bind

DEFAULT_PORT = 8866
APP = "app.ipynb"


class Notebook(TornadoVoilaHandler):  # type: ignore[misc]
    """Runs the app or a course notebook."""

    async def get(self, path: str) -> None:
        # Each visit starts a kernel, so an image or a script on some web site must not be one.
        if self.request.headers.get("Sec-Fetch-Dest", "document") != "document":
            raise HTTPError(403, OTHER_SITE)
        if path not in ("", APP) and NOTEBOOKS / path not in NOTEBOOKS.glob("course/*.ipynb"):
            raise HTTPError(404)
        await super().get(path or APP)


class Site(Server):
    """Has the notebooks at the same relative addresses as on Binder, so that links work in both."""

    def entrance(self) -> Gate:
        token = kept_token(data_folder())
        hint = (
            "A visitor was refused, as it did not come from your account. If it was you, open\n"
            f"http://{LOOPBACK}:{self.port}/?token={token}"
        )
        return Gate(self.app, token, refused=cache(lambda: click.echo(hint)))

    def init_handlers(self) -> list[Any]:
        *handlers, (pattern, _, options) = super().init_handlers()
        return [*handlers, (pattern, Notebook, {**options, "notebook_path": None})]


def serve_site(port: int | None, open_browser: bool) -> None:
    """Serve until interrupted. The port never changes by itself, so open tabs find it again."""
    from tutor.ai import warm_up

    sockets = bind(DEFAULT_PORT if port is None else port)
    warm_up(click.echo)
    url = f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}/"

    def ready() -> None:
        click.echo(f"Euchre Tutor is at {url}\nPress Ctrl+C to stop it.")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    Site(NOTEBOOKS / APP, sockets).run(ready)
