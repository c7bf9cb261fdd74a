"""What the teacher, and the server on the teacher's behalf, can do to a class."""

import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from tutor.classroom.file import ClassFile
from tutor.classroom.stage import Reveal, Split, Stage, Step, situation_to_json
from tutor.game import Call
from tutor.lessons import Answer, Lesson, read_lesson, write_lesson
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

    def room(self) -> Room:
        row = self._db.execute("SELECT * FROM room").fetchone()
        return Room(**{name: row[name] for name in Room.__annotations__})

    def open_room(self, address: str, pupil_port: int, teacher_port: int) -> None:
        with self._acting() as db:
            db.execute(
                "UPDATE room SET address = ?, pupil_port = ?, teacher_port = ?",
                (address, pupil_port, teacher_port),
            )

    def lock(self, locked: bool) -> None:
        with self._acting() as db:
            db.execute("UPDATE room SET locked = ?", (locked,))

    def pupils(self) -> list[Pupil]:
        rows = self._db.execute("SELECT id, nickname, secret IS NULL FROM pupils ORDER BY folded")
        return [Pupil(*row) for row in rows]

    def release(self, pupil: int) -> None:
        """Sign a pupil out, so that whoever next types the nickname takes it, with its votes."""
        with self._acting() as db:
            db.execute("UPDATE pupils SET secret = NULL WHERE id = ?", (pupil,))

    def remove(self, pupil: int) -> None:
        """Delete a pupil and their votes."""
        with self._acting() as db:
            db.execute("DELETE FROM pupils WHERE id = ?", (pupil,))

    def start(self, lesson: Lesson) -> None:
        """Put a lesson's first hand to the vote. Earlier lessons' votes are kept."""
        text, rules = write_lesson(lesson), lesson.rules.to_text()
        with self._acting() as db:
            row = db.execute(
                "INSERT INTO lessons (title, rules, size, text, started) VALUES (?, ?, ?, ?, ?)",
                (lesson.title, rules, len(lesson.situations), text, time.time()),
            ).lastrowid
            db.executemany(
                "INSERT INTO hands (lesson, number, situation) VALUES (?, ?, ?)",
                [(row, n, situation_to_json(lesson.situation(n))) for n in lesson.numbers],
            )
            db.execute("UPDATE room SET lesson = ?", (row,))

    def lesson(self, lesson: int) -> Lesson:
        return read_lesson(self._value("SELECT text FROM lessons WHERE id = ?", lesson))

    def has_begun(self, lesson: Lesson) -> bool:
        texts = self._db.execute("SELECT text FROM lessons").fetchall()
        return any(read_lesson(text).code == lesson.code for (text,) in texts)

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

    def raised(self, stage: Stage) -> Split:
        """The show of hands in the open vote."""
        rows = self._db.execute(
            "SELECT call, count FROM raised WHERE (lesson, hand, vote) = (?, ?, ?)",
            (stage.lesson, stage.number, stage.open_vote),
        )
        return {Call(call): count for call, count in rows}

    def turnout(self, stage: Stage) -> int:
        """How many devices have taken part in the open vote."""
        query = "SELECT count(*) FROM votes WHERE (lesson, hand, vote) = (?, ?, ?)"
        return int(self._value(query, stage.lesson, stage.number, stage.open_vote))

    def answers(self, lesson: int) -> list[Answer]:
        rows = self._db.execute(
            "SELECT nickname, hand, call, vote, 1 FROM votes JOIN pupils ON pupils.id = pupil"
            " WHERE lesson = :id"
            " UNION ALL SELECT NULL, hand, call, vote, count FROM raised WHERE lesson = :id"
            " ORDER BY hand, vote, nickname, call",
            {"id": lesson},
        )
        return [Answer(*row) for row in rows]

    @contextmanager
    def _acting(self) -> Iterator[sqlite3.Connection]:
        with self._writing() as db:
            yield db
            db.execute("UPDATE room SET touched = ?", (time.time(),))

    @contextmanager
    def _acting_at(self, key: str) -> Iterator[Stage]:
        with self._acting():
            stage = self.stage()
            if stage is None or stage.key != key:
                raise Refusal("the class had already moved on, from another of your windows")
            yield stage
