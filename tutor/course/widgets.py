"""The live parts of a course notebook."""

from tutor.course.syllabus import find_chapter
from tutor.web.page import Page
from tutor.web.templating import render
from tutor.web.widget import TutorWidget


class _Part(TutorWidget):
    def __init__(self, lesson: str, part: str) -> None:
        super().__init__(f"course?lesson={find_chapter(lesson).key}&part={part}", nav=False)

    def _draw(self, page: Page, route: str) -> str:
        if "part" in page.params:
            return render("course/part.html", page=page)
        return super()._draw(page, route)


def try_it(lesson: str) -> TutorWidget:
    """A lesson's thing to touch."""
    return _Part(lesson, "demo")


def check(lesson: str) -> TutorWidget:
    """A lesson's mastery check, and what comes next."""
    return _Part(lesson, "check")
