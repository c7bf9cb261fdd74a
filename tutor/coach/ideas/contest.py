"""Two calls side by side, and the ways to take one cause of their gap away."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from tutor.ai.model import shipped
from tutor.ai.seats import lineup_at
from tutor.ai.sim.bid_net import HEADS, bid_features, bid_head
from tutor.ai.sim.lineup import OUTCOMES
from tutor.ai.sim.network import ONE, WIDTH
from tutor.coach.ideas.holding import Holding, holding
from tutor.core.auction import legal_calls
from tutor.game import Call, Card, Hand, Situation

# About this share of the deals in which a strong passer's side scores two points are euchres.
_EUCHRES = 0.6


class Glance(NamedTuple):
    """What the bid network makes of a call."""

    worth: float
    outcomes: dict[int, float]  # The chance of each net score.


@lru_cache(maxsize=1024)
def glance(s: Situation, call: Call) -> Glance:
    """Return the network's view of a call. Whole numbers keep it the same on any processor."""
    lineup, code = lineup_at(s.rules, s.score, s.seat), call.code(s.upcard)
    rows = bid_features(lineup, s.position, s.hand.mask, s.upcard.code, code)
    units = np.maximum(lineup.bid_table[list(rows)].sum(axis=0, dtype=np.int64), 0)
    head = bid_head(s.position, code)
    chances = shipped().bid_heads.reshape(HEADS, -1, WIDTH)[head] @ units / ONE
    worth = int(lineup.bid_heads[head] @ units) / ONE
    return Glance(worth, dict(zip(OUTCOMES, chances.tolist(), strict=True)))


def they_score_after_a_pass(s: Situation) -> bool:
    return sum(p for net, p in glance(s, Call.PASS).outcomes.items() if net < 0) >= 0.58


@dataclass(frozen=True)
class Contest:
    """The claim that one call beats another."""

    situation: Situation
    better: Call
    worse: Call
    euchres_pay: bool = True  # If not, euchring the opponents after a pass scores nothing.
    discard: Card | None = None  # What a dealer is said to lay away, if not Medium's card.

    def holding(self, call: Call) -> Holding:
        return holding(self.situation, call, self.discard)

    @property
    def gap(self) -> float:
        better, worse = (glance(self.situation, call) for call in (self.better, self.worse))
        unpaid = 0.0 if self.euchres_pay else 2 * _EUCHRES * better.outcomes[2]
        return better.worth - unpaid - worse.worth

    @property
    def partnered(self) -> Contest:
        """The same suits, with neither played alone."""
        better, worse = (Call(call.removesuffix(" alone")) for call in (self.better, self.worse))
        return replace(self, better=better, worse=worse)

    @property
    def reversed(self) -> Contest:
        return replace(self, better=self.worse, worse=self.better)

    @property
    def is_legal(self) -> bool:
        s = self.situation
        legal = legal_calls(s.position, s.upcard.code, s.rules.house)
        return all(legal >> call.code(s.upcard) & 1 for call in (self.better, self.worse))

    def at(self, **changes: Any) -> Contest:
        """Return the contest with other fields in its situation."""
        return replace(self, situation=replace(self.situation, **changes))

    def under(self, **rules: Any) -> Contest:
        return self.at(rules=replace(self.situation.rules, **rules))

    def swapping(self, old: Iterable[Card], new: Iterable[Card]) -> Contest:
        """Return the contest with some cards of the hand replaced, as far as both lists go."""
        swaps = dict(zip(old, new, strict=False))
        return self.at(hand=Hand(swaps.get(card, card) for card in self.situation.hand))

    def lowering(self, h: Holding, cards: Iterable[Card]) -> Contest:
        """Return the contest with each card replaced by the lowest unseen one of its suit."""
        swaps: dict[Card, Card] = {}
        for card in cards:
            lower = (
                other
                for other in h.free(card.suit_under(h.trump))[::-1]
                if other.slot(h.trump) < card.slot(h.trump) and other not in swaps.values()
            )
            swaps[card] = next((other for other in lower if other.rank != "J"), card)
        return self.swapping(swaps, swaps.values())

    def with_upcard_ours(self) -> Contest:
        return self.under(partner_orders_alone=False).at(seat=2)

    def with_low_upcard(self, h: Holding) -> Contest:
        low = (card for card in h.free(h.trump)[::-1] if card.rank in ("9", "T", "Q"))
        return self.at(upcard=next(low, self.situation.upcard))


class Reach(IntEnum):
    """How widely a cause applies. The narrowest that accounts for a gap is the one to name."""

    SCORE = 0
    SEAT = 1
    SHAPE = 2
    STRENGTH = 3
    ANY_HAND = 4


class Cause(NamedTuple):
    idea: str
    reach: Reach
    heading: str
    fact: str  # A clause that is true of these cards.
    without: Contest  # The same two calls, with the cause taken away.


Causes = Iterator[Cause]
