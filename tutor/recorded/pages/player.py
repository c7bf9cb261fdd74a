"""One player over all the opened games."""

from tutor.coach.decisions import Decision
from tutor.coach.review import Chair, Review
from tutor.game import Place
from tutor.play.pages.reviews import KeptReviews
from tutor.recorded.pages.opened import Opened
from tutor.recorded.pages.repeating import Repeating
from tutor.recorded.study import Study

AT_ONCE = 2  # Games reviewed between two drawings of the progress bar.


class PlayerPage(Repeating):
    """`files` names the opened files, and `name` the player."""

    template = "recorded/player.html"
    title = "Recorded games"

    def open(self) -> None:
        self.name = self.params.get("name", "")
        self.is_reading = True
        self.chairs: list[Chair] = []
        self.done: list[Review] = []
        self.study: Study | None = None
        self.opened = self.session.shared(Opened)
        self.opened.fetch(self._fetched)

    @property
    def misses(self) -> list[Decision]:
        return [miss for _, miss in self.study.misses] if self.study else []

    def link(self, review: Review, **params: object) -> str:
        number = self._numbers[review.game]
        return self.session.href(
            "recorded-game",
            files=self.opened.key,
            game=number,
            chair=review.place + 1,
            **params,
        )

    def on_csv(self) -> None:
        if self.study:
            self.session.download("euchre-review.csv", self.study.to_csv(), "text/csv")

    def _fetched(self) -> None:
        self.is_reading = False
        if self.params.get("files") in self.opened.keys:
            games = self.opened.pile.games
            self._numbers = {game: number for number, game in enumerate(games, 1)}
            self.chairs = [
                (g, place) for g in games for place in Place if g.players[place] == self.name
            ]
            self._go_on([])

    def _go_on(self, found: list[Review]) -> None:
        kept = self.session.shared(KeptReviews)
        self.done += found
        for chair in self.chairs[len(self.done) :]:
            if (review := kept.get(chair, "any")) is None:
                chairs = self.chairs[len(self.done) :][:AT_ONCE]
                return kept.fetch(chairs, "any", self._go_on)
            self.done.append(review)
        self.study = Study(tuple(self.done))
