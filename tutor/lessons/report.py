"""How a class did: by hand, topic and pupil. Every grade is worked out here from the calls."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.game import Call, Situation
from tutor.lessons.answers import Answer, standing
from tutor.lessons.key import verdict
from tutor.lessons.lesson import Lesson
from tutor.lessons.tables import TABLES, Table
from tutor.refusal import Refusal
from tutor.text.files import csv_bytes
from tutor.text.nicknames import nickname_key

if TYPE_CHECKING:
    import pandas as pd

    from tutor.coach import Analysis, Grade
    from tutor.coach.topics import Topic

SECURE = 2 / 3  # A hand or topic that a smaller share of the class got right needs teaching again.
MOST_TO_RETEACH = 3


@dataclass(frozen=True, slots=True)
class Marks:
    """Some answers. One is right if it is best or too close to call, and costs nothing."""

    answers: int = 0
    right: int = 0
    loss: float = 0.0
    bold: int = 0  # misses that bid more than Hard would
    timid: int = 0  # and those that bid less

    def __add__(self, other: Marks) -> Marks:
        return Marks(
            self.answers + other.answers,
            self.right + other.right,
            self.loss + other.loss,
            self.bold + other.bold,
            self.timid + other.timid,
        )

    def __bool__(self) -> bool:
        return self.answers > 0

    @property
    def share(self) -> float | None:
        return self.right / self.answers if self else None

    @property
    def mean_loss(self) -> float | None:
        return self.loss / self.answers if self else None

    @property
    def other_suit(self) -> int:
        """Misses that bid as much as Hard would, in another suit."""
        return self.answers - self.right - self.bold - self.timid

    @property
    def lean(self) -> str:
        """`bold` or `timid` if two or more misses, and three in four of them, went that way."""
        for word, misses in (("bold", self.bold), ("timid", self.timid)):
            if misses >= max(2, 0.75 * (self.answers - self.right)):
                return word
        return ""


@dataclass(frozen=True, slots=True)
class HandRow:
    number: int
    situation: Situation
    analysis: Analysis
    topics: tuple[Topic, ...]
    grades: Mapping[Call, Grade]  # for every legal call
    votes: Mapping[int, Counter[Call]]  # for votes 1 and 2

    def tally(self, call: Call, count: int = 1) -> Marks:
        grade = self.grades[call]
        reach = _reach(call) - _reach(self.analysis.hard.call)
        if not grade.is_miss:
            return Marks(count, right=count)
        return Marks(count, 0, count * grade.loss, count * (reach > 0), count * (reach < 0))

    @property
    def first(self) -> Marks:
        return _total(self.tally(*item) for item in self.votes[1].items())

    @property
    def second(self) -> Marks:
        return _total(self.tally(*item) for item in self.votes[2].items())

    @property
    def last(self) -> Marks:
        """Where the class ended: its second vote, if it had one."""
        return self.second or self.first

    @property
    def common_miss(self) -> tuple[Call, int] | None:
        """The wrong call that most ended on, and how many did."""
        votes = self.votes[2] or self.votes[1]
        misses = [(call, votes[call]) for call, grade in self.grades.items() if grade.is_miss]
        return max((miss for miss in misses if miss[1]), key=lambda miss: miss[1], default=None)


@dataclass(frozen=True, slots=True)
class TopicRow:
    topic: Topic
    hands: tuple[int, ...]
    first: Marks
    second: Marks
    last: Marks


@dataclass(frozen=True, slots=True)
class PupilRow:
    name: str
    calls: Mapping[tuple[int, int], Call]  # by (hand, vote)
    first: Marks
    second: Marks


@dataclass(frozen=True, slots=True)
class Discussion:
    """The hands that were voted on twice. Changes of mind are known only for named pupils."""

    hands: int
    first: Marks
    second: Marks
    to_right: int
    to_wrong: int


@dataclass(frozen=True, repr=False)
class Report:
    lesson: Lesson
    answers: tuple[Answer, ...]
    hands: tuple[HandRow, ...]
    topics: tuple[TopicRow, ...]  # the weakest first
    pupils: tuple[PupilRow, ...]  # by name
    discussion: Discussion | None

    def __repr__(self) -> str:
        return f"<Report on {self.lesson.title!r} for a class of {self.size}>"

    def _repr_html_(self) -> str:
        return self.to_frame("hand").to_html(index=False, na_rep="")

    @property
    def first(self) -> Marks:
        return _total(hand.first for hand in self.hands)

    @property
    def size(self) -> int:
        """How many took part: the named pupils, or the largest vote if that is more."""
        return max(len(self.pupils), *(v.total() for h in self.hands for v in h.votes.values()))

    @property
    def engine(self) -> str:
        return next(iter(self.hands[0].grades.values())).engine

    @property
    def teach_again(self) -> list[HandRow]:
        """The hands that the class ended least sure of."""
        shaky = [hand for hand in self.hands if _is_shaky(hand.last)]
        shaky.sort(key=lambda hand: (hand.last.share, -hand.last.loss))
        return shaky[:MOST_TO_RETEACH]

    @property
    def weak_topics(self) -> list[TopicRow]:
        return [row for row in self.topics if _is_shaky(row.last)][:MOST_TO_RETEACH]

    def to_frame(self, by: str = "answer") -> pd.DataFrame:
        """A pandas frame with a row for each `answer`, `hand`, `topic` or `pupil`."""
        import pandas as pd

        columns, rows = self._table(by)
        return pd.DataFrame(rows, columns=columns)

    def to_csv(self, by: str = "answer") -> bytes:
        """The same as a CSV file, in which a name such as `=1+1` stays text."""
        return csv_bytes(*self._table(by))

    def _table(self, by: str) -> Table:
        if by not in TABLES:
            raise Refusal(f"a report is by {', '.join(TABLES)}, not by {by!r}")
        return TABLES[by](self)


def class_report(lesson: Lesson, answers: Iterable[Answer]) -> Report:
    """Grade a class's answers. A pupil's last call stands, in a second vote too."""
    from tutor.coach.topics import TOPICS, topics_of

    kept = tuple(
        sorted(standing(answers), key=lambda a: (nickname_key(a.pupil or ""), a.hand, a.vote))
    )
    hands = []
    for number, situation in enumerate(lesson.situations, 1):
        analysis = verdict(situation)
        grades = {call: analysis.grade(call) for call in situation.legal_calls()}
        topics = tuple(TOPICS[key] for key in topics_of(situation))
        hands.append(
            HandRow(number, situation, analysis, topics, grades, {1: Counter(), 2: Counter()})
        )

    by_pupil: dict[str, dict[tuple[int, int], Call]] = defaultdict(dict)
    for answer in kept:
        if answer.hand not in lesson.numbers or answer.call not in hands[answer.hand - 1].grades:
            raise Refusal(f"'{answer.call}' is not a legal call on hand {answer.hand}")
        hands[answer.hand - 1].votes[answer.vote][answer.call] += answer.count
        if answer.pupil is not None:
            by_pupil[answer.pupil][answer.hand, answer.vote] = answer.call

    pupils = tuple(_pupil_row(name, calls, hands) for name, calls in by_pupil.items())
    rows = [row for topic in TOPICS.values() if (row := _topic_row(topic, hands)).last]
    rows.sort(key=lambda row: row.last.right / row.last.answers)
    return Report(lesson, kept, tuple(hands), tuple(rows), pupils, _discussion(hands, pupils))


def _pupil_row(name: str, calls: Mapping[tuple[int, int], Call], hands: list[HandRow]) -> PupilRow:
    first, second = (
        _total(hands[n - 1].tally(call) for (n, vote), call in calls.items() if vote == wanted)
        for wanted in (1, 2)
    )
    return PupilRow(name, calls, first, second)


def _topic_row(topic: Topic, hands: list[HandRow]) -> TopicRow:
    own = [hand for hand in hands if topic in hand.topics and hand.last]
    return TopicRow(
        topic,
        tuple(hand.number for hand in own),
        _total(hand.first for hand in own),
        _total(hand.second for hand in own),
        _total(hand.last for hand in own),
    )


def _discussion(hands: list[HandRow], pupils: Iterable[PupilRow]) -> Discussion | None:
    twice = [hand for hand in hands if hand.first and hand.second]
    if not twice:
        return None
    changes = Counter(
        tuple(hand.grades[pupil.calls[hand.number, vote]].is_miss for vote in (1, 2))
        for pupil in pupils
        for hand in twice
        if (hand.number, 1) in pupil.calls and (hand.number, 2) in pupil.calls
    )
    first, second = _total(h.first for h in twice), _total(h.second for h in twice)
    return Discussion(len(twice), first, second, changes[True, False], changes[False, True])


def _total(tallies: Iterable[Marks]) -> Marks:
    return sum(tallies, Marks())


def _is_shaky(tally: Marks) -> bool:
    return tally.share is not None and tally.share < SECURE


def _reach(call: Call) -> int:
    return (call is not Call.PASS) + call.alone
