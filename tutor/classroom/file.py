"""A class file, and what anyone in the room may read from it."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tutor.classroom.stage import Reveal, Split, Stage, Step, situation_from_json
from tutor.game import Call
from tutor.refusal import Refusal

VERSION = 1
APPLICATION_ID = int.from_bytes(b"Euch")
CODE_LENGTH = 8
_CODE_SIGNS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread from the back of a room


def create_class(path: Path) -> None:
    """Make an empty class file that only its owner can read, since it holds the tokens."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(CODE_LENGTH))
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA journal_mode = WAL; BEGIN; {schema}")
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {VERSION}")
        db.execute(
            "INSERT INTO room (id, join_token, teacher_token, touched) VALUES (?, ?, ?, ?)",
            (secrets.token_hex(6), code, secrets.token_hex(24), time.time()),
        )
        db.commit()


class ClassFile:
    """One process's connection. A write has reached the disk by the time its method returns."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            # A page's handlers run one at a time, but not all on one thread.
            self._db = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode=rw",
                uri=True,
                timeout=20,
                isolation_level=None,
                check_same_thread=False,
            )
            marks = self._value("PRAGMA application_id"), self._value("PRAGMA user_version")
        except sqlite3.DatabaseError as error:
            raise Refusal(f"{path} cannot be opened as a class file: {error}") from error
        if marks != (APPLICATION_ID, VERSION):
            self.close()
            newer = marks[0] == APPLICATION_ID
            raise Refusal(
                f"{path} {'is from a newer Euchre Tutor' if newer else 'is not a class file'}"
            )
        self._db.row_factory = sqlite3.Row
        self._db.execute("PRAGMA foreign_keys = ON")
        self._seen = None
        self.id: str = self._value("SELECT id FROM room")

    def close(self) -> None:
        self._db.close()

    def changed(self) -> bool:
        """Whether another connection has written since the last call. Takes microseconds."""
        before, self._seen = self._seen, self._value("PRAGMA data_version")
        return bool(before != self._seen)

    def stage(self) -> Stage | None:
        """The hand on show, or None until a lesson starts."""
        row = self._db.execute(
            "SELECT lessons.id, title, rules, size, ended, number, situation, step, verdict"
            " FROM room JOIN lessons ON lessons.id = room.lesson"
            " JOIN hands ON hands.lesson = lessons.id AND number = lessons.hand"
        ).fetchone()
        if row is None:
            return None
        step = Step(row["step"])
        splits = {vote: self._split(row["id"], row["number"], vote) for vote in step.closed_votes}
        return Stage(
            lesson=row["id"],
            title=row["title"],
            size=row["size"],
            number=row["number"],
            situation=situation_from_json(row["situation"], row["rules"]),
            step=step,
            ended=bool(row["ended"]),
            splits={vote: split for vote, split in splits.items() if any(split.values())},
            verdict=row["verdict"] and Reveal.from_json(row["verdict"]),
        )

    def _split(self, lesson: int, hand: int, vote: int) -> Split:
        rows = self._db.execute(
            "SELECT call, sum(count) FROM (SELECT lesson, hand, vote, call, 1 AS count FROM votes"
            " UNION ALL SELECT lesson, hand, vote, call, count FROM raised)"
            " WHERE (lesson, hand, vote) = (?, ?, ?) GROUP BY call",
            (lesson, hand, vote),
        )
        return {Call(call): count for call, count in rows}

    def _value(self, query: str, *values: object) -> Any:
        row = self._db.execute(query, values).fetchone()
        return row and row[0]

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction in which what was checked stays true until it is acted on."""
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
        except sqlite3.OperationalError as error:
            raise Refusal(f"that was not saved, so please try again: {error}") from error
