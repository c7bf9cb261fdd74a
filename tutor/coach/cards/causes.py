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


def _wins_more(c: CardContest, slot: int) -> str:
    when = " if you play it now" if slot == c.good else " if you keep it" * (slot == c.bad)
    rank = ""
    if slot >= 8 and count(c.above(slot)) == 1:
        rank = f", second only to {c.cards(c.above(slot))} in its suit,"
    if c.leads and slot != c.good and (slot >> 3 == c.good >> 3 or c.good < 8 <= slot):
        when = f" once {c.suit(c.good)} have had a round"
    return f"your {c.bare(slot)}{rank} wins more often{when}"


def _trumps_sooner(c: CardContest, seat: int) -> int:
    """Return in how many more deals a seat can trump the better card than the worse."""
    good, bad = (int(c.evidence.can_trump([seat], slot).sum()) for slot in (c.good, c.bad))
    return good - bad


def _partner_wins_more(c: CardContest, slot: int) -> str:
    if c.leads and slot >> 3 == c.good >> 3 != c.bad >> 3:
        return f"partner more often wins with a {c.one(slot)} when you lead the suit"
    if c.leads and c.good < 8 <= min(slot, c.bad):
        return f"partner’s {c.suit(slot)} win more often once trumps have had a round"
    if c.leads and slot < 8 <= min(c.good, c.bad) and _trumps_sooner(c, c.partner) > 0:
        return f"partner is likelier to be able to trump a {c.one(c.good)} than a {c.one(c.bad)}"
    if c.leads and slot >> 3 == c.bad >> 3 != c.good >> 3:
        return f"partner’s {c.suit(slot)} win more often if you do not lead the suit now"
    return f"partner’s {c.suit(slot)} take more tricks"


def what_is_seen(c: CardContest) -> str:
    """Return where the better card's extra tricks come from, which claims no reason for them."""
    mine = (slot for slot in range(8, 32) if c.hand >> slot & 1)
    seen = {_wins_more(c, slot): c.more(1 << slot) for slot in mine}
    if count(c.trumps) == 1:
        seen[_wins_more(c, highest(c.trumps))] = c.more(c.trumps)
    elif c.trumps:
        seen["your trumps take more tricks"] = c.more(c.trumps)
    for seat in c.opponents if c.leads and min(c.good, c.bad) >= 8 else ():
        if _trumps_sooner(c, seat) < 0:
            words = f"{c.who(seat)} is likelier to trump a {c.one(c.bad)} than a {c.one(c.good)}"
            seen[words] = -c.more(TRUMPS, [seat]) * c.evidence.can_trump([seat], c.bad)
    for first in () if c.is_alone else range(0, 32, 8):
        seen[_partner_wins_more(c, first)] = c.more(lane_of(first), [c.partner])
    net = {words: int(more @ np.abs(c.gap)) for words, more in seen.items()}
    most = max(net, key=net.__getitem__)
    if net[most] <= 0:
        return "it does better over the ways the cards may lie, but no one thing accounts for that"
    return f"several things add up, and the chief is that {most}"
