"""The kernel's copy of what this browser keeps in `localStorage`."""

from collections.abc import Callable, Mapping
from typing import Any

from tutor.refusal import Refusal


class Store:
    """Small values by key, and logs for what grows.

    Values arrive before the first paint, so keep each under about 20 kB. Between two tabs the
    last write wins. A log is lines of text that are only ever added to: an append costs the same
    at any length, and two tabs lose nothing. A browser holds 2.5 to 5 million characters in all.
    When it is full, writes are kept in memory, `full` is set and the learner is told.
    """

    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self.full = False
        self._send = send
        self._values: dict[str, str] = {}
        self._logs: dict[str, list[str]] = {}
        self._awaited: dict[str, list[str]] = {}  # lines appended since a log was asked for

    def get(self, key: str) -> str | None:
        return self._values.get(key)

    def set(self, key: str, value: str | None) -> None:
        """Keep a value, or with None forget it."""
        if value != self.get(key):
            self.receive_values({key: value})
            self._send({"kind": "set", "key": key, "value": value})

    def lines(self, log: str) -> list[str] | None:
        """A log's lines, or None while they are fetched: `Page.store_changed` then follows.

        The same list is returned, and grows at its end, until the log is cleared, so a reader need
        only parse what is new. Lines from different tabs are in no particular order.
        """
        if log not in self._logs and log not in self._awaited:
            self._awaited[log] = []
            self._send({"kind": "read", "log": log})
        return self._logs.get(log)

    def append(self, log: str, *lines: str) -> None:
        """Add lines to a log, which need not have been fetched."""
        if any("\n" in line for line in lines):
            raise Refusal("a line of a log cannot hold a line break")
        self._logs.get(log, self._awaited.get(log, [])).extend(lines)
        self._send({"kind": "append", "log": log, "lines": lines})

    def clear(self, log: str) -> None:
        """Delete a log, in every tab."""
        self._awaited.pop(log, None)
        self._logs[log] = []
        self._send({"kind": "clear", "log": log})

    def connect(self, values: Mapping[str, str]) -> None:
        """Start from a browser's values, and ask again for any log that never came."""
        self._values = dict(values)
        for log in self._awaited:
            self._awaited[log] = []
            self._send({"kind": "read", "log": log})

    def receive_values(self, values: Mapping[str, str | None]) -> None:
        """Take in values from the browser."""
        for key, value in values.items():
            if value is None:
                self._values.pop(key, None)
            else:
                self._values[key] = value

    def receive_log(self, log: str, lines: list[str]) -> None:
        """Take in a log that was asked for."""
        if log in self._awaited:
            self._logs[log] = lines + self._awaited.pop(log)

    def receive_lines(self, log: str, lines: list[str] | None) -> None:
        """Take in the lines that another tab has added, or None if it cleared the log."""
        if lines is None:
            self._logs.pop(log, None)
        elif log in self._logs:
            self._logs[log].extend(lines)
