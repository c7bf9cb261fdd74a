"""Causes that lie in the seat: who gets the upcard, and what a pass leads to."""

from dataclasses import replace
from functools import lru_cache

from tutor.coach.ideas.contest import Cause, Causes, Contest, Reach, glance, they_score_after_a_pass
from tutor.coach.ideas.holding import Holding, holding
from tutor.coach.ideas.strength import (
    THIN,
    brings,
    euchre_chance,
    given,
    in_round_2,
    is_thin,
    low_side_cards,
    named,
    trumps_of,
    winners,
)
from tutor.coach.ideas.words import counted, the
from tutor.game import Call, Suit

_FAIR = 0.45  # A call that is euchred less often than this is not simply too weak.


def _right_bower(h: Holding) -> str:
    return "the right bower" + ("" if h.situation.rules.joker else ", a sure trick")


def for_calling(c: Contest, h: Holding) -> Causes:
    s, up = h.situation, h.situation.upcard.label
    jack_to_partner = "Make sure of the bower" if h.to_partner and s.upcard.rank == "J" else None
    if s.upcard.rank == "J" and (h.to_partner or h.picks_up):
        yours = [card for card in (*h.trumps, *h.aces) if card != s.upcard]
        fact = f"{'you get' if h.picks_up else 'your partner gets'} {_right_bower(h)}"
        fact += f", to go with {named(h, yours)}" if yours else ""
        heading = jack_to_partner or "Take the bower"
        yield Cause("bower-up", Reach.SEAT, heading, fact, c.with_low_upcard(h))
    if h.to_partner and h.trumps:
        fact = (
            f"the {up} goes to your partner, so with {named(h)} "
            f"your side holds at least {counted(min(len(h.trumps) + 1, 5), 'trump')}"
        )
        fact += f", and you add {the(h.aces)}" if h.aces else ""
        reach = Reach.SHAPE if h.likely < 2.5 else Reach.STRENGTH
        yield Cause(
            "upcard", reach, jack_to_partner or "Partner gets the upcard", fact, c.at(seat=1)
        )
    if h.picks_up and len(h.trumps) in (2, 3) and s.upcard in h.trumps:
        fact = f"{given(h)}you hold {brings(h, bare=False)}"
        if h.voids and len(h.trumps) == 2:
            is_made = any(card.suit_under(h.trump) in h.voids for card in s.hand)
            suits = " or ".join(suit.word for suit in h.voids)
            fact += f", and {'after the discard ' * is_made}can trump {suits}"
        reach = Reach.STRENGTH if h.likely >= 2 or h.aces else Reach.ANY_HAND
        yield Cause("pick-up", reach, "Count the upcard as yours", fact, c.at(seat=3))
    if (
        s.position == 6
        and not s.rules.stick_the_dealer
        and h.likely < 2.5
        and they_score_after_a_pass(s)
    ):
        fact = "this is your side’s last chance, and if you pass the dealer will probably score"
        yield Cause("last-word", Reach.SHAPE, "Call before the dealer can", fact, c.at(seat=4))


def against_calling(c: Contest, h: Holding) -> Causes:
    s, up = h.situation, h.situation.upcard.label
    if s.round == 1:
        yield from _waiting(c, h)
        yield from _ready_for_next(c, h)
    if len(h.trumps) < 2:
        return
    if h.to_opponents:
        if s.upcard.rank == "J":
            fact = f"you would hand the dealer {_right_bower(h)}"
            heading = "Do not give them the bower"
            yield Cause("bower-up", Reach.SEAT, heading, fact, c.with_low_upcard(h))
        beats = all(s.upcard in h.above(card) for card in h.trumps)
        fact = f"you would hand the dealer the {up} and a discard, against your {brings(h)}"
        if beats:
            fact = f"you would hand the dealer the {up}, which outranks your {trumps_of(h)}"
        ours = c.with_upcard_ours()
        reach = Reach.SHAPE if 2 <= h.likely < 3 else Reach.ANY_HAND
        yield Cause("upcard", reach, "The dealer gets the upcard", fact, ours)
    # With a call waiting for round 2, seat 1 would be at least as quick to pass.
    if s.position == 2 and h.likely >= 1.5 and not second_suit(h):
        fact = (
            f"your partner has passed, so expect little help in {h.trump.word}, "
            "and if the dealer turns it down your partner calls first"
        )
        yield Cause("third-seat", Reach.SEAT, "Third seat needs strength", fact, c.at(seat=1))
    if s.position == 1 and s.upcard.rank == "J":
        fact = (
            "your partner will often pick up the right bower anyway, "
            "with your cards helping just as much"
        )
        fact += ", and an order stops them going alone" * (s.need > 2)
        # As dealer, the jack is as much ours, but nobody picks it up after a pass.
        yield Cause("bower-up", Reach.SEAT, "Leave it to partner", fact, c.at(seat=4))
    if s.position == 6 and s.rules.stick_the_dealer:
        fact = "if you pass the dealer is stuck, and must name a suit however poor their hand"
        unstuck = c.under(stick_the_dealer=False)
        yield Cause("last-word", Reach.SEAT, "Stick the dealer", fact, unstuck)
    if s.position == 7 and h.likely <= 2:
        fact = f"a pass throws the deal in at no cost, and you hold only {brings(h)}"
        yield Cause("last-word", Reach.SHAPE, "Throw it in", fact, c.at(seat=2))


def in_next(h: Holding) -> Holding:
    """Return the hand as it would be if the card were turned down and next were called."""
    return holding(replace(h.situation, round=2), Call.naming(h.trump.next))


def _ready_for_next(c: Contest, h: Holding) -> Causes:
    """Yield why a dealer turns down a fair hand: its left bower defends against seat 1's call."""
    if not h.picks_up or len(h.trumps) > 3 or euchre_chance(h) > _FAIR:
        return
    later = in_next(h)
    plain = [card for card in later.trumps if card not in later.bowers]
    if later.has_right and plain and not h.has_right:
        fact = (
            f"{given(h)}you hold {trumps_of(h)}, but after a pass {in_round_2(later)} "
            f"defend against {later.trump.word} (next), seat 1’s usual call"
        )
        right = [card for card in h.free(h.trump) if card.is_right_bower(h.trump)]
        yield Cause("wait", Reach.SHAPE, "Ready for next", fact, c.swapping(later.bowers, right))


@lru_cache(maxsize=256)
def second_suit(h: Holding) -> Holding | None:
    """Return the hand in a suit that it would gladly call in round 2, if there is one."""
    later = replace(h.situation, round=2)
    calls = [Call.naming(suit) for suit in Suit if suit != h.trump]
    # Between suits that the network can hardly tell apart, a player names the right bower's.
    call = max(calls, key=lambda c: glance(later, c).worth + 0.15 * holding(later, c).has_right)
    other = holding(later, call)
    # Two plain trumps are a suit only for the seat that calls first.
    is_suit = len(other.trumps) >= (2 if other.bowers or later.seat == 1 else 3)
    return other if is_suit and glance(later, call).outcomes[-2] < THIN else None


def waits(h: Holding) -> bool:
    """Say whether the hand has as good a suit for round 2."""
    other = second_suit(h)
    return other is not None and other.likely >= h.likely


def may_euchre(h: Holding) -> bool:
    """Say whether a hand that passes has a fair chance against a dealer who picks up."""
    defends = h.likely >= 2 or (h.has_right and len(h.trumps) >= 2)
    return h.to_opponents and defends and glance(h.situation, Call.PASS).outcomes[2] >= 0.2


def _waiting(c: Contest, h: Holding) -> Causes:
    s, other = h.situation, second_suit(h)
    suit = ""
    if other:
        suit = other.trump.word + (" (next)" if other.trump == h.trump.next else "")
    if may_euchre(h) and not is_thin(h):
        may, cards = ("will", named(h, h.sure)) if len(h.sure) >= 3 else ("may", winners(h))
        fact = f"if the dealer picks up, {cards} {may} euchre them"
        pays = s.need > 1
        fact += " for two points" * pays
        if other and s.seat == 1 and len(h.other_jacks) == 2:
            fact = (
                f"{named(h)} {may} euchre a dealer who picks up, "
                f"and otherwise you call first, with both bowers in {suit}"
            )
        elif other and s.seat == 1:
            fact += f", and if not you can call {suit} on {in_round_2(other)}"
        elif other and waits(h):
            fact += f", and if not you still have {suit} for round 2"
        elif pays:
            fact += ", while an order usually makes only one"
        unpaid = replace(c, euchres_pay=False)
        reach = Reach.SEAT if pays else Reach.ANY_HAND
        yield Cause("euchre-them", reach, "Pass to euchre them", fact, unpaid)
    if not other or not h.trumps:
        return
    if glance(other.situation, other.call).worth > glance(s, h.call).worth + 0.1:
        when = "to call or defend in round 2"
        if s.seat == 1:
            when = "and you call first in round 2"
        if len(other.trumps) + len(other.bowers) > len(h.trumps) + len(h.bowers):
            fact = f"{in_round_2(other)} make {suit} your better suit, {when}"
        else:
            fact = (
                f"{in_round_2(other)} can also make {suit}"
                f"{' without giving the dealer a trump' * h.to_opponents}, {when}"
            )
        # The second suit goes, and as little as possible of the first.
        own = [card for card in other.trumps if card not in h.trumps]
        single = c.swapping(own, low_side_cards(h, other.trump))
        if not own:
            plain = [card for card in h.free(h.trump) if card.rank not in ("J", "")]
            single = c.swapping([b for b in h.bowers if b.is_left_bower(h.trump)], plain)
        heading = "Wait for next" if other.trump == h.trump.next else "Wait for your suit"
        is_better = other.likely > h.likely or len(other.trumps) > len(h.trumps)
        reach = Reach.SEAT if s.seat == 1 or is_better else Reach.ANY_HAND
        yield Cause("wait", reach, heading, fact, single)
