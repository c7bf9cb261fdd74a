"""One lesson for its teacher: three ways to run it, the notes and the answers."""

from contextlib import suppress

from tutor.lessons import open_lesson, write_lesson
from tutor.lessons.lesson import file_name
from tutor.lessons.pages.homework import try_homework
from tutor.lessons.pages.saved import LessonPage
from tutor.refusal import Refusal
from tutor.web.links import checked_site, is_local, page_link
from tutor.web.page import Fields
from tutor.web.session import Session

SITE_KEY = "pupils-site"


def pupils_site(session: Session) -> str | None:
    """Where pupils open the tutor: what the teacher said, or else how the teacher got here."""
    with suppress(ValueError):
        return checked_site(session.store.get(SITE_KEY) or session.link(""))
    return None


class TeachLesson(LessonPage):
    template = "lessons/lesson.html"

    @property
    def site(self) -> str | None:
        """None if only this computer could open it."""
        site = pupils_site(self.session)
        return None if site is None or is_local(site) else site

    @property
    def homework_link(self) -> str:
        site = pupils_site(self.session) or self.session.url
        return page_link(site, self.session.href("homework", **self.here))

    @property
    def file_name(self) -> str:
        return file_name(f"lesson {self.lesson.name or self.lesson.title}", "txt")

    @property
    def needs_file(self) -> bool:
        """Whether a live class needs the file: a code brings notes only where they are saved."""
        lesson = self.lesson
        is_here = not self.session.on_binder and is_local(self.session.url)
        if is_here and self.saved.own(open_lesson(lesson.code)) == lesson:
            return False
        return not lesson.name and bool(lesson.notes or any(lesson.hand_notes) or lesson.settle)

    @property
    def command(self) -> str:
        name = self.file_name if self.needs_file else self.lesson.name or self.lesson.code
        return f"euchre-tutor class --lesson {name}"

    @property
    def is_kept(self) -> bool:
        return self.lesson in self.saved.lessons

    def on_site(self, fields: Fields) -> None:
        address = fields.get("site", "").strip()
        site = checked_site(address) if address else None
        if site and is_local(site):
            raise Refusal(
                "that address opens only on this computer, so pupils could not use a link to it. "
                "Paste a Binder launch link or your hub’s address, or give them the code"
            )
        self.session.store.set(SITE_KEY, site)
        self.session.tell("The homework link now leads there" if address else "Address forgotten")

    def on_try(self) -> None:
        try_homework(self.session, self.lesson)

    def on_download(self) -> None:
        self.session.download(self.file_name, write_lesson(self.lesson))

    def on_forget(self) -> None:
        self.saved.forget(self.lesson)
        self.session.go("teach")
