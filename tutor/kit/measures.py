"""What a bidding rule asks about a hand. Each takes plain strings, and gives numbers or strings.

A hand may be a situation, and either may be text.
A suit is a letter, a word, a sign, or a card such as the upcard.
"""

from collections.abc import Iterable
from contextlib import suppress

from tutor.core.cards import LEFT_BOWER, RIGHT_BOWER, TRUMPS
from tutor.game import Call, Card, Hand, Situation, Suit
from tutor.kit.hands import as_situation
from tutor.refusal import Refusal

Cards = Situation | str | Iterable[str]


def trumps(hand: Cards, suit: Suit | str) -> int:
    """Count the trumps, with the left bower and the Joker.

    >>> trumps("JH JD 9H KS 9C", "hearts"), trumps("JH JD 9H KS 9C", "TD")
    (3, 2)
    """
    return (_hand(hand).slots(_suit(suit)) & TRUMPS).bit_count()


def bowers(hand: Cards, suit: Suit | str) -> int:
    """Count the jacks of the suit's colour.

    >>> bowers("JH JD JS KS 9C", "C")
    1
    """
    return (_hand(hand).slots(_suit(suit)) & (1 << RIGHT_BOWER | 1 << LEFT_BOWER)).bit_count()


def aces(hand: Cards, suit: Suit | str | None = None) -> int:
    """Count the aces that are not trumps, or with no suit all of them.

    >>> aces("AH AS AC KS 9C", "H"), aces("AH AS AC KS 9C")
    (2, 3)
    """
    trump = None if suit is None else _suit(suit)
    return sum(card.rank == "A" and card.suit != trump for card in _hand(hand))


def voids(hand: Cards, suit: Suit | str) -> int:
    """Count the side suits in which the hand has no card. The left bower is a trump.

    >>> voids("JH JD 9H KS 9C", "H")
    1
    """
    trump = _suit(suit)
    return 3 - len({card.suit_under(trump) for card in _hand(hand)} - {trump})


def next_suit(suit: Suit | str) -> str:
    """Give the other suit of the same colour.

    >>> next_suit("TH"), next_suit("spades")
    ('D', 'C')
    """
    return str(_suit(suit).next)


def suits(situation: Situation | str) -> list[str]:
    """Give the suits that may be made trumps now."""
    s = as_situation(situation)
    return [str(suit) for suit in Suit if (suit == s.upcard_suit) == (s.round == 1)]


def call_for(situation: Situation | str, suit: Suit | str, alone: bool = False) -> Call:
    """Give the call that makes a suit trumps: an order in round 1, and its name in round 2."""
    code = 2 * _suit(suit) + bool(alone)
    return Call.from_code(code, as_situation(situation).upcard)


def _hand(hand: Cards) -> Hand:
    if isinstance(hand, Situation):
        return hand.hand
    if isinstance(hand, str):
        with suppress(Refusal):
            return Hand(hand)
        with suppress(Refusal):
            return as_situation(hand).hand
    return hand if isinstance(hand, Hand) else Hand(hand)


def _suit(suit: Suit | str) -> Suit:
    with suppress(Refusal):
        return Suit.of(suit)
    with suppress(Refusal):
        if (printed := Card(suit).suit) is not None:  # type: ignore[arg-type]
            return printed
    raise Refusal(f"{suit!r} is not a suit: write C, D, H or S, a name such as hearts, or a card")
