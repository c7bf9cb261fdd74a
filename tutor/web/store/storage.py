"""Sends each key to its place, and moves to the disk what a browser should no longer hold."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tutor.refusal import Refusal
from tutor.web.store import keys
from tutor.web.store.browser import Browser
from tutor.web.store.disk import EARLIER, Disk

_DAMAGED = keys.COMMON + "damaged"
FIRST_GONE = keys.COMMON + "people-first-gone"


class Storage:
    """Everyone's values and logs: in `folder` if there is one, and otherwise in the browser.

    On Binder the folder ends with the launch, so the browser keeps whatever holds no name. While
    the folder cannot be written, the browser keeps a copy of each write for a later visit to move.
    """

    def __init__(
        self,
        send: Callable[[dict[str, Any]], None],
        folder: Path | None = None,
        on_binder: bool = False,
    ) -> None:
        self.browser = Browser(send)
        self.disk = Disk(folder) if folder else None
        self._on_binder = on_binder
        self._moving: set[str] = set()  # logs on their way from the browser to the disk
        self._holds = 0
        self._held_values: dict[str, str | None] = {}
        self._held_lines: dict[str, list[str]] = {}

    @property
    def fault(self) -> str | None:
        """Why the data folder cannot be used, if it cannot."""
        if self.disk and (database := self.disk.database).fault:
            return f"{database.path.parent} cannot be written ({database.fault})"
        return None

    @property
    def damaged(self) -> str | None:
        """Where a damaged file was put, until someone has been told."""
        return self.get(_DAMAGED)

    @damaged.setter
    def damaged(self, path: str | None) -> None:
        self.set(_DAMAGED, path)

    def get(self, key: str) -> str | None:
        return self._held_values.get(key, self._place(key).values.get(key))

    def starting(self, start: str) -> list[str]:
        """The keys that have a value and begin with `start`, in order."""
        places = (self.browser.values, self.disk.values if self.disk else {}, self._held_values)
        found = {key for values in places for key in values if key.startswith(start)}
        return sorted(key for key in found if self.get(key) is not None)

    def set(self, key: str, value: str | None) -> None:
        if self._place(key) is self.browser:
            self.browser.set(key, value)
        elif value != self.get(key):
            with self.holding():
                self._held_values[key] = value

    def earlier(self, key: str) -> list[str]:
        return [json.loads(line) for line in self.disk.lines(EARLIER + key)] if self.disk else []

    def lines(self, log: str) -> list[str] | None:
        if log in self._held_lines:
            self._save()
        return None if log in self._moving else self._place(log).lines(log)

    def append(self, log: str, *lines: str) -> None:
        if self._place(log) is self.browser:
            self.browser.append(log, *lines)
        else:
            with self.holding():
                self._held_lines.setdefault(log, []).extend(lines)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Commit the writes made inside at the end, together: each commit waits for the disk."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            if not self._holds:
                self._save()

    def clear(self, log: str) -> None:
        self._erase(lambda: self._place(log).clear(log))
        if log in self._moving or self._needs_copy(log):
            self._moving.discard(log)
            self.browser.clear(log)

    def forget(self, person: str) -> None:
        if disk := self.disk:
            self._erase(lambda: disk.forget(person))
        self.browser.forget(person)

    def refresh(self) -> bool:
        """Catch up with other kernels, and say whether there was any news."""
        if self.disk is None:
            return False
        has_news, database = self.disk.refresh(), self.disk.database
        if database.set_aside:
            self.damaged, has_news = str(database.set_aside), True
            database.set_aside = None
        return has_news

    def connect(self, values: Mapping[str, str]) -> None:
        """Meet a browser. It gives up its copy of a thing only once the disk has that thing."""
        self.browser.connect(values)
        if self.disk is None:
            return
        self.refresh()
        found = {key: value for key, value in values.items() if self._place(key) is self.disk}
        if old := {key: value for key, value in found.items() if not key.startswith(keys.UNSAVED)}:
            self._arrived(self.disk.take_values(old))
        for key in found.keys() - old.keys():
            with suppress(json.JSONDecodeError):
                self.disk.save({key.removeprefix(keys.UNSAVED): json.loads(found[key])}, {})
        for key in [] if self.fault and not self._on_binder else found:
            self.browser.set(key, None)
        for log in values.get(keys.LOGS, "").splitlines():
            if self._place(log) is self.disk:
                self._moving.add(log)
                self._move(log)

    def receive(self, message: Mapping[str, Any]) -> None:
        """Take in a message from web/static/store.js."""
        match message["kind"]:
            case "full":
                self.browser.full = message["full"]
            case "values":
                self.browser.receive_values(message["values"])
            case "lines":
                self.browser.receive_lines(message["log"], message["lines"])
            case "log":
                self.browser.receive_log(message["log"], message["lines"])
                if message["log"] in self._moving:
                    self._move(message["log"])

    def _save(self) -> None:
        values, logs = self._held_values, self._held_lines
        self._held_values, self._held_lines = {}, {}
        if self.disk and (values or logs):
            self.disk.save(values, logs)
        for key in filter(self._needs_copy, values):
            self.browser.set(keys.UNSAVED + key, json.dumps(values[key]))
        for log in filter(self._needs_copy, logs):
            self.browser.append(log, *logs[log])

    def _move(self, log: str) -> None:
        if self.disk and (lines := self.browser.lines(log)) is not None:
            self._moving.remove(log)
            if self.disk.take_lines(log, lines):
                self._arrived([log])
            if not self._needs_copy(log):
                self.browser.release(log)

    def _arrived(self, new: list[str]) -> None:
        """Work of the first person's needs an owner, even if they have been removed."""
        if any(keys.is_owned(key, keys.FIRST) for key in new):
            self.set(FIRST_GONE, None)

    def _place(self, key: str) -> Browser | Disk:
        if self.disk is None or keys.stays_in_browser(key, self._on_binder):
            return self.browser
        return self.disk

    def _needs_copy(self, key: str) -> bool:
        return bool(self.fault) and not self._on_binder and self._place(key) is self.disk

    def _erase(self, erase: Callable[[], None]) -> None:
        """Erasing only the copy in memory would be undone by the next visit, so it is refused."""
        self._save()
        if not self._is_stuck():
            erase()
        if self._is_stuck():  # which the attempt itself may have shown
            raise Refusal(f"this cannot be erased for good while {self.fault}")

    def _is_stuck(self) -> bool:
        return bool(self.fault and self.disk and self.disk.database.has_contents)
