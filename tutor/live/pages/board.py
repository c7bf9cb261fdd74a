"""The teacher's main page. It paces the class, and everything on it is fit for the projector."""

from __future__ import annotations

from functools import cached_property

import segno

from tutor.lessons import Lesson, open_lesson, ready_lessons
from tutor.lessons.library import read_lesson_bytes
from tutor.lessons.pages.settling import Settling
from tutor.lessons.text import MAX_BYTES
from tutor.live.folder import taught_before
from tutor.live.pages.following import FollowingPage
from tutor.live.pages.own import as_saved, own_lessons
from tutor.live.stage import Split, Stage, Step
from tutor.live.teacher import MAX_RAISED, Taught
from tutor.refusal import Refusal
from tutor.web.page import Fields, Upload


class BoardPage(FollowingPage):
    template = "live/board.html"
    title = "Live class"
    max_raised = MAX_RAISED
    max_bytes = MAX_BYTES

    def open(self) -> None:
        self.ready = ready_lessons()
        self.own = own_lessons()
        self.settling: Settling | None = None
        self._settling_at = ""
        self.counts_hands = False  # once the teacher has, the fields for it stay open
        self.whys = 0  # each press since the last move scrolls down to the reasons
        self._reveal_at: str | None = None  # the stage whose reveal waits for Hard
        self.skipped: list[str] = []  # a sentence for each class file that cannot be read
        super().open()

    def catch_up(self) -> None:
        super().catch_up()
        stage = self.stage
        self.present = sum(not pupil.is_released for pupil in self.pupils)
        self.voted, self.expected = self.file.turnout(stage) if stage else (0, 0)
        self.raised = self.file.raised(stage, stage.open_vote) if stage else {}
        self.first_raised = self.file.raised(stage, 1) if stage else {}
        if stage is None or stage.key != self._reveal_at:
            self._reveal_at = None
        if self.settling and not (stage and stage.key == self._settling_at):
            self.on_watch()

    @property
    def can_settle(self) -> bool:
        """Whether Hard's estimates may be watched, which gives the answer away bit by bit."""
        return bool(self.lesson and self.lesson.settle and self.stage and not self.stage.open_vote)

    @cached_property
    def qr_code(self) -> str:
        return segno.make_qr(self.room.join_link).svg_data_uri(light="#fff", omitsize=True)

    @property
    def is_thinking(self) -> bool:
        return self.stage is not None and self._reveal_at == self.stage.key

    @property
    def taught(self) -> list[Taught]:
        return self.file.taught()

    @cached_property
    def other_classes(self) -> list[tuple[str, Taught]]:
        """Lessons of earlier classes on this computer, by their files' names."""
        found = taught_before(self.skipped.append)
        return [(path.name, taught) for path, taught in found if path != self.file.path]

    def on_same_class(self) -> None:
        self.file.go_on()
        self.catch_up()

    def on_new_class(self) -> None:
        self.file.begin_new_class()
        self.catch_up()

    def on_start(self, name: str) -> None:
        self._start(open_lesson(name))

    def on_own(self, place: str) -> None:
        self._start(self.own[int(place)])

    def on_paste(self, fields: Fields) -> None:
        self._start(as_saved(open_lesson(fields.get("lesson", ""))))

    def on_load(self, files: list[Upload]) -> None:
        self._start(read_lesson_bytes(files[0].read(), files[0].name))

    def on_move(self, fields: Fields) -> None:
        """Keep the show of hands, then go `to` a step, a hand's number or the end, if it says."""
        key, to, stage = fields.get("at", ""), fields.get("to", ""), self.stage
        self.whys = 0
        try:
            if stage and stage.open_vote:
                counts = _raised_hands(fields, stage)
                self.file.count_hands(key, counts)
                self.counts_hands |= any(counts.values())
            if to == "end":
                self.file.end(key)
                self.own = own_lessons()
            elif to.isdecimal():
                self.file.show(key, int(to))
            elif to == Step.REVEAL:
                self._reveal_at = key
                self.answer_ready()
            elif to:
                self.file.step(key, Step(to))
        finally:
            self.catch_up()

    def on_watch(self) -> None:
        """Put Hard's estimates in place of the hand, or the hand back."""
        if self.settling:
            self.settling.press("pause")
            self.settling = None
        elif self.stage and self.can_settle:
            self.settling = Settling(self.session, self.stage.situation)
            self._settling_at = self.stage.key

    def on_why(self) -> None:
        self.whys += 1

    def on_settle(self, value: str) -> None:
        if self.settling:
            self.settling.press(value)

    def answer_ready(self) -> None:
        if self.stage and self.verdict and self.is_thinking:
            self._reveal_at = None
            self.file.step(self.stage.key, Step.REVEAL, self.verdict)
            self.catch_up()

    def _start(self, lesson: Lesson) -> None:
        self.file.start(lesson)
        self.catch_up()


def _raised_hands(fields: Fields, stage: Stage) -> Split:
    counts = {}
    for call in stage.situation.legal_calls():
        typed = fields.get(call, "").strip() or "0"
        if not (typed.isdecimal() and len(typed) < 9):
            raise Refusal(
                f"a show of hands is a whole number from 0 to {MAX_RAISED}, not {typed[:20]!r}"
            )
        counts[call] = int(typed)
    return counts
