"""A class file, and what anyone in the room may read from it."""

import secrets
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from tutor.lessons.answers import Answer, standing
from tutor.live.stage import Reveal, Split, Stage, Step, situation_from_json
from tutor.refusal import Refusal

VERSION = 2
APPLICATION_ID = int.from_bytes(b"Euch")
CODE_LENGTH = 8
_CODE_SIGNS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread from the back of a room


def create_class(path: Path) -> None:
    """Make an empty class file that only its owner can read, since it holds the tokens.

    If it cannot be written, this raises an OSError and leaves no file.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600, exist_ok=False)
    code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(CODE_LENGTH))
    try:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(f"PRAGMA journal_mode = WAL; BEGIN; {_script('schema')}")
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {VERSION}")
            db.execute(
                "INSERT INTO room (id, join_token, teacher_token, touched) VALUES (?, ?, ?, ?)",
                (secrets.token_hex(6), code, secrets.token_hex(24), time.time()),
            )
            db.commit()
    except sqlite3.OperationalError as error:
        for ending in ("", "-journal", "-wal", "-shm"):
            Path(f"{path}{ending}").unlink(missing_ok=True)
        raise OSError(str(error)) from error


def _script(name: str) -> str:
    return Path(__file__).with_name(f"{name}.sql").read_text(encoding="utf-8")


def _connect(uri: str) -> sqlite3.Connection:
    # A page's handlers run one at a time, but not all on one thread.
    return sqlite3.connect(uri, uri=True, timeout=20, isolation_level=None, check_same_thread=False)


class ClassFile:
    """One process's connection. A write has reached the disk by the time its method returns.

    A file of an earlier version is brought up to date. With `copy`, that and all else is done to
    a copy in memory.
    """

    def __init__(self, path: Path, copy: bool = False) -> None:
        self.path = path
        self._seen = None
        try:
            with ExitStack() as on_failure:
                self._db = _connect(f"{path.resolve().as_uri()}?mode=rw")
                on_failure.callback(self.close)
                if copy:
                    with closing(self._db) as original:
                        self._db = _connect(":memory:")
                        original.backup(self._db)
                self._bring_up_to_date()
                self._db.row_factory = sqlite3.Row
                self._db.execute("PRAGMA foreign_keys = ON")
                on_failure.pop_all()
        except sqlite3.DatabaseError as error:
            raise Refusal(f"{path} cannot be opened as a class file: {error}") from error

    @property
    def id(self) -> str:
        return str(self._value("SELECT id FROM room"))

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
        splits: dict[int, Split] = {}
        for answer in standing(self.answers(row["id"], row["number"]) if step.closed_votes else []):
            if answer.vote in step.closed_votes:
                splits.setdefault(answer.vote, Counter())[answer.call] += answer.count
        return Stage(
            lesson=row["id"],
            title=row["title"],
            size=row["size"],
            number=row["number"],
            situation=situation_from_json(row["situation"], row["rules"]),
            step=step,
            ended=bool(row["ended"]),
            splits=dict(sorted(splits.items())),
            verdict=row["verdict"] and Reveal.from_json(row["verdict"]),
        )

    def answers(self, lesson: int, hand: int | None = None) -> list[Answer]:
        """The calls made in a lesson, or on one hand of it."""
        # A removed pupil's nickname is free, so two in one lesson may have had it.
        rows = self._db.execute(
            "WITH named AS (SELECT id, nickname, row_number() OVER"
            "  (PARTITION BY nickname ORDER BY id) AS nth FROM pupils"
            "  WHERE id IN (SELECT pupil FROM votes WHERE lesson = :lesson))"
            " SELECT nickname || CASE nth WHEN 1 THEN '' ELSE ' (' || nth || ')' END AS name,"
            "  hand, call, vote, 1 FROM votes JOIN named ON named.id = pupil"
            "  WHERE lesson = :lesson AND hand = coalesce(:hand, hand)"
            " UNION ALL SELECT NULL, hand, call, vote, count FROM raised"
            "  WHERE lesson = :lesson AND hand = coalesce(:hand, hand)"
            " ORDER BY hand, vote, name, call",
            {"lesson": lesson, "hand": hand},
        )
        return [Answer(*row) for row in rows]

    def _bring_up_to_date(self) -> None:
        version = self._value("PRAGMA user_version")
        if self._value("PRAGMA application_id") != APPLICATION_ID or version < 1:
            raise Refusal(f"{self.path} is not a class file")
        if version > VERSION:
            raise Refusal(f"{self.path} is from a newer Euchre Tutor")
        for old in range(version, VERSION):
            self._db.executescript(f"BEGIN IMMEDIATE; {_script(f'from-{old}')} COMMIT;")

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
            raise Refusal(
                f"that could not be saved ({error}): check the class’s computer, and try again"
            ) from error
