"""The review of a game, from one chair or all four."""

from __future__ import annotations

from itertools import pairwise

from tutor import ai
from tutor.coach.decisions import Decision, Turn, lacks_discard, turns_of
from tutor.coach.review import Review
from tutor.egn import to_egn
from tutor.game import Place
from tutor.game.transcript import Transcript, WrittenDeal
from tutor.play.pages.again import AskingAgain
from tutor.play.pages.kept import KeptGames
from tutor.play.pages.missed import MissedInGames
from tutor.play.pages.reviews import KeptReviews
from tutor.play.split import split_of
from tutor.web import commentary
from tutor.web.card import CardQuestion
from tutor.web.replay import Replay, number_in

FIRST_SHOWN = 5
ALL = "all"


class Reviewing(AskingAgain):
    """A page that reviews the game given to `look_back`. Its template extends `play/review.html`.

    `chair` in the address is 1 to 4, or "all". `deal` and `move` open one of the deals face up.
    With `again`, that move is asked for instead, and `card` is the answer if it has been given.
    """

    title = "Review"
    commentary = commentary
    first_shown = FIRST_SHOWN
    route: str
    split_of = staticmethod(split_of)

    game: Transcript | None = None
    replay: Replay | None = None

    def look_back(self, game: Transcript, /, **address: object) -> None:
        """Review a game. `address` holds the parameters that name it."""
        self.game, self.rules, self._address = game, game.rules, address
        self.is_all = self.params.get("chair") == ALL
        self.place = Place(min(max(number_in(self.params, "chair"), 1), 4) - 1)
        self.places = list(Place) if self.is_all else [self.place]
        self.reviews: dict[Place, Review] = {}
        self.number = min(number_in(self.params, "deal"), len(game.deals))
        self.move = number_in(self.params, "move")
        if self.number and not self.is_all:
            self._open_deal(game.deals[self.number - 1])
        for place in self.places:
            self.session.shared(KeptReviews).fetch(
                [(game, place)], self.table_for(place), self._reviewed
            )

    def card_answered(self, asked: CardQuestion) -> None:
        answer = self._params(deal=self.number, move=self.move, again=1, card=asked.card)
        self.session.replace(**answer)

    def table_for(self, place: Place) -> ai.Company:
        """Whom the player in a place is judged among."""
        return "any"

    @property
    def is_own(self) -> bool:
        """Whether the chair is known to be the reader's, and so is called "you"."""
        return False

    def link(self, **params: object) -> str:
        """The address of this game's review, from the same chair unless another is given."""
        return self.session.href(self.route, **self._params(**params))

    @property
    def review(self) -> Review | None:
        """The review from the one chair, once it is ready."""
        return self.reviews.get(self.place) if self.game and not self.is_all else None

    @property
    def choice(self) -> Decision | None:
        """In a deal that is being stepped through, the decision that is about to be made."""
        if not (self.review and self.replay):
            return None
        choices = self.review.deals[self.number - 1].choices
        return next((choice for choice in choices if choice.move == self.replay.step), None)

    @property
    def next_miss(self) -> Decision | None:
        """The miss that is listed after the one being asked again."""
        misses = [miss for miss in self.review.misses if miss.is_whole] if self.review else []
        here = (self.number, self.move)
        return next((then for now, then in pairwise(misses) if (now.deal, now.move) == here), None)

    def choices_in(self, number: int) -> list[tuple[Review, Decision]]:
        """A deal's decisions from every chair that is shown, in the order they were made."""
        made = [
            (r, choice) for r in self.reviews.values() for choice in r.deals[number - 1].choices
        ]
        return sorted(made, key=lambda each: each[1].move)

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
            self.session.replace(**self._params(deal=self.number, move=self.replay.step))
            self.session.announce(self.replay.news)

    def _open_deal(self, written: WrittenDeal) -> None:
        seat = self.place.seat(written.dealer)
        for turn in turns_of(written, seat) if "again" in self.params else ():
            if isinstance(turn, Turn) and turn.move == self.move and not lacks_discard(turn.view):
                self.made = turn.action
                self.ask_again(turn.view, self.table_for(self.place), self.params.get("card"))
        if written.deal and not self.again:
            self.replay = Replay(written.deal, seat, self.move)

    def _params(self, **params: object) -> dict[str, object]:
        chair = ALL if self.is_all else self.place + 1 if self.place else None
        return {**self._address, "chair": chair, **params}

    def _reviewed(self, found: list[Review]) -> None:
        self.reviews[found[0].place] = found[0]
        if len(self.reviews) == len(self.places) and not self.number:
            self.session.announce("The review is ready.")


class ReviewPage(Reviewing):
    """`game` names a saved game."""

    template = "play/saved-review.html"
    route = "review"

    def open(self) -> None:
        self.slot = self.params.get("game", "play")
        self.save = self.session.shared(KeptGames).save(self.slot)
        self.record = self.save.load()
        if self.record and self.record.game.is_over:
            self.look_back(Transcript.of(self.record.game), game=self.slot)
            self.session.shared(MissedInGames).count(self.record)

    def table_for(self, place: Place) -> ai.Company:
        assert self.record is not None
        return ai.Players(self.record.opponents) if place is Place.SOUTH else "any"

    @property
    def is_own(self) -> bool:
        return self.place is Place.SOUTH

    @property
    def game_link(self) -> str:
        route, _, day = self.slot.partition("-")
        return (
            self.session.href("daily", day=day) if route == "daily" else self.session.href("play")
        )

    def on_download(self) -> None:
        if self.record:
            self.session.download("euchre-game.txt", self.record.to_text())

    def on_egn(self) -> None:
        if self.record:
            self.session.download("euchre-game.egn", to_egn(self.record), "application/json")
