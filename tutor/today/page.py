"""Today: a few tasks, ticked off as they are done, and then an end."""

from collections.abc import Iterable
from datetime import UTC, datetime, time, timedelta

from tutor.progress import Progress
from tutor.progress.entries import Answer
from tutor.progress.journal import Journal
from tutor.progress.runs import Runs
from tutor.today.placing import Placing
from tutor.today.plan import Planner
from tutor.web.page import Page

LOOK_EVERY = 30  # seconds; the day may end, or the Daily be finished in another tab


class TodayPage(Page):
    template = "today/today.html"
    title = "Today"

    def open(self) -> None:
        self.planner = self.session.shared(Planner)
        self.session.shared(Runs).catch_up(self.store_changed)
        self.session.every(LOOK_EVERY, self.store_changed)
        self.store_changed()

    def store_changed(self) -> None:
        self.plan = self.planner.today()
        self.progress = self.session.shared(Journal).progress or Progress()

    @property
    def is_being_placed(self) -> bool:
        """Whether the placing hands were begun in earnest, and lately, and are not finished."""
        placing = Placing.load(self.session)
        if placing is None or placing.is_finished or placing.began < self._midnight(-2).timestamp():
            return False
        return bool(placing.answers(self.progress)) or not self.progress.answers

    def made_today(self, answers: Iterable[Answer]) -> list[Answer]:
        """Leave out those from games, which are all misses."""
        midnight = self._midnight(0).timestamp()
        return [answer for answer in answers if answer.time >= midnight and not answer.is_from_game]

    @property
    def has_repeats_tomorrow(self) -> bool:
        progress, tomorrow = self.progress, self._midnight(1)
        return bool(progress.repeats.due(tomorrow) or progress.card_repeats.due(tomorrow))

    @property
    def due_now(self) -> tuple[int, int]:
        """How many missed bids, and missed cards, are ready to come back."""
        now = self.session.shared(Journal).now()
        return len(self.progress.repeats.due(now)), len(self.progress.card_repeats.due(now))

    def on_skip(self, kind: str) -> None:
        self.planner.skip(kind, True)
        self.store_changed()

    def on_restore(self, kind: str) -> None:
        self.planner.skip(kind, False)
        self.store_changed()

    def _midnight(self, days_on: int) -> datetime:
        start = datetime.combine(self.planner.day, time(), UTC)
        return start + timedelta(days_on, minutes=-self.session.utc_offset)
