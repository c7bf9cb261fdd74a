"""The sentences say what the figures bear out."""

import pytest

from tutor.ai.imagination import imaginations
from tutor.coach import analyze
from tutor.coach.evidence import Evidence
from tutor.coach.supports import for_passing
from tutor.game import situation


@pytest.mark.parametrize(("them", "cost"), [(0, "costs 2 points"), (8, "loses the game")])
def test_the_cost_of_a_euchre_is_told_for_the_score(them, cost):
    a = analyze(situation("AS KS 9H KC QC", "TD", score=(0, them)))
    assert a.why("order")[0].endswith(f"a euchre {cost}.")


def test_a_loner_is_judged_on_its_average_as_well_as_its_marches():
    a = analyze(situation("JS JC AS AH QH", "9C", round=2))
    sentence = a.why("call S")[0]
    assert "often enough to pay" in sentence
    assert all(f"{a.hard.option(c).points:+.2f}" in sentence for c in ("call S", "call S alone"))


def test_an_ace_is_not_blamed_for_the_tricks_that_its_king_takes():
    a = analyze(situation("JH JD AC KC QC", "KS", seat=2))
    imagined = imaginations(a.hard.view, 0, "any", to_the_end=True)
    passing, order = (Evidence(imagined, a.hard.option(call)) for call in ("pass", "order"))
    assert not [text for _, text in for_passing(passing, order) if "A♣" in text]


def test_a_cost_that_is_not_the_gap_in_points_says_so():
    def said(score):
        return (
            analyze(situation("JS JC AS AH QH", "9C", round=2, score=score)).grade("pass").sentence
        )

    assert "allowing for the score" in said((6, 8)) and "points a deal" in said((0, 0))


def test_a_discard_is_blamed_for_what_it_costs_and_for_the_right_reason():
    a = analyze(situation("JH AH KS 9C TC", "9H", seat=4))
    assert "no spades left" not in " ".join(a.why("order", "AH"))
    a = analyze(situation("JD AD AC KC 9S", "TD", seat=4))
    assert a.grade("order", "AC").sentence.startswith("Picking up and discarding the A♣ costs")
