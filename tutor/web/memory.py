"""A session with no browser, threads or clock, for testing pages."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from tutor.web.session import Cancel, Session, address

T = TypeVar("T")


class MemorySession(Session):
    """Records what a page asks for. Nothing happens later until the test calls `settle` or `wait`.

    >>> session = MemorySession()
    >>> _ = session.later(2, lambda: session.announce("Your lead"))
    >>> session.wait(2)
    >>> session.sent("announce")
    [{'kind': 'announce', 'text': 'Your lead'}]

    To test a reload, open a new page on the same session.
    """

    url = "http://localhost:8866/"

    def __init__(self) -> None:
        super().__init__()
        self.went: str | None = None  # the address given to `go`
        self.passed: object = None
        self.replaced: dict[str, str] = {}  # the parameters given to `replace`
        self.downloads: dict[str, bytes] = {}
        self._messages: list[dict[str, Any]] = []
        self._saved_logs: dict[str, list[str]] = {}
        self._now = 0.0
        self._timers: dict[object, tuple[float, Callable[[], object]]] = {}
        self._jobs: list[tuple[Callable[[], object], bool]] = []

    def sent(self, kind: str) -> list[dict[str, Any]]:
        """The messages of one kind so far: "announce", "tell", "copy", "print" and so on."""
        return [message for message in self._messages if message["kind"] == kind]

    def settle(self) -> None:
        """Finish all background work."""
        while self._jobs:
            self._jobs.pop(0)[0]()

    def wait(self, seconds: float) -> None:
        """Let time pass, running the background work and timers that fall due."""
        end = self._now + seconds
        self.settle()
        while due := [key for key, (when, _) in self._timers.items() if when <= end]:
            self._now, action = self._timers.pop(min(due, key=lambda key: self._timers[key][0]))
            action()
            self.settle()
        self._now = end

    def go(self, route: str, passed: object = None, **params: object) -> None:
        self.went, self.passed = address(route, **params), passed
        self._timers.clear()
        self._jobs = [(job, lasting) for job, lasting in self._jobs if lasting]

    def switch(self, person: str, then: str | None = None) -> None:
        self.go("")
        self.went = then
        self._become(person)

    def replace(self, **params: object) -> None:
        self.replaced = {name: str(value) for name, value in params.items() if value is not None}

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        def cancel() -> None:
            self._timers.pop(cancel, None)

        self._timers[cancel] = (self._now + seconds, action)
        return cancel

    def background(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        lasting: bool = False,
    ) -> None:
        as_owner = self._as_this_person()
        self._jobs.append((lambda: as_owner(partial(done, work())) if done else work(), lasting))

    def _send(self, message: dict[str, Any]) -> None:
        self._messages.append(message)
        match message:
            case {"kind": "download", "name": name, "content": content}:
                self.downloads[name] = content
            case {"kind": "append", "log": log, "lines": lines}:
                self._saved_logs.setdefault(log, []).extend(lines)
            case {"kind": "read", "log": log}:
                self.storage.browser.receive_log(log, self._saved_logs.get(log, []))
