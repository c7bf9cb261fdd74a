"""Add the misses of a game that the learner finished here to their progress, once."""

from __future__ import annotations

import hashlib
from functools import partial
from typing import TYPE_CHECKING

from tutor import ai
from tutor.game import Action, Phase, Place, Situation, View
from tutor.game.record import Record
from tutor.game.transcript import Transcript
from tutor.play.pages.reviews import KeptReviews
from tutor.web.session import Session

if TYPE_CHECKING:
    from tutor.coach import Analysis
    from tutor.coach.cards import CardAnalysis
    from tutor.coach.review import Review

SOURCE = "game"
KEY = "play-uncounted"  # the games that were finished, and whose misses are not all kept yet
MOST_WAITING = 20

Move = tuple[View, Action]


class MissedInGames:
    """One for each visit: get it with `session.shared(MissedInGames)`.

    A finished game that is opened from a file may be anybody's, so only `finished` ones count.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._left: dict[Record, list[Move]] = {}

    def finished(self, record: Record) -> None:
        """Note that the learner has just played a game's last card."""
        self._wait_for([*self._waiting(), _name(record)][-MOST_WAITING:])

    def count(self, record: Record) -> None:
        """Keep a game's misses, if that is still to do. Its review is then ready for the page."""
        if _name(record) in self._waiting() and record not in self._left:
            self._left[record] = []
            chair, players = (Transcript.of(record.game), Place.SOUTH), ai.Players(record.opponents)
            reviews = self._session.shared(KeptReviews)
            reviews.fetch([chair], players, partial(self._begin, record), lasting=True)

    def _begin(self, record: Record, found: list[Review]) -> None:
        self._left[record] = [(miss.view, miss.action) for miss in found[0].misses]
        self._step(record)

    def _step(self, record: Record) -> None:
        """Judge one move a job, so that the next game's computer players are not kept waiting."""
        if not self._left[record]:
            del self._left[record]
            self._wait_for([name for name in self._waiting() if name != _name(record)])
            return
        view, action = self._left[record].pop(0)
        judge = partial(_missed, view, action, self._session.table)
        self._session.background(judge, partial(self._keep, record, action), lasting=True)

    def _keep(self, record: Record, action: Action, found: Analysis | CardAnalysis | None) -> None:
        from tutor.coach import Analysis
        from tutor.progress.journal import Journal

        if isinstance(found, Analysis):
            self._session.shared(Journal).record(found, action, source=SOURCE)
        elif found:
            self._session.shared(Journal).record_card(found, action, SOURCE)
        self._step(record)

    def _waiting(self) -> list[str]:
        return (self._session.store.get(KEY) or "").split()

    def _wait_for(self, names: list[str]) -> None:
        self._session.store.set(KEY, " ".join(names) or None)


def _name(record: Record) -> str:
    return hashlib.sha256(record.to_text().encode()).hexdigest()[:12]


def _missed(view: View, action: Action, table: ai.Table) -> Analysis | CardAnalysis | None:
    """Return the verdict at the learner's table, if a miss of the review is a miss there too.

    Its repeat is judged at that table, and must not call right what the game called wrong.
    """
    from tutor.coach import analyze
    from tutor.coach.cards import analyze_card

    if view.phase is Phase.BID:
        bid = analyze(Situation.from_view(view), table=table)
        return bid.prepare() if bid.grade(action).is_miss else None
    card = analyze_card(view, table=table)
    return card if card.grade(action).is_miss else None
