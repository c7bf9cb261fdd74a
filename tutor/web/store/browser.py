"""The kernel's copy of what this browser keeps in `localStorage`."""

from collections.abc import Callable, Mapping
from typing import Any

from tutor.web.store import keys


class Browser:
    """Talks to web/static/store.js.

    A browser holds 2.5 to 5 million characters. Past that, writes wait in the tab's memory and
    `full` is set.
    """

    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self.full = False
        self.values: dict[str, str] = {}
        self._send = send
        self._logs: dict[str, list[str]] = {}
        self._awaited: dict[str, list[str]] = {}  # lines appended since a log was asked for

    def set(self, key: str, value: str | None) -> None:
        if value != self.values.get(key):
            self.receive_values({key: value})
            self._send({"kind": "set", "key": key, "value": value})

    def lines(self, log: str) -> list[str] | None:
        if log not in self._logs and log not in self._awaited:
            self._awaited[log] = []
            self._send({"kind": "read", "log": log})
        return self._logs.get(log)

    def append(self, log: str, *lines: str) -> None:
        self._logs.get(log, self._awaited.get(log, [])).extend(lines)
        self._send({"kind": "append", "log": log, "lines": lines})

    def clear(self, log: str) -> None:
        self._awaited.pop(log, None)
        self._logs[log] = []
        self._send({"kind": "clear", "log": log})

    def release(self, log: str) -> None:
        """Delete what has been read of a log, but not what another tab has added since."""
        self._logs.pop(log, None)
        self._send({"kind": "release", "log": log})

    def forget(self, person: str) -> None:
        """Delete a person's values and logs."""
        for key in [key for key in self.values if keys.is_owned(key, person)]:
            self.set(key, None)
        self._logs = {log: x for log, x in self._logs.items() if not keys.is_owned(log, person)}
        self._send({"kind": "forget", "start": keys.prefix(person)})

    def connect(self, values: Mapping[str, str]) -> None:
        """Start from a browser's values, and ask again for any log that never came."""
        self.values = dict(values)
        for log in self._awaited:
            self._awaited[log] = []
            self._send({"kind": "read", "log": log})

    def receive_values(self, values: Mapping[str, str | None]) -> None:
        """Take in values from the browser."""
        for key, value in values.items():
            if value is None:
                self.values.pop(key, None)
            else:
                self.values[key] = value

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
