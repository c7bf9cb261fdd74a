"""Work out a deal's hands from its tricks, and find what in it cannot have happened."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.core import tricks
from tutor.game.actions import Call
from tutor.game.cards import Card, Hand, with_labels
from tutor.game.deal import Deal
from tutor.game.game import Place, for_seat
from tutor.game.rules import Rules, Score
from tutor.game.transcript import WrittenDeal, after, steps
from tutor.game.view import DEALER, SEATS, Phase
from tutor.refusal import Refusal


@dataclass(frozen=True)
class Account:
    """What somebody says of a deal. Hands and names go by seat, and None is an unknown card."""

    upcard: Card
    calls: Sequence[Call]
    tricks: Sequence[Sequence[Card | None]]
    hands: Sequence[Sequence[Card]]
    names: Sequence[str]
    discard: Card | None = None


def rebuild(account: Account, rules: Rules, dealer: Place) -> WrittenDeal:
    """Return a deal with every card that follows from an account of it, and no other."""
    faults: list[str] = []
    deal = _played(_bid(account, rules, faults), account, faults)
    points = _points(deal, dealer)
    try:
        deal = _with_hands(deal, account)
    except Refusal as fault:
        faults.append(str(fault))
    if faults:
        return broken(dealer, faults[0], points)
    if revoke := _revoke(deal, account.names):
        move, note = revoke
        # A slip of the pen looks just the same, and would put cards into the wrong hands.
        trusted = tuple(move if len(hand) >= 5 else 0 for hand in account.hands)
        return WrittenDeal(dealer, deal, points, notes=(note,), trusted=trusted)
    return WrittenDeal(dealer, deal, points)


def broken(dealer: Place, fault: str, points: Score | None = None) -> WrittenDeal:
    return WrittenDeal(dealer, None, points, notes=(f"This deal is broken: {fault}.",))


def _bid(account: Account, rules: Rules, faults: list[str]) -> Deal:
    deal = Deal(rules=rules, upcard=account.upcard, dealt=(Hand(),) * 4, score=(0, 0))
    for call in account.calls:
        if deal.phase is not Phase.BID:
            faults.append("there is a bid after the bidding has ended")
            break
        try:
            deal.view(deal.to_act).checked(call)
        except Refusal as fault:
            faults.append(str(fault))
        deal = after(deal, call)
    return deal


def _played(deal: Deal, account: Account, faults: list[str]) -> Deal:
    """Lay the cards down as far as they are known: who plays next depends on each of them."""
    written = [trick for trick in account.tricks if trick]
    if deal.phase is Phase.DISCARD and (account.discard or written):
        deal = after(deal, account.discard)
    for number, trick in enumerate(written, 1):
        if deal.play is None or deal.is_over:
            when = "after the fifth trick" if deal.play else "though nobody has made trumps"
            faults.append(f"cards are played {when}")
            break
        size = tricks.players(deal.play)
        if len(trick) > size or (len(trick) < size and number < len(written)):
            faults.append(f"trick {number} needs {size} cards, and has {len(trick)}")
            break
        for card in trick:
            if card is None:
                return deal
            deal = after(deal, card)
    return deal


def _points(deal: Deal, dealer: Place) -> Score | None:
    if deal.play is None:
        return (0, 0) if deal.is_over else None
    if not tricks.is_settled(deal.play):
        return None
    net = tricks.net_points(deal.play, 0)
    return for_seat(Place.SOUTH.seat(dealer), (max(net, 0), max(-net, 0)))


def _with_hands(deal: Deal, account: Account) -> Deal:
    upcard, names, discard = deal.upcard, account.names, deal.discard
    played = [card for _, card in deal.plays]
    if twice := next((card for card in played if played.count(card) > 1), None):
        raise Refusal(f"the {twice.label} is played twice")
    if discard and discard in played:
        raise Refusal(f"the {discard.label} is both discarded and played")
    hands = [set(hand) for hand in account.hands]
    if any(len(hands[n]) < len(hand) for n, hand in enumerate(account.hands)):
        raise Refusal("a hand has the same card twice")
    for seat, card in deal.plays:
        hands[seat - 1].add(card)
    if deal.play and deal.play.taken:
        hands[DEALER - 1] = {*hands[DEALER - 1], discard or upcard} - {upcard}
    holders = {upcard: "the upcard"}
    for name, hand, given in zip(names, hands, account.hands, strict=True):
        for card in sorted(hand):
            if card in holders:
                raise Refusal(f"the {card.label} is {holders[card]}, yet {name} has it")
            holders[card] = f"{name}’s"
        if len(hand) > 5:
            extra = [card for card in (discard, *played) if card in hand and card not in given]
            more = f", with the {extra[-1].label}" if extra and extra[-1] else ""
            raise Refusal(f"{name} has more than five cards{more}")
    deal.rules.check_in_pack(Hand(holders))
    if deal.has_discarded and not discard:
        kept = {card for seat, card in deal.plays if seat == DEALER}
        left = {upcard, *hands[DEALER - 1]} - kept
        discard = left.pop() if len(kept) == 5 and left else None
    return replace(deal, dealt=tuple(map(Hand, hands)), discard=discard)


def _revoke(deal: Deal, names: Sequence[str]) -> tuple[int, str] | None:
    """Return the first move that fails to follow suit with a card that the seat surely held."""
    kept = {seat: deal.hand(seat) for seat in SEATS}
    if not deal.discard and deal.has_discarded:
        kept[DEALER] = Hand()
    for move, (before, card) in enumerate(steps(deal)):
        seat, trump = before.to_act, before.trump
        if not (before.trick and isinstance(card, Card) and seat and trump is not None):
            continue
        led = before.trick[0][1].suit_under(trump)
        later = [each for player, each in deal.plays[len(before.plays) :] if player == seat]
        held = [each for each in (*later, *kept[seat]) if each.suit_under(trump) == led]
        if held and card.suit_under(trump) != led:
            text = with_labels(f"the {card} did not follow {led.word}, with the {held[0]} in hand")
            return move, f"A revoke by {names[seat - 1]} in trick {len(before.tricks) + 1}: {text}."
    return None
