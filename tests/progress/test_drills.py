"""Tutor's choice: which hands it deals to find a leak."""

from collections import Counter
from dataclasses import replace

import pytest

from tutor.coach import analyze
from tutor.coach.ideas import IDEAS
from tutor.game import STANDARD
from tutor.progress import drills
from tutor.progress.leaks import weigh_ideas
from tutor.progress.trials import trials_in

SIDES = {(key, lean) for key, leans in drills.LEANS.items() for lean in leans}


@pytest.fixture
def chosen(monkeypatch):
    """Count what is dealt for, without dealing: (idea, lean), with no lean for practice."""
    monkeypatch.setattr(drills, "telling_hand", lambda idea, lean, *_: (idea.key, lean))
    monkeypatch.setattr(drills.Drill, "deal", lambda drill, *_: (drill.idea.key, None))

    def count(**upcard):
        evidence = [
            replace(leak, **upcard) if leak.idea.key == "upcard" else leak
            for leak in weigh_ideas([])
        ]
        return Counter(drills.tutors_choice(evidence, seed, STANDARD, "any") for seed in range(600))

    return count


def test_a_new_learner_meets_every_idea_each_way(chosen):
    assert set(drills.LEANS) == set(IDEAS)
    assert set(chosen()) == SIDES


def test_a_slip_is_followed_up_on_its_own_side(chosen):
    assert chosen(sides={1: 0.3, -1: 0.005})["upcard", 1] > 500


def test_a_named_leak_is_practised_while_the_search_goes_on(chosen):
    dealt = chosen(lean=1, chances=6, slips=6, points=2.0, probability=0.99, sides={1: 0.99})
    assert 250 < dealt["upcard", None] < 350
    assert dealt["upcard", 1] < 5 and len(dealt) > 35


@pytest.mark.parametrize(("key", "lean"), [("upcard", 1), ("upcard", -1), ("call-next", -1)])
def test_a_slip_on_a_telling_hand_is_filed_under_what_it_was_dealt_for(key, lean):
    analysis = analyze(drills.telling_hand(IDEAS[key], lean, 1, STANDARD, "any").situation)
    filed = [t for o in analysis.hard.options for t in trials_in(analysis, o.call, None)]
    least, most = drills.TELLING
    assert any(t[:2] == (key, lean) and t.slipped and least <= t.margin <= most for t in filed)


def test_a_side_with_no_hands_gives_way_to_any_hand_and_is_not_tried_again(monkeypatch):
    monkeypatch.setattr(drills, "GIVE_UP", 0)
    monkeypatch.setattr(drills, "_no_hands", set())
    for _ in range(2):
        assert drills.tutors_choice(weigh_ideas([]), 1, STANDARD, "any").situation.rules == STANDARD
    assert len(drills._no_hands) == 2
