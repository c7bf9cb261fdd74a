"""A verdict's sentences in the order that a learner meets them: plain words, then figures."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.coach.phrases import players_of
from tutor.game import words

if TYPE_CHECKING:
    from tutor.coach import Analysis
    from tutor.coach.ideas import Idea

# A share or an average. Cards and scores have digits too, and are plain.
_FIGURE = re.compile(r"\d%|\d\.\d")


@dataclass(frozen=True)
class Wording:
    idea: Idea | None
    heading: str
    reason: str  # about these cards
    rule: str | None
    notes: tuple[str, ...]
    figures: tuple[str, ...]


def wording(a: Analysis, call: str | None = None, discard: str | None = None) -> Wording:
    """Sort all that there is to say about a call, by default the best."""
    told = a.explain(call, discard)
    reason, *rest = told.sentences
    cost = a.grade(call, discard).sentence if call else ""
    said = [text for text in (*rest, a.table_note, a.score_note, a.flip and a.flip.text) if text]
    return Wording(
        told.idea,
        told.heading,
        reason,
        told.rule,
        tuple(text for text in said if not _FIGURE.search(text)),
        tuple(text for text in (cost, *said) if _FIGURE.search(text)),
    )


def advice(a: Analysis, call: str, discard: str | None = None) -> str:
    """What Hard would do, in a few words, for under the grade."""
    best, grade = a.hard, a.grade(call, discard)
    if grade.label == "best":
        return "Hard would do the same."
    if grade.table != a.table:
        return f"That is sound among {players_of(grade.table)} players."
    doing = words.saying(best.call, a.situation.seat).to_do
    if best.call.is_order and best.discard and discard not in (None, best.discard):
        laying = f"discard the {best.discard.label}"
        doing = laying if call == best.call else f"{doing} and {laying}"
    return f"Hard would {doing}." if grade.is_miss else f"That is sound. Hard would {doing}."


def spoken(a: Analysis, call: str, discard: str | None = None) -> str:
    """The head of a verdict, for a screen reader."""
    told, grade = wording(a, call, discard), words.GRADES[a.grade(call, discard).label]
    rule = f" Rule to keep: {told.rule}" if told.rule else ""
    return f"{grade}. {advice(a, call, discard)} {told.heading} {told.reason}{rule}"
