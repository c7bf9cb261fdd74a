"""The teacher's own lessons, for a class that is given only a code."""

from dataclasses import dataclass

from tutor.disk.folders import data_folder
from tutor.lessons import Lesson
from tutor.lessons.pages.saved import SavedLessons
from tutor.web.store import People, Storage, Store


@dataclass(frozen=True)
class _Owner:
    store: Store


def as_saved(lesson: Lesson) -> Lesson:
    """The lesson with the title and notes under which it is saved on this computer, if it is.

    A class does not ask who is teaching, so everyone's lessons are tried, the last user's first.
    """
    if lesson.notes or any(lesson.hand_notes):
        return lesson
    storage = Storage(lambda _: None, data_folder())
    storage.refresh()
    people = People(storage)
    for person in (people.expected(), *people.all):
        if (saved := SavedLessons(_Owner(Store(storage, person.id))).own(lesson)) != lesson:
            return saved
    return lesson
