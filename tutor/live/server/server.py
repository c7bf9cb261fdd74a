"""A class's two Voilà servers, the pupils' and the teacher's, each with its own port and token."""

import asyncio
import hashlib
import shutil
import socket
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from jupyter_core.utils import ensure_async
from jupyter_events import EventLogger
from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from tutor.live.server import handlers
from tutor.live.server.pool import Pool
from tutor.server.assets import ROUTE, stamp_addresses
from tutor.server.voila import Server

SWEEP_SECONDS = 5
# What a widget needs. Voilà also allows "shutdown_request", and neither allows code to be run.
MESSAGE_TYPES = ["comm_open", "comm_msg", "comm_close", "comm_info_request", "kernel_info_request"]

_KERNEL = r"([0-9a-f-]{36})"


@dataclass(frozen=True)
class Role:
    name: str
    tabs: int  # for one browser
    message_bytes: int
    tab_bytes: int  # in all, after which a page gets a fresh kernel


PUPIL = Role("pupil", tabs=2, message_bytes=200_000, tab_bytes=5_000_000)
TEACHER = Role("teacher", tabs=4, message_bytes=10_000_000, tab_bytes=200_000_000)


class _App(NotebookRenderer):  # type: ignore[misc]
    """Runs a notebook of one cell, which is held in memory."""

    def __init__(self, source: str, **options: Any) -> None:
        super().__init__(**options)
        self._source = source

    async def load_notebook(self, path: str) -> Any:
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        v4: Any = nbformat.v4
        metadata = {"kernelspec": kernel, "whole_page": True}
        return v4.new_notebook(cells=[v4.new_code_cell(self._source)], metadata=metadata)


class ClassServer(Server):
    """Serves one app. None of Voilà's handlers for files, folders or kernels is installed.

    `secret` signs the cookies, so that they outlive a restart. Call `start` inside the event loop.
    """

    def __init__(
        self,
        role: Role,
        class_file: Path,
        sockets: list[socket.socket],
        token: str,
        secret: str,
        limit: int,
    ) -> None:
        config = {
            "Voila": {
                "token": token,
                "identity_provider_class": handlers.Tokens,
                "cookie_secret": hashlib.sha256(f"{role.name} {secret}".encode()).digest(),
            },
            "IdentityProvider": {"cookie_options": {"samesite": "Lax"}},
            "VoilaConfiguration": {"preheat_kernel": False},
            "MappingKernelManager": {
                "kernel_manager_class": "tutor.live.server.forking.ForkedKernel",
                "cull_idle_timeout": 0,  # the pool does this
                "allow_tracebacks": False,
                "buffer_offline_messages": False,  # a page that reconnects is drawn afresh
            },
            "KernelManager": {"autorestart": False},
        }
        # Voilà insists on a notebook's path, though `_App` never reads one.
        super().__init__(Path(__file__), sockets, config)
        self.event_logger = EventLogger()  # or each kernel would read the event schemas again
        self.pool = Pool(self, limit, role.tabs)
        self.tornado_settings |= {
            "pool": self.pool,
            "role": role.name,
            "bytes_per_tab": role.tab_bytes,
            "websocket_max_message_size": role.message_bytes,
            "ws_ping_interval": 10_000,
        }
        self._exporter: Any = None
        app = f"{role.name}_app"
        self._source = f"from tutor.live.widgets import {app}\n{app}({str(class_file)!r})"

    def init_handlers(self) -> list[Any]:
        self.kernel_manager.allowed_message_types = MESSAGE_TYPES
        url, settings, voila = self.base_url, self.app.settings, self.voila_configuration
        plain = get_page_config(url, settings, self.log, voila)
        self._page_config = stamp_addresses(plain, url, settings, voila)
        return [
            ("/", handlers.FrontPage),
            (f"/api/kernels/{_KERNEL}", handlers.KernelModel),
            (f"/api/kernels/{_KERNEL}/channels", handlers.Channels),
            (f"/voila/api/shutdown/{_KERNEL}", handlers.Leave),
            (f"/{ROUTE}", handlers.ClosingAsset),
            (".*", handlers.Missing),
        ]

    def listen(self) -> None:
        self._http = HTTPServer(self.app, max_body_size=100_000, idle_connection_timeout=60)
        self._http.add_sockets(self._sockets)
        self._sweeper = PeriodicCallback(self.pool.sweep, SWEEP_SECONDS * 1000)
        self._sweeper.start()

    async def close(self) -> None:
        self._http.stop()
        self._sweeper.stop()
        self.pool.stop()
        kernels = self.kernel_manager.list_kernel_ids()
        await asyncio.gather(*map(self.end, kernels), return_exceptions=True)
        shutil.rmtree(self.connection_dir, ignore_errors=True)

    async def open_page(self) -> tuple[str, str]:
        app = _App(
            self._source,
            voila_configuration=self.voila_configuration,
            traitlet_config=self.config,
            notebook_path="class.ipynb",
            template_paths=self.template_paths,
            contents_manager=self.contents_manager,
            base_url=self.base_url,
            page_config=self._page_config,
        )
        await app.initialize()
        # Each exporter compiles the template anew, which is half of the server's work for a page.
        app.exporter = self._exporter = self._exporter or app.exporter
        kernel = await self.kernel_manager.start_kernel(kernel_name="python3")
        try:
            html = await app.generate_content_str(kernel, self.kernel_manager.get_kernel(kernel))
        except Exception:
            await self.end(kernel)
            raise
        return kernel, html

    async def is_alive(self, kernel: str) -> bool:
        manager = self.kernel_manager
        return kernel in manager and bool(await ensure_async(manager.is_alive(kernel)))

    async def end(self, kernel: str) -> None:
        if kernel in self.kernel_manager:
            await self.kernel_manager.shutdown_kernel(kernel, now=True)
