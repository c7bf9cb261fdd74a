"""The course's lessons. Their prose is in notebooks/course, which `tutor.course.book` writes."""

from __future__ import annotations

import json
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tutor.coach.cards import CARD_IDEAS, PLAY_LESSONS, CardIdea
from tutor.coach.ideas import IDEAS, Idea
from tutor.disk.folders import NOTEBOOKS
from tutor.game import Situation, situation
from tutor.refusal import Refusal

FOLDER = NOTEBOOKS / "course"


@dataclass(frozen=True)
class Chapter:
    """One lesson of the course. Stored progress names it by `key`, so that never changes."""

    key: str
    title: str
    summary: str
    demo: str  # what there is to touch: a key of `tutor.course.demos.DEMOS`
    topics: tuple[str, ...] = ()  # the topics of the bids that its check deals, if it deals any
    variants: Mapping[str, Situation] = field(default_factory=dict)  # the demo's hands, by label

    @property
    def number(self) -> int:
        return list(CHAPTERS).index(self.key) + 1

    @property
    def previous(self) -> Chapter | None:
        return _numbered(self.number - 1)

    @property
    def next(self) -> Chapter | None:
        return _numbered(self.number + 1)

    @property
    def ideas(self) -> list[Idea | CardIdea]:
        every: list[Idea | CardIdea] = [*IDEAS.values(), *CARD_IDEAS.values()]
        return [idea for idea in every if idea.lesson == self.key]

    @property
    def is_about_play(self) -> bool:
        """Whether its check asks for cards, by the rules of play that it teaches."""
        return self.key in PLAY_LESSONS

    @property
    def drill_route(self) -> str:
        return "drill/cards" if self.is_about_play else "drill"

    @property
    def notebook(self) -> Path:
        return FOLDER / f"{self.number:02}-{self.key}.ipynb"

    def cells(self) -> list[tuple[str, str]]:
        """Return each cell's role (title, text, idea-KEY, demo or check) and its source."""
        cells = json.loads(self.notebook.read_text(encoding="utf-8"))["cells"]
        # A cell that a learner has added in JupyterLab has no role.
        return [(tag, "".join(c["source"])) for c in cells for tag in c["metadata"].get("tags", ())]


def _numbered(number: int) -> Chapter | None:
    return next((chapter for chapter in CHAPTERS.values() if chapter.number == number), None)


def find_chapter(key: str) -> Chapter:
    """Return the lesson with a key or a number."""
    for chapter in CHAPTERS.values():
        if key in (chapter.key, str(chapter.number)):
            return chapter
    raise Refusal(f"the course has no lesson {key[:40]!r}: choose from {', '.join(CHAPTERS)}")


# Addresses and file names hold a lesson's number, so add lessons only at the end.
PARTS: dict[str, tuple[Chapter, ...]] = {
    "The game": (
        Chapter("bowers", "The cards and the bowers", "Why two jacks beat every ace.", "trumps"),
        Chapter("tricks", "Tricks and scoring", "Play a deal, and see what it scores.", "tricks"),
    ),
    "Making trumps": (
        Chapter(
            "counting",
            "Counting a hand",
            "Count your likely tricks, and know whether to order.",
            "count",
            ("counting",),
            {
                card: situation(f"QH TH KS TC {card}", "9H", seat=2)
                for card in ("JS", "AD", "AH", "JH")
            },
        ),
        Chapter(
            "dealer",
            "The dealer and the discard",
            "When to pick up, and which card to lay away.",
            "discards",
            ("dealer",),
            {"": situation("KH QH AS 9S KC", "9H", seat=4)},
        ),
        Chapter(
            "seats",
            "Seats, and who gets the upcard",
            "The same cards are a call in one seat and a pass in the next.",
            "compare",
            ("seats",),
            {f"Seat {n}": situation("AH KH AS TC 9C", "QH", seat=n) for n in (1, 2, 3, 4)},
        ),
        Chapter(
            "next",
            "Round 2: next and crossing",
            "Which suit to name once the upcard is turned down.",
            "compare",
            ("next", "crossing"),
            {f"Seat {n}": situation("KH QH KC QC AS", "TS", seat=n, round=2) for n in (1, 2)},
        ),
        Chapter(
            "alone",
            "Going alone",
            "When four points are worth leaving partner out.",
            "compare",
            ("alone",),
            {card: situation(f"JH JD KS 9S {card}", "9H", seat=2) for card in ("9C", "AH", "AS")},
        ),
    ),
    "Finer points": (
        Chapter(
            "passes",
            "What passes tell you",
            "Every pass is a clue to the cards that you cannot see.",
            "compare",
            ("passes",),
            {f"{n + 3} passes": situation("KS QS 9S AD TC", "JH", seat=n, round=2) for n in (1, 3)},
        ),
        Chapter(
            "score",
            "The score and donating",
            "Near the end, play to win the game and not the deal.",
            "compare",
            ("score",),
            {
                f"{us}–{them}": situation("9C TC QS 9D TD", "JH", score=(us, them))
                for us, them in ((0, 0), (9, 6), (9, 7), (9, 8))
            },
        ),
        Chapter(
            "hard",
            "Where the count goes wrong",
            "What a count cannot see, and how Hard thinks.",
            "settle",
            ("traps", "counting"),
            {"": situation("JH AH 9H KS 9C", "TH")},
        ),
    ),
    "With real cards": (
        Chapter(
            "evening",
            "Your first evening",
            "Dealing, what to say, keeping score and good manners.",
            "pips",
        ),
    ),
    "Playing the cards": tuple(
        Chapter(key, PLAY_LESSONS[key][0], summary, "cards")
        for key, summary in {
            "opening-lead": "The first card depends on who made trumps.",
            "following": "Win cheaply, leave partner’s trick alone, and know what to throw.",
            "makers": "When to draw trumps, and when to stop.",
            "defending": "Make your few good cards count.",
            "loner-play": "Take all five alone, or find the one trick that stops it.",
        }.items()
    ),
}
CHAPTERS = {chapter.key: chapter for part in PARTS.values() for chapter in part}


def next_lesson(passed: Container[str], start: str | None = None) -> Chapter | None:
    """Return the first lesson, from `start` on, whose check has not been passed."""
    onward = list(CHAPTERS.values())[CHAPTERS[start].number - 1 if start else 0 :]
    return next((chapter for chapter in onward if chapter.key not in passed), None)
