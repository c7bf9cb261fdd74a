"""Everything that a learner has done, as a set of entries that only grows."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.coach.ideas import Idea
from tutor.drawn import Drawn
from tutor.game import Hand
from tutor.progress import entries
from tutor.progress.answer import GradedAnswer
from tutor.progress.card_answer import CardAnswer
from tutor.progress.entries import Answer
from tutor.progress.figures import Lean, Level
from tutor.progress.file import MAX_BYTES, read_file, write_file
from tutor.progress.leaks import Leak, weigh_ideas
from tutor.progress.repeats import Repeats
from tutor.progress.version_1 import engine_tag
from tutor.refusal import Refusal

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = (
    *("time", "hand", "upcard", "seat", "round", "us", "them", "rules", "call", "discard", "best"),
    *("grade", "loss", "error", "lost", "easy_lost", "medium_lost"),
    *("topics", "difficulty", "source", "engine", "table", "idea"),
)
CARD_COLUMNS = (
    *("time", "hand", "upcard", "seat", "bids", "discard", "played", "us", "them", "rules"),
    *("card", "best", "grade", "loss", "error", "lost", "source", "engine", "table", "idea"),
)


class Progress(Drawn):
    """A learner's answers and passed mastery checks. An entry that it already has is ignored.

    Its length, `answers` and figures are about bids. Cards played are in `cards`.
    """

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.answers: list[GradedAnswer] = []  # oldest first
        self.fresh: list[GradedAnswer] = []  # those that the figures rest on
        self.cards: list[CardAnswer] = []  # oldest first
        self.checks: set[str] = set()
        self.unreadable = 0  # damaged lines
        self.later = 0  # lines from a later release: kept, and left out of the figures
        self._identities: set[tuple[object, ...]] = set()
        self._lines: set[str] = set()
        self._engines: dict[str, str] = {}
        self._repeats, self._scheduled = Repeats[GradedAnswer](), 0
        self._card_repeats, self._cards_scheduled = Repeats[CardAnswer](), 0
        self.add(lines)

    def __len__(self) -> int:
        return len(self.answers)

    def __bool__(self) -> bool:
        return bool(self.answers or self.cards)

    def __repr__(self) -> str:
        leaks = ", ".join(leak.idea.name for leak in self.leaks) or "none clear"
        return f"<Progress: {len(self):,} answers. Level: {self.level.verdict}. Leaks: {leaks}>"

    def add(self, lines: Iterable[str]) -> None:
        """Take in stored lines. One that cannot be read is counted, and costs no other."""
        read = {}
        for line in self._unknown(lines):
            try:
                read[line] = _read(line)
            except Refusal:
                self.unreadable += 1
        self._take(read)

    def merge(self, data: bytes, name: str = "the file") -> list[str]:
        """Take in a file and return the lines that were new. A bad file changes nothing."""
        unknown = self._unknown(read_file(data, name))
        try:
            read = {line: _read(line) for line in unknown}
        except Refusal as fault:
            raise Refusal(f"{name} is damaged: of one entry, {fault}") from None
        self._take(read)
        return list(read)

    @property
    def level(self) -> Level:
        return Level.of(self.fresh)

    @property
    def lean(self) -> Lean:
        return Lean.of(self.fresh)

    @property
    def leaks(self) -> list[Leak]:
        """The leaks that the evidence is enough to name, the costliest first."""
        return [leak for leak in weigh_ideas(self.fresh) if leak.is_clear]

    @property
    def weakest(self) -> Idea | None:
        """The costliest leak, or with none clear the idea that has cost most lately, if any has."""
        first = weigh_ideas(self.fresh)[0]
        return first.idea if first.slips else None

    @property
    def repeats(self) -> Repeats[GradedAnswer]:
        for answer in self.answers[self._scheduled :]:
            self._repeats.add(answer)
        self._scheduled = len(self.answers)
        return self._repeats

    @property
    def card_repeats(self) -> Repeats[CardAnswer]:
        for answer in self.cards[self._cards_scheduled :]:
            self._card_repeats.add(answer)
        self._cards_scheduled = len(self.cards)
        return self._card_repeats

    def has(self, answer: Answer) -> bool:
        return answer.identity in self._identities

    def to_json(self) -> str:
        """Return the text of a progress file."""
        return write_file(self._lines)

    def to_csv(self) -> str:
        """Return one row for each bid, with times in UTC."""
        return _csv([COLUMNS, *self._rows()])

    def cards_to_csv(self) -> str:
        """Return one row for each card, with the bids and cards that came before it."""
        return _csv([CARD_COLUMNS, *map(_card_row, self.cards)])

    def to_frame(self) -> pd.DataFrame:
        """Return the rows of `to_csv` as a pandas frame."""
        import pandas as pd

        frame = pd.DataFrame(self._rows(), columns=list(COLUMNS))
        return frame.assign(time=pd.to_datetime(frame["time"], utc=True))

    def _unknown(self, lines: Iterable[str]) -> list[str]:
        return [line for line in lines if line not in self._lines]

    def _take(self, read: dict[str, Answer | None]) -> None:
        self._lines.update(read)
        for line in (line for line, answer in read.items() if answer is None):
            if line[0] == entries.CHECK:
                self.checks.add(line[1:])
            elif line[0] == entries.ENGINE:
                self._engines[engine_tag(line[1:])] = line[1:]
            else:
                self.later += 1
        new = []
        for answer in sorted(filter(None, read.values()), key=_by_time):
            if (identity := answer.identity) not in self._identities:
                self._identities.add(identity)
                new.append(answer)
        self._take_bids([answer for answer in new if isinstance(answer, GradedAnswer)])
        self._take_cards([answer for answer in new if isinstance(answer, CardAnswer)])

    def _take_cards(self, new: list[CardAnswer]) -> None:
        if new and self.cards and new[0].time < self.cards[-1].time:
            new, self.cards = sorted(self.cards + new, key=_by_time), []
            self._card_repeats, self._cards_scheduled = Repeats(), 0
        self.cards += new

    def _take_bids(self, new: list[GradedAnswer]) -> None:
        if new and self.answers and new[0].time < self.answers[-1].time:
            new = sorted(self.answers + new, key=_by_time)
            self.answers, self.fresh = [], []
            self._repeats, self._scheduled = Repeats(), 0
        self.answers += new
        # Repeats would flatter every figure, and the misses from games would blacken it.
        self.fresh += [a for a in new if a.kind == "bid" and not (a.is_repeat or a.is_from_game)]

    def _rows(self) -> Iterator[tuple[object, ...]]:
        for a in self.answers:
            yield (
                *(f"{a.when:%Y-%m-%d %H:%M:%S}", str(Hand.from_mask(a.cards)), str(a.upcard)),
                *(a.seat, a.round, *a.score, a.rules.to_text()),
                *(str(a.call), a.discard and str(a.discard), str(a.best), a.label),
                *(a.loss, a.error, a.lost, a.easy_lost, a.medium_lost),
                *(" ".join(a.topics), str(a.difficulty), a.source),
                *(self._engines.get(a.engine, a.engine), a.table, a.idea),
            )


def _card_row(a: CardAnswer) -> tuple[object, ...]:
    p = a.position
    return (
        *(f"{a.when:%Y-%m-%d %H:%M:%S}", str(p.hand), str(p.upcard), p.seat, ", ".join(p.bids)),
        *(p.discard and str(p.discard), " ".join(p.played), *p.score, p.rules.to_text()),
        *(str(a.card), str(a.best), a.label, a.loss, a.error, a.lost),
        *(a.source, a.engine, a.table, a.idea),
    )


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _read(line: str) -> Answer | None:
    try:
        return entries.read_line(line)
    except entries.FromLaterRelease:
        return None


def _by_time(answer: Answer) -> int:
    return answer.time


def read_progress(*paths: str | os.PathLike[str]) -> Progress:
    """Return the progress in one or more downloaded files, merged."""
    progress = Progress()
    for path in map(Path, paths):
        with path.open("rb") as file:
            progress.merge(file.read(MAX_BYTES + 1), path.name)
    return progress
