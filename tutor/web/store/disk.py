"""The kernel's copy of the values and logs in the data folder."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from tutor.web.store import keys
from tutor.web.store.database import Database

T = TypeVar("T")

EARLIER = "earlier "  # starts the log of the other values that browsers held under a key
_HASH_BYTES = 8


@dataclass
class _Log:
    clearing: tuple[str, int] = ("", 0)  # the file, and the last clearing of this log in it
    last: int = 0  # the id of the last line
    lines: list[str] = field(default_factory=list)


class Disk:
    """Every write is committed at once. `refresh` finds what other kernels have written."""

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.values: dict[str, str] = {}
        self._logs: dict[str, _Log] = {}
        self._state = ("", 0)
        self._has_news = False

    def save(self, values: Mapping[str, str | None], logs: Mapping[str, list[str]]) -> None:
        """Set values and add to logs, all or none."""

        def work(db: Connection) -> None:
            for key, value in values.items():
                _set(db, key, value)
            for log, lines in logs.items():
                _append(db, log, lines)

        self._write(work)

    def lines(self, log: str) -> list[str]:
        if log not in self._logs:
            self._logs[log] = _Log()
            self._read()
        return self._logs[log].lines

    def clear(self, log: str) -> None:
        self._write(lambda db: _clear(db, log))

    def forget(self, person: str) -> None:
        """Delete a person's values and logs."""

        def work(db: Connection) -> None:
            for (key,) in db.execute("SELECT key FROM value").fetchall():
                if keys.is_owned(key, person):
                    _set(db, key, None)
            for (log,) in db.execute("SELECT DISTINCT log FROM line").fetchall():
                if keys.is_owned(log.removeprefix(EARLIER), person):
                    _clear(db, log)

        self._write(work)

    def take_values(self, values: Mapping[str, str]) -> list[str]:
        """Take in a browser's values, with none overwritten, and return the keys that were new."""

        def work(db: Connection) -> list[str]:
            known = dict(db.execute("SELECT key, text FROM value"))
            for key, value in values.items():
                if key not in known:
                    _set(db, key, value)
                elif known[key] not in (None, value):
                    _take_lines(db, EARLIER + key, [json.dumps(value)])
            return [key for key in values if key not in known]

        return self._write(work)

    def take_lines(self, log: str, lines: list[str]) -> int:
        """Take in a browser's log, less what is here or was erased, and count what was new."""
        return self._write(lambda db: _take_lines(db, log, lines))

    def refresh(self) -> bool:
        """Catch up, and say whether another kernel has written since the last time."""
        if self.database.run(_state) != self._state:
            self._read()
        has_news, self._has_news = self._has_news, False
        return has_news

    def _write(self, work: Callable[[Connection], T]) -> T:
        result = self.database.run(work, write=True)
        self._state = (self._state[0], self._state[1] + 1)
        self._read()
        return result

    def _read(self) -> None:
        def work(db: Connection) -> Callable[[], None]:
            state = _state(db)
            values = dict(db.execute("SELECT key, text FROM value WHERE text IS NOT NULL"))
            news = {name: _news(db, state[0], name, log) for name, log in self._logs.items()}

            def keep() -> None:
                self._has_news |= state != self._state
                self._state, self.values = state, values
                for name, (log, rows) in news.items():
                    self._logs[name] = log
                    log.lines += [text for _, text in rows]
                    log.last = rows[-1][0] if rows else log.last

            return keep

        self.database.run(work)()


def _state(db: Connection) -> tuple[str, int]:
    file, revision = db.execute("SELECT file, revision FROM state").fetchone()
    return file, revision


def _news(db: Connection, file: str, name: str, log: _Log) -> tuple[_Log, list[tuple[int, str]]]:
    """The log to add to, which is a new one if it was cleared, and the rows that it lacks."""
    (cleared,) = db.execute("SELECT max(id) FROM clearing WHERE log = ?", [name]).fetchone()
    if log.clearing != (file, cleared or 0):
        log = _Log((file, cleared or 0))
    query = "SELECT id, text FROM line WHERE log = ? AND id > ? ORDER BY id"
    return log, db.execute(query, [name, log.last]).fetchall()


def _set(db: Connection, key: str, value: str | None) -> None:
    db.execute("REPLACE INTO value VALUES (?, ?)", [key, value and _whole(value)])


def _append(db: Connection, log: str, lines: Iterable[str]) -> None:
    db.executemany("INSERT INTO line (log, text) VALUES (?, ?)", [(log, _whole(x)) for x in lines])


def _stored(db: Connection, log: str) -> list[str]:
    return [text for (text,) in db.execute("SELECT text FROM line WHERE log = ?", [log])]


def _clear(db: Connection, log: str) -> None:
    hashes = b"".join(map(_hash, _stored(db, log)))
    db.execute("INSERT INTO clearing (log, hashes) VALUES (?, ?)", [log, hashes])
    db.execute("DELETE FROM line WHERE log = ?", [log])


def _take_lines(db: Connection, log: str, lines: list[str]) -> int:
    # Counted, since a log may rightly say a thing twice: keep a lesson, forget it, keep it.
    known = Counter(map(_hash, _stored(db, log)))
    for (hashes,) in db.execute("SELECT hashes FROM clearing WHERE log = ?", [log]):
        known.update(hashes[at : at + _HASH_BYTES] for at in range(0, len(hashes), _HASH_BYTES))
    new = []
    for line in lines:
        known[mark := _hash(line)] -= 1
        if known[mark] < 0:
            new.append(line)
    _append(db, log, new)
    return len(new)


def _hash(line: str) -> bytes:
    return hashlib.blake2b(line.encode(errors="replace"), digest_size=_HASH_BYTES).digest()


def _whole(text: str) -> str:
    """A browser can send half an emoji, which SQLite refuses."""
    return text.encode(errors="replace").decode()
