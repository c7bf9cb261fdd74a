"""The store's SQLite file: its tables, and what happens when it is damaged or cannot be written."""

import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from tutor.disk.folders import private_folder

T = TypeVar("T")

FILE_NAME = "store.sqlite3"
VERSION = 1
_PATIENCE = 15  # seconds to wait for another kernel's write
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_TABLES = (
    "CREATE TABLE state (file TEXT NOT NULL, revision INTEGER NOT NULL)",
    # A deleted value stays as NULL, so that a browser's old copy cannot bring it back.
    "CREATE TABLE value (key TEXT PRIMARY KEY, text TEXT)",
    "CREATE TABLE line (id INTEGER PRIMARY KEY AUTOINCREMENT, log TEXT, text TEXT)",
    "CREATE INDEX line_by_log ON line (log, id)",
    # One row for each clearing of a log, with a short hash of each line, for the same reason.
    "CREATE TABLE clearing (id INTEGER PRIMARY KEY, log TEXT NOT NULL, hashes BLOB NOT NULL)",
    f"PRAGMA user_version = {VERSION}",
)


class Database:
    """Each transaction opens the file anew, so every kernel follows when one sets it aside.

    Once the file has refused a transaction, `fault` says why, and a copy in memory stands in. The
    journal is SQLite's default one, which also works in a home folder on a network disk.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.fault: str | None = None
        self.set_aside: Path | None = None  # where this kernel put a damaged file
        self.has_contents = False  # whether the copy in memory began from the file
        self._memory: sqlite3.Connection | None = None

    def run(self, work: Callable[[sqlite3.Connection], T], write: bool = False) -> T:
        """Run `work` as one transaction. It may be run again, so it must change nothing else."""
        if self._memory is None:
            try:
                return self._on_file(work, write)
            except (sqlite3.Error, OSError) as error:
                self.fault = getattr(error, "strerror", None) or str(error)
                self._memory = self._copy()
        return _transact(self._memory, work, write)

    def _on_file(self, work: Callable[[sqlite3.Connection], T], write: bool) -> T:
        opened = self._made()
        try:
            with closing(_connect(self.path)) as db:
                return _transact(db, work, write)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                raise
        with suppress(FileNotFoundError):  # Another kernel may have found the damage first.
            if self.path.stat().st_ino == opened:
                name = f"store-damaged-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
                self.set_aside = self.path.rename(self.path.with_stem(name))
        self._made()
        with closing(_connect(self.path)) as db:
            return _transact(db, work, write)

    def _made(self) -> int:
        """Make the file if there is none, for this account only, and return its identity."""
        if not self.path.exists():
            private_folder(self.path.parent)
            self.path.touch(0o600)
        return self.path.stat().st_ino

    def _copy(self) -> sqlite3.Connection:
        """What can still be read of the file, in memory."""
        memory = _connect(":memory:")
        with suppress(sqlite3.Error, OSError):
            if self.path.exists():
                with closing(_connect(self.path)) as db:
                    # Holding a read lock first, since a backup would wait for one for ever.
                    db.execute("BEGIN")
                    if _version(db) == VERSION and _is_sound(db):
                        db.backup(memory)
                        self.has_contents = True
        return memory


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, _PATIENCE, isolation_level=None, check_same_thread=False)
    db.text_factory = lambda data: data.decode(errors="replace")
    db.execute("PRAGMA secure_delete = ON")
    return db


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _is_sound(db: sqlite3.Connection) -> bool:
    is_whole = db.execute("PRAGMA quick_check").fetchone() == ("ok",)
    return is_whole and db.execute("SELECT 1 FROM state").fetchone() is not None


def _transact(db: sqlite3.Connection, work: Callable[[sqlite3.Connection], T], write: bool) -> T:
    with db:
        db.execute("BEGIN IMMEDIATE" if write or not _version(db) else "BEGIN")
        if (version := _version(db)) > VERSION:
            raise sqlite3.NotSupportedError("a newer Euchre Tutor wrote its store")
        if not version:
            for statement in _TABLES:
                db.execute(statement)
            db.execute("INSERT INTO state VALUES (?, 0)", [secrets.token_hex(8)])
        if write:
            db.execute("UPDATE state SET revision = revision + 1")
        return work(db)
