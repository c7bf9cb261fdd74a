"""A reason for one card over another, and the test that it must pass before it is given."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tutor.ai.sim.trials import Integers
from tutor.coach.cards.contest import CardContest, lane_of
from tutor.coach.cards.evidence import Flags
from tutor.core.cards import TRUMPS, count, highest

ENOUGH = 0.4  # Of what the better card gains, the share that a reason must account for,
SOME = 0.25  # and that one must which is given as only a part of the story.


class CardCause(NamedTuple):
    case: str  # A key of `catalogue.CASES`.
    fact: str  # Completes "This is a better lead than that: …".
    # In each deal, above 0 if what the fact foretells comes about with the better card and not the
    # worse, and below 0 if it is the other way round.
    happens: Integers | Flags


def support(c: CardContest, happens: Integers | Flags) -> float:
    """Return the share of the better card's gains that come in deals where something happens.

    It is 0 unless the thing happens more after the better card where the results differ, and the
    deals that it touches hold half the net gain: what is merely common explains nothing.
    """
    gains = np.maximum(c.gap, 0)
    if happens[c.gap != 0].sum() <= 0 or c.gap[happens != 0].sum() <= max(c.gap.sum(), 0) / 2:
        return 0.0
    return float(gains[happens > 0].sum() / gains.sum())


def borne_out(
    c: CardContest, causes: Iterable[CardCause], share: float = ENOUGH
) -> CardCause | None:
    """Return the first cause that the imagined deals bear out."""
    return next((cause for cause in causes if support(c, cause.happens) >= share), None)


def what_is_seen(c: CardContest) -> str:
    """Return where the better card's extra tricks come from, which claims no reason for them."""
    mine = (slot for slot in range(8, 32) if c.hand >> slot & 1 and slot != c.good)
    seen = {f"your {c.bare(slot)} takes": c.more(1 << slot) for slot in mine}
    if count(c.trumps) == 1:
        seen[f"your {c.bare(highest(c.trumps))} takes"] = c.more(c.trumps)
    elif c.trumps:
        seen["your trumps take"] = c.more(c.trumps)
    for first in () if c.is_alone else range(0, 32, 8):
        seen[f"partner’s {c.suit(first)} take"] = c.more(lane_of(first), [c.partner])
    if not c.is_alone:
        seen["partner’s side cards take"] = c.more(~TRUMPS, [c.partner])
    shares = {words: support(c, more) for words, more in seen.items()}
    most = max(shares, key=shares.__getitem__)
    found = f", but in Hard’s deals {most} more tricks that way" * (shares[most] >= ENOUGH)
    return f"the tutor cannot name one reason{found}"
