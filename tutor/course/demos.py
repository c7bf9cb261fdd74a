"""What there is to touch in a lesson. Each has a macro in course/demos.html."""

from __future__ import annotations

from tutor.ai import player
from tutor.coach import Analysis, Count, count_hand
from tutor.coach.cards import CardAnalysis, analyze_card
from tutor.course import taught
from tutor.course.play_examples import in_other_suits
from tutor.course.syllabus import Chapter
from tutor.game import STANDARD, Card, Deal, Hand, Situation, Suit, Trick
from tutor.game.positions import Position
from tutor.lessons import verdict
from tutor.lessons.pages.settling import Settling
from tutor.web.session import Session


class Demo:
    """Has one value, which its buttons set."""

    def __init__(self, session: Session, chapter: Chapter) -> None:
        self.session, self.lesson, self.variants = session, chapter.key, chapter.variants
        self.chosen = next(iter(self.variants), "")
        self.open()

    def open(self) -> None:
        pass

    def press(self, value: str) -> None:
        self.chosen = value

    @property
    def situation(self) -> Situation:
        return self.variants[self.chosen]


class Trumps(Demo):
    hand = Hand("JH JD JC AH AS")
    rules = STANDARD

    @property
    def trump(self) -> Suit:
        return Suit[self.chosen or "HEARTS"]


class Tricks(Demo):
    """A deal that the learner has ordered up from seat 1, with Medium in the other seats."""

    def open(self) -> None:
        hands = ("JH JD 9H AS TC", "AH KS QS 9C KD", "QH AC 9S TD 9D", "KH TS KC QC AD")
        self.deal = Deal.from_hands(hands, "TH").apply("order")
        self._others_play(0)

    def press(self, value: str) -> None:
        if value == "again":
            self.open()
            return
        finished = len(self.deal.tricks)
        if value != "next":
            self.deal = self.deal.apply(value)
        self._others_play(finished)
        if self.trick:
            cards = ", ".join(card.name for _, card in self.trick.cards)
            self.session.announce(f"{cards}. Seat {self.trick.winner} wins the trick.")

    def _others_play(self, finished: int) -> None:
        while self.deal.to_act != 1 and len(self.deal.tricks) == finished:
            self.deal = self.deal.apply(player("medium").act(self.deal.view(self.deal.to_act)))
        self.trick: Trick | None = next(iter(self.deal.tricks[finished:]), None)


class Counting(Demo):
    @property
    def medium(self) -> Count:
        return count_hand(self.situation)

    @property
    def tricks(self) -> float:
        return taught.likely_tricks(taught.held(self.situation))


class Compare(Demo):
    """Hard's verdict on each of a few like hands, worked out while the learner reads."""

    def open(self) -> None:
        self._found: dict[Situation, Analysis] = {}
        for situation in self.variants.values():
            self._analyse(situation)

    @property
    def analysis(self) -> Analysis | None:
        return self._found.get(self.situation)

    def _analyse(self, situation: Situation) -> None:
        self.session.background(
            lambda: verdict(situation), lambda found: self._found.update({situation: found})
        )


class Discards(Compare):
    discard: Card | None = None

    def press(self, value: str) -> None:
        self.discard = Card(value)


class Settle(Demo):
    def open(self) -> None:
        self.settling = Settling(self.session, self.situation)

    def press(self, value: str) -> None:
        self.settling.press(value)


class Pips(Demo):
    """One side's score, kept with a six and a four."""

    score = 0

    def press(self, value: str) -> None:
        self.score = min(self.score + int(value), STANDARD.target) if value != "again" else 0


class Cards(Demo):
    """A lesson's moments of play. A press chooses a moment by its label, or tries a card in it."""

    card: Card | None = None

    def open(self) -> None:
        self.positions = in_other_suits(self.lesson)
        self.chosen = next(iter(self.positions))
        self._found: dict[Position, CardAnalysis] = {}
        views = [position.view() for position in self.positions.values()]
        self.session.background(
            lambda: {found.position: found for found in map(analyze_card, views)},
            self._found.update,
        )

    def press(self, value: str) -> None:
        if value in self.positions:
            self.chosen, self.card = value, None
        else:
            self.card = Card(self.position.view().checked(value))

    @property
    def position(self) -> Position:
        return self.positions[self.chosen]

    @property
    def analysis(self) -> CardAnalysis | None:
        return self._found.get(self.position)


DEMOS: dict[str, type[Demo]] = {
    "trumps": Trumps,
    "tricks": Tricks,
    "count": Counting,
    "compare": Compare,
    "discards": Discards,
    "settle": Settle,
    "pips": Pips,
    "cards": Cards,
}
