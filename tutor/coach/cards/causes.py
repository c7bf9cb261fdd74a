"""A reason for one card over another, and the test that it must pass before it is given."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tutor.ai.sim.trials import Integers
from tutor.coach.cards.contest import CardContest
from tutor.coach.cards.evidence import Flags

ENOUGH = 0.4  # Of what the better card gains, the share that a reason must account for.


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


def borne_out(c: CardContest, causes: Iterable[CardCause]) -> CardCause | None:
    """Return the first cause that the imagined deals bear out."""
    return next((cause for cause in causes if support(c, cause.happens) >= ENOUGH), None)


def what_is_seen(c: CardContest) -> str:
    """Return where the better card's extra tricks come from, which claims no reason for them."""
    mine = (slot for slot in range(8, 32) if c.hand >> slot & 1)
    sources = {f"your {c.bare(slot)}": c.more(1 << slot) for slot in mine}
    if c.trumps:
        sources[c.my_trumps] = c.more(c.trumps)
    if not c.is_alone:
        for first in range(0, 32, 8):
            sources[f"partner’s {c.suit(first)}"] = c.more(0xFF << first, [c.partner])
    shares = {words: support(c, more) for words, more in sources.items()}
    most = max(shares, key=shares.__getitem__)
    if shares[most] < ENOUGH / 2:
        return "no one thing accounts for it over the ways the cards may lie"
    return f"where it makes a difference, the extra trick most often comes from {most}"
