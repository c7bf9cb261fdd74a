"""Add the misses of a review to the learner's own repeats."""

from collections.abc import Iterable
from functools import partial

from tutor.ai import Table
from tutor.coach import Analysis, analyze
from tutor.coach.cards import CardAnalysis
from tutor.coach.decisions import Decision
from tutor.coach.parallel import on_all_cores
from tutor.game import Situation
from tutor.game.positions import Position
from tutor.progress.journal import Journal
from tutor.web.page import Page

SOURCE = "recorded"
AT_ONCE = 20  # A card's analysis holds its imagined deals, so hundreds would fill the memory.
Miss = tuple[Situation | Position, str]


class Repeating(Page):
    """Drawn by `recorded/repeat.html`."""

    is_adding = False
    table: Table = "any"  # where the misses were judged

    @property
    def misses(self) -> Iterable[Decision]:
        raise NotImplementedError

    @property
    def repeatable(self) -> list[Miss]:
        whole = (miss for miss in self.misses if miss.is_whole)
        found = ((miss.situation or Position.from_view(miss.view), miss.action) for miss in whole)
        return list(dict.fromkeys(found))

    @property
    def new(self) -> list[Miss] | None:
        """Those that were never added, or None while the progress is fetched."""
        if (progress := self.session.shared(Journal).progress) is None:
            return None
        added: set[Miss] = {(a.situation, a.call) for a in progress.answers if a.source == SOURCE}
        added |= {(a.position, a.card) for a in progress.cards if a.source == SOURCE}
        return [miss for miss in self.repeatable if miss not in added]

    def on_repeat(self) -> None:
        if not self.is_adding:
            self._add(self.new or [], {})

    def _add(self, left: list[Miss], analyses: dict[Miss, Analysis | CardAnalysis]) -> None:
        journal = self.session.shared(Journal)
        for (_, action), analysis in analyses.items():
            if isinstance(analysis, Analysis):
                journal.record(analysis, action, source=SOURCE)
            else:
                journal.record_card(analysis, action, SOURCE)
        self.is_adding = bool(left)
        if left:
            work = partial(_analysed, left[:AT_ONCE], self.table)
            self.session.background(work, partial(self._add, left[AT_ONCE:]), lasting=True)


def _analysed(misses: list[Miss], table: Table) -> dict[Miss, Analysis | CardAnalysis]:
    found = on_all_cores(lambda miss: analyze(miss[0], table=table), misses)
    return dict(zip(misses, found, strict=True))
