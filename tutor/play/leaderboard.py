"""The Daily's leaderboard, shared through SQLite by every kernel of one server."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tutor.disk.folders import data_folder, private_folder
from tutor.play.daily import Result, verify
from tutor.refusal import Refusal
from tutor.text.nicknames import checked_nickname, nickname_key

VERSION = 1
PATIENCE = 30  # seconds to wait for other writers

_UNCHECKED = "another version’s computer players took part, and this copy cannot check their moves"
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS attempts (
    day TEXT NOT NULL,
    name_key TEXT NOT NULL,
    nickname TEXT NOT NULL,
    player TEXT,  -- the learner's token; NULL for a result that came by code
    score INTEGER,  -- NULL, like the rest, until the attempt is finished and verified
    us INTEGER,
    them INTEGER,
    record TEXT,
    UNIQUE (day, name_key),
    UNIQUE (day, player)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Unusable(Refusal):
    """The leaderboard's file cannot be read or written, for now or for good."""


class Ruling(NamedTuple):
    """What became of a legal result."""

    result: Result
    is_verified: bool  # This version's players made every computer move.
    objection: str | None  # Why it is not on the leaderboard.
    may_retry: bool = False  # The objection is to the leaderboard's file, and not to the game.


class Standing(NamedTuple):
    rank: int  # Equal scores share one.
    nickname: str
    score: int
    us: int
    them: int
    by_code: bool  # Played elsewhere, so that it was a first attempt is taken on trust.
    is_mine: bool


class Leaderboard:
    """One attempt a day for each nickname and each learner.

    An attempt is claimed before its first card is seen, so walking away from a bad start does not
    earn another. No method takes a score: it comes from playing the moves again.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "leaderboard.sqlite3"

    def claim(self, day: date, nickname: str, player: str) -> None:
        """Begin a player's one attempt at a day."""
        nickname = checked_nickname(nickname)
        with self._database() as database:
            if _insert(database, day, nickname, player):
                return
        if self.nickname_of(day, player) is not None:
            raise Refusal("you have already begun this Daily, and only a first attempt counts")
        raise Refusal(f"{nickname} has already played this Daily here: choose another nickname")

    def nickname_of(self, day: date, player: str) -> str | None:
        """Return the nickname under which a player began a day, if they have."""
        with self._database() as database:
            query = "SELECT nickname FROM attempts WHERE day = ? AND player = ?"
            return next((name for (name,) in database.execute(query, (str(day), player))), None)

    def enter(self, result: Result, player: str | None = None) -> Ruling:
        """Verify a result, and enter it if it counts. An impossible one raises a Refusal.

        With a `player` it ends the attempt that they claimed, or could not claim while the
        leaderboard was out of use; with none it has come by code.
        Entering the same result again changes nothing.
        """
        if not verify(result):
            return Ruling(result, False, _UNCHECKED)
        if result.record.helped:
            return Ruling(result, True, "it was played with a hint")
        try:
            stands = self._write(result, player)
        except Unusable as fault:
            return Ruling(result, True, str(fault), may_retry=True)
        late = f"only the first attempt under the name {result.nickname} counts"
        return Ruling(result, True, None if stands else late)

    def _write(self, result: Result, player: str | None) -> bool:
        game, text = result.record.game, result.record.to_text()
        nickname = checked_nickname(result.nickname)
        where = (str(result.day), nickname_key(nickname))
        with self._database() as database:
            _insert(database, result.day, nickname, player)
            database.execute(
                "UPDATE attempts SET score = ?, us = ?, them = ?, record = ?"
                " WHERE day = ? AND name_key = ? AND player IS ? AND score IS NULL",
                (game.leaderboard_score, *game.score, text, *where, player),
            )
            query = "SELECT record FROM attempts WHERE day = ? AND name_key = ?"
            (stored,) = database.execute(query, where).fetchone() or ("",)
        return _deals(stored or "") == _deals(text)

    def is_writable(self) -> bool:
        with suppress(Unusable), self._database() as database:
            database.execute(f"PRAGMA user_version = {VERSION}")
            return True
        return False

    def standings(self, day: date, player: str = "") -> list[Standing]:
        """Return a day's finished attempts, best first."""
        with self._database() as database:
            rows = database.execute(
                "SELECT rank() OVER (ORDER BY score DESC), nickname, score, us, them, player"
                " FROM attempts WHERE day = ? AND score IS NOT NULL ORDER BY score DESC, rowid",
                (str(day),),
            )
            return [
                Standing(rank, name, score, us, them, token is None, token == player)
                for rank, name, score, us, them, token in rows
            ]

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        """One transaction. The default journal also works in home folders on a network disk."""
        try:
            private_folder(self.path.parent)
            with suppress(OSError):  # One that is read-only can still be shown.
                if not self.path.exists():
                    self.path.touch()
                self.path.chmod(self.path.stat().st_mode & 0o700)
            connection = sqlite3.connect(self.path, PATIENCE, isolation_level="IMMEDIATE")
            with closing(connection), connection:
                (version,) = connection.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    raise Unusable("the leaderboard was made by a newer Euchre Tutor: update it")
                if version == 0:
                    connection.executescript(_SCHEMA)
                yield connection
        except (OSError, sqlite3.DatabaseError) as fault:
            why = fault.strerror if isinstance(fault, OSError) else fault
            raise Unusable(f"the leaderboard in {self.path} cannot be used ({why})") from fault


def _insert(database: sqlite3.Connection, day: date, nickname: str, player: str | None) -> bool:
    added = database.execute(
        "INSERT OR IGNORE INTO attempts (day, name_key, nickname, player) VALUES (?, ?, ?, ?)",
        (str(day), nickname_key(nickname), nickname, player),
    )
    return added.rowcount == 1


def _deals(record: str) -> str:
    """The part of a record that is the same whichever version wrote it."""
    return record.partition("\n\n")[2]
