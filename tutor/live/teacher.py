"""What the teacher, and the server on the teacher's behalf, can do to a class."""

import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tutor.game import Call
from tutor.lessons import Lesson, read_lesson, write_lesson
from tutor.live.file import ClassFile
from tutor.live.stage import Reveal, Split, Stage, Step, situation_from_json, situation_to_json
from tutor.refusal import Refusal

MAX_RAISED = 999


@dataclass(frozen=True)
class Room:
    join_token: str
    teacher_token: str
    pupil_port: int | None
    teacher_port: int | None
    address: str
    locked: bool
    touched: float
    asking: bool  # whether the teacher has yet to say, after a restart, which class this is

    @property
    def join_link(self) -> str:
        return f"{self.address}?token={self.join_token}"


@dataclass(frozen=True)
class Pupil:
    id: int
    nickname: str
    is_released: bool


@dataclass(frozen=True)
class Taught:
    """A lesson in which somebody voted."""

    id: int
    title: str
    started: float

    @property
    def when(self) -> str:
        return time.strftime("%d %B %Y, %H:%M", time.localtime(self.started)).lstrip("0")


class TeacherFile(ClassFile):
    """Each move names the stage that the teacher saw, and is refused if the class has left it."""

    @classmethod
    def checked_copy(cls, path: Path) -> Self:
        """A copy in memory, refused unless all of it can be read. The file is left as it is."""
        file = cls(path, copy=True)
        try:
            file._read_through()
        except (sqlite3.DatabaseError, ValueError, TypeError) as error:
            file.close()
            raise Refusal(f"{path} is damaged") from error
        return file

    def room(self) -> Room:
        row = self._db.execute("SELECT * FROM room").fetchone()
        return Room(**{name: row[name] for name in Room.__annotations__})

    def open_room(self, address: str, pupil_port: int | None, teacher_port: int | None) -> None:
        with self._acting() as db:
            db.execute(
                "UPDATE room SET address = ?, pupil_port = ?, teacher_port = ?",
                (address, pupil_port, teacher_port),
            )

    def ask_which_class(self, opening: Lesson | None) -> None:
        """Hold newcomers and the teacher's moves until the teacher says which class this is.

        Pupils who had joined may vote meanwhile. A new class would begin with `opening`.
        """
        with self._writing() as db:
            if not self.room().asking and (self.pupils() or self.stage()):
                db.execute(
                    "INSERT INTO votes_at_stop SELECT votes.* FROM votes JOIN room USING (lesson)"
                )
                db.execute("UPDATE room SET asking = 1")
            db.execute("UPDATE room SET opening = ?", (opening and self._begun(opening),))

    def go_on(self) -> None:
        """It is the same class."""
        with self._answering():
            pass

    def begin_new_class(self) -> None:
        """It is another class. The last one's lesson ends as it stood, and its pupils leave."""
        with self._answering() as db:
            db.execute("DELETE FROM votes WHERE lesson = (SELECT lesson FROM room)")
            db.execute("INSERT INTO votes SELECT * FROM votes_at_stop")
            db.execute("UPDATE lessons SET ended = 1")
            db.execute("UPDATE room SET lesson = NULL, locked = 0")
            for pupil in self.pupils():
                self._remove(pupil.id)
            if opening := self._value("SELECT opening FROM room"):
                self._start(self.lesson(opening))

    def lock(self, locked: bool) -> None:
        with self._acting() as db:
            db.execute("UPDATE room SET locked = ?", (locked,))

    def pupils(self) -> list[Pupil]:
        rows = self._db.execute(
            "SELECT id, nickname, secret IS NULL FROM pupils WHERE folded NOT NULL ORDER BY folded"
        )
        return [Pupil(*row) for row in rows]

    def release(self, pupil: int) -> None:
        """Sign a pupil out, so that whoever next types the nickname takes it, with its votes."""
        with self._acting() as db:
            db.execute("UPDATE pupils SET secret = NULL WHERE id = ?", (pupil,))

    def remove(self, pupil: int) -> None:
        """Take a pupil out of the class and of the lesson under way. Earlier votes are kept."""
        with self._acting():
            self._remove(pupil)

    def start(self, lesson: Lesson) -> None:
        """Put a lesson's first hand to the vote. Earlier lessons' votes are kept."""
        with self._acting():
            self._start(lesson)

    def lesson(self, lesson: int) -> Lesson:
        return read_lesson(self._value("SELECT text FROM lessons WHERE id = ?", lesson))

    def has_begun(self, lesson: Lesson) -> bool:
        return self._begun(lesson) is not None

    def taught(self) -> list[Taught]:
        rows = self._db.execute(
            "SELECT id, title, started FROM lessons WHERE id IN"
            " (SELECT lesson FROM votes UNION SELECT lesson FROM raised) ORDER BY id DESC"
        )
        return [Taught(*row) for row in rows]

    def step(self, key: str, step: Step, verdict: Reveal | None = None) -> None:
        """Move the hand on show to another step. A reveal brings the verdict, and is final."""
        with self._acting_at(key) as stage:
            if stage.step is Step.REVEAL:
                raise Refusal("this hand has been revealed, so its votes are final")
            if (step is Step.REVEAL) != (verdict is not None):
                raise Refusal("a verdict comes with the reveal, and only then")
            self._db.execute(
                "UPDATE hands SET step = ?, verdict = ? WHERE (lesson, number) = (?, ?)",
                (step, verdict and verdict.to_json(), stage.lesson, stage.number),
            )

    def show(self, key: str, number: int) -> None:
        """Show another hand, at whichever step it was left."""
        with self._acting_at(key) as stage:
            if not 1 <= number <= stage.size:
                raise Refusal(f"this lesson has hands 1 to {stage.size}, and no {number}")
            self._db.execute(
                "UPDATE lessons SET hand = ?, ended = 0 WHERE id = ?", (number, stage.lesson)
            )

    def end(self, key: str) -> None:
        with self._acting_at(key) as stage:
            self._db.execute("UPDATE lessons SET ended = 1 WHERE id = ?", (stage.lesson,))

    def count_hands(self, key: str, counts: Mapping[Call, int]) -> None:
        """Record a show of hands for the open vote, in place of any earlier one."""
        with self._acting_at(key) as stage:
            if stage.open_vote is None:
                raise Refusal("no vote is open")
            for call, count in counts.items():
                if call not in stage.situation.legal_calls():
                    raise Refusal(f"{call} is not allowed on this hand")
                if not 0 <= count <= MAX_RAISED:
                    raise Refusal(f"a show of hands is a whole number from 0 to {MAX_RAISED}")
            at = stage.lesson, stage.number, stage.open_vote
            self._db.execute("DELETE FROM raised WHERE (lesson, hand, vote) = (?, ?, ?)", at)
            self._db.executemany(
                "INSERT INTO raised VALUES (?, ?, ?, ?, ?)",
                [(*at, call, count) for call, count in counts.items() if count],
            )

    def raised(self, stage: Stage, vote: int | None) -> Split:
        """The show of hands in one vote on the hand on show."""
        rows = self._db.execute(
            "SELECT call, count FROM raised WHERE (lesson, hand, vote) = (?, ?, ?)",
            (stage.lesson, stage.number, vote),
        )
        return {Call(call): count for call, count in rows}

    def turnout(self, stage: Stage) -> tuple[int, int]:
        """How many have used a device in the open vote, and how many have or still could."""
        voted, expected = self._db.execute(
            "SELECT count(call), count(*) FROM pupils LEFT JOIN votes"
            " ON (lesson, hand, vote, pupil) = (?, ?, ?, pupils.id)"
            " WHERE secret NOT NULL OR call NOT NULL",
            (stage.lesson, stage.number, stage.open_vote),
        ).fetchone()
        return voted, expected

    def _begun(self, lesson: Lesson) -> int | None:
        rows = self._db.execute("SELECT id, text FROM lessons ORDER BY id DESC").fetchall()
        return next((row for row, text in rows if read_lesson(text).code == lesson.code), None)

    def _start(self, lesson: Lesson) -> None:
        text, rules = write_lesson(lesson), lesson.rules.to_text()
        row = self._db.execute(
            "INSERT INTO lessons (title, rules, size, text, started) VALUES (?, ?, ?, ?, ?)",
            (lesson.title, rules, len(lesson.situations), text, time.time()),
        ).lastrowid
        self._db.executemany(
            "INSERT INTO hands (lesson, number, situation) VALUES (?, ?, ?)",
            [(row, n, situation_to_json(lesson.situation(n))) for n in lesson.numbers],
        )
        self._db.execute("UPDATE room SET lesson = ?", (row,))

    def _remove(self, pupil: int) -> None:
        if (stage := self.stage()) and not stage.ended:
            for table in ("votes", "votes_at_stop"):
                query = f"DELETE FROM {table} WHERE (lesson, pupil) = (?, ?)"
                self._db.execute(query, (stage.lesson, pupil))
        self._db.execute("UPDATE pupils SET folded = NULL, secret = NULL WHERE id = ?", (pupil,))
        self._db.execute(
            "DELETE FROM pupils WHERE folded IS NULL AND id NOT IN (SELECT pupil FROM votes)"
        )

    def _read_through(self) -> None:
        """SQLite checks its own structure, but not the text that it holds."""
        if (finding := self._value("PRAGMA integrity_check")) != "ok":
            raise sqlite3.DatabaseError(finding)
        self.room()
        for lesson, rules in self._db.execute("SELECT id, rules FROM lessons").fetchall():
            self.lesson(lesson)
            self.answers(lesson)
            hands = "SELECT situation, verdict FROM hands WHERE lesson = ?"
            for situation, verdict in self._db.execute(hands, (lesson,)):
                situation_from_json(situation, rules)
                if verdict:
                    Reveal.from_json(verdict)

    @contextmanager
    def _answering(self) -> Iterator[sqlite3.Connection]:
        with self._acting() as db:
            if not self.room().asking:
                raise Refusal("that was answered already, from another of your windows")
            yield db
            db.execute("DELETE FROM votes_at_stop")
            db.execute("UPDATE room SET asking = 0")

    @contextmanager
    def _acting(self) -> Iterator[sqlite3.Connection]:
        with self._writing() as db:
            yield db
            db.execute("UPDATE room SET touched = ?", (time.time(),))

    @contextmanager
    def _acting_at(self, key: str) -> Iterator[Stage]:
        with self._acting():
            stage = self.stage()
            if self.room().asking:
                raise Refusal("first say whether this is the same class or a new one")
            if stage is None or stage.key != key:
                raise Refusal("the class had already moved on, from another of your windows")
            yield stage
