from itertools import islice

import pytest

from tutor.course.mastery import check_hands
from tutor.course.questions import questions
from tutor.course.syllabus import CHAPTERS
from tutor.game import Card
from tutor.lessons import verdict
from tutor.progress.checks import LENGTH, NEEDED


@pytest.mark.parametrize("key", [key for key in CHAPTERS if CHAPTERS[key].topics])
def test_a_check_is_fair_and_always_passing_fails_it(key):
    hands = list(check_hands(CHAPTERS[key], seed=1))
    found = [verdict(s) for s in hands]
    assert len(set(hands)) == LENGTH
    assert sum(not a.grade("pass").is_miss for a in found) < NEEDED
    counted = sum(not a.grade(a.medium.call).is_miss for a in found)
    if key == "hard":
        assert counted < NEEDED
    elif key != "score":
        assert counted == LENGTH


@pytest.mark.parametrize("key", ["bowers", "tricks"])
def test_a_question_offers_its_answer(key):
    for question in islice(questions(key, seed=1), 60):
        assert (question.choices or question.cards).count(question.answer) == 1


def test_the_bowers_questions_agree_with_the_rules_as_taught():
    for q in islice(questions("bowers", seed=2), 90):
        order = [f"J{q.trump}", f"J{q.trump.next}", *(f"{rank}{q.trump}" for rank in "AKQT9")]
        held = [Card(card) for card in order if card in q.cards]
        expected = order[1] if "left" in q.text else str(len(held)) if q.choices else held[0]
        assert q.answer == expected
