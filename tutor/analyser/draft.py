"""A situation while it is being entered."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from tutor.game import SEATS, STANDARD, Card, Hand, Rules, Score, Situation, situation
from tutor.game.fields import read_upcard
from tutor.game.reading import Parts, read_position
from tutor.game.rules import whole_number
from tutor.refusal import Refusal


@dataclass(frozen=True)
class Draft:
    """Up to five cards and perhaps an upcard. Each change returns a draft that is possible."""

    hand: Hand = Hand()  # noqa: RUF009 (a Hand is immutable)
    upcard: Card | None = None
    seat: int = 1
    round: int = 1
    score: Score = (0, 0)
    rules: Rules = STANDARD

    @classmethod
    def of(cls, s: Situation) -> Draft:
        return cls(s.hand, s.upcard, s.seat, s.round, s.score, s.rules)

    @property
    def situation(self) -> Situation | None:
        if len(self.hand) < 5 or self.upcard is None:
            return None
        return situation(self.hand, self.upcard, self.seat, self.round, self.score, self.rules)

    def can_take(self, card: Card) -> bool:
        """Say whether a tap would add this card. Nobody bids when the Joker is turned up."""
        is_free = card in self.rules.pack and card not in self.hand and card != self.upcard
        return is_free and (len(self.hand) < 5 or (self.upcard is None and not card.is_joker))

    def tapped(self, card: Card) -> Draft:
        """Put a chosen card back, or add one: to the hand until it is full, then as the upcard."""
        if card in self.hand:
            return replace(self, hand=self.hand.without(card))
        if card == self.upcard:
            return replace(self, upcard=None)
        if not self.can_take(card):
            return self
        if len(self.hand) < 5:
            return replace(self, hand=self.hand.plus(card))
        return replace(self, upcard=card)

    def typed(self, hand: str, upcard: str) -> tuple[Draft, Parts]:
        """Return the draft that the two boxes give, and the parts that the first one told.

        Too few cards are fine, since the rest can be tapped. A line may tell any part of the
        position, the upcard included, and what it leaves out keeps its setting.
        """
        settings: Parts = {"round": self.round}
        with suppress(Refusal):
            settings["upcard"] = Card(upcard)
        parts = read_position(hand, settings=settings)
        held = Hand(parts.get("hand", self.hand if parts else ()))
        upcard = parts.get("upcard", upcard)
        turned = read_upcard(upcard) if upcard.strip() else None
        rules = self.rules.amended(parts)
        if len(held) > 5:
            hint = ": the upcard goes in its own box" if len(held) == 6 else ""
            raise Refusal(f"a hand needs 5 cards, found {len(held)} in '{held}'{hint}")
        if turned in held:
            raise Refusal(f"the upcard, {turned}, cannot also be in the hand")
        if turned and turned.is_joker:
            raise Refusal("when the Joker is the upcard nobody bids: the dealer names trumps")
        rules.check_in_pack(held)
        seat = whole_number(parts.get("seat", self.seat), SEATS, "seat")
        round = whole_number(parts.get("round", self.round), range(1, 3), "round")
        score = rules.checked_score(parts.get("score", self.under(rules).score))
        return Draft(held, turned, seat, round, score, rules), parts

    def under(self, rules: Rules) -> Draft:
        """Change the rules, dropping a Joker or lowering a score that they do not allow."""
        us, them = (min(points, rules.target - 1) for points in self.score)
        hand = Hand(card for card in self.hand if card in rules.pack)
        return replace(self, hand=hand, score=(us, them), rules=rules)


class DealDraft(Draft):
    """The start of a whole deal. That has cards to play even when the Joker is turned up."""

    def can_take(self, card: Card) -> bool:
        return card in self.rules.pack and card not in self.hand and card != self.upcard
