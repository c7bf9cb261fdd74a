"""The class report: on a batch of homework dropped here, or on the answers of a live class."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from tutor.game import Rules
from tutor.lessons import Answer, Lesson
from tutor.lessons.batch import MAX_ZIP_BYTES, Marking
from tutor.lessons.lesson import file_name
from tutor.lessons.pages.handed_in import HandedIn
from tutor.lessons.pages.saved import SavedLessons, lesson_in, lesson_params
from tutor.lessons.report import Report, class_report
from tutor.refusal import Refusal
from tutor.web.page import Fields, Page, Upload


def explained(report: Report) -> Report:
    """Work out the reasons that the page will give, so that drawing it is quick."""
    for hand in report.teach_again:
        hand.analysis.why()
    return report


class ReportPage(Page):
    """With `passed=(lesson, answers)` it shows that report, and takes no files."""

    template = "lessons/report.html"
    title = "Class report"
    max_bytes = MAX_ZIP_BYTES

    report: Report | None = None
    marking: Marking | None = None
    rules: Rules | None = None
    is_working = False

    def open(self) -> None:
        self.is_live = isinstance(self.passed, tuple)
        self.shows_names = not self.is_live  # in class, this page may be on the projector
        self.lessons: list[tuple[Lesson, int]] = []
        if self.is_live:
            self._grade(*self.passed)
            return
        self.saved = self.session.shared(SavedLessons)
        self.handed_in = self.session.shared(HandedIn)
        self.chosen = lesson_in(self.params) if self.params.get("lesson") else None
        self.session.background(_load_engine)  # while the teacher looks for the files
        self._mark()

    def store_changed(self) -> None:
        if not self.is_live:
            self._mark()

    def on_files(self, uploads: list[Upload]) -> None:
        try:
            with self.handed_in.adding() as batch:
                for upload in uploads:
                    if upload.problem:
                        batch.refuse(upload.name, upload.problem)
                    else:
                        batch.add_file(upload.name, upload.content)
        finally:
            self._mark()

    def on_paste(self, fields: Fields) -> None:
        if not (text := fields.get("codes", "")).strip():
            raise Refusal("paste the pupils’ codes first")
        with self.handed_in.adding() as batch:
            batch.add_text(f"Pasted text {self.handed_in.pastes + 1}", text)
        self._mark()

    def on_lesson(self, code: str) -> None:
        self.chosen = next((lesson for lesson, _ in self.lessons if lesson.code == code), None)
        self.session.replace(**(lesson_params(self.chosen) if self.chosen else {}))
        self._mark()

    def on_namesakes(self) -> None:
        self._choose(namesakes=not self.handed_in.choices.namesakes)

    def on_remove(self, key: str) -> None:
        self._choose(removed=[*self.handed_in.choices.removed, key])
        self.session.tell("Removed. It is listed with those set aside")

    def on_restore(self, key: str) -> None:
        self._choose(removed=[other for other in self.handed_in.choices.removed if other != key])

    def on_apart(self, key: str) -> None:
        self._choose(apart=[*self.handed_in.choices.apart, key])

    def on_names(self) -> None:
        self.shows_names = not self.shows_names

    def on_clear(self) -> None:
        self.handed_in.clear()
        self._mark()

    def on_csv(self, by: str) -> None:
        assert self.report
        name = file_name(f"report {self.report.lesson.title}", "csv", f"by {by}")
        self.session.download(name, self.report.to_csv(by), "text/csv")

    def _choose(self, **changes: Any) -> None:
        self.handed_in.choices = replace(self.handed_in.choices, **changes)
        self._mark()

    def _mark(self) -> None:
        batch = self.handed_in.batch
        self.lessons = [(self.saved.own(lesson), size) for lesson, size in batch.lessons()]
        lesson = self.chosen or next((lesson for lesson, _ in self.lessons), None)
        self.marking = batch.mark(
            lesson and self.saved.own(lesson),
            titled=self.saved.own,
            **asdict(self.handed_in.choices),
        )
        self._grade(self.marking.lesson, self.marking.answers)

    def _grade(self, lesson: Lesson | None, answers: Sequence[Answer]) -> None:
        self.rules = lesson.rules if lesson else None
        self.report, self.is_working = None, bool(lesson and answers)
        self._latest = job = object()

        def show(report: Report) -> None:
            if job is self._latest:
                self.report, self.is_working = report, False
                self.session.announce("The class report is ready.")

        if lesson and answers:
            self.session.background(lambda: explained(class_report(lesson, answers)), show)


def _load_engine() -> None:
    from tutor.ai import warm_up

    warm_up()
