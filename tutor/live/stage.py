"""Where a class has got to, as everyone in the room may know it."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from tutor.game import Call, Rules, Situation, situation

if TYPE_CHECKING:
    from tutor.coach import Analysis

Split = dict[Call, int]


class Step(StrEnum):
    """The steps of one hand, in order."""

    VOTE = "vote"
    DISCUSS = "discuss"
    REVOTE = "revote"
    COMPARE = "compare"
    REVEAL = "reveal"

    @property
    def open_vote(self) -> int | None:
        """Which vote is being taken, if any."""
        return {Step.VOTE: 1, Step.REVOTE: 2}.get(self)

    @property
    def closed_votes(self) -> tuple[int, ...]:
        """The votes whose split may be shown: seeing an open one would sway it."""
        if self is Step.VOTE:
            return ()
        return (1,) if self in (Step.DISCUSS, Step.REVOTE) else (1, 2)


@dataclass(frozen=True)
class Graded:
    label: str
    sentence: str
    points: float
    error: float
    # Why, in words. A class revealed under version 1 of the file has none.
    heading: str = ""
    reason: str = ""
    rule: str | None = None


@dataclass(frozen=True)
class Reveal:
    """Medium's and Hard's answers as plain values, which a pupil's kernel draws with no engine."""

    medium: str
    reason: str
    hard: str
    calls: dict[str, Graded]
    note: str | None
    engine: str

    @classmethod
    def of(cls, analysis: Analysis) -> Reveal:
        calls = {}
        for option in analysis.hard.options:
            grade, told = analysis.grade(option.call), analysis.explain(option.call)
            calls[str(option.call)] = Graded(
                *(str(grade.label), grade.sentence, float(option.points), float(option.error)),
                *(told.heading, told.sentences[0], told.rule),
            )
        medium, hard = analysis.medium, analysis.hard
        note = " ".join(filter(None, (analysis.score_note, analysis.table_note))) or None
        return cls(medium.call, medium.reason, hard.call, calls, note, grade.engine)

    @property
    def close_calls(self) -> list[str]:
        """The calls that cannot be told from Hard's."""
        return [call for call, graded in self.calls.items() if graded.label == "close"]

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Reveal:
        fields = json.loads(text)
        calls = {call: Graded(**graded) for call, graded in fields.pop("calls").items()}
        return cls(calls=calls, **fields)


@dataclass(frozen=True)
class Stage:
    """The hand on show."""

    lesson: int
    title: str
    size: int
    number: int
    situation: Situation
    step: Step
    ended: bool
    splits: dict[int, Split]  # the calls that stand, in each closed vote that anybody took part in
    verdict: Reveal | None

    @property
    def open_vote(self) -> int | None:
        return None if self.ended else self.step.open_vote

    @property
    def common_miss(self) -> Call | None:
        """The wrong call that most ended on, or else that most began with."""
        if self.verdict is None:
            return None
        sound = (self.verdict.hard, *self.verdict.close_calls)
        for split in reversed(self.splits.values()):
            if misses := [c for c in self.situation.legal_calls() if c in split and c not in sound]:
                return max(misses, key=split.__getitem__)
        return None

    @property
    def most_votes(self) -> int:
        """The most that any call got, in either vote."""
        return max((max(split.values()) for split in self.splits.values()), default=0)

    @property
    def key(self) -> str:
        """Names this moment, so that a click which arrives after it can be told apart."""
        return f"{self.lesson}.{self.number}.{'end' if self.ended else self.step}"


def situation_to_json(s: Situation) -> str:
    return json.dumps([" ".join(s.hand), s.upcard, s.seat, s.round, s.score])


def situation_from_json(text: str, rules: str) -> Situation:
    hand, upcard, seat, round, score = json.loads(text)
    return situation(hand.split(), upcard, seat, round, score, Rules.from_text(rules))
