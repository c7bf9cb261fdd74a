"""One person's part of the storage: the `session.store` that pages use."""

from tutor.web.store import keys
from tutor.web.store.storage import Storage


class Store:
    """Small values by key, and logs for what grows.

    Values are read before the first paint, so keep each under about 20 kB. Between two tabs the
    last write wins. A log is lines of text that are only ever added to: an append costs the same
    at any length, and two tabs lose nothing. No key starts with "@". On Binder, only the keys that
    keys.py lists outlast the launch.
    """

    def __init__(self, storage: Storage, person: str) -> None:
        self.person = person
        self._storage, self._prefix = storage, keys.prefix(person)

    def get(self, key: str) -> str | None:
        return self._storage.get(self._prefix + key)

    def set(self, key: str, value: str | None) -> None:
        """Keep a value, or with None forget it."""
        self._storage.set(self._prefix + key, value)

    def earlier(self, key: str) -> list[str]:
        """The other values that browsers held under a key, when theirs were moved to the disk."""
        return self._storage.earlier(self._prefix + key)

    def lines(self, log: str) -> list[str] | None:
        """A log's lines, or None while they are fetched: `Page.store_changed` then follows.

        The same list is returned, and grows at its end, until the log is cleared, so a reader need
        only parse what is new. Lines from different tabs are in no particular order.
        """
        return self._storage.lines(self._prefix + log)

    def append(self, log: str, *lines: str) -> None:
        """Add lines to a log, which need not have been fetched."""
        if any("\n" in line for line in lines):
            raise ValueError("a line of a log cannot hold a line break")
        self._storage.append(self._prefix + log, *lines)

    def clear(self, log: str) -> None:
        """Delete a log, in every tab."""
        self._storage.clear(self._prefix + log)
