"""The teacher's own lessons, as the tutor has saved them on this computer."""

from dataclasses import dataclass

from tutor.disk.folders import data_folder
from tutor.lessons import Lesson
from tutor.lessons.pages.saved import SavedLessons
from tutor.web.store import People, Storage, Store


@dataclass(frozen=True)
class _Owner:
    store: Store


def as_saved(lesson: Lesson) -> Lesson:
    """The lesson with the title and notes under which it is saved here, if it is."""
    if lesson.notes or any(lesson.hand_notes):
        return lesson
    return next((own for saved in _everyones() if (own := saved.own(lesson)) != lesson), lesson)


def own_lessons() -> list[Lesson]:
    """The latest version of each saved lesson, the newest first."""
    found = (
        lesson
        for saved in _everyones()
        for lesson in saved.lessons
        if not saved.is_superseded(lesson)
    )
    return list(dict.fromkeys(found))


def _everyones() -> list[SavedLessons]:
    """A class does not ask who is teaching, so everyone's lessons count, the last user's first."""
    storage = Storage(lambda _: None, data_folder())
    storage.refresh()
    people = People(storage)
    everyone = dict.fromkeys((people.expected(), *people.all))
    return [SavedLessons(_Owner(Store(storage, person.id))) for person in everyone]
