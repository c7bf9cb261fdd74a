"""A rule of thumb, with the condition under which it speaks."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from typing import NamedTuple

from tutor.coach.ideas.catalogue import ANYWHERE
from tutor.coach.ideas.contest import Contest
from tutor.game import Call

AGAINST, DEALERS, ROUND_2 = (0, 2), (1, 3), (4, 5, 6, 7)
# The ideas that come down to how much the hand holds.
COUNTING = ("trumps", "bowers", "count-tricks", "trust-partner", "side-aces", "pick-up", "upcard")


class Advice(Enum):
    CALL = auto()
    PASS = auto()
    ALONE = auto()
    PARTNER = auto()
    SUIT = auto()


def questions(c: Contest) -> dict[Advice, tuple[Call, ...]]:
    """Return each kind of advice that favours the better call, with the calls that it looks at."""
    plain, found = c.partnered, dict[Advice, tuple[Call, ...]]()
    if c.worse is Call.PASS:
        return {Advice.CALL: (plain.better,)}
    if c.better is Call.PASS:
        return {Advice.PASS: (plain.worse,)}
    if plain.better != plain.worse:
        found[Advice.SUIT] = plain.better, plain.worse
    if c.better.alone and not c.worse.alone:
        found[Advice.ALONE] = (c.better,)
    if c.worse.alone and not c.better.alone:
        found[Advice.PARTNER] = (c.worse,)
    return found


class Maxim(NamedTuple):
    advice: Advice
    text: str
    fits: Callable[..., bool]  # The text's own condition, on a Holding for each call looked at.
    positions: Collection[int] = ANYWHERE
    ideas: Collection[str] = COUNTING  # Those that it can stand under.
    breach: str = ""  # What a verdict that goes against it calls an exception.

    def decides(self, c: Contest) -> bool:
        """Say whether following this rule gives the better of two calls."""
        s = c.situation
        calls = questions(c).get(self.advice) if s.position in self.positions else None
        return calls is not None and self.fits(*(c.holding(call) for call in calls))
