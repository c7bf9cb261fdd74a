"""Every request that a class's servers answer."""

import re
from asyncio import Future
from logging import Logger
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.auth.identity import IdentityProvider
from jupyter_server.base.handlers import JupyterHandler
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RequestHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tutor.live.server.pool import Full, Pool, Tab
from tutor.server.assets import Asset
from tutor.web.style import stylesheet
from tutor.web.templating import render

_CONNECTIONS_PER_TAB = 3


class Tokens(IdentityProvider):
    """Jupyter's token and cookie. The token may be typed as the projector shows it."""

    def get_token(self, handler: RequestHandler) -> str:
        return re.sub(r"[\s-]", "", super().get_token(handler) or "").lower()

    def clear_login_cookie(self, handler: RequestHandler) -> None:
        """Keep another class's cookie until the front page has said that the class is over."""


class ClosingAsset(Asset):
    """A browser would keep six connections idle, and Windows watches only 512 sockets."""

    def set_default_headers(self) -> None:
        self.set_header("Connection", "close")

    def finish(self, chunk: Any = None) -> "Future[None]":
        connection: Any = self.request.connection
        sent = super().finish(chunk)
        sent.add_done_callback(lambda _: connection.close())
        return sent


class _FromBrowser(JupyterHandler):
    """A request from a browser, which is known by the cookie that came with its first page."""

    @property
    def pool(self) -> Pool:
        pool: Pool = self.settings["pool"]
        return pool

    @property
    def log(self) -> Logger:
        """The server's own, which is silent about the last class's pages knocking."""
        log: Logger = self.kernel_manager.log
        return log

    @property
    def browser(self) -> str:
        if not self.current_user:
            raise HTTPError(403)
        return str(self.current_user.username)

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Connection", "close")  # as for `ClosingAsset`

    def own_tab(self, kernel: str) -> Tab:
        tab = self.pool.find(kernel, self.browser)
        if tab is None:
            raise HTTPError(404)
        return tab

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.notice(status_code, "missing" if status_code == 404 else "refused")

    def notice(self, status: int, kind: str) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        tried = "token" in self.request.query_arguments
        context = {"tried": tried, "limit": self.pool.limit, "stylesheet": stylesheet}
        self.finish(render("live/notice.html", kind=kind, **context))


class FrontPage(_FromBrowser):
    @allow_unauthenticated
    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        role = self.settings["role"]
        if not self.current_user:
            cookie = self.identity_provider.get_cookie_name(self)
            if self.get_cookie(cookie) is None:
                return self.notice(403, f"{role}-token")
            self.clear_cookie(cookie)
            return self.notice(403, f"{role}-over")
        # This may be a reload or a second tab: WebKit's requests for the two are alike.
        if role == "pupil" and (old := self.pool.in_use(self.browser)):
            return await self._reload(old)
        try:
            self.finish("".join(self._parts(await self.pool.take(self.browser))))
        except Full:
            self.notice(503, f"{role}-full")

    async def _reload(self, old: Tab) -> None:
        """In a reload, the old page leaves only once the new one has begun to arrive."""
        self.write(self._parts(old)[0])
        self.flush()
        try:
            self.finish(self._parts(await self.pool.take_over(self.browser))[1])
        except Full:  # It is too late for this reply to say so.
            self.finish("<script>location.reload()</script>")

    def _parts(self, tab: Tab) -> tuple[str, str]:
        """The loading screen, which is the same for every kernel, and the rest of the page."""
        # A QR scanner's "open in browser" needs the code. The teacher's address is projected.
        keep = "data-keep-token " if self.settings["role"] == "pupil" else ""
        html = tab.html.replace("<body ", f"<body {keep}", 1)
        cut = html.index('<script id="jupyter-config-data"')
        return html[:cut], html[cut:]


class Missing(_FromBrowser):
    async def prepare(self, **kwargs: Any) -> None:
        raise HTTPError(404)


class KernelModel(_FromBrowser):
    """Says whether the browser's own kernel is there. No request lists, starts or restarts one."""

    @allow_unauthenticated
    def get(self, kernel: str) -> None:
        self.set_header("Cache-Control", "no-store")
        if self.pool.find(kernel, self.browser):
            self.finish(self.settings["kernel_manager"].kernel_model(kernel))
        else:
            self.set_status(404)
            self.finish({"message": "No such kernel", "room": self.pool.has_room_for(self.browser)})


class Leave(_FromBrowser):
    async def post(self, kernel: str) -> None:
        is_well = self.settings["role"] == "pupil" and "well" in self.request.body_arguments
        await self.pool.leave(self.own_tab(kernel), is_well)
        self.set_status(204)


class Channels(_FromBrowser, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """The browser's own kernel's websocket. The kernel manager filters its message types."""

    def set_default_headers(self) -> None:
        """A websocket takes none of a page's."""

    async def pre_get(self) -> None:
        self._tab = self.own_tab(self.kernel_id)
        if len(self._tab.connections) >= _CONNECTIONS_PER_TAB:
            self._tab.connections.pop().close()  # left half open, by a phone that lost its signal
        await super().pre_get()

    async def open(self, kernel_id: str) -> None:
        self.pool.connect(self._tab, self)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        # A kernel can grow only by what it is sent, so an allowance bounds its memory.
        self._tab.received += len(message)
        if self._tab.received > self.settings["bytes_per_tab"]:
            self.close()
            IOLoop.current().add_callback(self.pool.release, self._tab)
        else:
            super().on_message(message)

    def on_close(self) -> None:
        self.pool.disconnect(self._tab, self)
        super().on_close()
