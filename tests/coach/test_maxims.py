"""Every rule to keep agrees with the bid network on the hands that it fits."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import islice, permutations
from pathlib import Path
from statistics import fmean

import pytest

from tutor.coach import ideas, problems
from tutor.coach.ideas.choosing import contests, tried
from tutor.coach.ideas.contest import Contest, glance
from tutor.coach.ideas.holding import holding
from tutor.coach.ideas.maxims import LEANINGS, MAXIMS
from tutor.coach.ideas.maxims.maxim import Advice
from tutor.game import Call


@pytest.fixture(scope="module")
def hands():
    return [problem.situation for problem in islice(problems("rules", decisions=False), 4000)]


def answers(s):
    """Yield each piece of advice, the calls that it looks at, and whether it would be right."""
    worth = {call: glance(s, call).worth for call in s.legal_calls()}
    suits = [call for call in worth if call is not Call.PASS and not call.alone]
    best = {call: max(worth[call], worth[f"{call} alone"]) for call in suits}
    for call in suits:
        is_call, alone = best[call] > worth["pass"], Call(f"{call} alone")
        yield Advice.CALL, (call,), is_call
        yield Advice.PASS, (call,), not is_call
        # How to call a hand is a question only if it is worth calling.
        if is_call:
            yield Advice.ALONE, (alone,), worth[alone] > worth[call]
            yield Advice.PARTNER, (alone,), worth[alone] <= worth[call]
    for one, other in permutations(suits, 2):
        if max(best[one], best[other]) > worth["pass"]:
            yield Advice.SUIT, (one, other), best[one] > best[other]


@pytest.fixture(scope="module")
def agreement(hands):
    found = defaultdict(list)
    late = [replace(s, score=(8 + n % 2, n % 10)) for n, s in enumerate(hands[:100])]
    for s in hands + late:
        here = [maxim for maxim in MAXIMS if s.position in maxim.positions]
        for advice, calls, is_right in answers(s):
            held = [holding(s, call) for call in calls]
            for maxim in here:
                if maxim.advice is advice and maxim.fits(*held):
                    found[maxim.text].append(is_right)
                    for kind in kinds(held[0]).items():
                        found[maxim.text, *kind].append(is_right)
    return found


def kinds(h):
    """The ways in which a learner could tell apart the hands that one rule fits."""
    parts = ("trumps", "bowers", "aces", "side_suits", "other_jacks")
    loser = h.losers[0].rank if len(h.losers) == 1 and h.call.alone else None
    return {"turn": h.situation.position, "loser": loser} | {p: len(getattr(h, p)) for p in parts}


def test_no_maxim_is_mostly_wrong_on_a_kind_of_hand_that_it_fits(agreement):
    shares = {kind: fmean(alike) for kind, alike in agreement.items() if len(alike) >= 20}
    assert len(shares) > 200 and {kind for kind in shares if shares[kind] < 0.4} == set()


@pytest.mark.parametrize("maxim", MAXIMS, ids=lambda maxim: maxim.text[:50])
def test_following_a_maxim_usually_gives_the_better_call(agreement, maxim):
    alike, is_firm = agreement[maxim.text], "always" in maxim.text or "seldom" in maxim.text
    assert len(alike) >= 8 and fmean(alike) >= (0.9 if is_firm else 0.65)


def test_every_cause_has_a_leaning_and_pushes_the_way_that_it_says(hands):
    rng, pushes = random.Random(1), defaultdict(list)
    for s in hands:
        score = rng.choice([(0, 0), (9, rng.randint(0, 9)), (rng.randint(0, 9), rng.randint(6, 9))])
        rules = replace(s.rules, stick_the_dealer=s.position == 6 and rng.random() < 0.5)
        first = contests(replace(s, score=score, rules=rules))[0]
        if first.gap < 0.4:
            for c in (first, Contest(first.situation, first.worse, first.better)):
                for moved, cause in tried(c):
                    pushes[cause.heading].append(moved)
    assert set(pushes) <= set(LEANINGS)
    measured = {heading: fmean(moves) for heading, moves in pushes.items() if len(moves) >= 10}
    assert len(measured) >= 40 and [name for name, mean in measured.items() if mean <= 0] == []


def test_every_leaning_belongs_to_a_cause():
    files = Path(ideas.__file__).parent.glob("*.py")
    source = "".join(file.read_text("utf-8") for file in files)
    assert [heading for heading in LEANINGS if f'"{heading}"' not in source] == []
