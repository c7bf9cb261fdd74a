"""Who has which kernel: a capped pool of pages that are ready before anyone asks for them."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

ABANDONED_SECONDS = 120
UNCLAIMED_SECONDS = 30
SPARES = 3
AT_ONCE = 3  # kernels that may be starting: any more would only delay the first of them


class Kernels(Protocol):
    async def open_page(self) -> tuple[str, str]:
        """Start a kernel and run the app in it. Return the kernel's id and its page's HTML."""

    async def is_alive(self, kernel: str) -> bool: ...

    async def end(self, kernel: str) -> None: ...


class Connection(Protocol):
    def close(self) -> None: ...


class Full(Exception):
    """Every seat is taken."""


@dataclass(eq=False)
class Seat:
    """One tab's hold on a kernel, which it has from the moment that it asks."""

    browser: str
    since: float  # when it was handed out, or last lost its connection
    kernel: str = ""
    html: str = ""
    connections: set[Connection] = field(default_factory=set)
    was_connected: bool = False
    received: int = 0  # bytes


class Seats:
    """At most `limit` kernels, spare ones included, and at most `tabs` for any one browser.

    Voilà's own pool refills to its full size, which doubles a class's memory, and has no limit.
    """

    def __init__(
        self, kernels: Kernels, limit: int, tabs: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.limit = limit
        self._kernels, self._tabs, self._clock = kernels, tabs, clock
        self._taken: list[Seat] = []
        self._spare: deque[asyncio.Task[tuple[str, str]]] = deque()
        self._starting = asyncio.Semaphore(AT_ONCE)
        self._kept_spare = 0

    async def warm(self, count: int) -> None:
        """Have `count` pages ready. As they go, only a few are kept in reserve."""
        self._kept_spare = min(count, SPARES)
        self._fill(count)
        await asyncio.gather(*self._spare)

    async def take(self, browser: str) -> Seat:
        leaving = self._to_give_way(browser)
        if leaving:
            self._taken.remove(leaving)
        elif len(self._taken) >= self.limit:
            raise Full
        seat = Seat(browser, self._clock())
        self._taken.append(seat)
        try:
            if leaving:
                await self._end(leaving)
            while not (seat.kernel and await self._kernels.is_alive(seat.kernel)):
                await self._end(seat)
                page = self._spare.popleft() if self._spare else self._start()
                self._fill(self._kept_spare)
                seat.kernel, seat.html = await page
        except BaseException:
            self._taken.remove(seat)
            raise
        seat.since = self._clock()
        return seat

    def find(self, kernel: str, browser: str) -> Seat | None:
        """The seat with this kernel, unless it is somebody else's."""
        return next((seat for seat in self._held(browser) if seat.kernel == kernel), None)

    def has_room_for(self, browser: str) -> bool:
        """Whether a browser can open another page without losing one."""
        return len(self._held(browser)) < self._tabs

    def connect(self, seat: Seat, connection: Connection) -> None:
        seat.connections.add(connection)
        seat.was_connected = True

    def disconnect(self, seat: Seat, connection: Connection) -> None:
        seat.connections.discard(connection)
        seat.since = self._clock()

    async def release(self, seat: Seat) -> None:
        if seat in self._taken:
            self._taken.remove(seat)
            await self._end(seat)
            self._fill(self._kept_spare)

    async def sweep(self) -> None:
        """Free the seats of dead kernels, and of browsers that left without a word."""
        for seat in [seat for seat in self._taken if seat.kernel]:
            alone = not seat.connections and self._clock() - seat.since > ABANDONED_SECONDS
            if alone or not await self._kernels.is_alive(seat.kernel):
                await self.release(seat)

    def stop(self) -> None:
        self._kept_spare = 0
        for page in self._spare:
            if not page.cancel():
                page.exception()  # a failure that nobody is waiting for is of no more interest

    def _held(self, browser: str) -> list[Seat]:
        return [seat for seat in self._taken if seat.browser == browser]

    def _to_give_way(self, browser: str) -> Seat | None:
        """The seat that must go to make room: one of the browser's own, or one never sat in."""
        is_full = len(self._taken) >= self.limit
        if not is_full and self.has_room_for(browser):
            return None
        seats = [seat for seat in self._held(browser) if seat.kernel]
        if not self.has_room_for(browser) and not seats:
            raise Full
        stale = self._clock() - UNCLAIMED_SECONDS
        seats = seats or [
            seat
            for seat in self._taken
            if seat.kernel and not seat.was_connected and seat.since < stale
        ]
        return min(seats, key=lambda seat: (bool(seat.connections), seat.since), default=None)

    async def _end(self, seat: Seat) -> None:
        for connection in list(seat.connections):
            connection.close()
        if seat.kernel:
            await self._kernels.end(seat.kernel)

    def _fill(self, count: int) -> None:
        while len(self._spare) < min(count, self.limit - len(self._taken)):
            self._spare.append(self._start())

    def _start(self) -> asyncio.Task[tuple[str, str]]:
        async def start() -> tuple[str, str]:
            async with self._starting:
                return await self._kernels.open_page()

        return asyncio.create_task(start())
