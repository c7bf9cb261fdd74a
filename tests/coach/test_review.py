from functools import cache

import pytest

from support.playing import finished
from tutor.ai import Players
from tutor.coach import analyze, weigh
from tutor.coach.review import review
from tutor.game import Deal, Game, Place, Rules
from tutor.game.game import turns
from tutor.play.computers import new_record, played_out

LONER = ["JH JD AH KH QH", "AS KS QS JS TS", "AC KC QC JC TC", "AD KD QD TD 9D"]


@cache
def played(south, rules="to-6"):
    return finished(new_record(Game.start("review", Rules.from_text(rules)), "medium"), south).game


@cache
def reviewed(south, rules="to-6"):
    return review(played(south, rules))


def one_deal(dealer, *actions):
    game = Game.start("one", dealer=dealer).with_deal(Deal.from_hands(LONER, "9H"))
    for action in actions:
        game = game.apply(action)
    return review(game.with_deal(played_out(game.deal, game.seat, "medium"))).deals[0]


@pytest.mark.parametrize("rules", ["to-6", "joker,stick-the-dealer,to-5"])
def test_cards_luck_and_decisions_add_up_to_the_result(rules):
    r = reviewed("easy", rules)
    assert r.start == pytest.approx(0.5, abs=0.06)
    assert r.start + r.cards + r.luck + r.decisions == pytest.approx(
        float(played("easy", rules).is_won)
    )
    assert [deal.before for deal in r.deals[1:]] == [deal.after for deal in r.deals[:-1]]


def test_every_real_choice_is_graded_costliest_first():
    r, game = reviewed("easy"), played("easy")
    asked = {
        (number, move, action)
        for number, deal in enumerate(game.deals, 1)
        for move, (before, action) in enumerate(turns(deal))
        if before.to_act == game.seat_in(number) and len(before.legal_actions()) > 1
    }
    assert {(choice.deal, choice.move, choice.action) for choice in r.choices} == asked
    costs = r.to_frame()["cost"]
    assert costs.is_monotonic_decreasing and costs.sum() == pytest.approx(-r.decisions)
    assert all((choice.cost > 0) == choice.grade.is_miss for choice in r.choices)


def test_good_play_is_charged_less_than_bad():
    assert reviewed("easy").decisions < reviewed("hard").decisions <= 0


def test_a_bid_has_the_grade_that_practice_gives_it():
    for choice in [choice for choice in reviewed("easy").choices if choice.situation][:5]:
        assert choice.grade.label == analyze(choice.situation).grade(choice.action).label


def test_a_record_is_judged_against_the_players_that_it_names():
    game = played("easy")
    first = review(new_record(game, "easy")).deals[0].choices
    for choice in first:
        assert choice.grade == weigh(choice.view, table=Players("easy")).grade(choice.action)
    assert first[0].chance > reviewed("easy").deals[0].choices[0].chance


def test_a_sure_loner_is_all_cards_and_spurning_it_is_a_decision():
    taken, spurned = one_deal(Place.EAST, "order alone"), one_deal(Place.EAST, "order")
    assert taken.cards == spurned.cards > 0.15
    assert (taken.decisions, taken.luck) == pytest.approx((0, 0), abs=0.005)
    assert spurned.decisions < -0.08 and spurned.luck == pytest.approx(0, abs=0.005)


def test_a_partner_who_goes_alone_first_leaves_nothing_to_grade():
    deal = one_deal(Place.WEST, "order alone")
    assert deal.choices == () and deal.cards > 0.15


def test_a_game_with_no_finished_deal_says_so():
    with pytest.raises(ValueError, match="nothing to review"):
        review(Game.start(1))
