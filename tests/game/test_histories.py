import random
from itertools import combinations

import pytest

import tutor
from tutor.game import DEALER, Call, Card, Phase, Rules, shuffled_deal
from tutor.game.histories import possible_cards, voids
from tutor.game.positions import Position, from_link, to_link, view_after
from tutor.game.rules import EVERY_HOUSE
from tutor.refusal import Refusal

HAND = "JS 9C KH QH TS"
JOKER_UP = [n for n in range(400) if shuffled_deal(n, EVERY_HOUSE[n % 32]).upcard.is_joker][:4]


def random_turns(number):
    chance = random.Random(number)
    deal = shuffled_deal(number, EVERY_HOUSE[number % 32], (number % 7, number % 4))
    while not deal.is_over:
        yield deal
        legal = deal.legal_actions()
        shy = Call.PASS in legal and chance.random() < 0.7
        deal = deal.apply(Call.PASS if shy else chance.choice(legal))


def test_every_turn_of_a_real_deal_is_a_position_with_a_link():
    joker_up = 0
    for number in [*range(32), *JOKER_UP]:
        for deal in random_turns(number):
            if (view := deal.view(deal.to_act)).hand:
                p = Position.from_view(view)
                assert p.hand == deal.dealt[view.seat - 1]
                assert p.view() == view
                assert from_link(to_link(p)) == p
                joker_up += view.upcard.is_joker
    assert joker_up


def could_be_dealt(view, card):
    """Search for unseen hands with which the seat in turn may play a card."""
    trump, player = view.trump, view.to_act
    played = [c for _, c in view.plays]
    unseen = {*view.rules.pack} - {*view.hand, *played, view.discard, view.upcard}
    seats = [seat for seat in range(1, 5) if seat not in (view.seat, view.sitting_out)]
    taken = {view.upcard} - {*played} if view.play.taken and DEALER in seats else set()
    led = view.trick[0][1].suit_under(trump) if view.trick else card.suit_under(trump)

    def fill(seats, free):
        if not seats:
            return True
        seat = seats[0]
        lacks = voids(view, seat) + [led] * (seat == player and card.suit_under(trump) != led)
        pool = free | (taken if seat == DEALER else set())
        pool = [c for c in pool if c.suit_under(trump) not in lacks]
        must = {card} if seat == player else set()
        must |= taken if seat == DEALER and not view.rules.discard_upcard else set()
        hands = combinations(pool, 5 - sum(by == seat for by, _ in view.plays))
        return any(fill(seats[1:], free - {*hand}) for hand in hands if must <= {*hand})

    return fill(sorted(seats, key=lambda seat: seat != player), unseen)


def test_a_card_is_allowed_just_when_some_deal_could_bring_it():
    for number in range(64):
        for deal in random_turns(number):
            if deal.phase is Phase.PLAY and len(deal.tricks) >= 3:
                seat = next(s for s in (1, 2, 3) if s not in (deal.to_act, deal.sitting_out))
                view = deal.view(seat)
                allowed = possible_cards(view)
                assert {*allowed} == {c for c in deal.rules.pack if could_be_dealt(view, c)}


@pytest.mark.parametrize(
    ("bids", "passes", "call"),
    [
        ("pass, pass, order", 2, "order"),
        ("P p Order it up", 2, "order"),
        (["pass", "pass", "order alone"], 2, "order alone"),
        ("two passes; ordered up", 2, "order"),
        ("seat 1 passes, I pass, seat 3 orders", 2, "order"),
        ("dealer picks it up", 3, "order"),
        ("all pass, then hearts", 4, "call H"),
        ("pass x4, next", 4, "call S"),
        ("S3 calls ♦ alone", 6, "call D alone"),
        ("pass pass pass turned down pass call H", 5, "call H"),
    ],
)
def test_bids_are_read_as_people_write_them(bids, passes, call):
    made = [each for _, each in view_after(HAND, "QC", 2, bids).bids]
    assert made == ["pass"] * passes + [call]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"played": "TD TD"}, "TD: seat 1 has already played it"),
        ({"played": "KH"}, "KH: it is in your hand"),
        ({"played": "TD AD"}, "AD: it is your turn, and you do not hold"),
        ({"played": "AH 9C"}, "9C cannot be played: seat 2 must follow hearts"),
        ({"played": "JK"}, "JK: the Joker is in the pack only"),
        ({"played": "AH QH 9D 9H TH KH JH"}, "JH: it did not follow hearts earlier"),
        ({"played": "JC 9C TC 9D"}, "9D: the dealer still holds the upcard, QC, and must follow"),
        ({"played": "QC", "bids": "pass x4, hearts"}, "QC: it is the upcard, and was never"),
        ({"played": ""}, "it is seat 1's turn, not seat 2's"),
        ({"bids": "pass"}, "TD cannot be played: the bids have not made trumps"),
        ({"bids": "order, pass"}, "nobody bids after 'order'"),
        ({"bids": "pass x4, clubs"}, "clubs was turned down"),
        ({"bids": "all pass, all pass"}, "thrown in"),
        ({"bids": "pass " * 9}, "after eight passes"),
        ({"bids": "all pass, all pass", "rules": Rules(stick_the_dealer=True)}, "stick the dealer"),
        ({"bids": "dealer goes alone", "played": ""}, "partner is playing alone"),
        ({"bids": 3}, "bids are text"),
        ({"discard": "TS"}, "only the dealer sees it"),
        ({"seat": 4}, "until the dealer discards"),
        ({"seat": 4, "discard": "QC"}, "the dealer keeps the upcard"),
        ({"seat": 4, "discard": "TS", "played": "TS"}, "TS: the dealer discarded it"),
        ({"upcard": "JK", "rules": Rules(joker=True), "bids": "pass"}, "the dealer must name"),
    ],
)
def test_an_impossible_history_names_the_card_and_the_rule(changes, message):
    given = {"upcard": "QC", "seat": 2, "bids": "pass, pass, order", "played": "TD"} | changes
    with pytest.raises(Refusal, match=message):
        tutor.position(HAND, **given)


def test_a_history_can_be_impossible_by_counting_alone():
    # Five hearts are unseen, and only three cards lie in the kitty.
    with pytest.raises(Refusal, match=r"play QD: .* seats 2, 3 and 4 would hold no hearts"):
        view_after("AH AS KS AC KC", "9C", 1, "pass x4, spades", "AH 9D TD QD")


def test_a_dealer_who_picked_up_is_asked_for_the_discard():
    view = tutor.position(HAND, "QC", 4, "order").view()
    assert view.phase is Phase.DISCARD and Card("QC") in view.hand


def test_a_link_to_a_bid_is_left_to_its_own_reader_and_a_newer_link_is_refused():
    assert from_link({"v": "1", "hand": HAND, "upcard": "QC", "seat": "1"}) is None
    with pytest.raises(Refusal, match="newer"):
        from_link({"v": "3", "hand": HAND, "bids": "order"})
