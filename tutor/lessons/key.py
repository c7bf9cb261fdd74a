"""A lesson's answers. Every machine works them out with the same seed, and so agrees."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from tutor.game import Situation
from tutor.lessons.lesson import Lesson

if TYPE_CHECKING:
    from tutor.coach import Analysis, Option

SEED = 0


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

    def figure(match: re.Match[str]) -> str:
        if match[0] == "{count}":
            return _minus(f"{analysis.medium.total:g}")
        try:
            return _minus(_FIGURES[match[1]](analysis.hard.option(match[2])))
        except (ValueError, KeyError):
            return match[0]

    return re.sub(r"\{count\}|\{([a-z]+) ([A-Za-z ]{1,20})\}", figure, note)


def _share(option: Option, *nets: int) -> str:
    """A percentage that never rounds the possible to 0% or the uncertain to 100%."""
    share = sum(option.outcomes.get(net, 0) for net in nets)
    if 0 < share < 0.005 or 0.995 <= share < 1 - 1e-9:
        return "under 1%" if share < 0.5 else "over 99%"
    return f"{share:.0%}"


def _sum(option: Option) -> str:
    """The expected value written out, as a pupil would work it from the rounded shares."""
    shares = {net: round(share, 2) for net, share in sorted(option.outcomes.items())}
    shares[max(shares, key=shares.__getitem__)] += 1 - sum(shares.values())  # to add up to 1
    terms = [
        f"{share:.2f} × {f'({net})' if net < 0 else net}" for net, share in shares.items() if share
    ]
    return f"{' + '.join(terms)} = {sum(net * share for net, share in shares.items()):+.2f}"


def _minus(text: str) -> str:
    return text.replace("-", "−")


_FIGURES: dict[str, Callable[[Option], str]] = {
    "points": lambda option: f"{option.points:+.2f}",
    "loss": lambda option: f"{option.loss:.2f}",
    "win": lambda option: f"{option.win:.0%}",
    "euchred": lambda option: _share(option, -2),
    "march": lambda option: _share(option, 2, 4),
    "sum": _sum,
}
