"""What a rule gains on one hand.

A choice between calls is simulated at the default table. What one card or seat adds is found by
comparing two like hands with the bid network, which is nearly free but knows only strong players.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from statistics import fmean

from tutor.ai import player
from tutor.ai.imagination import Imagination
from tutor.ai.tables import tables_in
from tutor.coach import count_hand, estimate, problem_for
from tutor.coach.ideas.holding import Holding
from tutor.course import taught
from tutor.course.book.trials import (
    Measure,
    gain,
    worth,
)
from tutor.course.taught import call_in, likely_tricks
from tutor.game import Call, Card, Situation, Suit

PASS, ORDER = Call.PASS, Call.ORDER

When = Callable[[Holding], object]
Guess = Callable[[Situation, Suit], float]


def calls(when: When) -> Measure:
    """What calling gains over a pass."""
    return lambda s: gain(s, held(s).call) if when(held(s)) else None


def passes(when: When) -> Measure:
    return lambda s: gain(s, PASS, held(s).call) if when(held(s)) else None


def goes_alone(when: When) -> Measure:
    return lambda s: gain(s, _alone(h), h.call) if when(h := held(s)) else None


def takes_partner(when: When) -> Measure:
    return lambda s: gain(s, h.call, _alone(h)) if when(h := held(s)) else None


def _alone(h: Holding) -> Call:
    return call_in(h.situation, h.trump, alone=True)


@cache
def held(s: Situation) -> Holding:
    return taught.held(s)


@cache
def margin(h: Holding) -> int:
    """How far the count is above its line."""
    count = count_hand(h.situation)
    return count.total - count.threshold


def loner_margin(h: Holding) -> int:
    count = count_hand(h.situation)
    return count.alone_total - count.alone_threshold


def calling(s: Situation, suit: Suit) -> float:
    """What the network thinks that making a suit trumps is worth."""
    return estimate(s)[call_in(s, suit)]


def passing(s: Situation, _: Suit) -> float:
    return estimate(s)[PASS]


def boldness(s: Situation, suit: Suit) -> float:
    return calling(s, suit) - passing(s, suit)


def swapping(
    choose: Callable[[Holding], tuple[Card, str] | None], guess: Guess = calling
) -> Measure:
    """What is gained when one card of a hand with some trumps is changed for another."""

    def measure(s: Situation) -> float | None:
        h = held(s)
        if len(h.trumps) < 2 or not (swap := choose(h)):
            return None
        old, new = swap
        if old not in s.hand or new in s.hand.plus(s.upcard):
            return None
        return guess(replace(s, hand=s.hand.without(old).plus(new)), h.trump) - guess(s, h.trump)

    return measure


def to_other_jack(h: Holding) -> tuple[Card, str] | None:
    small = [c for c in h.losers if c[0] in "9TQ" and Suit.of(c[1]).is_red != h.trump.is_red]
    return (small[0], f"J{small[0].suit}") if small else None


def to_bower(h: Holding) -> tuple[Card, str] | None:
    return None if h.bowers else (h.trumps[-1], f"J{h.trump}")


def to_ace(h: Holding) -> tuple[Card, str] | None:
    return (h.losers[0], f"A{h.losers[0].suit}") if h.losers else None


def to_fewer_suits(h: Holding) -> tuple[Card, str] | None:
    lone = [card for card in h.losers if card[0] in "9TQ" and len(h.held(Suit.of(card[1]))) == 1]
    kept = [suit for suit in h.side_suits if lone and suit != lone[0].suit]
    return (lone[0], f"{lone[0][0]}{kept[0]}") if kept else None


def beats_seat(seat: int, guess: Guess = boldness) -> Measure:
    """What ordering up gains in this seat, over the same cards in another."""

    def measure(s: Situation) -> float | None:
        if len(s.hand.trumps(s.upcard_suit)) not in (2, 3):
            return None
        return guess(s, s.upcard_suit) - guess(replace(s, seat=seat), s.upcard_suit)

    return measure


def jack_helps_the_dealer(s: Situation) -> float | None:
    jack = Card(f"J{s.upcard_suit}")
    if jack in s.hand.plus(s.upcard):
        return None
    more = estimate(replace(s, upcard=jack))[ORDER] - estimate(s)[ORDER]
    return -more if s.seat % 2 else more


def partners_tricks(s: Situation) -> float | None:
    if not 0 <= margin(held(s)) <= 4:
        return None
    deal, medium = problem_for(s).deal.apply(held(s).call), player("medium")
    while not deal.is_over:
        deal = deal.apply(medium.act(deal.view(deal.to_act)))
    return sum(abs(trick.winner - s.seat) == 2 for trick in deal.tricks)


def _discarding(s: Situation, card: Card, over: Card) -> float:
    return worth(s, ORDER, card) - worth(s, ORDER, over)


def empties_a_suit(s: Situation) -> float | None:
    """What the lesson's discard gains over the lowest card, where the two differ."""
    card = taught.discards(s)[0]
    lower = [c for c in s.hand if not c.is_trump(s.upcard_suit) and c[0] in "9T" and c != card]
    if margin(held(s)) < 0 or card[0] in "9T" or not lower or lower[0] in taught.discards(s):
        return None
    return _discarding(s, card, lower[0])


def keeps_an_ace(s: Situation) -> float | None:
    h, card = held(s), taught.discards(s)[0]
    lone = [ace for ace in h.aces if len(h.held(Suit.of(ace[1]))) == 1 and ace.suit != card.suit]
    if margin(h) < 0 or not lone or card.suit in h.voids:
        return None
    return _discarding(s, card, lone[0])


def keeps_a_trump(s: Situation) -> float | None:
    trumps, card = s.hand.trumps(s.upcard_suit).arranged(s.upcard_suit), taught.discards(s)[0]
    return _discarding(s, card, trumps[-1]) if 1 < len(trumps) < 5 else None


def has_a_better_suit(h: Holding) -> bool:
    later = held(replace(h.situation, round=2))
    return likely_tricks(later) > likely_tricks(h) >= 2


def leans_to_next(s: Situation) -> float | None:
    """What a call gains by being next: the same call, with the other colour turned down."""
    h = held(s)
    other = next(suit for suit in Suit if suit.is_red != h.trump.is_red)
    upcard = Card(f"{s.upcard[0]}{other}")
    if h.trump != s.upcard_suit.next or upcard.rank == "J" or upcard in s.hand:
        return None
    return gain(s, h.call) - gain(replace(s, upcard=upcard), h.call)


def leans_to_crossing(s: Situation) -> float | None:
    lean = leans_to_next(s)
    return None if lean is None else -lean


def lacks_the_jack(seat: int, of: Callable[[Suit], Suit]) -> Measure:
    """How much less often than by chance a seat holds the jack of a suit, given the upcard's."""

    def measure(s: Situation) -> float | None:
        jack = Card(f"J{of(s.upcard_suit)}")
        if jack in s.hand.plus(s.upcard):
            return None
        views = (Imagination(s.view(), 0, table) for table in tables_in("any"))
        return 5 / 18 - fmean((at.deals(100)[:, seat - 1] >> jack.code & 1).mean() for at in views)

    return measure


def loner_plays_last(s: Situation) -> float:
    return Holding(s, _alone(held(s))).leader == s.seat % 4 + 1


def is_hopeless(h: Holding) -> bool:
    return likely_tricks(h) <= 1
