"""The plain `euchre-tutor` command: the whole site, for the account that runs it."""

import logging
import threading
import webbrowser
from collections.abc import Callable
from functools import cache
from pathlib import Path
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
    """Runs the notebook that `find` gives for a path, and serves nothing where it gives none."""

    def initialize(self, find: Callable[[str], str | None], **options: Any) -> None:
        self._find = find
        super().initialize(**options)

    async def get(self, path: str) -> None:
        # Each visit starts a kernel, so an image or a script on some web site must not be one.
        if self.request.headers.get("Sec-Fetch-Dest", "document") != "document":
            raise HTTPError(403, OTHER_SITE)
        if (name := self._find(path)) is None:
            raise HTTPError(404)
        await super().get(name)


class OwnServer(Server):
    """Serves its notebook, and no file beside it, to the account that runs it."""

    def find(self, path: str) -> str | None:
        name = Path(self.notebook_path).name
        return name if path in ("", name) else None

    def entrance(self) -> Gate:
        token = kept_token(data_folder())
        hint = (
            "A visitor was refused, as it did not come from your account. If it was you, open\n"
            f"http://{LOOPBACK}:{self.port}/?token={token}"
        )
        return Gate(self.app, token, refused=cache(lambda: click.echo(hint)))

    def init_handlers(self) -> list[Any]:
        *handlers, (pattern, _, options) = super().init_handlers()
        own = {**options, "notebook_path": None, "find": self.find}
        return [*handlers, (pattern, Notebook, own)]

    def serve(self, name: str, open_browser: bool) -> None:
        """Print the address, and serve until interrupted."""
        from tutor.ai import warm_up

        # Voilà reports a cell that has failed to this logger, which by itself prints nothing.
        faults = logging.StreamHandler()
        faults.setLevel(logging.ERROR)
        logging.getLogger("traitlets").addHandler(faults)
        warm_up(click.echo)
        url = f"http://{LOOPBACK}:{self.port}/"

        def ready() -> None:
            click.echo(f"{name} is at {url}\nPress Ctrl+C to stop it.")
            if open_browser:
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        self.run(ready)


class Site(OwnServer):
    """Has the notebooks at the same relative addresses as on Binder, so that links work in both."""

    def find(self, path: str) -> str | None:
        return path if NOTEBOOKS / path in NOTEBOOKS.glob("course/*.ipynb") else super().find(path)


def serve_site(port: int | None, open_browser: bool) -> None:
    """Serve until interrupted. The port never changes by itself, so open tabs find it again."""
    sockets = bind(DEFAULT_PORT if port is None else port)
    Site(NOTEBOOKS / APP, sockets).serve("Euchre Tutor", open_browser)
