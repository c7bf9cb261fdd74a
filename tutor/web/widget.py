"""The one widget: it carries a `Router`'s messages to and from the script in static/."""

import os
from collections import defaultdict
from functools import cache, partial
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from tutor.disk.folders import store_folder
from tutor.web.binder import is_binder, launch_link
from tutor.web.features import ROUTES
from tutor.web.page import Page
from tutor.web.receipts import Receipts
from tutor.web.router import Message, Router, Routes
from tutor.web.style import stylesheet
from tutor.web.templating import render
from tutor.web.uploads import MAX_UPLOAD_BYTES

_STATIC = Path(__file__).parent / "static"
# anywidget loads a single module, so these are joined. Each uses only those before it.
_SCRIPTS = ("morph", "patch", "store", "notices", "files", "controls", "widget")


@cache
def _script() -> str:
    return "\n".join((_STATIC / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)


@cache
def _styles() -> str:
    return stylesheet() + (_STATIC / "notices.css").read_text(encoding="utf-8")


class TutorWidget(anywidget.AnyWidget):
    """Shows the pages of `routes`, starting at `route` (which may hold parameters).

    `nav` adds the site's navigation. `address` says whether the widget owns the browser's address
    bar, title and keyboard: by default it does if it has navigation and is all of a Voilà page.
    `on_disk` keeps work in the data folder. By default only the site's own routes do so, since
    others, such as a live class's, may be shown to people who do not own this computer.
    """

    settings = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        route: str = "practice",
        routes: Routes = ROUTES,
        nav: bool = True,
        address: bool | None = None,
        on_disk: bool | None = None,
    ) -> None:
        self._esm, self._css = _script(), _styles()
        self._nav = nav
        self._view = ""  # the last view heard from: only that one saves and downloads
        self._receipts: dict[str, Receipts] = defaultdict(Receipts)
        on_disk = routes is ROUTES if on_disk is None else on_disk
        # Users of one JupyterHub share an origin, and may share computers and an account too.
        user = "" if is_binder() else os.environ.get("JUPYTERHUB_USER", "")
        folder = store_folder(user) if on_disk else None
        self._new_app = partial(Router, routes, route, self._draw, self._post, folder)
        self.app = self._new_app()
        super().__init__(
            settings={
                "address": nav if address is None else address,
                "nav": nav,
                "user": user,
                "binder": self.app.on_binder,
                "launch": launch_link(),
                "maxUploadBytes": MAX_UPLOAD_BYTES,
            }
        )
        self.on_msg(self._receive)

    def close(self) -> None:
        if hasattr(self, "app"):  # A widget that could not be made is closed too.
            self.app.close()
        super().close()

    def _draw(self, page: Page, route: str) -> str:
        return render("layout.html", page=page, route=route, nav=self._nav)

    def _receive(self, _: object, message: Message, buffers: list[Any]) -> None:
        if message.get("ownsPage") and self._view not in ("", message["view"]):
            # A page that was reloaded, and kept its kernel, starts as it would in a new one.
            self.app.close()
            self.app = self._new_app()
        with self.app.lock:
            if message["kind"] in ("hello", "open", "act"):
                self._view = message["view"]
            if message["view"] != self._view:
                return
            receipts = self._receipts[self._view]
            receipts.confirm(message.get("saved"))
            if message["kind"] == "hello" and receipts.unconfirmed:  # lost with a connection
                self.send({"view": self._view, "messages": list(receipts.unconfirmed)})
                message["values"] = receipts.brought_up_to_date(message["values"])
            self.app.receive(message, b"".join(buffers))

    def _post(self, messages: list[Message]) -> None:
        self._receipts[self._view].number(messages)
        buffers = [message.pop("content") for message in messages if "content" in message]
        self.send({"view": self._view, "messages": messages}, buffers)
