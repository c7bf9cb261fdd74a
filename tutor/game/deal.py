"""One whole deal, unseen cards included."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from tutor.core import tricks
from tutor.drawn import Drawn
from tutor.game.actions import Action, Call, read_action
from tutor.game.cards import Card, Hand, Suit
from tutor.game.rules import STANDARD, Rules, Score, whole_number
from tutor.game.view import DEALER, SEATS, Phase, Public, View, team
from tutor.refusal import Refusal


def five_cards(cards: str | Iterable[str], upcard: Card, rules: Rules) -> Hand:
    """Return a hand that could have been dealt beside an upcard, or say why it could not."""
    hand = cards if isinstance(cards, Hand) else Hand(cards)
    if len(hand) != 5:
        raise Refusal(f"a hand needs 5 cards, found {len(hand)} in '{hand}'")
    if upcard in hand:
        raise Refusal(f"the upcard, {upcard}, cannot also be in a hand")
    rules.check_in_pack(hand.plus(upcard) if upcard.is_joker else hand)
    return hand


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal(Public, Drawn):
    """An immutable deal: `apply` returns the next one."""

    dealt: tuple[Hand, ...]  # Seats 1 to 4, as they were dealt.
    score: Score  # (seats 1 and 3, seats 2 and 4)
    discard: Card | None = None

    def __repr__(self) -> str:
        hands = " | ".join(map(str, self.dealt))
        return f"<Deal {hands}, upcard {self.upcard}, after {len(self.history)} moves>"

    @classmethod
    def from_hands(
        cls,
        hands: Sequence[str | Iterable[str]],
        upcard: str,
        rules: Rules = STANDARD,
        score: Score = (0, 0),
    ) -> Deal:
        """Return a deal before its first bid, from the hands of seats 1 to 4."""
        if len(hands) != len(SEATS):
            raise Refusal(f"a deal needs 4 hands, found {len(hands)}")
        turned = Card(upcard)
        dealt = tuple(five_cards(hand, turned, rules) for hand in hands)
        cards = [card for hand in dealt for card in hand]
        if len(set(cards)) < len(cards):
            Hand(cards)  # Refuses, and names the card that is dealt twice.
        return cls(rules=rules, upcard=turned, dealt=dealt, score=rules.checked_score(score))

    def hand(self, seat: int) -> Hand:
        """Return the cards that a seat holds now."""
        held = self.dealt[seat - 1]
        if self.play is None:
            return held
        if seat == DEALER and self.play.taken:
            held = held.plus(self.upcard)
        gone = {self.discard, *(card for _, card in self.plays)}
        return Hand(card for card in held if card not in gone)

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(self.hand(seat) for seat in SEATS)

    @property
    def history(self) -> tuple[tuple[int, Action], ...]:
        """Every seat and action so far, the discard included."""
        discard = ((DEALER, self.discard),) if self.discard else ()
        return (*self.bids, *discard, *self.plays)

    def view(self, seat: int | None) -> View:
        """Return the deal as a seat knows it."""
        seat = whole_number(seat, SEATS, "seat")
        names_blind = seat == DEALER and self.upcard.is_joker and self.play is None
        return View(
            rules=self.rules,
            upcard=self.upcard,
            bids=self.bids,
            plays=self.plays,
            play=self.play,
            has_discarded=self.has_discarded,
            seat=seat,
            hand=Hand() if names_blind else self.hand(seat),
            score=(self.score[team(seat)], self.score[1 - team(seat)]),
            discard=self.discard if seat == DEALER else None,
        )

    def legal_actions(self) -> tuple[Action, ...]:
        return () if self.is_over else self.view(self.to_act).legal_actions()

    def apply(self, action: str) -> Deal:
        """Return the deal after the seat whose turn it is acts. An illegal action raises."""
        if (seat := self.to_act) is None:
            raise Refusal("the deal is over")
        action = read_action(action)
        if isinstance(action, Card) and (played := self.after_cards([action])):
            return played
        self.view(seat).checked(action)
        if isinstance(action, Card):
            return replace(self, discard=action, has_discarded=True)
        play = None
        if action is not Call.PASS:
            call = action.code(self.upcard)
            play = tricks.begin(self.position, call, self.upcard.code, self.rules.house)
        return replace(self, bids=(*self.bids, (seat, action)), play=play)

    def after_cards(self, cards: Iterable[Card]) -> Deal | None:
        """Return the deal once some cards are played in turn, or None if one may not be.

        It builds no views, and so is several times faster than asking each seat what is legal.
        """
        if (play := self.play) is None or self.phase is not Phase.PLAY:
            return None
        trump, plays = self.bids[-1][1].code(self.upcard) >> 1, list(self.plays)
        slots = _slots(trump)
        held = [sum(map(slots.__getitem__, hand)) for hand in self.dealt]
        if self.discard:
            held[DEALER - 1] += slots[self.upcard] - slots[self.discard]
        for card in cards:
            if not tricks.legal_cards(play, held[play.turn] & ~play.gone) & slots[card]:
                return None
            plays.append((play.turn + 1, card))
            play = tricks.after(play, slots[card].bit_length() - 1)
        return replace(self, plays=tuple(plays), play=play)


@cache
def _slots(trump: int) -> dict[Card, int]:
    """Return each card's slot, as a mask."""
    return {card: 1 << card.slot(Suit(trump)) for card in Rules(joker=True).pack}


def shuffled_deal(seed: str | int, rules: Rules = STANDARD, score: Score = (0, 0)) -> Deal:
    """Return the deal for a seed: the same on every machine and in every release."""
    pack = sorted(rules.pack, key=lambda card: hashlib.sha256(f"{seed}/{card}".encode()).digest())
    hands = [pack[start : start + 5] for start in range(0, 20, 5)]
    return Deal.from_hands(hands, pack[20], rules, score)
