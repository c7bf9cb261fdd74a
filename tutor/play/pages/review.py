"""The review of a finished game."""

from __future__ import annotations

from functools import partial

from tutor.coach.review import Decision, Review, review
from tutor.game import Game
from tutor.play.pages.kept import KeptGames
from tutor.web import commentary
from tutor.web.page import Page
from tutor.web.replay import Replay, number_in
from tutor.web.session import Session

FIRST_SHOWN = 5


def _reviews(session: Session) -> dict[Game, Review]:
    """The visit's latest review, so that Back from a bid or a deal finds it ready."""
    return {}


class ReviewPage(Page):
    """`game` names a saved game. `deal` and `move` open one of its deals face up."""

    template = "play/review.html"
    title = "Review"
    commentary = commentary
    first_shown = FIRST_SHOWN

    replay: Replay | None = None
    review: Review | None = None

    def open(self) -> None:
        self.slot = self.params.get("game", "play")
        self.save = self.session.shared(KeptGames).save(self.slot)
        self.record = self.save.load()
        if self.record is None or not self.record.game.is_over:
            return
        game = self.record.game
        self.rules = game.rules
        self.review = self.session.shared(_reviews).get(game)
        if self.review is None:
            self.session.background(partial(review, game), self._reviewed)
        self.number = min(number_in(self.params, "deal"), len(game.deals))
        if self.number:
            deal, seat = game.deals[self.number - 1], game.seat_in(self.number)
            self.replay = Replay(deal, seat, number_in(self.params, "move"))

    @property
    def game_link(self) -> str:
        route, _, day = self.slot.partition("-")
        return (
            self.session.href("daily", day=day) if route == "daily" else self.session.href("play")
        )

    @property
    def choice(self) -> Decision | None:
        """In a deal that is being stepped through, the decision that is about to be made."""
        if not (self.review and self.replay):
            return None
        choices = self.review.deals[self.number - 1].choices
        return next((choice for choice in choices if choice.move == self.replay.step), None)

    @property
    def split(self) -> dict[str, int]:
        """The parts in whole percentage points. Luck takes the rounding, so that they add up."""
        assert self.review is not None
        names = ("start", "cards", "decisions", "end")
        start, cards, decisions, end = (round(100 * getattr(self.review, name)) for name in names)
        luck = end - start - cards - decisions
        return {"start": start, "cards": cards, "luck": luck, "decisions": decisions, "end": end}

    @property
    def curve(self) -> list[tuple[float, float, Decision | None]]:
        """(Deals played, chance to win, the miss made there if any), in order."""
        assert self.review is not None
        points: list[tuple[float, float, Decision | None]] = [(0, self.review.start, None)]
        for deal in self.review.deals:
            for nth, choice in enumerate(deal.choices, 1):
                when = deal.number - 1 + nth / (len(deal.choices) + 1)
                points.append((when, choice.chance, choice if choice.grade.is_miss else None))
            points.append((deal.number, deal.after, None))
        return points

    def on_step(self, where: str) -> None:
        if self.replay:
            self.replay.go(where)
            self.session.replace(game=self.slot, deal=self.number, move=self.replay.step)
            self.session.announce(self.replay.news)

    def on_download(self) -> None:
        if self.record:
            self.session.download("euchre-game.txt", self.record.to_text())

    def _reviewed(self, found: Review) -> None:
        self.review = found
        self.session.shared(_reviews).clear()
        self.session.shared(_reviews)[found.game] = found
        self.session.announce("The review is ready.")
