import random
from dataclasses import replace

import pytest

from tests.game.test_rules import deal_with
from tutor.ai import LEVELS, player
from tutor.game import DEALER, Call, Hand, Rules, shuffled_deal
from tutor.game.rules import EVERY_HOUSE


def turns(deal, level, seed=0):
    while not deal.is_over:
        action = player(level, seed).act(deal.view(deal.to_act))
        yield deal, action
        deal = deal.apply(action)


def with_unseen_cards_shuffled(deal, chance):
    """Return a deal that differs only in the cards that the seat to act has not seen."""
    seat = deal.to_act
    seen = {deal.upcard, *deal.view(seat).hand, *(card for _, card in deal.plays)}
    seen |= {deal.discard} if seat == DEALER else set()
    unseen = [card for card in deal.rules.pack if card not in seen]
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    dealt = tuple(Hand(swap.get(card, card) for card in hand) for hand in deal.dealt)
    return replace(deal, dealt=dealt, discard=swap.get(deal.discard, deal.discard))


@pytest.mark.parametrize("level", LEVELS)
def test_changing_only_unseen_cards_never_changes_an_action(level):
    chance = random.Random(1)
    for number, rules in enumerate(EVERY_HOUSE):
        score = (chance.randrange(10), chance.randrange(10))
        for deal, action in turns(shuffled_deal(number, rules, score), level):
            other = with_unseen_cards_shuffled(deal, chance)
            assert other.view(other.to_act) == deal.view(deal.to_act)
            assert player(level).act(other.view(other.to_act)) == action


def test_hard_copes_with_any_legal_nonsense_from_the_others():
    chance = random.Random(2)
    for number in range(100):
        deal = shuffled_deal(number, chance.choice(EVERY_HOUSE))
        while not deal.is_over:
            legal = deal.legal_actions()
            action = Call.PASS if Call.PASS in legal and number % 2 else chance.choice(legal)
            if deal.to_act == 1 + number % 4:
                action = player("hard").act(deal.view(deal.to_act))
                assert action in legal
            deal = deal.apply(action)


@pytest.mark.parametrize("level", LEVELS)
def test_a_stuck_dealer_names_a_suit(level):
    rules = Rules(stick_the_dealer=True)
    deal = deal_with({4: "9S TS 9H TD 9C"}, "KS", *["pass"] * 7, rules=rules)
    assert player(level).act(deal.view(4)) in ("call C", "call D", "call H")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_left_bower_keeps_its_guard(level):
    hands = {1: "TC", 2: "JD 9H KS QS TD", 3: "JH AH KH"}
    deal = deal_with(hands, "QH", "pass", "pass", "order")
    deal = deal.apply(deal.legal_actions()[0]).apply("TC")
    assert player(level).act(deal.view(2)) in ("KS", "QS", "TD")


def test_a_player_refuses_the_whole_deal_and_a_turn_that_is_not_its_own():
    deal = shuffled_deal(0)
    with pytest.raises(ValueError, match="one seat's view"):
        player("hard").act(deal)
    with pytest.raises(ValueError, match="not seat 2's turn"):
        player("easy").act(deal.view(2))
    with pytest.raises(ValueError, match="easy, medium or hard"):
        player("expert")
