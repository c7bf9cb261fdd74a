"""Voilà, set up to serve one notebook and nothing else."""

import errno
import logging
import mimetypes
import os
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPServerConnectionDelegate
from tornado.ioloop import IOLoop
from tornado.netutil import bind_sockets
from traitlets.config import Config
from voila.app import Voila

from tutor.refusal import Refusal
from tutor.server.assets import ROUTE, WEBSOCKET_COMPRESSION, Asset, stamp_addresses
from tutor.server.client import CLIENT
from tutor.server.template import JUPYTER_DATA, TEMPLATE

LOOPBACK = "127.0.0.1"
ABANDONED_SECONDS = 180


class ThisPython(KernelSpecManager):
    """Kernels run on the Python that has the tutor, whatever others Jupyter knows of."""

    LAUNCH: tuple[str, ...] = ("-P", "-m", "tutor.server.kernel")

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launch = [sys.executable, *self.LAUNCH, "-f", "{connection_file}"]
        options = ["--HistoryManager.enabled=False", "--IPKernelApp.capture_fd_output=False"]
        return KernelSpec(
            argv=[*launch, *options],
            display_name="Python 3",
            language="python",
            metadata={"supported_encryption": "curve"},
        )


class Kernels(AsyncMappingKernelManager):
    """Ends a kernel whose browser went away without saying so.

    Jupyter counts from a kernel's last activity, which would end a preheated kernel as it is handed
    out and spare one whose page polls. This counts from when its browser was last connected.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self.clock = time.monotonic
        self._alone_since: dict[str, float] = {}

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        since = self._alone_since.pop(kernel_id, self.clock())
        if self.kernel_model(kernel_id)["connections"]:  # type: ignore[no-untyped-call]
            return
        if self.clock() - since < self.cull_idle_timeout:
            self._alone_since[kernel_id] = since
        else:
            await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]


def bind(port: int, host: str = LOOPBACK) -> list[socket.socket]:
    """Take a port (any free one for 0), or raise a Refusal that says why it cannot be had."""
    try:
        return bind_sockets(port, host)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"port {port} is in use. If the tutor is running already, open "
                f"http://{LOOPBACK}:{port}/. Otherwise choose another port with --port."
            ) from error
        raise Refusal(f"cannot listen on {host}, port {port}: {error.strerror}") from error


class Server(Voila):  # type: ignore[misc]
    """Serves `notebook` on sockets from `bind`. `config` overrides the settings below.

    The user's own Voilà settings are not read, since they could undo these.
    """

    def __init__(
        self, notebook: Path, sockets: list[socket.socket], config: dict[str, Any] | None = None
    ) -> None:
        paths = [str(JUPYTER_DATA), *filter(None, [os.environ.get("JUPYTER_PATH")])]
        os.environ["JUPYTER_PATH"] = os.pathsep.join(paths)
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # Tornado warns of ordinary things, such as each question about a kernel that has gone.
        logging.getLogger("tornado").setLevel(logging.ERROR)
        # Windows' registry often calls these text/plain, which browsers refuse to run.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        self._sockets = sockets
        host, port = sockets[0].getsockname()[:2]
        settings = Config(
            Voila={
                "notebook_path": str(notebook),
                "root_dir": str(notebook.parent),
                "ip": host,
                "port": port,
                "log_level": logging.ERROR,
                # Refuse other hosts' names, or a web site could point its own name at this port.
                "tornado_settings": {
                    "allow_remote_access": host != LOOPBACK,
                    "log_function": lambda handler: None,
                    "websocket_compression_options": WEBSOCKET_COMPRESSION,
                },
            },
            VoilaConfiguration={
                "template": TEMPLATE,
                "allow_template_override": "NO",
                "allow_theme_override": "NO",
                "page_config_hook": stamp_addresses,
                "file_denylist": [".*"],
                "kernel_spec_manager_class": ThisPython,
                "multi_kernel_manager_class": Kernels,
                "preheat_kernel": True,
                "default_pool_size": 1,
            },
            MappingKernelManager={
                "cull_idle_timeout": ABANDONED_SECONDS,
                "cull_interval": 20,
                "transport_encryption": "auto" if zmq.has("curve") else "disabled",
            },
            AsyncKernelManager={"client_class": CLIENT},
            # A restarted kernel has no widgets. One that is gone makes its page ask for another.
            KernelRestarter={"restart_limit": 0},
            ContentsManager={"root_dir": str(notebook.parent), "allow_hidden": True},
            NotebookNotary={"db_file": ":memory:", "secret": os.urandom(32)},
        )
        settings.merge(Config(config or {}))
        super().__init__(config=settings)
        self.initialize([])

    def load_config_file(self, *args: Any, **kwargs: Any) -> None:
        pass

    def init_settings(self) -> dict[str, Any]:
        # Jupyter's own error pages need files that Voilà does not serve, and fail with a traceback.
        settings = super().init_settings()
        return {**settings, "jinja2_env": settings["voila_jinja2_env"]}

    def init_handlers(self) -> list[Any]:
        return [(f"/{ROUTE}", Asset), *super().init_handlers()]

    def entrance(self) -> HTTPServerConnectionDelegate:
        """What every request comes to first."""
        return cast(HTTPServerConnectionDelegate, self.app)

    def run(self, ready: Callable[[], object]) -> None:
        """Call `ready` once requests are taken, and serve until interrupted."""
        self._ready = ready
        self.start()

    def listen(self) -> None:
        http = HTTPServer(self.entrance())
        http.add_sockets(self._sockets)
        self.ioloop = IOLoop.current()
        self.ioloop.add_callback(self._ready)
        try:
            with suppress(KeyboardInterrupt):
                self.ioloop.start()
        finally:
            # An open page that heard of its kernel's end would reload from a server about to go.
            http.stop()
            self.ioloop.run_sync(http.close_all_connections)
            self.stop()
