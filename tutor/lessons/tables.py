"""A class report as rows and columns, for pandas and for spreadsheets."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.game import Situation
    from tutor.lessons.report import Marks, Report

Table = tuple[list[str], list[list[object]]]

_SITUATION = ["cards", "upcard", "seat", "round", "us", "them"]
_FIGURES = ("answers", "right", "share_right", "mean_loss")
_TALLIES = [f"{vote}_{figure}" for vote in ("first", "second") for figure in _FIGURES]
_LAST = [f"last_{figure}" for figure in _FIGURES]  # what `common_miss` and the topics' order go by


def _by_answer(report: Report) -> Table:
    rows: list[list[object]] = []
    for a in report.answers:
        hand = report.hands[a.hand - 1]
        grade, best = hand.grades[a.call], hand.analysis.hard.call
        verdict = [str(best), grade.label, round(hand.tally(a.call).loss, 3)]
        rows.append(
            [a.pupil, a.hand, a.vote, a.count, str(a.call), *verdict, *_situation(hand.situation)]
        )
    return ["pupil", "hand", "vote", "count", "call", "best", "grade", "loss", *_SITUATION], rows


def _by_hand(report: Report) -> Table:
    return ["hand", *_SITUATION, "topics", "best", "common_miss", *_TALLIES, *_LAST], [
        [
            hand.number,
            *_situation(hand.situation),
            " ".join(topic.key for topic in hand.topics),
            str(hand.analysis.hard.call),
            str(hand.common_miss[0]) if hand.common_miss else None,
            *_tallies(hand.first, hand.second, hand.last),
        ]
        for hand in report.hands
    ]


def _by_topic(report: Report) -> Table:
    return ["topic", "hands", *_TALLIES, *_LAST], [
        [row.topic.title, len(row.hands), *_tallies(row.first, row.second, row.last)]
        for row in report.topics
    ]


def _by_pupil(report: Report) -> Table:
    return ["pupil", *_TALLIES, "too_bold", "too_timid"], [
        [row.name, *_tallies(row.first, row.second), row.first.bold, row.first.timid]
        for row in report.pupils
    ]


def _situation(s: Situation) -> list[object]:
    return [str(s.hand), str(s.upcard), s.seat, s.round, *s.score]


def _tallies(*tallies: Marks) -> list[object]:
    figures = (figure for t in tallies for figure in (t.answers, t.right, t.share, t.mean_loss))
    return [None if figure is None else round(figure, 3) for figure in figures]


TABLES: dict[str, Callable[[Report], Table]] = {
    "answer": _by_answer,
    "hand": _by_hand,
    "topic": _by_topic,
    "pupil": _by_pupil,
}
