"""A lesson's answers. Every machine works them out with the same seed, and so agrees."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from tutor.game import Call, Situation
from tutor.lessons.lesson import Lesson

if TYPE_CHECKING:
    from tutor.coach import Analysis

SEED = 0

_FIGURE = re.compile(r"\{(?:(points|error|loss|win|euchred|march) ([A-Za-z ]+)|count|threshold)\}")


@lru_cache(maxsize=256)
def verdict(situation: Situation) -> Analysis:
    """The analysis that a lesson shows and grades by. The first one loads the simulator."""
    from tutor.coach import analyze

    return analyze(situation, seed=SEED)


@dataclass(frozen=True, slots=True)
class KeyEntry:
    number: int
    situation: Situation
    analysis: Analysis
    note: str  # the teacher's, in Markdown, with its figures filled in


def answer_key(lesson: Lesson) -> tuple[KeyEntry, ...]:
    return tuple(key_entry(lesson, number) for number in lesson.numbers)


def key_entry(lesson: Lesson, number: int) -> KeyEntry:
    analysis = verdict(lesson.situation(number))
    note = with_figures(lesson.hand_notes[number - 1], analysis)
    return KeyEntry(number, lesson.situation(number), analysis, note)


def with_figures(note: str, analysis: Analysis) -> str:
    """Replace `{points order}`, `{count}` and the like. Anything else in braces stays as it is."""
    options = {option.call: option for option in analysis.hard.options}

    def figure(match: re.Match[str]) -> str:
        if not match[1]:
            medium = analysis.medium
            return f"{medium.total if match[0] == '{count}' else medium.threshold:g}"
        try:
            option = options[Call(match[2])]
        except (ValueError, KeyError):
            return match[0]
        shares = option.outcomes.items()
        return {
            "points": f"{option.points:+.2f}".replace("-", "−"),
            "error": f"{option.error:.2f}",
            "loss": f"{option.loss:.2f}",
            "win": f"{option.win:.0%}",
            "euchred": f"{sum(share for points, share in shares if points < 0):.0%}",
            "march": f"{sum(share for points, share in shares if points > 1):.0%}",
        }[match[1]]

    return _FIGURE.sub(figure, note)
