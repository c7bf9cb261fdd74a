"""What the teacher's pages share: they follow the class file, and work out the hand on show."""

from __future__ import annotations

from tutor.classroom.stage import Stage, Verdict
from tutor.classroom.teacher import TeacherDesk
from tutor.flows.page import Page
from tutor.game import STANDARD, Rules
from tutor.lessons import KeyEntry, Lesson, key_entry

POLL_SECONDS = 0.1


def worked_out(lesson: Lesson, number: int) -> tuple[KeyEntry, Verdict]:
    entry = key_entry(lesson, number)
    entry.analysis.prepare()
    return entry, Verdict.of(entry.analysis)


class FollowingPage(Page):
    """`passed` is the class file's path. `entry` holds the answer, whether revealed or not."""

    def open(self) -> None:
        self.desk = TeacherDesk(self.passed)
        self.stage: Stage | None = None
        self.lesson: Lesson | None = None
        self.entry: KeyEntry | None = None
        self.verdict: Verdict | None = None
        self.catch_up()
        self.session.watch(POLL_SECONDS, self.desk.changed, self.catch_up)

    def close(self) -> None:
        self.desk.close()

    @property
    def rules(self) -> Rules:
        return self.lesson.rules if self.lesson else STANDARD

    def catch_up(self) -> None:
        before, self.stage = self.stage, self.desk.stage()
        self.room, self.pupils = self.desk.room(), self.desk.pupils()
        stage = self.stage
        if stage is None or _place(before) == _place(stage):
            return
        if self.lesson is None or before is None or before.lesson != stage.lesson:
            self.lesson = self.desk.lesson(stage.lesson)
        lesson, self.entry, self.verdict = self.lesson, None, None

        def arrive(found: tuple[KeyEntry, Verdict]) -> None:
            if _place(self.stage) == _place(stage):
                self.entry, self.verdict = found
                self.answer_ready()

        self.session.background(lambda: worked_out(lesson, stage.number), arrive)

    def answer_ready(self) -> None:
        """React to `entry` and `verdict`, which have just arrived for the hand on show."""


def _place(stage: Stage | None) -> tuple[int, int] | None:
    return (stage.lesson, stage.number) if stage else None
