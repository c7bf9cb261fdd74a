from itertools import combinations

import pytest

from tutor.ai.sim.club_count import ALONE_AT, LINES
from tutor.coach import count_hand
from tutor.game import Hand, Rules, situation


def test_the_count_has_twelve_lines_at_most():
    assert len(LINES) <= 12


@pytest.mark.parametrize("seat", [1, 3])
@pytest.mark.parametrize(
    ("upcard", "joker", "best"),
    [
        ("JH", False, "JD AH KH QH TH 9H AS KS AC AD"),
        ("JH", True, "JD AH KH QH TH 9H AS KS AC AD"),
        ("AH", False, "KH QH TH 9H AS KS AC AD"),
    ],
)
def test_no_loner_into_a_sure_trick_that_the_dealer_picks_up(seat, upcard, joker, best):
    for hand in combinations(Hand(best), 5):
        assert not count_hand(situation(hand, upcard, seat, rules=Rules(joker=joker))).call.alone


def test_no_loner_on_two_trumps_when_the_opponents_pick_up():
    assert count_hand(situation("JS JC AH KH 9H", "9S", seat=3)).call == "order"


def test_going_alone_has_one_line_from_every_seat():
    counts = [
        count_hand(situation("JS JC AS AH QH", upcard, seat, round))
        for seat in (1, 2, 3)
        for upcard, round in (("9S", 1), ("9C", 2), ("9D", 2))
    ]
    assert {(c.call.alone, c.alone_total, c.alone_threshold) for c in counts} == {
        (True, 6, ALONE_AT)
    }
    assert len({c.total for c in counts}) > 2


def test_a_partner_who_must_go_alone_counts_nothing_for_the_upcard():
    count = count_hand(situation("KH QH 9H AC TS", "TH", 2, rules=Rules(partner_orders_alone=True)))
    assert count.call == "pass" and not any("upcard" in line.label for line in count.lines)
