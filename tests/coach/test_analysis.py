import re
from itertools import islice

import pytest

import tutor
from tests.game.test_rules import deal_with
from tutor.coach import analyze, count_hand, problem_for, problems, settling, weigh
from tutor.game import SYMMETRIES, Rules, situation
from tutor.game.rules import EVERY_HOUSE


def points(analysis, call):
    return analysis.hard.option(call).points


def test_the_public_names():
    s = tutor.situation("JH AH 9H KS 9C", upcard="TH", seat=1, round=1, score=(0, 0))
    a = tutor.analyze(s, seed=0)
    assert [str(option.call) for option in a.hard.options] == ["pass", "order", "order alone"]
    assert (a.hard.call, a.hard.discard, a.grade("order").label) == ("order", None, "best")
    assert a.grade("pass").loss > 0.15
    assert list(a.to_frame()["call"]) == ["pass", "order", "order alone"]
    assert a == tutor.analyze(s, seed=0) != tutor.analyze(s, seed=1)


@pytest.mark.parametrize("rules", EVERY_HOUSE[::3], ids=Rules.to_text)
def test_verdicts_hang_together(rules):
    for problem in islice(problems(rules.house, rules, score=None), 5):
        s, a = problem.situation, analyze(problem.situation)
        assert [option.call for option in a.hard.options] == list(s.legal_calls())
        near = [option for option in a.hard.options if option.loss <= 0.2]
        assert len(near) == 1 or all(option.error <= 0.02 for option in near)
        assert all(0 < o.error <= max(0.02, o.loss / 8) for o in a.hard.ranked[1:])
        assert (
            a.grade(a.hard.call, a.hard.discard if a.hard.call.is_order else None).label == "best"
        )
        for option in a.hard.options:
            assert sum(option.outcomes.values()) == pytest.approx(1)
            assert sum(n * p for n, p in option.outcomes.items()) == pytest.approx(option.points)
            assert 0 <= option.win <= 1 and option.loss >= 0
            assert not re.search(r"%|\d\.\d", a.why(option.call)[0])
        assert a.medium.call == tutor.player("medium").act(s.view())
        assert a.medium.total == sum(line.points for line in a.medium.lines)
        assert a.medium.alone_total == sum(line.points for line in a.medium.alone_lines)
        if "pass" in s.legal_calls():
            assert (a.medium.call != "pass") == (a.medium.total >= a.medium.threshold)


def test_renaming_the_suits_changes_nothing():
    s = situation("JS KC AH QH 9D", "TD", seat=2, round=2)
    figures = {
        tuple(sorted((o.points, o.error) for o in analyze(s.with_suits(suits)).hard.options))
        for suits in SYMMETRIES
    }
    assert len(figures) == 1
    for suits in SYMMETRIES:
        renamed = analyze(s.with_suits(suits))
        assert points(renamed, f"call {suits[0]}") == points(analyze(s), "call C")


@pytest.mark.parametrize(
    ("hand", "upcard", "seat", "round", "score", "call"),
    [
        ("JH AH KH 9C 9S", "TH", 2, 1, (0, 0), "order"),
        ("KH QH 9H AC TS", "TH", 2, 1, (0, 0), "order"),
        ("JS JC AS AH QH", "9C", 1, 2, (0, 0), "call S alone"),
        ("JS JC AS AH QH", "9C", 1, 2, (8, 5), "call S"),
        ("JS JC AS AH QH", "9C", 1, 2, (9, 5), "call S"),
    ],
)
def test_calls_that_other_programs_get_wrong(hand, upcard, seat, round, score, call):
    s = situation(hand, upcard, seat, round, score)
    assert analyze(s).hard.call == call == count_hand(s).call
    assert tutor.player("hard").act(s.view()) == call


def test_a_hopeless_hand_is_ordered_at_9_6_to_stop_a_loner():
    hand = "9C TC 9S TS QD"
    assert analyze(situation(hand, "JH")).hard.call == "pass"
    a = analyze(situation(hand, "JH", score=(9, 6)))
    assert a.hard.call == "order" and points(a, "order") < -1.5
    assert "at 0–0 Hard would pass" in a.score_note
    assert "loner" in a.why("pass")[0]


def test_a_score_that_changes_nothing_is_not_mentioned():
    assert analyze(situation("JH AH KH 9C 9S", "TH", seat=2, score=(2, 1))).score_note is None


def test_the_discard_is_chosen_and_graded():
    a = analyze(situation("JH QH AS KS 9C", "9H", seat=4))
    assert a.hard.discard == "9C" and len(a.hard.discards) == 5
    assert a.grade(a.hard.call, "JH").label == "blunder"
    assert "the J♥ is a trump" in a.why(a.hard.call, "JH")[0]
    with pytest.raises(ValueError, match="cannot lay away 9H"):
        a.grade("order", "9H")


def test_an_illegal_call_names_the_rule():
    with pytest.raises(ValueError, match="hearts was turned down"):
        analyze(situation("JH AH 9H KS 9C", "TH", round=2)).grade("call H")


def test_each_house_rule_changes_the_figures_as_it_should():
    def under(hand, upcard, seat, round=1, **rules):
        return analyze(situation(hand, upcard, seat, round, rules=Rules(**rules)), table="strong")

    lock = "JH JD AH KH QH", "9H", 1
    assert points(under(*lock), "order alone") == 4
    assert points(under(*lock, joker=True), "order alone") < 2.7
    on_lead = "JH JD AS KS QS", "9D", 1, 2
    leading = points(under(*on_lead, loner_lead="dealer_left"), "call H alone")
    assert leading > points(under(*on_lead), "call H alone") + 0.3
    stopper = "JH JS AD AC 9S", "9H", 3, 2
    assert points(under(*stopper, stick_the_dealer=True), "pass") > points(under(*stopper), "pass")
    assert under("KH QH 9H AC TS", "TH", 2, partner_orders_alone=True).hard.call == "pass"
    assert len(under("JH QH AS KS 9C", "9H", 4, discard_upcard=True).hard.discards) == 6
    loner = "JS JC AS AH QH", "9C", 1, 2, (9, 5)
    assert analyze(situation(*loner, Rules(target=15))).hard.call == "call S alone"


def test_a_note_on_the_table_and_a_flip_are_borne_out():
    notes = flips = 0
    for problem in islice(problems("notes"), 40):
        a = analyze(problem.situation)
        strong, club = a.at("strong"), a.at("club")
        parted = club.grade(strong.call).is_miss or strong.grade(club.call).is_miss
        assert (a.table_note is not None) == parted
        notes += a.table_note is not None
        if a.flip:
            flips += 1
            there = analyze(a.flip.situation)
            assert there.hard.call == a.flip.call and there.grade(a.hard.call).is_miss
            assert len(set(there.situation.hand) - set(a.situation.hand)) <= 1
    assert notes >= 1 and flips >= 30


def test_throwing_away_a_sure_trick_is_graded_a_miss():
    deal = deal_with({1: "AS", 2: "9S", 3: "TS", 4: "JH 9H AC KC 9D"}, "TH", *["pass"] * 3)
    deal = deal.apply("order").apply("9D").apply("AS").apply("9S").apply("TS")
    weighing = weigh(deal.view(4))
    assert weighing.best in ("9H", "TH") and weighing.grade("JH").is_miss


def test_practice_hands_come_from_everywhere_and_are_mostly_decisions():
    def obvious(hands):
        worths = [sorted(problem.estimate.values()) for problem in hands]
        return sum(worth[-1] - worth[-2] > 0.5 for worth in worths) / len(hands)

    hands = list(islice(problems(1), 300))
    assert {problem.situation.position for problem in hands} == set(range(8))
    assert obvious(hands) < 0.2 < 0.3 < obvious(list(islice(problems(1, decisions=False), 300)))
    assert problem_for(hands[-1].situation).situation == hands[-1].situation


def test_an_estimate_settles_as_deals_are_added():
    steps = [options[1] for options in settling(situation("JH AH 9H KS 9C", "TH"))]
    assert steps[0].deals == 10 and steps[-1].error < 0.012 < 0.2 < steps[0].error


def test_of_touching_cards_the_lower_is_discarded_and_the_higher_costs_nothing():
    a = analyze(situation("JH AH KH TC 9C", "QH", seat=4, score=(6, 8)))
    assert a.hard.discard == "9C"
    assert (a.grade(a.hard.call, "TC").loss, a.grade(a.hard.call, "TC").label) == (0, "close")


def test_the_joker_takes_the_right_bowers_place_in_the_count():
    with_joker = count_hand(situation("JK JS AH KH 9H", "9S", seat=3, rules=Rules(joker=True)))
    standard = count_hand(situation("JS JC AH KH 9H", "9S", seat=3))
    assert with_joker.total == standard.total and not with_joker.call.alone
