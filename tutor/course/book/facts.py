"""What the course's prose may ask of the engine."""

from collections.abc import Iterator
from itertools import islice

from tutor.ai import win_chance
from tutor.ai.imagination import Imagination
from tutor.coach import count_hand, grades, problems
from tutor.coach.briefs import brief
from tutor.course import count
from tutor.course.demos import Trumps
from tutor.course.questions import makers_points
from tutor.game import SEATS, STANDARD, Card, Hand, Situation, Suit, situation, words
from tutor.lessons.key import verdict, with_figures

SURVEYED = 100
DEALS = 20_000


def claim(is_true: object, what: str) -> str:
    """Stop the writing if something that the prose says is not so. It prints as nothing."""
    if not is_true:
        raise ValueError(f"the course says that {what}, but the engine disagrees")
    return ""


def cards(held: str | Hand, trump: Suit) -> str:
    return "\N{NO-BREAK SPACE}".join(card.label for card in Hand(held).arranged(trump))


class Example:
    """A hand in the prose. If `best` is given, every other call must be a miss."""

    def __init__(self, s: Situation, best: str | None = None) -> None:
        self.situation, self.analysis = s, verdict(s)
        self.count, hard = self.analysis.medium, self.analysis.hard
        self.cards, self.upcard = cards(s.hand, self.count.suit), s.upcard.label
        self.call = words.call(hard.call, s.seat)
        self.sound = [o.call for o in hard.options if not hard.grade(o.call).is_miss]
        claim(best is None or self.sound == [best], f"'{best}' alone is right with {self}")

    def __str__(self) -> str:
        s = self.situation
        return f"{s.hand}, upcard {s.upcard}, {words.place(s)}, at {s.score}"

    def __call__(self, figure: str) -> str:
        """Return a figure named as in a class lesson's notes, such as "euchred order"."""
        text = with_figures(f"{{{figure}}}", self.analysis)
        return claim("{" not in text, f"{self} has a figure '{figure}'") + text


def survey(seat: int, round: int = 1) -> Iterator[Situation]:
    """Yield hands as they really reach a seat, none left out."""
    return (p.situation for p in problems("course", seat=seat, round=round, decisions=False))


def with_trumps(number: int, seat: int) -> Iterator[Situation]:
    return (s for s in survey(seat) if len(s.hand.trumps(s.upcard_suit)) == number)


def with_upcard(rank: str, seat: int) -> Iterator[Situation]:
    return (s for s in survey(seat) if s.upcard.rank == rank)


def tally(hands: Iterator[Situation]) -> dict[str, int]:
    """Count Hard's calls on the first hundred hands, and how often Medium's call is sound."""
    found = [(s, brief(s), count_hand(s)) for s in islice(hands, SURVEYED)]
    named = [(s, answer.call.suit) for s, answer, _ in found if answer.call.suit is not None]
    return {
        "hands": len(found),
        "calls": sum(answer.call != "pass" for _, answer, _ in found),
        "alone": sum(answer.call.alone for _, answer, _ in found),
        "next": sum(suit == s.upcard_suit.next for s, suit in named),
        "crosses": sum(suit != s.upcard_suit.next for s, suit in named),
        "counted": sum(medium.call in answer.sound for _, answer, medium in found),
    }


def holds(s: Situation, card: str) -> dict[int, float]:
    """Return the share of Hard's imagined deals in which each seat has a card; 0 is the kitty."""
    deals = Imagination(s.view(), 0).deals(DEALS)
    shares = {seat: float((deals[:, seat - 1] >> Card(card).code & 1).mean()) for seat in SEATS}
    return {**shares, 0: 1 - sum(shares.values())}


FACTS = {
    "HAND": Trumps.hand,
    "RULES": STANDARD,
    "count": count,
    "grades": grades,
    **{
        named.__name__: named
        for named in (
            *(Example, Suit, cards, claim, holds, makers_points, situation, survey, tally),
            *(win_chance, with_trumps, with_upcard),
        )
    },
}
