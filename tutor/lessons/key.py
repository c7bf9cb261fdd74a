"""A lesson's answers. Every machine works them out with the same seed, and so agrees."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from tutor.game import Situation
from tutor.lessons.lesson import Lesson
from tutor.text.numbers import number, percent_in_words, signed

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
            return number(analysis.medium.total)
        try:
            return _FIGURES[match[1]](analysis.hard.option(match[2]))
        except (ValueError, KeyError):
            return match[0]

    return re.sub(r"\{count\}|\{([a-z]+) ([A-Za-z ]{1,20})\}", figure, note)


def _share(option: Option, *nets: int) -> str:
    return percent_in_words(sum(option.outcomes.get(net, 0) for net in nets))


def _sum(option: Option) -> str:
    """The expected value written out, as a pupil would work it from the rounded shares."""
    shares = {net: round(share, 2) for net, share in sorted(option.outcomes.items())}
    shares[max(shares, key=shares.__getitem__)] += 1 - sum(shares.values())  # to add up to 1
    terms = [
        f"{share:.2f} × {f'({number(net)})' if net < 0 else net}"
        for net, share in shares.items()
        if share
    ]
    return f"{' + '.join(terms)} = {signed(sum(net * share for net, share in shares.items()))}"


_FIGURES: dict[str, Callable[[Option], str]] = {
    "points": lambda option: signed(option.points),
    "loss": lambda option: f"{option.loss:.2f}",
    "win": lambda option: percent_in_words(option.win),
    "euchred": lambda option: _share(option, -2),
    "march": lambda option: _share(option, 2, 4),
    "sum": _sum,
}
