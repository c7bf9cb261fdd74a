"""The teacher's own lessons, and how an address names a lesson."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Protocol

from tutor.lessons import KeyEntry, Lesson, answer_key, open_lesson, read_lesson, write_lesson
from tutor.lessons.lesson import MAX_TITLE, UNTITLED
from tutor.refusal import Refusal
from tutor.web.links import PUNCTUATION
from tutor.web.page import Page
from tutor.web.store import Store

LOG = "lessons"
VERSION = 1


def lesson_params(lesson: Lesson) -> dict[str, str]:
    """What an address needs to reopen a lesson. A ready one is known by its code."""
    is_plain = lesson.title in (UNTITLED, open_lesson(lesson.code).title)
    return {"lesson": lesson.code} | ({} if is_plain else {"title": lesson.title})


def lesson_in(params: Mapping[str, str]) -> Lesson:
    if not params.get("lesson"):
        raise Refusal("this link names no lesson: choose one on the page for teachers")
    return open_lesson(params["lesson"], params.get("title", ""))


class HasStore(Protocol):
    @property
    def store(self) -> Store: ...


class SavedLessons:
    """Lessons by code and title. They arrive a moment after the page does."""

    def __init__(self, owner: HasStore) -> None:
        self._store = owner.store
        self._lessons: dict[tuple[str, str], Lesson] = {}
        self._read = 0

    @property
    def lessons(self) -> list[Lesson]:
        """The newest first."""
        lines = self._store.lines(LOG) or []
        for line in lines[self._read :]:
            with suppress(ValueError, KeyError, TypeError):
                entry = json.loads(line)
                self._lessons.pop((entry["code"], entry["title"]), None)
                if entry["text"]:
                    self._lessons[entry["code"], entry["title"]] = read_lesson(entry["text"])
        self._read = len(lines)
        return list(reversed(self._lessons.values()))

    def keep(self, lesson: Lesson, replacing: Lesson | None = None) -> Lesson:
        """Keep a lesson, and return it. Its title gets a number rather than cost another its notes.

        A version with other hands always stays, since pupils may have its code.
        """
        others = {kept.title: kept for kept in self.lessons if kept.code == lesson.code}
        stem, numbers = lesson.title[: MAX_TITLE - 6], count(2)
        while others.get(lesson.title) not in (None, lesson, replacing):
            lesson = replace(lesson, title=f"{stem} ({next(numbers)})")
        if lesson not in others.values():
            self._write(lesson, write_lesson(lesson))
        return lesson

    def is_superseded(self, lesson: Lesson) -> bool:
        """Whether a newer lesson has this one's title."""
        return next((kept for kept in self.lessons if kept.title == lesson.title), lesson) != lesson

    def forget(self, lesson: Lesson) -> None:
        self._write(lesson, "")

    def own(self, lesson: Lesson) -> Lesson:
        """The kept lesson, with its notes, for one that came from a code. Otherwise that one."""
        for kept in self.lessons:
            titles = (kept.title, kept.title.rstrip(PUNCTUATION), UNTITLED)  # as a link may give it
            if kept.situations == lesson.situations and lesson.title in titles:
                return kept
        return lesson

    def _write(self, lesson: Lesson, text: str) -> None:
        entry = {"version": VERSION, "code": lesson.code, "title": lesson.title, "text": text}
        self._store.append(LOG, json.dumps(entry))


class LessonPage(Page):
    """A teacher's page about the lesson in its address."""

    key: tuple[KeyEntry, ...] | None = None

    def open(self) -> None:
        self.saved = self.session.shared(SavedLessons)
        is_passed = isinstance(self.passed, Lesson)
        self.lesson: Lesson = self.passed if is_passed else self.saved.own(lesson_in(self.params))
        self.rules = self.lesson.rules
        self.title = self.lesson.title
        self.here = lesson_params(self.lesson)
        self._find_key()

    def store_changed(self) -> None:
        if (kept := self.saved.own(self.lesson)) != self.lesson:
            self.passed = kept
            self.open()

    def _find_key(self) -> None:
        lesson = self.lesson

        def work() -> tuple[KeyEntry, ...]:
            key = answer_key(lesson)
            for entry in key:
                if not (entry.note and lesson.name):
                    entry.analysis.why()  # Hard's reasons are too slow for a drawing.
            return key

        self.session.background(work, lambda key: setattr(self, "key", key))
