"""Which hands belong in an idea's drill."""

from tutor.ai import Table
from tutor.coach.analysis import analyze
from tutor.coach.ideas.catalogue import Idea
from tutor.coach.ideas.choosing import FELT, cause_of, contests, pulls
from tutor.coach.ideas.contest import Contest
from tutor.coach.ideas.discards import discard_idea, discards_tested
from tutor.game import Call, Situation

_DISCARDS = ("discard-void", "discard-keep")


def answer_of(idea: Idea, s: Situation) -> str | None:
    """Return the kind of answer that a hand has, or None if the idea's question does not arise."""
    first = contests(s)[0]
    if idea.key in _DISCARDS:
        tested = discard_idea(s, *discards_tested(s)) if first.better.is_order else None
        return tested.key if tested else None
    if first.better is Call.PASS:
        return "pass"
    return "alone" if first.better.alone else "call"


def leads(idea: Idea, s: Situation, table: Table) -> bool:
    """Say whether the verdict on a right answer leads with an idea, or a discard tests it."""
    if idea.key in _DISCARDS:
        return answer_of(idea, s) == idea.key
    first = contests(s)[0]
    # The network sifts the hands, so that few need simulating.
    cause = cause_of(first) if first.gap >= FELT else None
    if cause is None or cause.idea != idea.key:
        return False
    verdict = analyze(s, table=table)
    return verdict.hard.call == first.better and verdict.explain().idea == idea


def tempts(idea: Idea, s: Situation) -> bool:
    """Say whether an idea bears on a hand, for the best call or against it."""
    if idea.key in _DISCARDS:
        return True
    first = contests(s)[0]
    return idea.key in pulls(first) | pulls(Contest(s, first.worse, first.better))
