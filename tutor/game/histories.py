"""Follow a deal from one seat's cards alone, and refuse what no deal could have produced."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from tutor.core import tricks
from tutor.core.auction import pack
from tutor.core.cards import count, holding, to_slots
from tutor.game.actions import Call
from tutor.game.cards import Card, Hand, Suit
from tutor.game.view import DEALER, SEATS, Phase, View
from tutor.refusal import Refusal


def after_bid(view: View, call: Call) -> View:
    """Return the view after the seat in turn bids. Another dealer's discard is made unseen."""
    if (bidder := view.to_act) is None:
        raise Refusal("the deal is over")
    replace(view, seat=bidder).checked(call)
    bids = (*view.bids, (bidder, call))
    if call is Call.PASS:
        return replace(view, bids=bids)
    play = tricks.begin(view.position, call.code(view.upcard), view.upcard.code, view.rules.house)
    if play.taken and view.seat == DEALER:
        return replace(view, bids=bids, play=play, hand=view.hand.plus(view.upcard))
    return replace(view, bids=bids, play=play, has_discarded=bool(play.taken))


def after_discard(view: View, card: Card) -> View:
    if view.seat != DEALER:
        raise Refusal(f"seat {view.seat} cannot know the discard, {card}: only the dealer sees it")
    if view.phase is not Phase.DISCARD:
        raise Refusal(f"{card} cannot be discarded: the dealer discards only on picking up")
    view.checked(card)
    return replace(view, hand=view.hand.without(card), discard=card, has_discarded=True)


def after_card(view: View, card: Card) -> View:
    """Return the view after the seat in turn plays a card, or name the rule that forbids it."""
    if view.is_over:
        why = "was thrown in" if view.is_thrown_in else "is over after five tricks"
        raise Refusal(f"{card} cannot be played: the deal {why}")
    if view.play is None or (trump := view.trump) is None:
        raise Refusal(f"{card} cannot be played: the bids have not made trumps yet")
    if view.phase is Phase.DISCARD:
        raise Refusal(f"{card} cannot be played until the dealer discards: give the discard too")
    seat = view.play.turn + 1
    if objection := _whereabouts(view, seat, card):
        raise Refusal(f"seat {seat} cannot play {card}: {objection}")
    if seat == view.seat:
        view.checked(card)
    elif card.suit_under(trump) in voids(view, seat):
        suit = card.suit_under(trump)
        counts = f"{card} counts as one of the {suit.word}, " * (card.suit != suit)
        raise Refusal(
            f"seat {seat} cannot play {card}: {counts}it did not follow {suit.word} earlier, "
            "and a player must follow suit"
        )
    later = replace(
        view,
        hand=view.hand.without(card) if seat == view.seat else view.hand,
        plays=(*view.plays, (seat, card)),
        play=tricks.after(view.play, card.slot(trump)),
    )
    if objection := shortage(later):
        raise Refusal(f"seat {seat} cannot play {card}: {objection}")
    return later


def possible_cards(view: View) -> Hand:
    """Return the cards that the seat in turn could play next, for all that this view can tell."""
    found = []
    for card in view.rules.pack:
        with suppress(Refusal):
            after_card(view, card)
            found.append(card)
    return Hand(found)


def voids(view: View, seat: int) -> list[Suit]:
    """Return the suits that a seat has failed to follow."""
    if view.play is None or (trump := view.trump) is None:
        return []
    return [suit for suit in Suit if view.play.voids >> (4 * (seat - 1) + (suit ^ trump)) & 1]


def _whereabouts(view: View, seat: int, card: Card) -> str | None:
    """Say where a card is, if that is known not to be in the hand of a seat."""
    assert view.play is not None
    if card.is_joker and not view.rules.joker:
        return "the Joker is in the pack only under the joker house rule"
    if earlier := [by for by, played in view.plays if played == card]:
        return f"seat {earlier[0]} has already played it"
    if card == view.discard:
        return "the dealer discarded it"
    if card == view.upcard and not view.play.taken:
        return "it is the upcard, and was never picked up"
    if card == view.upcard and seat != DEALER:
        return "it is the upcard, which the dealer picked up"
    if seat == view.seat and card not in view.hand:
        return "it is your turn, and you do not hold that card"
    if seat != view.seat and card in view.hand:
        return f"it is in your hand, and it is seat {seat}'s turn"
    return None


def shortage(view: View) -> str | None:
    """Say why the other hands cannot be filled from the unseen cards, if they cannot.

    They can unless some seats together need more cards than lie in the suits that they may hold.
    """
    trump = view.trump
    assert view.play is not None and trump is not None
    played = [card for _, card in view.plays]
    seen = sum(1 << card.code for card in {*view.hand, *played, view.discard, view.upcard} if card)
    unseen = to_slots(pack(view.rules.house) & ~seen, trump)
    needs = {
        seat: 5 - sum(by == seat for by, _ in view.plays)
        for seat in SEATS
        if seat not in (view.seat, view.sitting_out)
    }
    lacks = {seat: set(voids(view, seat)) for seat in needs}
    if view.play.taken and DEALER in needs and view.upcard not in played:
        if needs[DEALER] and trump not in lacks[DEALER]:
            needs[DEALER] -= 1
        elif not view.rules.discard_upcard:
            duty = "must follow trumps" if trump in lacks[DEALER] else "has no other card left"
            return f"the dealer still holds the upcard, {view.upcard}, and {duty}"
    for size in range(1, len(needs) + 1):
        for seats in combinations(needs, size):
            lacked = set.intersection(*(lacks[seat] for seat in seats))
            wanted = sum(needs[seat] for seat in seats)
            left = count(unseen) - sum(count(holding(unseen, suit ^ trump)) for suit in lacked)
            if left < wanted:
                *most, last = map(str, seats)
                who = f"seats {', '.join(most)} and {last}" if most else f"seat {last}"
                return (
                    f"a player must follow suit, so {who} would hold no "
                    f"{' or '.join(suit.word for suit in sorted(lacked))}, yet would need "
                    f"{wanted} unseen card{'s' * (wanted > 1)} of the other suits, with {left} left"
                )
    return None
