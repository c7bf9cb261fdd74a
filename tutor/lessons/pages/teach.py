"""The teacher's first page: pick a lesson, open one, or start on their own."""

from tutor.lessons import Lesson, open_lesson, ready_lessons
from tutor.lessons.library import read_lesson_bytes
from tutor.lessons.pages.saved import SavedLessons, lesson_params
from tutor.lessons.text import MAX_BYTES
from tutor.refusal import Refusal
from tutor.web.page import Fields, Page, Upload
from tutor.web.session import Session


def go_to_own(session: Session, lesson: Lesson, replacing: Lesson | None = None) -> None:
    """Keep a teacher's lesson, and open its page."""
    lesson = session.shared(SavedLessons).keep(lesson, replacing)
    session.go("teach/lesson", passed=lesson, **lesson_params(lesson))


class Teach(Page):
    template = "lessons/teach.html"
    title = "For teachers"
    max_bytes = MAX_BYTES
    params_of = staticmethod(lesson_params)

    def open(self) -> None:
        self.ready = list(ready_lessons().values())
        self.saved = self.session.shared(SavedLessons)
        self.faults: list[str] = []

    def on_code(self, fields: Fields) -> None:
        lesson = open_lesson(fields.get("code", ""))
        self.session.go("teach/lesson", **lesson_params(lesson))

    def on_file(self, uploads: list[Upload]) -> None:
        try:
            lesson = read_lesson_bytes(uploads[0].read(), uploads[0].name)
        except Refusal as fault:
            self.faults = str(fault).splitlines()
        else:
            go_to_own(self.session, lesson)
