"""Everything that a page may ask of the world outside it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast
from urllib.parse import urlencode

from tutor.game import Rules
from tutor.refusal import Refusal
from tutor.web import my_table
from tutor.web.binder import launch_link
from tutor.web.links import checked_site, page_link
from tutor.web.store import People, Person, Storage, Store, keys

if TYPE_CHECKING:
    from tutor.ai import Table

T = TypeVar("T")
Cancel = Callable[[], None]

RULES_KEY = "rules.v1"


def address(route: str, /, **params: object) -> str:
    """The `href` of a route. Parameters that are None are left out.

    >>> address("analyse", hand="JH AH", seat=2, round=None)
    '#/analyse?hand=JH+AH&seat=2'
    """
    query = urlencode({name: value for name, value in params.items() if value is not None})
    return f"#/{route}?{query}" if query else f"#/{route}"


class Session(ABC):
    """One learner's visit: a browser tab, or one widget in a notebook.

    `Router` is the real one, and `MemorySession` stands in for it in tests.
    """

    url = ""  # the app's address as the browser sees it, with no token and no route
    query: Mapping[str, str] = {}  # the address's own parameters, those before the "#"
    reduced_motion = False
    utc_offset = 0  # minutes that the learner's clock is ahead of UTC

    def __init__(self, folder: Path | None = None, on_binder: bool = False) -> None:
        self.on_binder = on_binder
        self.storage = Storage(self._send, folder, on_binder)
        self.people = People(self.storage)
        self.store = Store(self.storage, keys.FIRST)  # that of the person who is practising
        self._shared: dict[object, object] = {}

    @property
    def person(self) -> Person:
        """Who is practising in this tab."""
        return self.people.find(self.store.person) or Person(self.store.person, "")

    @property
    def rules(self) -> Rules:
        """The house rules in force. Setting them remembers them."""
        with suppress(ValueError):
            return Rules.from_text(self.store.get(RULES_KEY) or "")
        return Rules()

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.store.set(RULES_KEY, rules.to_text())

    @property
    def table(self) -> Table:
        """The company that this person's bids are judged among. Setting it remembers it."""
        return my_table.chosen(self.store)

    @table.setter
    def table(self, table: Table) -> None:
        self.store.set(my_table.KEY, table)

    def shared(self, make: Callable[[Session], T]) -> T:
        """The one `make(session)`, made on first use: state that outlives a page.

        It is dropped when the person changes.
        """
        if make not in self._shared:
            self._shared[make] = make(self)
        return cast(T, self._shared[make])

    href = staticmethod(address)

    def link(self, route: str, /, **params: object) -> str:
        """A whole URL that opens a route for anyone who can reach this Binder or hub."""
        with suppress(Refusal):
            site = launch_link() if self.on_binder else checked_site(self.url)
            return page_link(site, address(route, **params))
        return address(route, **params)

    @abstractmethod
    def switch(self, person: str, then: str | None = None) -> None:
        """Once this handler ends, open the address `then`, or this page afresh, as that person."""

    @abstractmethod
    def go(self, route: str, passed: object = None, **params: object) -> None:
        """Open another page once this handler ends, handing it `passed`. Back returns here."""

    @abstractmethod
    def replace(self, **params: object) -> None:
        """Put these parameters in the address, so that a reload reopens the page as it is now."""

    @abstractmethod
    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        """Run `action` after a pause, unless the page has been left. Returns a way to cancel."""

    @abstractmethod
    def background(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        lasting: bool = False,
    ) -> None:
        """Run `work` on another thread after the next drawing, then `done(result)` as a handler.

        Jobs run in order, one at a time, and are dropped once the page has been left, unless they
        are `lasting`. `work` runs beside the handlers, so it must not change the page or use the
        session. `done` runs as the person who began the job.
        """

    def every(self, seconds: float, action: Callable[[], object]) -> None:
        """Run `action` repeatedly until the page is left. An unchanged drawing is not sent."""

        def tick() -> None:
            self.later(seconds, tick)
            action()

        self.later(seconds, tick)

    def watch(
        self, seconds: float, changed: Callable[[], bool], action: Callable[[], object]
    ) -> None:
        """Like `every`, but act and redraw only if `changed()`, so that polling can be frequent."""
        self.every(seconds, lambda: changed() and action())

    def announce(self, text: str) -> None:
        """Say something to screen readers only."""
        self._send({"kind": "announce", "text": text})

    def tell(self, text: str) -> None:
        """Show a passing confirmation, such as "Saved"."""
        self._send({"kind": "tell", "text": text})

    def download(self, name: str, content: str | bytes, mime: str = "text/plain") -> None:
        """Have the browser save a file. Text is written as UTF-8."""
        data = content.encode() if isinstance(content, str) else content
        self._send({"kind": "download", "name": name, "mime": mime, "content": data})

    def copy(self, text: str) -> None:
        """Copy text. Prefer `data-copy`: some browsers allow this only during the click itself."""
        self._send({"kind": "copy", "text": text})

    def print(self) -> None:
        """Open the print dialogue after the next drawing."""
        self._send({"kind": "print"})

    def _become(self, person: str) -> None:
        if person != self.store.person:
            self.store, self._shared = Store(self.storage, person), {}
        if self.storage.disk:
            self.storage.set(keys.TAB, person)

    def _as_this_person(self) -> Callable[[Callable[[], object]], None]:
        """A way to act later with this person's store and shared state, unless they are removed."""
        theirs = (self.store, self._shared)

        def run(action: Callable[[], object]) -> None:
            current = (self.store, self._shared)
            if self.people.find(theirs[0].person):
                self.store, self._shared = theirs
                try:
                    action()
                finally:
                    self.store, self._shared = current

        return run

    @abstractmethod
    def _send(self, message: dict[str, Any]) -> None:
        """Pass a message to the browser."""
