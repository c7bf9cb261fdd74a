from itertools import islice

import pytest

from tutor.ai import warm_up
from tutor.coach.topic_dealing import topic_problems
from tutor.coach.topics import TOPICS, Sketch, difficulty_of, topics_of
from tutor.game import Rules, Situation, situation

EVERY_RULE = Rules(True, "dealer_left", True, True, True, 5)


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    warm_up(lambda _: None)


def first(count, *args, **choices):
    return [p.situation for p in islice(topic_problems(*args, **choices), count)]


@pytest.mark.parametrize("key", TOPICS)
def test_a_drill_keeps_to_its_topic_and_has_both_answers(key):
    hands = first(16, key, 1)
    assert all(key in topics_of(s) for s in hands)
    assert len(set(hands)) == 16
    assert len({TOPICS[key].half(Sketch.of(s)) for s in hands}) == 2


@pytest.mark.parametrize("key", TOPICS)
def test_every_topic_has_hands_under_house_rules(key):
    problem = next(topic_problems(key, 1, EVERY_RULE))
    assert problem.situation.rules == EVERY_RULE
    assert Situation.from_view(problem.deal.view(problem.deal.to_act)) == problem.situation


def test_a_seed_fixes_the_hands():
    assert first(3, "next", "a") == first(3, " Calling Next", "a") != first(3, "next", "b")


@pytest.mark.parametrize("difficulty", ["gentle", "testing", "tough"])
def test_seat_round_and_difficulty_narrow_a_drill(difficulty):
    for s in first(3, None, 0, seat=2, round=2, difficulty=difficulty):
        assert (s.seat, s.round, difficulty_of(s)) == (2, 2, difficulty)


@pytest.mark.parametrize(
    ("topic", "choices", "message"),
    [
        ("bridge", {}, "not a topic: choose from counting"),
        ("dealer", {"seat": 1}, "no hands in seat 1"),
        ("next", {"round": 1}, "no hands in round 1"),
        (None, {"seat": 5}, "no hands in seat 5"),
        (None, {"difficulty": "brutal"}, "not a difficulty"),
        ("traps", {"difficulty": "gentle"}, "tough"),
    ],
)
def test_a_choice_that_no_hand_fits_is_refused(topic, choices, message):
    with pytest.raises(ValueError, match=message):
        first(1, topic, 0, **choices)


def test_known_hands_are_filed_where_a_player_would_file_them():
    assert "alone" in topics_of(situation("JS JC AS AH QH", "9C", round=2))
    assert "next" in topics_of(situation("KS QS AH 9H TD", "9C", round=2))
    assert "crossing" in topics_of(situation("AS TS JH KD TC", "QC", round=2))
    assert "dealer" in topics_of(situation("JH QH AS TC 9C", "9H", seat=4))
    hopeless = ("9S TS 9C TC 9D", "JH")
    assert "score" in topics_of(situation(*hopeless, score=(9, 6)))
    assert "score" not in topics_of(situation(*hopeless))


def test_a_hopeless_hand_is_not_about_going_alone():
    assert "alone" not in topics_of(situation("QS TD 9D TC 9C", "JH"))
