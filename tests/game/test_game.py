from collections import Counter
from dataclasses import replace

import pytest

import tutor
from support.games import audit, random_game, rules_for
from tutor.game import Deal, Game, Phase, Place, Rules
from tutor.game.game import leaderboard_parts

HANDS = ["JH JD AH KH QH", "AS KS QS JS TS", "AC KC QC JC TC", "AD KD QD TD 9D"]


def game_at(*actions, score=(0, 0), hands=HANDS, upcard="9H", **rules):
    """South is seat 1, with five top hearts."""
    game = Game.start("test", Rules(**rules), Place.EAST)
    game = game.with_deal(Deal.from_hands(hands, upcard, game.rules, score))
    for action in actions:
        game = game.apply(action)
    return game


def played_out(game):
    while not game.deal.is_over:
        game = game.apply(game.deal.legal_actions()[0])
    return game


def test_seeded_games_under_every_house_rule_pass_the_audit():
    seen = sum((audit(random_game(n, rules_for(n))) for n in range(96)), Counter())
    assert min(seen["thrown in"], seen["loners"], seen["Jokers turned up"]) > 5


def test_the_audit_notices_a_deal_scored_twice():
    game = played_out(game_at("order alone", target=8)).next_deal()
    twice = game.with_deal(replace(game.deal, score=(0, 7)))
    with pytest.raises(AssertionError):
        audit(played_out(twice))


def test_eight_passes_move_the_deal_on_at_the_same_score():
    game = game_at(*["pass"] * 8, score=(3, 4)).next_deal()
    assert (game.dealer, game.score, game.to_act) == (Place.SOUTH, (3, 4), Place.WEST)
    assert game.deal.view(game.seat).score == (3, 4)


def test_a_lone_march_scores_four_once():
    game = played_out(game_at("order alone"))
    assert len(game.deal.hand(3)) == 5
    assert game.score == game.next_deal().score == (4, 0)
    with pytest.raises(ValueError, match="deal is over"):
        game.apply("AC")
    with pytest.raises(ValueError, match="deal 2 is not finished"):
        game.next_deal().next_deal()


def test_one_more_point_at_nine_six_ends_the_game():
    hands = ["JH JD AH KH 9C", "AS KS QS JS AC", "TS KC QC JC TC", "AD KD QD TD 9D"]
    game = played_out(game_at("order", "9D", "9C", "AC", score=(9, 6), hands=hands))
    assert (game.score, game.is_over, game.is_won) == ((10, 6), True, True)
    assert game.leaderboard_score == 240
    with pytest.raises(ValueError, match="game is over"):
        game.next_deal()


@pytest.mark.parametrize(
    ("score", "total"), [((10, 6), 240), ((11, 9), 220), ((7, 10), 70), ((0, 13), 0)]
)
def test_leaderboard_scores(score, total):
    assert sum(leaderboard_parts(score)) == total


def test_the_cards_do_not_depend_on_the_bidding():
    games = [played_out(tutor.Game.start(7).apply(call)).next_deal() for call in ("pass", "order")]
    assert games[0].deal.dealt == games[1].deal.dealt != games[0].deals[0].dealt


def test_the_cut_gives_every_place_the_first_deal():
    assert {Game.start(seed).dealer for seed in range(30)} == set(Place)


def test_stick_the_dealer_changes_the_game():
    assert game_at(*["pass"] * 8).deal.is_thrown_in
    with pytest.raises(ValueError, match="may not pass"):
        game_at(*["pass"] * 8, stick_the_dealer=True)


def test_loner_lead_changes_the_game():
    calls = (*["pass"] * 6, "call C alone")
    assert game_at(*calls).to_act is Place.EAST
    assert game_at(*calls, loner_lead="dealer_left").to_act is Place.WEST


def test_discard_upcard_changes_the_game():
    assert game_at("order", "9H", discard_upcard=True).deal.phase is Phase.PLAY
    with pytest.raises(ValueError, match="keeps the upcard"):
        game_at("order", "9H")


def test_partner_orders_alone_changes_the_game():
    assert game_at("pass", "order").deal.maker == 2
    with pytest.raises(ValueError, match="must go alone"):
        game_at("pass", "order", partner_orders_alone=True)


def test_the_joker_changes_the_game():
    hands = [HANDS[0], "JK KS QS JS TS", *HANDS[2:]]
    game = game_at("order", "9D", "JH", "JK", "TC", "9H", hands=hands, joker=True)
    assert game.to_act is Place.WEST
    assert not any("JK" in hand for n in range(20) for hand in Game.start(n).deal.dealt)


@pytest.mark.parametrize(("target", "is_over"), [(5, True), (6, False), (10, False)])
def test_the_target_changes_the_game(target, is_over):
    assert played_out(game_at("order alone", score=(1, 0), target=target)).is_over is is_over
