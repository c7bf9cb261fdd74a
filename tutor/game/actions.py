"""What a player can do: make a call, or lay down a card."""

from __future__ import annotations

import re
from enum import StrEnum

from tutor.core.auction import PASS
from tutor.game.cards import Card, Suit
from tutor.refusal import Refusal


class Call(StrEnum):
    """A turn in the auction, equal to its printed form.

    >>> Call("Call spades alone") == "call S alone"
    True
    """

    PASS = "pass"
    ORDER = "order"
    ORDER_ALONE = "order alone"
    CLUBS = "call C"
    CLUBS_ALONE = "call C alone"
    DIAMONDS = "call D"
    DIAMONDS_ALONE = "call D alone"
    HEARTS = "call H"
    HEARTS_ALONE = "call H alone"
    SPADES = "call S"
    SPADES_ALONE = "call S alone"

    def __repr__(self) -> str:
        return f"Call('{self}')"

    @classmethod
    def _missing_(cls, value: object) -> Call:
        text = " ".join(str(value).lower().split())
        text = re.sub(r"^(order (it )?up|pick (it )?up)", "order", text)
        for suit in Suit:
            text = re.sub(f"^call ({suit.word}?|{suit.sign}\ufe0f?)", f"call {suit.word[0]}", text)
        for call in cls:
            if call.lower() == text:
                return call
        raise Refusal(
            f"{value!r} is not a call: write pass, order, order alone, call S or call S alone"
        )

    @classmethod
    def naming(cls, suit: Suit | str, alone: bool = False) -> Call:
        suit = Suit.of(suit)
        return cls(f"call {suit} alone" if alone else f"call {suit}")

    @classmethod
    def from_code(cls, code: int, upcard: str) -> Call:
        if code == PASS:
            return cls.PASS
        if code >> 1 == Card(upcard).suit:
            return cls.ORDER_ALONE if code & 1 else cls.ORDER
        return cls.naming(Suit(code >> 1), bool(code & 1))

    def code(self, upcard: str) -> int:
        """Return the call as `tutor.core` knows it."""
        trump = self.trump(upcard)
        return PASS if trump is None else trump * 2 + self.alone

    @property
    def alone(self) -> bool:
        return self.endswith("alone")

    @property
    def is_order(self) -> bool:
        return self.startswith("order")

    @property
    def suit(self) -> Suit | None:
        """The suit that the call names; an order and a pass name none."""
        return Suit[self.name.removesuffix("_ALONE")] if self.startswith("call") else None

    def trump(self, upcard: str) -> Suit | None:
        """Return the trumps that the call would make."""
        return Card(upcard).suit if self.is_order else self.suit


Action = Call | Card


def read_action(text: str) -> Action:
    """Return the call or the card that a text stands for."""
    if isinstance(text, Call | Card):
        return text
    is_call = re.match(r"\s*(pass|order|call|pick)", str(text), re.IGNORECASE)
    return Call(text) if is_call else Card(text)
