"""Who has which kernel: a capped pool of pages that are ready before anyone asks for them."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol

ABANDONED_SECONDS = 120
UNCLAIMED_SECONDS = 30
HANDOVER_SECONDS = 2  # that a browser's new page waits for word that its old one has left
VACANT_SECONDS = 20  # that a closed tab's kernel is kept, in case its browser comes back
SPARES = 3
AT_ONCE = 3  # kernels that may be starting: any more would only delay the first of them


class KernelSource(Protocol):
    async def open_page(self) -> tuple[str, str]:
        """Start a kernel and run the app in it. Return the kernel's id and its page's HTML."""

    async def is_alive(self, kernel: str) -> bool: ...

    async def end(self, kernel: str) -> None: ...


class Connection(Protocol):
    def close(self) -> None: ...


class Full(Exception):
    """Every kernel is taken."""


@dataclass(eq=False)
class Tab:
    """One tab's hold on a kernel, which it has from the moment that it asks."""

    browser: str
    since: float  # when it was handed out, or last lost its connection
    kernel: str = ""
    html: str = ""
    connections: set[Connection] = field(default_factory=set)
    was_connected: bool = False
    is_vacant: bool = False  # its page has left, and the kernel was answering
    received: int = 0  # bytes


class Pool:
    """At most `limit` kernels, spare ones included, and `most_tabs` for any one browser.

    Voilà's own pool refills to its full size, which doubles a class's memory, and has no limit.
    """

    def __init__(
        self,
        kernels: KernelSource,
        limit: int,
        most_tabs: int,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.limit = limit
        self._kernels, self._most_tabs, self._clock = kernels, most_tabs, clock
        self._taken: list[Tab] = []
        self._spare: deque[asyncio.Task[tuple[str, str]]] = deque()
        self._reloading: dict[str, asyncio.Future[tuple[Tab, bool]]] = {}  # by browser
        self._starting = asyncio.Semaphore(AT_ONCE)
        self._kept_spare = 0

    async def warm(self, count: int) -> None:
        """Have `count` pages ready. As they go, only a few are kept in reserve."""
        self._kept_spare = min(count, SPARES)
        self._fill(count)
        await asyncio.gather(*self._spare)

    async def take(self, browser: str, leaving: Tab | None = None) -> Tab:
        """The kernel that the browser has just left, or a new one, in place of any `leaving`."""
        if not leaving and (vacant := await self._come_back(browser)):
            return vacant
        leaving = leaving or self._to_give_way(browser)
        if leaving:
            self._taken.remove(leaving)
        elif len(self._taken) >= self.limit:
            raise Full
        tab = Tab(browser, self._clock())
        self._taken.append(tab)
        try:
            if leaving:
                await self._end(leaving)
            while not (tab.kernel and await self._kernels.is_alive(tab.kernel)):
                await self._end(tab)
                page = self._spare.popleft() if self._spare else self._start()
                self._fill(self._kept_spare)
                tab.kernel, tab.html = await page
        except BaseException:
            self._taken.remove(tab)
            raise
        tab.since = self._clock()
        return tab

    async def _come_back(self, browser: str) -> Tab | None:
        tab = next((tab for tab in self._taken if tab.is_vacant and tab.browser == browser), None)
        if tab is None or not self.has_room_for(browser):
            return None
        tab.is_vacant, tab.was_connected, tab.since = False, False, self._clock()
        if await self._kernels.is_alive(tab.kernel):
            return tab
        await self.release(tab)
        return None

    async def take_over(self, browser: str) -> Tab:
        """The kernel of a page that is about to `leave`, as in a reload, or else a new one.

        Starting a kernel is most of the cost of a page, and a class tends to reload all at once.
        """
        word: asyncio.Future[tuple[Tab, bool]] = asyncio.Future()
        self._reloading[browser] = word
        try:
            await asyncio.wait([word], timeout=HANDOVER_SECONDS)
        finally:
            if self._reloading.get(browser) is word:
                del self._reloading[browser]
        if not word.done():
            return await self.take(browser)
        tab, is_well = word.result()
        is_well = is_well and await self._kernels.is_alive(tab.kernel)
        if tab not in self._taken:
            return await self.take(browser)
        if not is_well:
            return await self.take(browser, leaving=tab)
        for connection in list(tab.connections):
            connection.close()
        tab.since = self._clock()
        return tab

    async def leave(self, tab: Tab, is_well: bool) -> None:
        """The tab's page has gone. `is_well` is its word that the kernel was answering."""
        if word := self._reloading.pop(tab.browser, None):
            word.set_result((tab, is_well))
        elif is_well:
            tab.is_vacant, tab.since = True, self._clock()
            for connection in list(tab.connections):
                connection.close()
        else:
            await self.release(tab)

    def in_use(self, browser: str) -> Tab | None:
        """A tab of the browser's whose page has been running."""
        return next((tab for tab in self._held(browser) if tab.was_connected), None)

    def find(self, kernel: str, browser: str) -> Tab | None:
        """The tab with this kernel, unless it is somebody else's."""
        return next((tab for tab in self._held(browser) if tab.kernel == kernel), None)

    def has_room_for(self, browser: str) -> bool:
        """Whether a browser can open another page without losing one."""
        return len(self._held(browser)) < self._most_tabs

    def connect(self, tab: Tab, connection: Connection) -> None:
        tab.connections.add(connection)
        tab.was_connected = True

    def disconnect(self, tab: Tab, connection: Connection) -> None:
        tab.connections.discard(connection)
        tab.since = self._clock()

    async def release(self, tab: Tab) -> None:
        if tab in self._taken:
            self._taken.remove(tab)
            await self._end(tab)
            self._fill(self._kept_spare)

    async def sweep(self) -> None:
        """Drop the tabs whose kernels are dead, and those that left without a word."""
        for tab in [tab for tab in self._taken if tab.kernel]:
            patience = VACANT_SECONDS if tab.is_vacant else ABANDONED_SECONDS
            alone = not tab.connections and self._clock() - tab.since > patience
            if alone or not await self._kernels.is_alive(tab.kernel):
                await self.release(tab)

    def stop(self) -> None:
        self._kept_spare = 0
        for page in self._spare:
            if not page.cancel():
                page.exception()  # a failure that nobody is waiting for is of no more interest

    def _held(self, browser: str) -> list[Tab]:
        return [tab for tab in self._taken if tab.browser == browser and not tab.is_vacant]

    def _to_give_way(self, browser: str) -> Tab | None:
        """The tab that must make room: a vacant one, the browser's own, or an unclaimed one."""
        is_full = len(self._taken) >= self.limit
        if not is_full and self.has_room_for(browser):
            return None
        vacant = [tab for tab in self._taken if tab.is_vacant] * self.has_room_for(browser)
        tabs = vacant or [tab for tab in self._held(browser) if tab.kernel]
        if not self.has_room_for(browser) and not tabs:
            raise Full
        stale = self._clock() - UNCLAIMED_SECONDS
        tabs = tabs or [
            tab for tab in self._taken if tab.kernel and not tab.was_connected and tab.since < stale
        ]
        return min(tabs, key=lambda tab: (bool(tab.connections), tab.since), default=None)

    async def _end(self, tab: Tab) -> None:
        for connection in list(tab.connections):
            connection.close()
        if tab.kernel:
            await self._kernels.end(tab.kernel)

    def _fill(self, count: int) -> None:
        while len(self._spare) < min(count, self.limit - len(self._taken)):
            self._spare.append(self._start())

    def _start(self) -> asyncio.Task[tuple[str, str]]:
        async def start() -> tuple[str, str]:
            async with self._starting:
                # Jupyter picks a kernel's ports before it starts, and one may be taken meanwhile.
                with suppress(RuntimeError):
                    return await self._kernels.open_page()
                return await self._kernels.open_page()

        return asyncio.create_task(start())
