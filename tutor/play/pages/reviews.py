"""The visit's latest reviews, each worked out once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tutor.web.session import Session

if TYPE_CHECKING:
    from tutor.ai import Company
    from tutor.coach.review import Chair, Review

MOST_KEPT = 1000


class KeptReviews:
    """One for each visit: get it with `session.shared(KeptReviews)`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._kept: dict[tuple[Chair, Company], Review] = {}

    def get(self, chair: Chair, table: Company) -> Review | None:
        return self._kept.get((chair, table))

    def fetch(
        self,
        chairs: Sequence[Chair],
        table: Company,
        then: Callable[[list[Review]], object],
        lasting: bool = False,
    ) -> None:
        """Call `then` with the reviews: at once, if they are all kept."""
        if len(kept := [r for chair in chairs if (r := self.get(chair, table))]) == len(chairs):
            then(kept)
        else:
            self._session.background(lambda: self._work(chairs, table), then, lasting)

    def _work(self, chairs: Sequence[Chair], table: Company) -> list[Review]:
        """Keep the reviews here, since the page that asked may have been left by now."""
        from tutor.coach.review import reviews

        if new := [chair for chair in chairs if not self.get(chair, table)]:
            self._kept |= {((r.game, r.place), table): r for r in reviews(new, table)}
        found = [self._kept[chair, table] for chair in chairs]
        for key in list(self._kept)[:-MOST_KEPT]:
            del self._kept[key]
        return found
