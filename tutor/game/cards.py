"""Suits, cards and hands as readable values."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import Self

from tutor.core import cards as core
from tutor.drawn import Drawn
from tutor.game.reading import SUIT_WORDS, plain, read_cards
from tutor.refusal import Refusal

RANKS = "9TJQKA"
_RANK_NAMES = ("nine", "ten", "jack", "queen", "king", "ace")


class Suit(IntEnum):
    """A suit. It prints as its letter.

    >>> Suit("H") is Suit("hearts") is Suit("♥") is Suit.HEARTS
    True
    """

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __str__(self) -> str:
        return self.name[0]

    @classmethod
    def _missing_(cls, value: object) -> Suit:
        if isinstance(value, str) and (letter := SUIT_WORDS.get(plain(value).lower())):
            return cls("CDHS".index(letter))
        raise Refusal(f"{value!r} is not a suit: write C, D, H or S, or a name such as hearts")

    @classmethod
    def of(cls, suit: Suit | str) -> Suit:
        return suit if type(suit) is cls else cls(suit)  # type: ignore[arg-type]

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def sign(self) -> str:
        return "♣♦♥♠"[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def next(self) -> Suit:
        """The other suit of the same colour."""
        return Suit(self ^ core.NEXT)


_CODES = {f"{rank}{suit}": suit * 8 + n for suit in Suit for n, rank in enumerate(RANKS)}
_CODES["JK"] = core.JOKER


class Card(str, Drawn):
    """A card, equal to its printed form.

    >>> Card("10h"), Card("JD").suit_under(Suit.HEARTS).word
    (Card('TH'), 'hearts')
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if not isinstance(text, str):
            raise Refusal(f"a card is text such as 'TH', not {text!r}")
        if text not in _CODES:
            found = read_cards(text)
            if len(found) != 1:
                raise Refusal(f"expected one card, found {len(found)} in {text!r}")
            text = found[0]
        return super().__new__(cls, text)

    def __repr__(self) -> str:
        return f"Card('{self}')"

    @staticmethod
    def from_code(code: int) -> Card:
        return _CARDS[code]

    @property
    def code(self) -> int:
        """The card as `tutor.core` knows it."""
        return _CODES[self]

    @property
    def is_joker(self) -> bool:
        return self == "JK"

    @property
    def rank(self) -> str:
        """One of `9TJQKA`; empty for the Joker."""
        return "" if self.is_joker else self[0]

    @property
    def suit(self) -> Suit | None:
        """The printed suit; the Joker has none."""
        return _SUITS[self]

    @property
    def name(self) -> str:
        """The card in words, such as `ten of hearts`."""
        if self.suit is None:
            return "Joker"
        return f"{_RANK_NAMES[self.code & 7]} of {self.suit.word}"

    @property
    def label(self) -> str:
        """The card as pages write it, such as `10♥`."""
        return "Joker" if self.suit is None else self.rank.replace("T", "10") + self.suit.sign

    def slot(self, trump: Suit | str) -> int:
        return _SLOTS[Suit.of(trump)][self]

    def suit_under(self, trump: Suit | str) -> Suit:
        """Return the suit that the card follows when `trump` is trumps."""
        return Suit((self.slot(trump) >> 3) ^ Suit.of(trump))

    def is_trump(self, trump: Suit | str) -> bool:
        return self.suit_under(trump) == Suit.of(trump)

    def is_right_bower(self, trump: Suit | str) -> bool:
        return self.slot(trump) == core.RIGHT_BOWER

    def is_left_bower(self, trump: Suit | str) -> bool:
        return self.slot(trump) == core.LEFT_BOWER


_CARDS = {code: Card(text) for text, code in _CODES.items()}
_SUITS = {text: None if text == "JK" else Suit(code >> 3) for text, code in _CODES.items()}
_SLOTS = [{text: core.slot_of(code, trump) for text, code in _CODES.items()} for trump in range(4)]


def with_labels(message: str) -> str:
    """Return a message with its cards as pages write them.

    >>> with_labels("the upcard, TH, cannot also be in the hand")
    'the upcard, 10♥, cannot also be in the hand'
    """
    return re.sub(r"\b(?:10|[9TJQKA])[CDHS]\b", lambda card: Card(card[0]).label, message)


class Hand(Drawn, tuple[Card, ...]):
    """Any number of different cards, in one fixed order whatever order they came in.

    >>> Hand("9c, JH 10S")
    Hand('TS JH 9C')
    """

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str] = ()) -> Self:
        if not isinstance(cards, Iterable):
            raise Refusal(f"a hand is text such as 'JH AH 9H KS 9C', not {cards!r}")
        found = [Card(card) for card in (read_cards(cards) if isinstance(cards, str) else cards)]
        if len(set(found)) < len(found):
            twice = ", ".join(sorted({card for card in found if found.count(card) > 1}))
            raise Refusal(f"a card cannot be held twice: {twice}")
        return super().__new__(cls, sorted(found, key=_CODES.__getitem__, reverse=True))

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"Hand('{self}')"

    @classmethod
    def from_mask(cls, mask: int) -> Self:
        return cls(card for code, card in _CARDS.items() if mask >> code & 1)

    @property
    def mask(self) -> int:
        """The hand as `tutor.core` knows it."""
        return sum(1 << card.code for card in self)

    def slots(self, trump: Suit | str) -> int:
        return core.to_slots(self.mask, Suit.of(trump))

    def in_slots(self, slots: int, trump: Suit | str) -> Hand:
        """Return those of the cards that lie in a mask of slots."""
        return Hand(card for card in self if slots >> card.slot(trump) & 1)

    def trumps(self, trump: Suit | str) -> Hand:
        return self.in_slots(core.TRUMPS, trump)

    def without(self, card: str) -> Hand:
        gone = Card(card)
        return Hand(held for held in self if held != gone)

    def plus(self, card: str) -> Hand:
        return Hand((*self, card))

    def arranged(self, trump: Suit | str) -> tuple[Card, ...]:
        """Return the cards as a player holds them: trumps first, high to low, colours apart."""
        lane_order = (0, 1, 3, 2)
        slots = {card: card.slot(trump) for card in self}
        return tuple(sorted(self, key=lambda card: (lane_order[slots[card] >> 3], -slots[card])))
