"""The trials must be able to fail. Each of these rules is plausible, and false where it says."""

from dataclasses import replace

import pytest

from tutor.coach.ideas import IDEAS
from tutor.course.book import measures as m
from tutor.course.book import notebook_text
from tutor.course.book.rules import RULES
from tutor.course.book.trials import ALWAYS, USUALLY, Rule, on_average
from tutor.course.syllabus import CHAPTERS
from tutor.course.taught import discards, likely_tricks
from tutor.game import Call


def lone_card_over_the_others(s):
    card, h = discards(s)[0], m.held(s)
    side = [other for other in s.hand if not other.is_trump(h.trump)]
    if m.margin(h) < 0 or len(side) < 2 or [other.suit for other in side].count(card.suit) > 1:
        return None
    return min(m.worth(s, Call.ORDER, card) - m.worth(s, Call.ORDER, other) for other in side)


FALSE = [
    Rule("the dealer leans to crossing", m.leans_to_crossing, on_average, (7,)),
    Rule("next is better from any seat", m.leans_to_next, on_average, (5,)),
    Rule(
        "go alone when the count is five over its line",
        m.goes_alone(lambda h: m.margin(h) == 5),
        USUALLY,
        (1,),
    ),
    Rule(
        "at 9, going alone never adds anything",
        m.takes_partner(lambda h: likely_tricks(h) >= 2.5),
        ALWAYS,
        (5,),
        ((9, 7), (9, 5), (9, 8)),
        hands=40,
    ),
    Rule("always lay away a lone card", lone_card_over_the_others, ALWAYS, (3,), hands=40),
    Rule(
        "seat 1 orders on two and a half", m.calls(lambda h: likely_tricks(h) == 2.5), USUALLY, (0,)
    ),
    Rule("donate at 8–6", m.calls(m.is_hopeless), USUALLY, (0,), ((8, 6),)),
]


@pytest.mark.parametrize("rule", FALSE, ids=lambda rule: rule.says)
def test_a_false_rule_is_caught(rule):
    (fault,) = rule.faults()
    assert "too few hands" not in fault


def test_a_rule_that_claims_one_seat_too_many_stops_the_build(monkeypatch):
    monkeypatch.setitem(RULES, "call-next", (replace(RULES["call-next"][0], positions=(4, 5)),))
    with pytest.raises(ValueError, match=r"^“seat 1 leans to next” fails in seat 2, round 2"):
        notebook_text(CHAPTERS["next"])


def test_a_rule_that_meets_no_hand_does_not_pass(monkeypatch):
    monkeypatch.setattr("tutor.course.book.trials.SEARCHED", 50)
    assert "too few hands" in Rule("nothing", lambda s: None, USUALLY, (0,)).faults()[0]


def test_every_idea_has_a_lesson_and_a_rule_to_try():
    assert {key for key, rules in RULES.items() if rules} == set(IDEAS)
    assert {idea.lesson for idea in IDEAS.values()} <= set(CHAPTERS)
