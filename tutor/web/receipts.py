"""Saves on their way to the browser, kept until it says that they arrived."""

from collections import deque
from typing import Any

_WRITES = ("set", "append", "clear", "release", "forget")


class Receipts:
    """Numbers one view's writes. The view applies each once, in order, and quotes the last.

    >>> receipts = Receipts()
    >>> receipts.number([{"kind": "clear", "log": "a"}, {"kind": "clear", "log": "b"}])
    >>> receipts.confirm(1)
    >>> list(receipts.unconfirmed)
    [{'kind': 'clear', 'log': 'b', 'serial': 2}]
    """

    def __init__(self) -> None:
        self.unconfirmed: deque[dict[str, Any]] = deque()
        self._count = 0

    def number(self, messages: list[dict[str, Any]]) -> None:
        """Give each write its serial, and each read that of the write that it must follow."""
        for message in messages:
            if message["kind"] in _WRITES:
                message["serial"] = self._count = self._count + 1
                self.unconfirmed.append(message)
            elif message["kind"] == "read":
                message["after"] = self._count

    def confirm(self, serial: int | None) -> None:
        """Forget the writes up to `serial`, or all of them for a client that quotes none."""
        while self.unconfirmed and (serial is None or self.unconfirmed[0]["serial"] <= serial):
            self.unconfirmed.popleft()

    def brought_up_to_date(self, values: dict[str, str]) -> dict[str, str]:
        """The browser's values as they will be once the unconfirmed writes have arrived."""
        newer = {m["key"]: m["value"] for m in self.unconfirmed if m["kind"] == "set"}
        return {key: value for key, value in (values | newer).items() if value is not None}
