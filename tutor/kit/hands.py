"""The hands of a quiz, from whatever its author has: situations, a lesson or a topic."""

import os
import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from tutor.ai import Table
from tutor.coach import problems
from tutor.coach.topic_dealing import topic_problems
from tutor.coach.topics import Topic
from tutor.game import STANDARD, Rules, Situation, situation
from tutor.game.rules import whole_number
from tutor.lessons import Lesson, find_lesson
from tutor.refusal import Refusal
from tutor.sheets import read_rows
from tutor.sheets.records import cell_text

MAX_HANDS = 1000
TOPIC_HANDS = 10
_CARD = re.compile(r"\b(?:10|[2-9TJQKA])[CDHS♣♦♥♠](?!\w)", re.IGNORECASE)

Source = Situation | Lesson | Topic | str | os.PathLike[str] | Iterable[Situation | str]


@dataclass(frozen=True)
class Hands:
    """`deal()` gives the same hands each time. With no `count` they never end."""

    deal: Callable[[], Iterator[Situation]]
    count: int | None

    @classmethod
    def listed(cls, situations: Iterable[Situation | str], rules: Rules = STANDARD) -> "Hands":
        given, found = list(islice(situations, MAX_HANDS + 1)), []
        for number, each in enumerate(given, 1):
            try:
                found.append(as_situation(each, rules))
            except Refusal as fault:
                if len(given) == 1:
                    raise
                raise Refusal(f"hand {number} of the list: {fault}") from None
        if not 1 <= len(found) <= MAX_HANDS:
            raise Refusal(f"a quiz needs 1 to {MAX_HANDS:,} hands")
        return cls(lambda: iter(found), len(found))

    def first(self, count: int | None) -> "Hands":
        if count is None:
            return self
        if isinstance(count, Situation | list | tuple):
            raise Refusal("hands is how many to ask: give the hands first, as in quiz([one, two])")
        count = whole_number(count, range(1, MAX_HANDS + 1), "hands")
        return Hands(self.deal, min(count, self.count or count))


@dataclass(frozen=True)
class Dealing:
    """What to ask of hands that the tutor deals."""

    seat: int | None
    round: int | None
    rules: Rules
    table: Table
    seed: int | str | None

    def on(self, topic: str | None) -> Hands:
        """Return endless hands on a topic, or on none."""
        seed = secrets.randbits(48) if self.seed is None else self.seed
        seat = None if self.seat is None else whole_number(self.seat, range(1, 5), "seat")
        round = None if self.round is None else whole_number(self.round, range(1, 3), "round")

        def deal() -> Iterator[Situation]:
            if topic is None:
                found = problems(seed, self.rules, seat, round, table=self.table)
            else:
                found = topic_problems(
                    topic, seed, self.rules, seat=seat, round=round, table=self.table
                )
            return (problem.situation for problem in found)

        return Hands(deal, None)

    def read(self, source: Source) -> Hands:
        """Return the hands that a source stands for. Only a topic's are endless."""
        if isinstance(source, Topic):
            return self.on(source.key)
        if isinstance(source, str):
            return self._named(source)
        if isinstance(source, os.PathLike):
            source = find_lesson(os.fspath(source))
        if hasattr(source, "itertuples"):
            source = _in_frame(source, self.rules)
        if isinstance(source, Lesson):
            source = source.situations
        return Hands.listed(source if isinstance(source, Iterable) else [source], self.rules)

    def _named(self, text: str) -> Hands:
        faults = []
        readings: dict[str, Callable[[], Hands]] = {
            "topic": lambda: self.on(_checked_topic(text)),
            "lesson": lambda: Hands.listed(find_lesson(text).situations),
            "hand": lambda: Hands.listed([text], self.rules),
        }
        for kind, read in readings.items():
            try:
                return read()
            except Refusal as fault:
                if kind == "hand" and len(_CARD.findall(text)) > 2:
                    raise  # Plainly a hand, so the topics and lessons would only hide its fault.
                faults.append(f"\n  as a {kind}: {fault}")
        raise Refusal(f"cannot read {text[:60]!r}{''.join(faults)}")


def _in_frame(frame: Any, rules: Rules) -> Iterator[Situation]:
    """Yield the hands of a pandas frame that has a spreadsheet's columns."""
    first = frame.head(MAX_HANDS + 1)
    cells = first.astype(object).where(first.notna(), "").itertuples(index=False)
    records = enumerate([cell_text(cell) for cell in record] for record in cells)
    for row in read_rows(list(map(str, frame.columns)), records, rules, answers=False):
        if row.situation is None:
            raise Refusal(f"row {frame.index[row.line]} of the frame: {row.problem}")
        yield row.situation


def _checked_topic(name: str) -> str:
    topic_problems(name or "?", 0)  # It refuses an unknown name at once, and deals nothing.
    return name


def as_situation(value: object, rules: Rules = STANDARD) -> Situation:
    """Return a situation, or the one that a line of text tells."""
    if isinstance(value, str):
        return situation(value, rules=rules)
    if not isinstance(value, Situation):
        raise Refusal(f"expected a tutor.situation(...), not {repr(value)[:60]}")
    return value


def as_rules(rules: Rules | str | None) -> Rules:
    """Return house rules, or those that a text such as "stick-the-dealer" names."""
    if rules is None:
        return STANDARD
    if isinstance(rules, str):
        return Rules.from_text(rules)
    if not isinstance(rules, Rules):
        raise Refusal(f"rules must be a tutor.Rules, not {rules!r}")
    return rules
