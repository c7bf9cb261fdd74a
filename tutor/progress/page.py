"""The progress page: the learner's level, leaks and losses, and the file that carries them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from tutor.progress import Progress, figures
from tutor.progress.figures import Average, Lean, LessonRecord, Level, Period
from tutor.progress.file import MAX_BYTES
from tutor.progress.journal import Journal
from tutor.progress.leaks import Leak, weigh_ideas
from tutor.progress.play import PlayRecord
from tutor.progress.runs import Runs
from tutor.refusal import Refusal
from tutor.web.page import Page, Upload

LEAKS_SHOWN = 3
SPANS = {"recent": figures.LEVEL_BIDS, "all": 0}


@dataclass(frozen=True)
class Overview:
    """All the figures on the page, worked out once for each change."""

    answers: int
    bids: int  # without the repeats
    level: Level
    lean: Lean
    leaks: list[Leak]
    periods: list[Period]
    seats: dict[int, Average]
    rounds: dict[int, Average]
    lessons: list[LessonRecord]
    repeats: int
    checks: int
    unreadable: int
    later: int
    missed_in_games: int  # bids
    cards: int
    play: PlayRecord

    @classmethod
    def of(cls, progress: Progress, span: str) -> Overview:
        chosen = progress.fresh[-SPANS[span] :]
        return cls(
            len(progress),
            len(progress.fresh),
            progress.level,
            progress.lean,
            [leak for leak in weigh_ideas(progress.fresh) if leak.slips][:LEAKS_SHOWN],
            figures.over_time(progress.fresh),
            figures.by_seat(chosen),
            figures.by_round(chosen),
            figures.by_lesson(chosen),
            sum(answer.is_repeat for answer in progress.answers),
            len(progress.checks),
            progress.unreadable,
            progress.later,
            sum(answer.is_from_game for answer in progress.answers),
            len(progress.cards),
            PlayRecord.of(progress.cards),
        )


def _news(answers: int, lessons: int) -> str:
    """
    >>> _news(1200, 1), _news(0, 0)
    ('1,200 new answers and 1 passed lesson', 'nothing new, as all of it is here already')
    """
    counts = {"new answer": answers, "passed lesson": lessons}
    parts = [f"{count:,} {what}{'s' * (count != 1)}" for what, count in counts.items() if count]
    return " and ".join(parts) or "nothing new, as all of it is here already"


class ProgressPage(Page):
    """`?download=1` saves the file as soon as the page opens, and `?file=1` shows it first."""

    template = "progress/progress.html"
    title = "Your progress"
    max_bytes = MAX_BYTES
    recent_bids = figures.LEVEL_BIDS

    def open(self) -> None:
        self.journal = self.session.shared(Journal)
        self.span = "recent"
        self.report: Overview | None = None
        self.merged: list[str] = []
        self.refused: list[str] = []
        self.session.shared(Runs).catch_up(self.store_changed)
        self.store_changed()

    def store_changed(self) -> None:
        if (progress := self.journal.progress) is not None:
            self.report = Overview.of(progress, self.span)
            if self.params.pop("download", None):
                self.session.replace()
                self.on_download()

    @property
    def utc_offset(self) -> timedelta:
        return timedelta(minutes=self.session.utc_offset)

    @staticmethod
    def scale(means: Iterable[Average], least: float = 0.0) -> float:
        """Return a round number of points for the end of an axis that holds these ranges."""
        ends = [mean.value + mean.margin for mean in means if mean.is_enough]
        return math.ceil(max([*ends, least, 0.1]) * 10) / 10

    def on_span(self, span: str) -> None:
        if span in SPANS:
            self.span = span
            self.store_changed()

    def on_download(self) -> None:
        self.journal.download()
        self.session.tell("Progress file downloaded")

    def on_csv(self) -> None:
        self.journal.download_csv()

    def on_cards_csv(self) -> None:
        self.journal.download_cards_csv()

    def on_load(self, uploads: list[Upload]) -> None:
        self.merged, self.refused = [], []
        for upload in uploads:
            try:
                answers, lessons = self.journal.merge(upload)
            except Refusal as refusal:
                self.refused.append(f"{str(refusal).rstrip('.')}. Nothing from it was added.")
            else:
                self.merged.append(f"Loaded {upload.name}: {_news(answers, lessons)}.")
        self.session.announce(" ".join(self.merged + self.refused))
        self.store_changed()

    def on_erase(self) -> None:
        self.journal.erase()
        self.merged, self.refused = [], []
        self.session.tell("Progress erased")
        self.store_changed()
