"""The answers that a learner gives by following the lessons to the letter.

The build tests each of these against the engine, and a mastery check never marks one as a miss.
"""

from tutor.coach import count_hand
from tutor.coach.ideas.holding import Holding, holding
from tutor.game import Call, Card, Situation, Suit

# In likely tricks. Between the two, the lessons leave it to the count.
CALL_FROM, PASS_UP_TO = 2, 1
AGAINST_THE_UPCARD = 1  # Added to both when the opponents would pick up.
DONATING = ((9, 6), (9, 7))


def call_in(s: Situation, suit: Suit, alone: bool = False) -> Call:
    return next(c for c in s.legal_calls() if c.trump(s.upcard) == suit and c.alone == alone)


def held(s: Situation, suit: Suit | None = None) -> Holding:
    """Return the hand as it would be played: by default, in the suit that counts most."""
    return holding(s, call_in(s, count_hand(s).suit if suit is None else suit))


def likely_tricks(h: Holding) -> float:
    """One for a bower, and a half for each other trump or side ace."""
    return (len(h.trumps) + len(h.bowers) + len(h.aces)) / 2


def by_tricks(s: Situation) -> Call | None:
    h = held(s)
    tricks = likely_tricks(h) - AGAINST_THE_UPCARD * h.to_opponents
    if tricks >= CALL_FROM:
        return h.call
    return Call.PASS if tricks <= PASS_UP_TO and s.round == 1 else None


def by_count(s: Situation) -> Call:
    """The count by itself, as it is used before the lesson on loners."""
    count = count_hand(s)
    return call_in(s, count.suit) if count.total >= count.threshold else Call.PASS


def by_count_and_loner_test(s: Situation) -> Call:
    return count_hand(s).call


def should_donate(s: Situation) -> bool:
    is_threatened = s.position == 0 and s.score in DONATING and s.upcard.rank == "J"
    return is_threatened and not stops_a_loner(held(s))


def stops_a_loner(h: Holding) -> bool:
    return h.guarded or len(h.aces) >= 2


def by_score(s: Situation) -> Call:
    return Call.ORDER if should_donate(s) else by_count_and_loner_test(s)


def discards(s: Situation) -> tuple[Card, ...]:
    """Keep trumps and aces. Lay away any card that is alone in its suit, or else the lowest."""
    trump = s.upcard_suit
    side = [card for card in s.hand if not card.is_trump(trump)]
    spare = [card for card in side if card.rank != "A"] or side
    if not spare:
        return s.hand.arranged(trump)[-1:]
    suits = [card.suit for card in side]
    lone = tuple(card for card in spare if suits.count(card.suit) == 1)
    lowest = min(spare, key=lambda card: "9TJQKA".index(card[0])).rank
    return lone or tuple(card for card in spare if card.rank == lowest)
