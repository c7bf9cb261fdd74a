"""What a bidding problem is about, and how hard it is.

Everything here rests on the instant `estimate`, so it chooses and files hands but never grades one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from tutor.ai import player
from tutor.coach.dealing import estimate
from tutor.coach.ideas import IDEAS, Idea, ideas_of
from tutor.coach.ideas.catalogue import ANYWHERE
from tutor.game import Call, Situation
from tutor.refusal import Refusal

# Gaps in points between the best call and the next.
TOSS_UP = 0.06  # Any nearer, and the verdict would mostly be "too close to call".
TOUGH_BELOW = 0.18
GENTLE_FROM = 0.40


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
    def ideas(self) -> tuple[str, ...]:
        return ideas_of(self.situation)

    @property
    def difficulty(self) -> Difficulty:
        if self.gap < TOUGH_BELOW or self.count_loss > 0:
            return Difficulty.TOUGH
        return Difficulty.TESTING if self.gap < GENTLE_FROM else Difficulty.GENTLE

    def loss(self, call: Call) -> float:
        return max(self.worth.values()) - self.worth[call]


@dataclass(frozen=True)
class Topic:
    """A group of ideas, at the positions where the course teaches them."""

    key: str
    title: str
    question: str
    positions: tuple[int, ...]
    # Splits the hands by their answer. A drill deals both halves, so no one answer will pass it.
    half: Callable[[Sketch], bool] = lambda sketch: sketch.best is Call.PASS
    beyond_the_count: bool = False  # Its hands are those of any idea that the count gets wrong.

    @property
    def ideas(self) -> tuple[Idea, ...]:
        return tuple(i for i in IDEAS.values() if self.beyond_the_count or self.key in i.topics)

    def covers(self, sketch: Sketch) -> bool:
        if sketch.situation.position not in self.positions:
            return False
        if self.key == "score" and sketch.situation.score == (0, 0):
            return False
        if self.beyond_the_count:
            return sketch.count_loss >= 2 * TOSS_UP
        return any(self.key in IDEAS[key].topics for key in sketch.ideas)


_ROUND_2 = (4, 5, 6, 7)

# In the order of the course. Stored progress refers to a topic by its place: add only at the end.
TOPICS = {
    topic.key: topic
    for topic in (
        Topic("counting", "Counting a hand", "Is it enough to order up?", (0, 1, 2)),
        Topic("dealer", "The dealer and the discard", "Pick it up, and lay away which card?", (3,)),
        Topic("seats", "Seats", "Who gets the upcard, and who leads?", (0, 1, 2)),
        Topic("next", "Calling next", "Name the other suit of the colour turned down?", _ROUND_2),
        Topic("crossing", "Crossing the suit", "Name a suit of the other colour?", _ROUND_2),
        Topic(
            "alone",
            "Going alone",
            "Four points on your own, or safer with partner?",
            ANYWHERE,
            lambda sketch: sketch.best.alone,
        ),
        Topic(
            "passes", "What passes tell you", "Your partner has passed too. What now?", (2, 6, 7)
        ),
        Topic(
            "score",
            "The score and donating",
            "Late in the game, does the usual call still hold?",
            (0, 1, 2, 3, 4),  # Near the end of a game, hardly an auction gets any further.
            lambda sketch: sketch.score_decides,
        ),
        Topic(
            "traps",
            "Where the count goes wrong",
            "Can you beat Medium’s count?",
            ANYWHERE,
            beyond_the_count=True,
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
