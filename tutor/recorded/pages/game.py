"""The review of one recorded game."""

from tutor.coach.decisions import Decision
from tutor.play.pages.review import Reviewing
from tutor.recorded.pages.opened import Opened
from tutor.recorded.pages.repeating import Repeating
from tutor.recorded.study import Study
from tutor.web.replay import number_in


class RealReview(Reviewing, Repeating):
    """The review of a game that people played."""

    @property
    def misses(self) -> list[Decision]:
        return self.review.misses if self.review else []

    def on_csv(self) -> None:
        study = Study(tuple(self.reviews.values()))
        self.session.download("euchre-review.csv", study.to_csv(), "text/csv")


class RecordedGamePage(RealReview):
    """`files` names the opened files, and `game` counts their games from 1."""

    template = "recorded/game.html"
    route = "recorded-game"

    def open(self) -> None:
        self.is_reading = True
        self.session.shared(Opened).fetch(self._fetched)

    def _fetched(self) -> None:
        self.is_reading = False
        opened, number = self.session.shared(Opened), number_in(self.params, "game", 1)
        if self.params.get("files") in opened.keys and 0 < number <= len(opened.pile.games):
            self.look_back(opened.pile.games[number - 1], files=opened.key, game=number)
