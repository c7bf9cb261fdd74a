"""Add the misses of a game that the learner finished here to their progress, once."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from tutor import ai
from tutor.game import Action, Phase, Situation, View
from tutor.game.game import turns
from tutor.game.record import Record
from tutor.web.session import Session

if TYPE_CHECKING:
    from tutor.coach import Analysis
    from tutor.coach.cards import CardAnalysis
    from tutor.coach.decisions import Decision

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

    def count(self, record: Record, misses: Iterable[Decision] | None = None) -> None:
        """Keep a game's misses, if that is still to do. A review's `misses` save the search."""
        if _name(record) not in self._waiting():
            return
        is_under_way = record in self._left
        if misses is not None:
            missed = [(miss.view, miss.action) for miss in misses]
            self._left[record] = [move for move in self._left.get(record, missed) if move in missed]
        elif not is_under_way:
            self._left[record] = _choices(record)
        if not is_under_way:
            self._step(record)

    def _step(self, record: Record) -> None:
        """Judge one move a job, so that the next game's computer players are not kept waiting."""
        if not self._left[record]:
            del self._left[record]
            self._wait_for([name for name in self._waiting() if name != _name(record)])
            return
        view, action = self._left[record].pop(0)
        judge = partial(_missed, view, action, ai.Players(record.opponents), self._session.table)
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


def _choices(record: Record) -> list[Move]:
    """Return South's moves that had an alternative. A Joker's trumps are named blind."""
    moves = [
        (before.view(before.to_act), action)
        for number, deal in enumerate(record.game.deals, 1)
        for before, action in turns(deal)
        if before.to_act == record.game.seat_in(number)
    ]
    return [(view, action) for view, action in moves if view.hand and len(view.legal_actions()) > 1]


def _missed(
    view: View, action: Action, players: ai.Players, table: ai.Table
) -> Analysis | CardAnalysis | None:
    """Return the verdict at the learner's table, if the move is a miss there and in the review.

    Its repeat is judged at that table, and must not call right what the game called wrong.
    """
    from tutor.coach import analyze, weigh
    from tutor.coach.cards import analyze_card

    if not weigh(view, table=players).grade(action).is_miss:
        return None
    if view.phase is Phase.BID:
        bid = analyze(Situation.from_view(view), table=table)
        return bid.prepare() if bid.grade(action).is_miss else None
    card = analyze_card(view, table=table)
    return card if card.grade(action).is_miss else None
