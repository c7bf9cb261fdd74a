"""The drills on offer."""

from collections.abc import Mapping
from typing import Any

from tutor.coach.topics import TOPICS, Difficulty
from tutor.practising.drill import DrillPage
from tutor.practising.drilling import LOOK_EVERY
from tutor.practising.timing import until_next
from tutor.progress import Progress
from tutor.progress.figures import LEVEL_BIDS, LessonRecord, by_lesson
from tutor.progress.journal import Journal
from tutor.progress.play import PlayRecord
from tutor.progress.runs import Runs
from tutor.web.page import Fields, Page
from tutor.web.session import Session

CHOICES = ("topic", "seat", "round", "difficulty")


def drills(session: Session, params: Mapping[str, str], passed: Any = None) -> Page:
    """Open the drill that an address describes, or the menu if it describes none."""
    is_drill = any(params.get(name) for name in (*CHOICES, "mode", "idea", "leak", "hands"))
    return (DrillPage if is_drill else DrillMenu)(session, params, passed)


class DrillMenu(Page):
    template = "practising/menu.html"
    title = "Drills"
    topics, difficulties = TOPICS, tuple(Difficulty)

    def open(self) -> None:
        self.session.shared(Runs).catch_up(self.store_changed)
        self.session.every(LOOK_EVERY, self.store_changed)
        self.store_changed()

    def store_changed(self) -> None:
        journal = self.session.shared(Journal)
        self.progress, self.now = journal.progress or Progress(), journal.now()

    @property
    def next_due(self) -> str | None:
        schedules = self.progress.repeats, self.progress.card_repeats
        return until_next((due for kind in schedules for due, _ in kind.waiting()), self.now)

    @property
    def lessons(self) -> list[LessonRecord]:
        return by_lesson(self.progress.fresh[-LEVEL_BIDS:])

    @property
    def play_lessons(self) -> list[LessonRecord]:
        return PlayRecord.of(self.progress.cards).lessons

    def on_start(self, fields: Fields) -> None:
        chosen = {name: fields[name] for name in CHOICES if fields.get(name)}
        self.session.go("drill", mode="any", **chosen)
