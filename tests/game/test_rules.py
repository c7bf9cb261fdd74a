import random

import pytest

from tutor.game import Call, Deal, Hand, Phase, Rules, partner, shuffled_deal, situation
from tutor.game.rules import EVERY_HOUSE


def deal_with(given, upcard, *actions, rules=None):
    """Deal the given cards to the given seats, fill the hands from the rest, and play on."""
    rules = rules or Rules()
    used = {upcard, *(card for cards in given.values() for card in Hand(cards))}
    rest = [card for card in rules.pack if card not in used]
    hands = [list(Hand(given.get(seat, ""))) for seat in range(1, 5)]
    for hand in hands:
        hand += [rest.pop() for _ in range(5 - len(hand))]
    deal = Deal.from_hands(hands, upcard, rules)
    for action in actions:
        deal = deal.apply(action)
    return deal


@pytest.mark.parametrize("rules", EVERY_HOUSE, ids=Rules.to_text)
def test_random_deals_keep_the_totals(rules):
    chance = random.Random(rules.house)
    assert Rules.from_text(rules.to_text()) == rules
    for number in range(40):
        deal = shuffled_deal(number, rules)
        while not deal.is_over:
            assert deal.to_act != deal.sitting_out
            assert deal.points == (0, 0)
            legal = deal.legal_actions()
            shy = Call.PASS in legal and chance.random() < 0.7
            deal = deal.apply(Call.PASS if shy else chance.choice(legal))
        assert deal.legal_actions() == ()
        if deal.is_thrown_in:
            assert not rules.stick_the_dealer and len(deal.bids) == 8 and deal.points == (0, 0)
            continue
        assert len({card for _, card in deal.plays}) == (15 if deal.sitting_out else 20)
        winners = [trick.winner for trick in deal.tricks]
        assert [trick.cards[0][0] for trick in deal.tricks[1:]] == winners[:4]
        made = sum(seat in (deal.maker, partner(deal.maker)) for seat in winners)
        march = 4 if deal.call.alone else 2
        expected = (0, 2) if made < 3 else (1 if made < 5 else march, 0)
        assert deal.points == (expected if deal.maker % 2 else expected[::-1])


def test_a_led_left_bower_is_a_trump():
    deal = deal_with({1: "JD", 2: "9H AD KD QC TS"}, "9S", *["pass"] * 4, "call H", "JD")
    assert deal.legal_actions() == ("9H",)
    with pytest.raises(ValueError, match="must follow hearts"):
        deal.apply("AD")


@pytest.mark.parametrize(("last", "winner"), [("KC", 3), ("9S", 4)])
def test_rank_does_not_decide_across_suits(last, winner):
    hands = {1: "TH", 2: "AD KD QD JD TD", 3: "QH", 4: "KC 9S AC QC TC"}
    deal = deal_with(hands, "9H", *["pass"] * 4, "call S", "TH", "AD", "QH", last)
    assert deal.tricks[0].winner == winner == deal.to_act


def test_the_dealer_discards_before_anyone_leads():
    deal = deal_with({}, "9H", "order")
    assert (deal.phase, deal.to_act, len(deal.hand(4))) == (Phase.DISCARD, 4, 6)
    assert deal.legal_actions() == deal.dealt[3]
    with pytest.raises(ValueError, match="keeps the upcard"):
        deal.apply("9H")
    deal = deal.apply(deal.dealt[3][0])
    assert deal.to_act == 1
    assert [deal.view(seat).discard for seat in range(1, 5)] == [None, None, None, deal.discard]


def test_the_upcard_may_be_laid_away_under_its_house_rule():
    assert "9H" not in deal_with({}, "9H", "order", "9H", rules=Rules(discard_upcard=True)).hand(4)


@pytest.mark.parametrize(
    ("lead", "calls", "leader"),
    [
        ("maker_left", ["pass", "order alone"], 3),
        ("dealer_left", ["pass", "order alone"], 1),
        ("maker_left", ["pass"] * 6 + ["call S alone"], 4),
        ("dealer_left", ["pass"] * 6 + ["call S alone"], 2),
    ],
)
def test_who_leads_against_a_loner(lead, calls, leader):
    deal = deal_with({}, "9H", *calls, rules=Rules(loner_lead=lead))
    assert (deal.phase, deal.to_act) == (Phase.PLAY, leader)


def test_a_lone_march_ends_and_scores_four_once():
    deal = deal_with({1: "JH JD AH KH QH"}, "9H", "order alone")
    while not deal.is_over:
        deal = deal.apply(deal.legal_actions()[0])
    assert deal.points == (4, 0)
    with pytest.raises(ValueError, match="over"):
        deal.apply(deal.hand(3)[0])


def test_a_stuck_dealer_is_offered_neither_pass_nor_the_turned_suit():
    deal = deal_with({}, "KS", *["pass"] * 7, rules=Rules(stick_the_dealer=True))
    assert {call.suit.word for call in deal.legal_actions()} == {"clubs", "diamonds", "hearts"}
    with pytest.raises(ValueError, match="spades was turned down"):
        deal.apply("call S")


def test_the_canadian_loner():
    deal = deal_with({}, "KS", "pass", rules=Rules(partner_orders_alone=True))
    assert deal.legal_actions() == ("pass", "order alone")


def test_a_joker_turned_up_is_named_blind_and_beats_the_right_bower():
    deal = deal_with({1: "JH", 4: "9C"}, "JK", rules=Rules(joker=True))
    assert (deal.to_act, deal.view(4).hand) == (4, ())
    assert "pass" not in deal.legal_actions()
    deal = deal.apply("call H").apply("9C").apply("JH")
    while not deal.tricks:
        deal = deal.apply("JK" if deal.to_act == 4 else deal.legal_actions()[0])
    assert (deal.maker, deal.tricks[0].winner) == (4, 4)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": "JH AH 9H KS"}, "needs 5 cards, found 4"),
        ({"hand": "JH AH 9H KS KS"}, "twice: KS"),
        ({"upcard": "JH"}, "upcard, JH, cannot also be"),
        ({"hand": "JK AH 9H KS 9C"}, "joker house rule"),
        ({"seat": 5}, "seat must be"),
        ({"round": 0}, "round must be"),
        ({"score": (10, 0)}, "game to 10"),
    ],
)
def test_an_impossible_situation_names_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        situation(**{"hand": "JH AH 9H KS 9C", "upcard": "TH", **change})


def test_the_shuffle_never_changes():
    deal = shuffled_deal("2027-01-04")
    assert (str(deal.dealt[0]), deal.upcard) == ("KH QH 9D AC JC", "TC")
