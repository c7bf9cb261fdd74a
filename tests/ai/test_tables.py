from collections import Counter

import pytest

from tutor.ai import Players, player
from tutor.ai.hunches import deal_reaching
from tutor.ai.imagination import Imagination
from tutor.ai.seats import lineup_at, move_of
from tutor.ai.sim.lineup import EASY, STRONG, style_of
from tutor.ai.sim.trials import CALL, POSITION
from tutor.ai.training.habits import PUBLISHED
from tutor.core.auction import PASS
from tutor.game import STANDARD, Call, Rules, Situation, situation


def calls(level, s, seeds=200):
    return Counter(player(level, seed).act(s.view()) for seed in range(seeds))


def after_a_first_pass(table, rules=STANDARD):
    """Return the turn and the call that end 20,000 auctions, over 400 hands that seat 1 passes."""
    for number in range(400):
        view = deal_reaching(1, number, rules, (0, 0), table).view(1)
        first = Situation(view.hand, view.upcard, 1, 1, (0, 0), rules).view()
        results = Imagination(first, 0, table).results(move_of(first, Call.PASS), 50)
        yield from results[:, [POSITION, CALL]].tolist()


def test_club_players_bid_as_published_and_timid_ones_less():
    club, timid = (list(after_a_first_pass(table)) for table in ("club", "timid"))
    made = Counter(position for position, _ in club)
    for turn, share in enumerate(PUBLISHED[1:], 1):
        assert made[turn] / len(club) * (1 - PUBLISHED[0]) == pytest.approx(share, abs=0.03)
    assert sum(turn > 3 for turn, _ in timid) > 1.15 * sum(turn > 3 for turn, _ in club)
    loners = [sum(call & 1 for _, call in ends) / len(ends) for ends in (club, timid)]
    assert 0.13 > loners[0] > 0.07 > 0.05 > loners[1] > 0.02
    assert any(call == PASS for _, call in timid)


@pytest.mark.parametrize("level", ["club", "timid"])
def test_people_follow_the_score_and_the_house_rules(level):
    lock = "JH JD AH KH QH", "9H"
    assert calls(level, situation(*lock, seat=4))["order alone"] > 190
    at_nine = calls(level, situation(*lock, seat=4, score=(9, 9)))
    assert at_nine["order alone"] == 0 and at_nine["order"] > 180
    canadian = Rules(partner_orders_alone=True)
    assert calls(level, situation(*lock, seat=2, rules=canadian))["order alone"] > 190
    assert calls(level, situation("KH QH 9H AC TS", "TH", 2, rules=canadian))["pass"] > 190
    with_joker = situation("JK JH AH 9C 9S", "TH", 4, rules=Rules(joker=True))
    assert calls(level, with_joker)["pass"] < 20


def test_club_players_often_order_at_9_6_and_seldom_at_0_0():
    hopeless = "9C TC 9S TS QD", "JH"
    assert calls("club", situation(*hopeless))["pass"] > 190
    assert calls("club", situation(*hopeless, score=(9, 6)))["order"] > 100


def test_known_players_sit_in_their_own_seats():
    lineup = lineup_at(STANDARD, (0, 0), 2, Players("easy"))
    assert [style_of(lineup, seat) for seat in range(4)] == [EASY, STRONG, EASY, STRONG]
    with pytest.raises(ValueError, match="a player is one of"):
        lineup_at(STANDARD, (0, 0), 2, Players("expert"))
