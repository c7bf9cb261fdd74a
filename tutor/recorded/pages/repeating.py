"""Add the missed bids of a review to the learner's own repeats."""

from collections.abc import Iterable
from functools import partial

from tutor.coach import Analysis, analyze
from tutor.coach.decisions import Decision
from tutor.coach.parallel import on_all_cores
from tutor.game import Situation
from tutor.progress.journal import Journal
from tutor.text.numbers import plural
from tutor.web.page import Page

SOURCE = "recorded"
Bid = tuple[Situation, str]


class Repeating(Page):
    """Drawn by `recorded/repeat.html`."""

    is_adding = False

    @property
    def misses(self) -> Iterable[Decision]:
        raise NotImplementedError

    @property
    def missed_bids(self) -> list[Bid]:
        return list(
            dict.fromkeys((s, miss.action) for miss in self.misses if (s := miss.situation))
        )

    @property
    def new_bids(self) -> list[Bid] | None:
        """The missed bids that were never added, or None while the progress is fetched."""
        if (progress := self.session.shared(Journal).progress) is None:
            return None
        added = {(a.situation, a.call) for a in progress.answers if a.source == SOURCE}
        return [bid for bid in self.missed_bids if bid not in added]

    def on_repeat(self) -> None:
        if bids := self.new_bids:
            self.is_adding = True
            self.session.background(partial(_analysed, bids), self._add, lasting=True)

    def _add(self, analyses: dict[Bid, Analysis]) -> None:
        # Asked again, since another tap or tab may have added some meanwhile.
        bids = [bid for bid in self.new_bids or () if bid in analyses]
        for bid in bids:
            self.session.shared(Journal).record(analyses[bid], bid[1], source=SOURCE)
        self.is_adding = False
        if bids:
            self.session.tell(f"{plural(len(bids), 'bid')} added to your repeats")


def _analysed(bids: list[Bid]) -> dict[Bid, Analysis]:
    return dict(zip(bids, on_all_cores(lambda bid: analyze(bid[0]), bids), strict=True))
