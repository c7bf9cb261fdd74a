"""What a visit puts on the wire, counted by a relay between a browser and a server."""

import asyncio
import re
import threading
import time
from typing import NamedTuple
from urllib.parse import urlsplit

from support import harness

FIRST_VISIT_BYTES = 1_500_000
SECOND_VISIT_BYTES = 100_000

_REQUEST = re.compile(rb"^(?:GET|POST) \S+ HTTP/1\.1\r$", re.MULTILINE)


class Visit(NamedTuple):
    bytes: int  # to the browser: headers, bodies and the websocket
    requests: int
    seconds: float  # to the first drawing


class Wire:
    """Relays another loopback port to the server of `url`, which is then at `self.url`.

    With `bits_per_second`, all that the server sends shares one line of that speed.
    """

    def __init__(self, url, bits_per_second=None):
        self._server, self._speed = urlsplit(url), bits_per_second
        self._bytes = self._requests = self._free_at = 0
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._connect, "127.0.0.1", 0)
        self._relay = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        port = self._relay.sockets[0].getsockname()[1]
        self.url = self._server._replace(netloc=f"127.0.0.1:{port}").geturl()

    def visit(self, context):
        """Open the page in a new tab, wait for its drawing, and leave."""
        page = context.new_page()
        self._bytes = self._requests = 0
        began = time.perf_counter()
        page.goto(self.url, wait_until="commit")
        harness.drawn(page)
        visit = Visit(self._bytes, self._requests, time.perf_counter() - began)
        harness.leave(page)
        return visit

    def keeps_to_budget(self, context):
        first, second = self.visit(context), self.visit(context)
        assert second.bytes < SECOND_VISIT_BYTES < first.bytes < FIRST_VISIT_BYTES, (first, second)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._relay.close)

    async def _connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server.port)
        await asyncio.gather(
            self._copy(from_browser, to_server, self._asked),
            self._copy(from_server, to_browser, self._answered),
            return_exceptions=True,
        )

    async def _copy(self, reader, writer, count):
        try:
            while data := await reader.read(16384):
                await count(data)
                writer.write(data)
                await writer.drain()
        finally:
            writer.close()

    async def _asked(self, data):
        self._requests += len(_REQUEST.findall(data))

    async def _answered(self, data):
        self._bytes += len(data)
        if self._speed:
            now = time.perf_counter()
            self._free_at = max(self._free_at, now) + len(data) * 8 / self._speed
            await asyncio.sleep(self._free_at - now)
