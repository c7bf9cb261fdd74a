from itertools import islice

import pytest

from tutor.course import taught
from tutor.course.mastery import check_hands, taught_calls
from tutor.course.questions import questions
from tutor.course.syllabus import CHAPTERS
from tutor.game import Card, situation
from tutor.lessons import verdict
from tutor.progress.checks import LENGTH, NEEDED


@pytest.mark.parametrize("key", [key for key in CHAPTERS if CHAPTERS[key].topics])
def test_a_check_is_fair_and_always_passing_fails_it(key):
    hands = list(check_hands(CHAPTERS[key], seed=1))
    found = [verdict(s) for s in hands]
    assert len(set(hands)) == LENGTH
    assert sum(not a.grade("pass").is_miss for a in found) < NEEDED
    for s, a in zip(hands, found, strict=True):
        if a.hard.call == "pass":
            assert all(a.grade(c).is_miss for c in s.legal_calls()[1:] if not c.alone), s
        for call in taught_calls(CHAPTERS[key], s) if key != "hard" else ():
            discards = taught.discards(s) if s.position == 3 and call.is_order else [None]
            assert not any(a.grade(call, discard).is_miss for discard in discards), s
    if key == "hard":
        assert sum(not a.grade(a.medium.call).is_miss for a in found) < NEEDED


@pytest.mark.parametrize(
    ("hand", "allowed"),
    [
        ("KH QH AS 9S KC", "KC"),
        ("KH AS 9S KC TD", "KC TD"),
        ("KH QH AC KS 9S", "9S"),
        ("JD QH AC AS KH", "AC AS"),
        ("JD QH AH KH TH", "TH"),
    ],
)
def test_the_discards_that_the_lesson_allows(hand, allowed):
    assert sorted(taught.discards(situation(hand, "9H", 4))) == allowed.split()


def test_a_hand_whose_taught_discard_is_a_miss_is_never_dealt(monkeypatch):
    monkeypatch.setattr(taught, "discards", lambda s: s.hand.arranged(s.upcard_suit)[-2:])
    for s in check_hands(CHAPTERS["dealer"], seed=1):
        a = verdict(s)
        if a.hard.call.is_order:
            assert not any(a.grade(a.hard.call, card).is_miss for card in taught.discards(s))


def test_a_renege_is_a_failure_to_play_the_left_bower_on_a_trump():
    asked = [q for q in islice(questions("evening", seed=1), 90) if q.cards]
    assert {q.answer for q in asked} == {"Yes", "No"}
    for q in asked:
        led = Card(q.text.split()[0])
        could_follow = any(card.suit_under(q.trump) == led.suit for card in q.cards)
        assert (q.answer == "Yes") == could_follow


@pytest.mark.parametrize("key", ["bowers", "tricks", "evening"])
def test_a_question_offers_its_answer(key):
    for question in islice(questions(key, seed=1), 60):
        assert (question.choices or question.cards).count(question.answer) == 1


def test_the_bowers_questions_agree_with_the_rules_as_taught():
    for q in islice(questions("bowers", seed=2), 90):
        order = [f"J{q.trump}", f"J{q.trump.next}", *(f"{rank}{q.trump}" for rank in "AKQT9")]
        held = [Card(card) for card in order if card in q.cards]
        expected = order[1] if "left" in q.text else str(len(held)) if q.choices else held[0]
        assert q.answer == expected
