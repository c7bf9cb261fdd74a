"""The rule to keep. One is given only if it fits the hand, and leads to the better call.

A maxim says what to do with a kind of hand. Where none fits, a leaning says which way the
verdict's own cause pushes.
"""

from tutor.coach.ideas.asides import is_idle_loner
from tutor.coach.ideas.contest import Cause, Contest, Reach
from tutor.coach.ideas.maxims import calling, loners, passing, suits
from tutor.coach.ideas.maxims.leanings import LEANINGS
from tutor.coach.ideas.maxims.maxim import Maxim
from tutor.game import Call

# The first that fits is given.
MAXIMS = (*calling.MAXIMS, *passing.MAXIMS, *suits.MAXIMS, *loners.MAXIMS)
_ALIKE = "When two suits give as many trumps, bowers and side aces, either will usually do."
_IDLE = "Within two points of the game a loner earns nothing extra: either way will usually do."


def maxim_for(cause: Cause | None, c: Contest) -> Maxim | None:
    about = (m for m in MAXIMS if cause is None or cause.idea in m.ideas)
    return next((maxim for maxim in about if maxim.decides(c)), None)


def rule_for(cause: Cause | None, c: Contest, close: bool) -> str | None:
    """Return a rule that is about this hand and its cause. With a cause there is always one."""
    if maxim := maxim_for(cause, c):
        return maxim.text
    if cause is None:
        return _either_way(c) if close else None
    usual = maxim_for(None, c.reversed)
    # The leanings for the score say themselves that they overrule the cards.
    if usual and usual.breach and cause.reach > Reach.SCORE and cause.idea != "donate":
        return f"{usual.breach} is an exception. {LEANINGS[cause.heading]}"
    return LEANINGS[cause.heading]


def _either_way(c: Contest) -> str | None:
    """Return why a close choice does not matter, if that shows in the cards or the score."""
    if Call.PASS in (c.better, c.worse):
        return None
    if is_idle_loner(c):
        return _IDLE
    one, other = (c.holding(call) for call in (c.better, c.worse))
    shapes = {(len(h.trumps), len(h.bowers), len(h.aces)) for h in (one, other)}
    return _ALIKE if one.trump != other.trump and len(shapes) == 1 else None


def also_decides(rule: str | None, c: Contest) -> bool:
    """Say whether a rule is a maxim that favours the better call of another contest."""
    return any(maxim.text == rule and maxim.decides(c) for maxim in MAXIMS)
