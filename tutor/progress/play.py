"""What a learner's cards show. Drills and games are counted apart, since games give only misses."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.coach.cards import CARD_IDEAS, PLAY_LESSONS, CardIdea
from tutor.progress.card_answer import CardAnswer
from tutor.progress.figures import IdeaRecord, LessonRecord

RECENT_CARDS = 200


@dataclass(frozen=True)
class Costly:
    """The cards missed in games whose verdicts named one idea."""

    idea: CardIdea
    misses: int
    points: float


@dataclass(frozen=True)
class PlayRecord:
    """The latest cards of each kind. Repeats would flatter the figures, and are left out."""

    drilled: Sequence[CardAnswer]
    from_games: Sequence[CardAnswer]

    @classmethod
    def of(cls, cards: Sequence[CardAnswer]) -> PlayRecord:
        drilled = [a for a in cards if not (a.is_repeat or a.is_from_game)]
        from_games = [a for a in cards if a.is_from_game and a.is_miss]
        return cls(drilled[-RECENT_CARDS:], from_games[-RECENT_CARDS:])

    @property
    def right(self) -> int:
        return sum(not answer.is_miss for answer in self.drilled)

    @property
    def lessons(self) -> list[LessonRecord]:
        """Every rule's record in drills and checks, under the lesson that teaches it."""
        tried = Counter(answer.rule for answer in self.drilled)
        right = Counter(answer.rule for answer in self.drilled if not answer.is_miss)
        return [
            LessonRecord(title, [IdeaRecord(CARD_IDEAS[k], tried[k], right[k]) for k in keys], key)
            for key, (title, keys) in PLAY_LESSONS.items()
        ]

    @property
    def costly(self) -> list[Costly]:
        """The ideas behind the misses in games, the costliest first."""
        found = []
        for key, idea in CARD_IDEAS.items():
            if losses := [answer.lost for answer in self.from_games if answer.idea == key]:
                found.append(Costly(idea, len(losses), math.fsum(losses)))
        return sorted(found, key=lambda costly: -costly.points)

    @property
    def weakest(self) -> CardIdea | None:
        """The rule that has cost most in drills and games together, of those missed twice."""
        losses = [(a.rule, a.lost) for a in self.drilled if a.is_miss]
        losses += [(a.idea, a.lost) for a in self.from_games]
        misses = Counter(key for key, _ in losses)
        rules = [idea for idea in CARD_IDEAS.values() if idea.lesson and misses[idea.key] > 1]
        return max(
            rules, key=lambda idea: sum(x for key, x in losses if key == idea.key), default=None
        )
