"""OpenSpiel, written by other people from the same rules, referees random deals."""

import random

import pytest

from support.spiel import Mirror
from tutor.game import Call, Rules, shuffled_deal


@pytest.mark.parametrize("stick", [False, True])
def test_legal_actions_and_points_agree_with_openspiel(stick):
    rules = Rules(stick_the_dealer=stick, loner_lead="dealer_left")
    chance = random.Random(stick)
    for number in range(1500):
        deal = shuffled_deal(number, rules)
        mirror = Mirror(deal)
        while not deal.is_over:
            legal = deal.legal_actions()
            assert (mirror.to_act, mirror.legal_actions()) == (deal.to_act, set(legal))
            shy = Call.PASS in legal and chance.random() < 0.65
            action = Call.PASS if shy else chance.choice(legal)
            deal = deal.apply(action)
            mirror.apply(action)
        assert mirror.state.is_terminal()
        assert mirror.state.returns()[0] == deal.points[0] - deal.points[1]
