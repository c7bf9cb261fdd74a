import random

import tutor
from support.games import random_move, rules_for
from tutor.ai.sim.face_up import solve
from tutor.game import Phase, shuffled_deal, team


def best_play(deal):
    """The makers' net points, by trying every card on the game's own rules."""
    makers = team(deal.maker)
    if deal.is_over:
        return deal.points[makers] - deal.points[1 - makers]
    choose = max if team(deal.to_act) == makers else min
    return choose(best_play(deal.apply(card)) for card in deal.legal_actions())


def test_the_solver_agrees_with_trying_every_card():
    found = set()
    for number in range(40):
        deal, chance = shuffled_deal(number, rules_for(number)), random.Random(number)
        while not deal.is_over and len(deal.tricks) < 2:
            deal = deal.apply(random_move(deal, chance))
        if deal.phase is Phase.PLAY:
            views = [deal.view(seat) for seat in (1, 2, 3, 4)]
            points = solve(views[0].play, tuple(view.hand.slots(view.trump) for view in views))
            assert points == best_play(deal)
            found.add(points)
    assert {-2, 1} <= found


def test_a_card_that_loses_only_by_a_later_slip_is_no_miss():

    played = "9D KD QH QD JH TH TS"
    moment = tutor.position("JD KH 9H JS KD", "TH", 2, bids="pass, order", played=played)
    assert not tutor.analyze(moment).grade("9H").is_miss


def test_a_card_that_throws_a_trick_away_is_still_a_miss():
    late = tutor.position("JH 9C TC QC 9D", "TH", 4, bids="order", discard="9D", played="AS KS 9S")
    assert tutor.analyze(late).grade("9C").is_miss
