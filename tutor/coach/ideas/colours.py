"""Causes that lie in round 1's passes: next, and crossing the suit.

Each is taken away by turning down a card of the other colour instead.
"""

from tutor.coach.ideas.contest import Cause, Causes, Contest, Reach
from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.words import colour, other_colour, the
from tutor.game import Call, Card, Suit


def _recoloured(c: Contest) -> Contest:
    s = c.situation
    named = (c.better.suit, c.worse.suit)
    suits = [suit for suit in Suit if suit.is_red != s.upcard_suit.is_red and suit not in named]
    suits.sort(key=lambda suit: sum(card.suit == suit for card in s.hand))
    cards = (Card(f"{rank}{suit}") for suit in suits for rank in s.upcard.rank + "QTK9A")
    unseen = (card for card in cards if card.rank != "J" and card not in s.hand)
    return c.at(upcard=next(unseen, s.upcard))


def _turned(h: Holding) -> str:
    s = h.situation
    who = "your partner" if s.seat == 2 else "the dealer"
    return f"{who} turned down a {s.upcard_suit.word[:-1]}"


def for_calling(c: Contest, h: Holding) -> Causes:
    s, down = h.situation, h.situation.upcard_suit
    if h.trump == down.next:
        jacks = [card for card in h.free(h.trump) if card.rank == "J"]
        unseen = f"the {colour(down)} jacks are" if len(jacks) == 2 else ""
        unseen = unseen or (f"{the(jacks)} is" if jacks else "")
        if s.seat == 1 and s.upcard.rank == "J":
            fact = (
                f"the dealer turned down the {s.upcard.label}, the left bower in {h.trump.word}, "
                f"so their side is probably weak in {colour(down)}"
            )
        elif s.seat == 1 and unseen:
            fact = f"{_turned(h)}, so {unseen} less likely to be on their side"
        elif s.seat == 1:
            fact = f"{_turned(h)}, so their side’s strength is more likely in {other_colour(down)}"
        elif s.seat < 4 or not unseen:
            return
        else:
            fact = (
                f"seat 1 passed up next ({h.trump.word}), so {unseen} less likely to be against you"
            )
        idea, heading = (
            ("call-next", "Call next") if s.seat == 1 else ("read-passes", "Next is still open")
        )
    elif s.seat == 2:
        idea, heading = "cross", "Cross the suit"
        fact = f"{_turned(h)}, so their help is more likely in the {colour(h.trump)} suits"
    elif s.seat == 3:
        idea, heading = "read-passes", "Partner refused next"
        fact = (
            f"your partner passed up next ({down.next.word}), "
            f"so any help is more likely in {colour(h.trump)}"
        )
    else:
        return
    is_call_anyway = c.worse is Call.PASS and len(h.trumps) >= 3 and h.has_right
    if (len(h.trumps) >= 2 or s.seat == 1) and not is_call_anyway:
        # Seat 3's partner passed both colours, which says more of which suit than whether to call.
        reach = Reach.ANY_HAND if s.seat == 3 and c.worse is Call.PASS else Reach.SEAT
        yield Cause(idea, reach, heading, fact, _recoloured(c))


def against_calling(c: Contest, h: Holding) -> Causes:
    s, down = h.situation, h.situation.upcard_suit
    crosses, shade = h.trump != down.next, colour(h.trump)
    if crosses and s.seat == 1:
        idea, heading = "cross", "Crossing is hard from seat 1"
        fact = f"{_turned(h)}, so their side’s strength is more likely in the {shade} suits"
    elif not crosses and s.seat == 2:
        idea, heading = "call-next", "Little help in next"
        fact = f"{_turned(h)}, so expect little help in {h.trump.word}, the same colour"
    elif not crosses and s.seat == 3:
        idea, heading = "read-passes", "Partner refused next"
        fact = f"your partner had first call and passed up next, so expect little help in {shade}"
    elif crosses and s.seat == 4:
        idea, heading = "read-passes", "Partner refused to cross"
        fact = f"your partner would have crossed to {shade} on a fair hand, so expect little help"
    else:
        return
    # The passes tell of the jacks, so they say little to a hand that holds both.
    if len(h.trumps) >= 2 and len(h.bowers) < 2:
        # Three trumps are usually a call in any colour, unless the hand also defends well.
        reach = Reach.ANY_HAND if len(h.trumps) >= 3 and h.other_jacks else Reach.SEAT
        yield Cause(idea, reach, heading, fact, _recoloured(c))
