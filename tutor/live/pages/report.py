"""The class report on a lesson that was taught live."""

from contextlib import closing

from tutor.lessons.pages.report import ReportPage
from tutor.live.folder import class_files
from tutor.live.teacher import TeacherFile
from tutor.refusal import Refusal


class LiveReportPage(ReportPage):
    """`passed` is the class file's path. The parameter `of` names an earlier class's file."""

    template = "live/report.html"

    def open(self) -> None:
        files = {"": self.passed} | {path.name: path for path in class_files()}
        path, number = files.get(self.params.get("of", "")), self.params.get("lesson", "")
        if path is None:
            raise Refusal("that class is no longer on this computer")
        with closing(TeacherFile.checked_copy(path)) as file:
            lesson = next((taught.id for taught in file.taught() if str(taught.id) == number), None)
            if lesson is None:
                raise Refusal("nobody has voted in that lesson, so it has no report")
            self.passed = file.lesson(lesson), file.answers(lesson)
        super().open()
        self.shows_names = False  # this window is likely to be on the projector
