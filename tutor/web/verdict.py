"""A verdict's sentences in the order that a learner meets them: plain words, then figures."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.coach.phrases import players_of
from tutor.game import Card, words

if TYPE_CHECKING:
    from tutor.coach import Analysis, Grade
    from tutor.coach.cards import CardAnalysis, CardIdea
    from tutor.coach.ideas import Idea

# A share or an average. Cards and scores have digits too, and are plain.
_FIGURE = re.compile(r"\d%|\d\.\d")


@dataclass(frozen=True)
class Wording:
    idea: Idea | CardIdea | None
    heading: str
    reason: str  # about these cards
    rule: str | None
    notes: tuple[str, ...]
    figures: tuple[str, ...]
    support: str = ""  # the one figure that stands beside the reason for a card


def wording(a: Analysis, call: str | None = None, discard: str | None = None) -> Wording:
    """Sort all that there is to say about a call, by default the best."""
    told = a.explain(call, discard)
    reason, *rest = told.sentences
    cost = a.grade(call, discard).sentence if call else ""
    flip = a.flip_for(told)
    said = [*rest, *a.notes_on(told), *([flip.text] if flip else [])]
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
    if a.situation.need <= 2 and call == f"{best.call} alone" and not grade.is_miss:
        return "That costs little, but Hard would keep partner."
    if grade.table != a.table:
        return f"That is sound among {players_of(grade.table)} players."
    doing = words.saying(best.call, a.situation.seat).to_do
    if best.call.is_order and best.discard and discard not in (None, best.discard):
        laying = f"discard the {best.discard.label}"
        doing = laying if call == best.call else f"{doing} and {laying}"
    return f"Hard would {doing}." if grade.is_miss else f"That is sound. Hard would {doing}."


def spoken(a: Analysis, call: str, discard: str | None = None) -> str:
    """The head of a verdict, for a screen reader."""
    return _spoken(a.grade(call, discard), advice(a, call, discard), wording(a, call, discard))


def card_wording(a: CardAnalysis, card: str | None = None) -> Wording:
    """Sort all that there is to say about a card, by default the best."""
    told = a.explain(card)
    reason, *rest = told.sentences
    support = next(filter(_FIGURE.search, rest), "")
    cost = (a.grade(card).sentence,) if card and a.grade(card).is_miss else ()
    notes = tuple(text for text in rest if text != support)
    return Wording(told.idea, told.heading, reason, told.rule, notes, cost, support)


def card_advice(a: CardAnalysis, card: str) -> str:
    """What Hard would do, in a few words, for under a card's grade."""
    grade, doing = a.grade(card), f"{words.card_verb(a.view)} the {Card(a.hard.best).label}"
    if card == a.hard.best:
        return "Hard would do the same."
    if grade.label == "best":
        return f"Hard would {doing}, which is its equal."
    if grade.table != a.table:
        return f"That is sound among {players_of(grade.table)} players."
    return f"Hard would {doing}." if grade.is_miss else f"That is sound. Hard would {doing}."


def card_spoken(a: CardAnalysis, card: str) -> str:
    """The head of a card's verdict, for a screen reader."""
    return _spoken(a.grade(card), card_advice(a, card), card_wording(a, card))


def _spoken(grade: Grade, advice: str, told: Wording) -> str:
    rule = f" Rule to keep: {told.rule}" if told.rule else ""
    return f"{words.GRADES[grade.label]}. {advice} {told.heading} {told.reason}{rule}"
