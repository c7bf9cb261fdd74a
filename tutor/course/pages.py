"""The course's index, and a lesson with its demo and its mastery check."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from tutor.coach.cards import CARD_IDEAS, CardAnalysis, CardIdea
from tutor.coach.ideas import Idea, find_idea
from tutor.course import count
from tutor.course.demos import DEMOS
from tutor.course.mastery import check_cards, check_hands
from tutor.course.questions import Question, questions
from tutor.course.syllabus import CHAPTERS, PARTS, Chapter, find_chapter, next_lesson
from tutor.game import STANDARD, Situation
from tutor.progress import checks
from tutor.progress.card_runs import CardRunPage
from tutor.progress.checks import LENGTH, NEEDED
from tutor.progress.journal import Journal
from tutor.progress.runs import Check, Run, RunPage, Runs
from tutor.progress.start import starting_lesson
from tutor.refusal import Refusal
from tutor.web.bid import Bid
from tutor.web.page import Page
from tutor.web.session import Session

Item = Question | Situation | CardAnalysis


def course(session: Session, params: Mapping[str, str], passed: Any = None) -> Page:
    if not params.keys() & {"lesson", "idea"}:
        return Index(session, params, passed)
    chapter, _ = _asked_for(params)
    return (PlayChapterPage if chapter.is_about_play else ChapterPage)(session, params, passed)


def _asked_for(params: Mapping[str, str]) -> tuple[Chapter, Idea | CardIdea | None]:
    if "idea" not in params:
        return find_chapter(params["lesson"]), None
    idea = CARD_IDEAS.get(params["idea"]) or find_idea(params["idea"])
    if idea.lesson is None:
        raise Refusal(f"no lesson teaches “{idea.name}”: it is one of Hard’s exceptions")
    return find_chapter(idea.lesson), idea


class Index(Page):
    template = "course/index.html"
    title = "Course"
    rules = STANDARD
    chapters, parts = tuple(CHAPTERS.values()), PARTS

    def open(self) -> None:
        self.session.shared(Runs).catch_up()

    @property
    def done(self) -> list[Chapter]:
        checks = self.session.shared(Journal).checks
        return [chapter for chapter in self.chapters if chapter.key in checks]

    @property
    def upcoming(self) -> Chapter | None:
        checks = self.session.shared(Journal).checks
        return next_lesson(checks, starting_lesson(self.session)) or next_lesson(checks)


class ChapterPage(RunPage):
    """The lesson named by `lesson`, or the one that teaches `idea`, scrolled to that idea.

    A notebook has the prose itself, and asks for one `part`.
    """

    template = "course/lesson.html"
    rules = STANDARD  # The figures in the prose are for these.
    length, needed = LENGTH, NEEDED
    count = count

    def open(self) -> None:
        self.chapter, self.sought = _asked_for(self.params)
        self.ideas = {f"idea-{idea.key}": idea for idea in self.chapter.ideas}
        # A page opens at its top, and scrolls only to what a later drawing marks.
        self.is_landing = False
        if self.sought:
            self.session.later(0.1, lambda: setattr(self, "is_landing", True))
        self.title = self.chapter.title
        self.part = self.params.get("part")
        self.cells = [cell for cell in self.chapter.cells() if self.part in (None, cell[0])]
        self.journal = self.session.shared(Journal)
        self.join(f"check {self.chapter.key}")
        self._seed = secrets.randbits(32)  # of `_items`, which are dealt before they are asked for
        self._items: list[Item] | None = None
        self._has_hand = False
        self._chosen: dict[tuple[int, int], str] = {}  # by seed and number
        # Fixed on opening, so that the link to the check never moves the page by coming or going.
        self.was_under_way = self.number > 0 and not checks.is_decided(self.marks)
        if self.part != "check":
            self.demo = DEMOS[self.chapter.demo](self.session, self.chapter)
        self.store_changed()

    def store_changed(self) -> None:
        if self.part == "demo":
            return
        check = self.run.check
        self._has_hand = self._resume()
        if self._items is None or (check and check.seed != self._seed):
            self._seed = check.seed if check else self._seed
            self._deal()
        self._present()

    @property
    def number(self) -> int:
        """That of the question on show; 0 until the check is begun."""
        return check.number if (check := self.run.check) else 0

    @property
    def marks(self) -> list[bool]:
        return check.marks if (check := self.run.check) else []

    @property
    def item(self) -> Item | None:
        """The question or hand on show, once it has been dealt."""
        if self._has_hand:
            return self._on_show()
        items, number = self._items or [], self.number
        return items[number - 1] if 0 < number <= len(items) else None

    @property
    def address(self) -> str:
        """Where the check is found again."""
        return self.session.href("course", lesson=self.chapter.key, part=self.part)

    @property
    def knows_bidding(self) -> bool:
        """Whether a drill would make sense yet: the first lessons come before any bid."""
        return self.chapter.number >= CHAPTERS["counting"].number

    @property
    def chosen(self) -> str | None:
        """The answer given here to the question on show."""
        return self._chosen.get((self._seed, self.number))

    @property
    def knows_loners(self) -> bool:
        return self.chapter.number >= CHAPTERS["alone"].number

    @property
    def is_marked(self) -> bool:
        return len(self.marks) == self.number

    @property
    def has_passed(self) -> bool:
        return checks.has_passed(self.marks)

    @property
    def has_failed(self) -> bool:
        return checks.has_failed(self.marks)

    def on_demo(self, value: str) -> None:
        self.demo.press(value)

    on_settle = on_demo

    def on_next(self) -> None:
        """Go on to the next question, or to a fresh check if this one is decided."""
        if not self.is_marked:
            return
        run, self.is_landing = self.run, False
        if run.check and not checks.is_decided(run.check.marks):
            run.check.number += 1
        else:
            seed = secrets.randbits(32) if run.check else self._seed
            run = Run(run.began, run.touched, check=Check(self.chapter.key, seed))
        run.hand = None
        self.runs.save(self.run_name, run)
        self.store_changed()

    def on_choose(self, choice: str) -> None:
        run, item = self.run, self.item
        if run.check and isinstance(item, Question) and not self.is_marked:
            self._chosen[self._seed, self.number] = choice
            is_right = choice == item.answer
            self.session.announce(f"{'Right' if is_right else 'Not quite'}. {item.reason}")
            self.runs.mark(run.check, is_right)
            self.runs.save(self.run_name, run)

    def _resume(self) -> bool:
        return self.resume()

    def _on_show(self) -> Item | None:
        return self.bid.situation

    def _deal(self) -> None:
        if self.chapter.topics:
            self._items = []
            self._deal_hand(check_hands(self.chapter, self._seed), self._items)
        else:
            self._items = list(islice(questions(self.chapter.key, self._seed), LENGTH))

    def _deal_hand(self, hands: Iterator[Item], items: list[Item]) -> None:
        """Deal one at a time, so that the first hand and its verdict do not wait for the rest."""

        def dealt(hand: Item) -> None:
            items.append(hand)
            if items is self._items:
                self.store_changed()
                if len(items) < LENGTH:
                    self._deal_hand(hands, items)

        self.session.background(hands.__next__, dealt)

    def _present(self) -> None:
        if not self._has_hand and isinstance(item := self.item, Situation):
            self.begin(Bid(item), "course")
            self._has_hand = True


class PlayChapterPage(ChapterPage, CardRunPage):
    """A lesson whose check asks for cards."""

    def _resume(self) -> bool:
        return self.resume_card()

    def _on_show(self) -> Item | None:
        return self.asked.worked_out if self.asked else None

    def _deal(self) -> None:
        self._items = []
        self._deal_hand(check_cards(self.chapter, self._seed), self._items)

    def _present(self) -> None:
        if not self._has_hand and isinstance(item := self.item, CardAnalysis):
            self.begin_card(item.position, "course", self.run, "any", item)
            self._has_hand = True
