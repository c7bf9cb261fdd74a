"""What a bidding problem is about, and how hard it is.

Everything here rests on the instant `estimate`, so it chooses and files hands but never grades one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from tutor.ai import player
from tutor.coach.dealing import estimate
from tutor.game import Call, Score, Situation
from tutor.refusal import Refusal

# Gaps in points between the best call and the next.
TOSS_UP = 0.06  # Any nearer, and the verdict would mostly be "too close to call".
TOUGH_BELOW = 0.18
GENTLE_FROM = 0.40
THINKABLE = 0.55  # A call that costs less than this is one that a learner might consider.
HOPELESS = -1.0  # A loner worth less tempts nobody, even when every other call is as bad.


class Difficulty(StrEnum):
    GENTLE = "gentle"
    TESTING = "testing"
    TOUGH = "tough"


@dataclass(frozen=True)
class Sketch:
    """A situation with the rough worth of each call."""

    situation: Situation
    worth: Mapping[Call, float]

    @classmethod
    def of(cls, situation: Situation) -> Sketch:
        return cls(situation, estimate(situation))

    @property
    def best(self) -> Call:
        return max(self.worth, key=self.worth.__getitem__)

    @property
    def bid(self) -> Call:
        """The best call that makes trumps, even if passing is better."""
        return max(filter(Call.PASS.__ne__, map(Call, self.worth)), key=self.worth.__getitem__)

    @property
    def gap(self) -> float:
        """How far the best call leads the next."""
        first, second, *_ = sorted(self.worth.values(), reverse=True)
        return first - second

    @property
    def count_loss(self) -> float:
        """What Medium's call gives away."""
        return self.loss(Call(player("medium").act(self.situation.view())))

    @property
    def score_decides(self) -> bool:
        """Whether the best call at 0–0 would be wrong at this score."""
        return self.loss(Sketch.of(replace(self.situation, score=(0, 0))).best) >= TOSS_UP

    @property
    def difficulty(self) -> Difficulty:
        if self.gap < TOUGH_BELOW or self.count_loss > 0:
            return Difficulty.TOUGH
        return Difficulty.TESTING if self.gap < GENTLE_FROM else Difficulty.GENTLE

    def loss(self, call: Call) -> float:
        return max(self.worth.values()) - self.worth[call]


@dataclass(frozen=True)
class Topic:
    """A kind of bidding problem. Positions are 0 to 7: round 1's four seats, then round 2's."""

    key: str
    title: str
    question: str
    positions: tuple[int, ...]
    test: Callable[[Sketch], bool] = lambda sketch: True
    # Splits the hands by their answer. A drill deals both halves, so no one answer will pass it.
    half: Callable[[Sketch], bool] = lambda sketch: sketch.best is Call.PASS

    def covers(self, sketch: Sketch) -> bool:
        return sketch.situation.position in self.positions and self.test(sketch)


def _count_decides(sketch: Sketch) -> bool:
    return not sketch.best.alone and sketch.count_loss == 0


def _seat_decides(sketch: Sketch) -> bool:
    others = (replace(sketch.situation, seat=seat) for seat in (1, 2, 3))
    return len({Sketch.of(other).best is Call.PASS for other in others}) > 1


def _tempts_next(sketch: Sketch) -> bool:
    is_next = sketch.bid.suit == sketch.situation.upcard_suit.next
    return is_next and sketch.loss(sketch.bid) < THINKABLE


def _tempts_crossing(sketch: Sketch) -> bool:
    crosses = sketch.bid.suit != sketch.situation.upcard_suit.next
    return crosses and sketch.loss(sketch.bid) < THINKABLE


def _tempts_loner(sketch: Sketch) -> bool:
    loners = (call for call, worth in sketch.worth.items() if call.alone and worth > HOPELESS)
    return any(sketch.loss(call) < THINKABLE for call in loners)


def donating_scores(target: int) -> list[Score]:
    """Scores at which we are nearly out, and their loner would win but their euchre would not."""
    return [(target - ours, target - theirs) for ours in (1, 2) for theirs in (3, 4)]


def _score_matters(sketch: Sketch) -> bool:
    """Say whether the score changes the call, or is one at which a player should ask if it does."""
    s = sketch.situation
    if s.score == (0, 0):
        return False
    we_need = s.rules.target - s.score[0]
    may_donate = s.position in (0, 2) and s.score in donating_scores(s.rules.target)
    return may_donate or (we_need <= 2 and _tempts_loner(sketch)) or sketch.score_decides


ANYWHERE = tuple(range(8))
_ROUND_2 = (4, 5, 6, 7)

# In the order of the course. Stored progress refers to a topic by its place: add only at the end.
TOPICS = {
    topic.key: topic
    for topic in (
        Topic(
            "counting",
            "Counting a hand",
            "Is it enough to order up?",
            (0, 1, 2),
            _count_decides,
        ),
        Topic(
            "dealer",
            "The dealer and the discard",
            "Pick it up, and lay away which card?",
            (3,),
        ),
        Topic(
            "seats",
            "Seats",
            "Who gets the upcard, and who leads?",
            (0, 1, 2),
            _seat_decides,
        ),
        Topic(
            "next",
            "Calling next",
            "Name the other suit of the colour turned down?",
            _ROUND_2,
            _tempts_next,
        ),
        Topic(
            "crossing",
            "Crossing the suit",
            "Name a suit of the other colour?",
            _ROUND_2,
            _tempts_crossing,
        ),
        Topic(
            "alone",
            "Going alone",
            "Four points on your own, or safer with partner?",
            ANYWHERE,
            _tempts_loner,
            lambda sketch: sketch.best.alone,
        ),
        Topic(
            "passes",
            "What passes tell you",
            "Your partner has passed too. What now?",
            (2, 6, 7),
        ),
        Topic(
            "score",
            "The score and donating",
            "Late in the game, does the usual call still hold?",
            (0, 1, 2, 3, 4),  # Near the end of a game, hardly an auction gets any further.
            _score_matters,
            lambda sketch: sketch.score_decides,
        ),
        Topic(
            "traps",
            "Where the count goes wrong",
            "Can you beat Medium’s count?",
            ANYWHERE,
            lambda sketch: sketch.count_loss >= 2 * TOSS_UP,
        ),
    )
}


def find_topic(key: str) -> Topic:
    """Return the topic with a key or title, in any letter case."""
    for topic in TOPICS.values():
        if key.strip().lower() in (topic.key, topic.title.lower()):
            return topic
    raise Refusal(f"{key!r} is not a topic: choose from {', '.join(TOPICS)}")


def topics_of(situation: Situation) -> tuple[str, ...]:
    """Return the keys of the topics that a situation belongs to. An obvious pass may have none."""
    sketch = Sketch.of(situation)
    return tuple(key for key, topic in TOPICS.items() if topic.covers(sketch))


def difficulty_of(situation: Situation) -> Difficulty:
    """Return how hard a situation is: tough if two calls are near, or the count misleads."""
    return Sketch.of(situation).difficulty
