"""What the course's prose may ask of the engine."""

from statistics import fmean

from tutor.ai import win_chance
from tutor.ai.imagination import Imagination
from tutor.ai.sim.club_play import drawing_count
from tutor.ai.tables import tables_in
from tutor.coach import grades
from tutor.coach.cards import analyze_card
from tutor.course import count, taught
from tutor.course.customs import PHRASES
from tutor.course.demos import Trumps
from tutor.course.questions import makers_points
from tutor.course.syllabus import CHAPTERS
from tutor.game import SEATS, STANDARD, Card, Hand, Situation, Suit, situation, words
from tutor.game.positions import Position, position
from tutor.lessons.key import verdict, with_figures

DEALS = 10_000


def claim(is_true: object, what: str) -> str:
    """Stop the writing if something that the prose says is not so. It prints as nothing."""
    if not is_true:
        raise ValueError(f"the course says that {what}, but the engine disagrees")
    return ""


def cards(held: str | Hand, trump: Suit) -> str:
    return "\N{NO-BREAK SPACE}".join(card.label for card in Hand(held).arranged(trump))


class WorkedHand:
    """A hand in the prose. If `best` is given, every other call must be a miss."""

    def __init__(self, s: Situation, best: str | None = None) -> None:
        self.situation, self.analysis = s, verdict(s)
        self.count, hard = self.analysis.medium, self.analysis.hard
        self.cards, self.upcard = cards(s.hand, self.count.suit), s.upcard.label
        self.tricks = taught.likely_tricks(taught.held(s))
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


class Played:
    """A moment of play in the prose, at which `card` and all of `sound` must be no miss.

    `rule` must give that card, or if it is None then Medium's card must be among the `misses`.
    """

    def __init__(
        self, at: Position, rule: str | None, card: str, misses: str, sound: str = ""
    ) -> None:
        self._analysis = a = analyze_card(view := at.view())
        assert view.play is not None
        self._misses, trump = misses.split(), Suit.HEARTS
        self.cards, self.upcard = cards(view.hand, trump), at.upcard.label
        self.trick = "\N{NO-BREAK SPACE}".join(card.label for _, card in view.trick)
        self.drawing_count = drawing_count(view.hand.slots(trump), view.unseen)
        claim(view.trump == trump, f"hearts are trumps in {at}")
        by_rule = (a.medium.idea.key, a.medium.best) == (rule, card)
        claim(by_rule if rule else a.medium.best in self._misses, f"{rule} gives {card} in {at}")
        for each in (card, *sound.split(), *self._misses):
            is_miss = each in self._misses
            claim(a.grade(each).is_miss == is_miss, f"{each} is a miss: {is_miss}, in {at}")

    def cost(self, card: str) -> str:
        """Give it to a tenth of a point, since the hundredths change with the deals imagined."""
        claim(card in self._misses, f"{card} is a miss")
        return f"about {self._analysis.grade(card).loss:.1f}"


def holds(s: Situation, card: str) -> dict[int, float]:
    """Return the share of Hard's imagined deals in which each seat has a card; 0 is the kitty."""
    tables = [Imagination(s.view(), 0, table).deals(DEALS) for table in tables_in("any")]
    code = Card(card).code
    shares = {n: fmean((deals[:, n - 1] >> code & 1).mean() for deals in tables) for n in SEATS}
    return {**shares, 0: 1 - sum(shares.values())}


FACTS = {
    "HAND": Trumps.hand,
    "RULES": STANDARD,
    "count": count,
    "grades": grades,
    "taught": taught,
    "PHRASES": PHRASES,
    "lesson": {key: chapter.number for key, chapter in CHAPTERS.items()},
    "Played": Played,
    "position": position,
    "min": min,
    **{
        named.__name__: named
        for named in (WorkedHand, Suit, cards, claim, holds, makers_points, situation, win_chance)
    },
}
