"""What the teacher's pages share: they follow the class file, and work out the hand on show."""

from __future__ import annotations

from tutor.game import STANDARD, Rules
from tutor.lessons import KeyEntry, Lesson, key_entry
from tutor.live.stage import Reveal, Stage
from tutor.live.teacher import TeacherFile
from tutor.web.page import Page

POLL_SECONDS = 0.1


def worked_out(lesson: Lesson, number: int) -> tuple[KeyEntry, Reveal]:
    entry = key_entry(lesson, number)
    entry.analysis.prepare()
    return entry, Reveal.of(entry.analysis)


class FollowingPage(Page):
    """`passed` is the class file's path. `entry` holds the answer, whether revealed or not."""

    def open(self) -> None:
        self.file = TeacherFile(self.passed)
        self.stage: Stage | None = None
        self.lesson: Lesson | None = None
        self.entry: KeyEntry | None = None
        self.verdict: Reveal | None = None
        self.catch_up()
        self.session.watch(POLL_SECONDS, self.file.changed, self.catch_up)

    def close(self) -> None:
        self.file.close()

    @property
    def rules(self) -> Rules:
        return self.lesson.rules if self.lesson else STANDARD

    def catch_up(self) -> None:
        before, self.stage = self.stage, self.file.stage()
        self.room, self.pupils = self.file.room(), self.file.pupils()
        stage = self.stage
        if stage is None:
            self.lesson = self.entry = self.verdict = None
        if stage is None or _place(before) == _place(stage):
            return
        if self.lesson is None or before is None or before.lesson != stage.lesson:
            self.lesson = self.file.lesson(stage.lesson)
        lesson, self.entry, self.verdict = self.lesson, None, None

        def arrive(found: tuple[KeyEntry, Reveal]) -> None:
            if _place(self.stage) == _place(stage):
                self.entry, self.verdict = found
                self.answer_ready()

        self.session.background(lambda: worked_out(lesson, stage.number), arrive)

    def answer_ready(self) -> None:
        """React to `entry` and `verdict`, which have just arrived for the hand on show."""


def _place(stage: Stage | None) -> tuple[int, int] | None:
    return (stage.lesson, stage.number) if stage else None
