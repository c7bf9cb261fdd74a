"""The course's index, and a lesson with its toy and its mastery check."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from tutor.course import count
from tutor.course.mastery import LENGTH, NEEDED, check_hands
from tutor.course.questions import Question, questions
from tutor.course.syllabus import CHAPTERS, Chapter, find_chapter
from tutor.flows.bid import Bid, BidPage
from tutor.flows.course.toys import TOYS
from tutor.flows.journal import Journal
from tutor.flows.page import Page
from tutor.flows.session import Session
from tutor.game import STANDARD, Situation


def course(session: Session, params: Mapping[str, str], passed: Any = None) -> Page:
    return (Lesson if "lesson" in params else Index)(session, params, passed)


class Index(Page):
    template = "course/index.html"
    title = "Course"
    rules = STANDARD
    chapters = tuple(CHAPTERS.values())

    @property
    def done(self) -> list[Chapter]:
        checks = self.session.shared(Journal).checks
        return [chapter for chapter in self.chapters if chapter.key in checks]


class Lesson(BidPage):
    """The lesson named by `lesson`. A notebook has the prose itself, and asks for one `part`."""

    template = "course/lesson.html"
    rules = STANDARD  # The figures in the prose are for these.
    length, needed = LENGTH, NEEDED
    count = count

    def open(self) -> None:
        self.chapter = find_chapter(self.params["lesson"])
        self.title = self.chapter.title
        self.part = self.params.get("part")
        self.cells = [cell for cell in self.chapter.cells() if self.part in (None, cell[0])]
        self.journal = self.session.shared(Journal)
        if self.part != "check":
            self.toy = TOYS[self.chapter.toy](self.session, self.chapter)
        self.marks: list[bool] = []
        self.number = 0  # of the question on show; 0 until the check is begun
        self.choice: str | None = None
        self._items: list[Question | Situation] = []
        self._deal()

    @property
    def item(self) -> Question | Situation | None:
        """The question or hand on show, once it has been dealt."""
        return self._items[self.number - 1] if 0 < self.number <= len(self._items) else None

    @property
    def is_marked(self) -> bool:
        return len(self.marks) == self.number

    @property
    def has_passed(self) -> bool:
        return sum(self.marks) >= NEEDED

    @property
    def has_failed(self) -> bool:
        return self.marks.count(False) > LENGTH - NEEDED

    def on_toy(self, value: str) -> None:
        self.toy.press(value)

    on_settle = on_toy

    def on_next(self) -> None:
        """Go on to the next question, or to a fresh check if this one is decided."""
        if not self.is_marked:
            return
        if self.has_passed or self.has_failed:
            self.marks, self.number = [], 0
            self._deal()
        self.number += 1
        self._present()

    def on_choose(self, choice: str) -> None:
        if isinstance(self.item, Question) and not self.is_marked:
            self.choice, is_right = choice, choice == self.item.answer
            self.session.announce(f"{'Right' if is_right else 'Not quite'}. {self.item.reason}")
            self._mark(is_right)

    def graded(self, bid: Bid) -> None:
        assert bid.analysis and bid.call and bid.grade
        self.journal.record(bid.analysis, bid.call, bid.discard, "course")
        self._mark(not bid.grade.is_miss)

    def _mark(self, is_right: bool) -> None:
        self.marks.append(is_right)
        if self.has_passed:
            self.journal.pass_check(self.chapter.key)

    def _deal(self) -> None:
        seed = secrets.randbits(32)
        if not self.chapter.topics:
            self._items = list(islice(questions(self.chapter.key, seed), LENGTH))
            return
        self._items = []
        self._deal_hand(check_hands(self.chapter, seed), self._items)

    def _deal_hand(self, hands: Iterator[Situation], items: list[Question | Situation]) -> None:
        """Deal one at a time, so that the first hand and its verdict do not wait for the rest."""

        def dealt(hand: Situation) -> None:
            items.append(hand)
            if items is self._items:
                if len(items) == self.number:
                    self._present()
                if len(items) < LENGTH:
                    self._deal_hand(hands, items)

        self.session.background(hands.__next__, dealt)

    def _present(self) -> None:
        self.choice = None
        if isinstance(self.item, Situation):
            self.ask(self.item)
