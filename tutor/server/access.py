"""Who may use the plain server. Its pages show the owner's work, so other accounts may not."""

import os
import secrets
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import psutil
from tornado.httputil import HTTPMessageDelegate, HTTPServerRequest
from tornado.routing import Router
from tornado.web import Application, RequestHandler

from tutor.disk.folders import private_folder

Address = tuple[str, int]

COOKIE = "euchre-tutor-token"
OTHER_ACCOUNT = (
    "This tutor was started from another account on this computer, and it holds that account’s "
    "work. To use the tutor yourself, run “euchre-tutor --port 0”. If you did start this one, "
    "open the address with a token that its terminal now shows."
)
OTHER_SITE = "The tutor opens only as a page of its own."

_TOKEN_BYTES = 24
_TCP_TABLE = Path("/proc/net/tcp")


def kept_token(folder: Path) -> str:
    """The owner's token. It is kept so that a browser which has it outlasts a restart."""
    path = folder / "token"
    with suppress(OSError, ValueError):
        kept = bytes.fromhex(path.read_text(encoding="ascii"))
        if len(kept) == _TOKEN_BYTES and _is_private(path):
            return kept.hex()
    token = secrets.token_hex(_TOKEN_BYTES)
    with suppress(OSError):  # With nowhere to keep it, it serves for this run.
        private_folder(folder)
        path.unlink(missing_ok=True)
        path.touch(0o600, exist_ok=False)
        path.write_text(token, encoding="ascii")
    return token


def _is_private(path: Path) -> bool:
    if sys.platform == "win32":  # A user's data folder is closed to others as a whole.
        return True
    status = path.stat()
    return status.st_uid == os.getuid() and not status.st_mode & 0o077


def is_own_socket(local: Address, remote: Address) -> bool:
    """Whether this account holds the socket on this machine that joins `local` to `remote`."""
    if sys.platform == "linux":
        return _in_tcp_table(local, remote)
    return _in_own_processes(local, remote)


def _in_tcp_table(local: Address, remote: Address) -> bool:
    """Linux names a socket's owner even if its process, like a sandboxed browser, is hidden."""
    ends = [
        f"{int.from_bytes(socket.inet_aton(host), sys.byteorder):08X}:{port:04X}"
        for host, port in (local, remote)
    ]
    with suppress(OSError):
        for line in _TCP_TABLE.read_text(encoding="ascii").splitlines()[1:]:
            _, near, far, _, _, _, _, uid, _, inode, *_ = line.split()
            if [near, far] == ends and inode != "0":  # A closed socket is listed as root's.
                return int(uid) == os.getuid()
    return False


_browsers: set[int] = set()  # processes that have connected before, and so are asked first


def _in_own_processes(local: Address, remote: Address) -> bool:
    """Ask each process in turn, since macOS gives the whole machine's list to root alone."""
    account = psutil.Process().username()
    for process in sorted(psutil.process_iter(), key=lambda each: each.pid not in _browsers):
        with suppress(psutil.Error, OSError):
            if process.username() == account and any(
                (each.laddr, each.raddr) == (local, remote)
                for each in process.net_connections("tcp4")
            ):
                _browsers.add(process.pid)
                return True
    return False


class Gate(Router):
    """Stands before every handler of `app`: pages, scripts, the kernels' API and websockets.

    It admits this account's connections, and those with `token`, which is for an owner who comes
    through a relay, as into a container. `refused` is called for each that has neither.
    """

    def __init__(self, app: Application, token: str, refused: Callable[[], object]) -> None:
        self._app, self._token, self._refused = app, token, refused
        self._own: WeakKeyDictionary[Any, bool] = WeakKeyDictionary()

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> HTTPMessageDelegate:
        if _from_other_site(request):
            return self._app.get_handler_delegate(request, _Refuse, {"why": OTHER_SITE})
        cookie = request.cookies.get(COOKIE)
        if self._is_own(request) or (cookie and self._is_token(cookie.value.encode())):
            return self._app.find_handler(request, **kwargs)
        if any(map(self._is_token, request.query_arguments.get("token", []))):
            return self._app.get_handler_delegate(request, _Admit, {"token": self._token})
        if not _has_hung_up(request):  # as the owner's tabs do, while a restart keeps them waiting
            self._refused()
        return self._app.get_handler_delegate(request, _Refuse, {"why": OTHER_ACCOUNT})

    def _is_token(self, offered: bytes) -> bool:
        return secrets.compare_digest(offered, self._token.encode())

    def _is_own(self, request: HTTPServerRequest) -> bool:
        stream = request.connection.stream  # type: ignore[union-attr]
        if stream not in self._own and not stream.closed():
            with suppress(OSError):  # The other end has gone already.
                ends = stream.socket.getpeername(), stream.socket.getsockname()
                self._own[stream] = is_own_socket(*ends)
        return self._own.get(stream, False)


def _has_hung_up(request: HTTPServerRequest) -> bool:
    stream = request.connection.stream  # type: ignore[union-attr]
    try:
        return bool(stream.closed() or not stream.socket.recv(1, socket.MSG_PEEK))
    except OSError as error:
        return not isinstance(error, BlockingIOError)


def _from_other_site(request: HTTPServerRequest) -> bool:
    """The owner's browser also works for other sites' pages. They may link here, and no more."""
    headers, own = request.headers, f"{request.protocol}://{request.host}"
    if headers.get("Origin", own) != own:
        return True
    foreign = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return foreign and headers.get("Sec-Fetch-Dest") != "document"


class _Admit(RequestHandler):
    """Swaps the token in the address for a cookie."""

    def initialize(self, token: str) -> None:
        self._token = token

    def get(self) -> None:
        self.set_cookie(COOKIE, self._token, expires_days=365, httponly=True, samesite="Lax")
        self.redirect("/")


class _Refuse(RequestHandler):
    def initialize(self, why: str) -> None:
        self._why = why

    def prepare(self) -> None:
        page = self.settings["jinja2_env"].get_template("error.html")
        self.set_status(403)
        self.finish(page.render(status_code=403, message=self._why, base_url="/"))
