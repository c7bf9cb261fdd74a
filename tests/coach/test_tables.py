"""The verdict at each table, and at a table that is not known."""

import random
import re
from itertools import islice

import pytest

from tests.ai.test_players import turns, with_unseen_cards_shuffled
from tutor.ai import TABLES
from tutor.ai.tables import ANY
from tutor.coach import analyze, problems, weigh
from tutor.coach.grades import MATTERS
from tutor.game import Phase, shuffled_deal, situation


def test_what_is_sound_at_either_table_is_never_a_miss():
    forgiven = 0
    for seed, problem in enumerate(islice(problems("either", score=None), 20)):
        a = analyze(problem.situation, seed)
        apart = a.hard.tables
        for table in ANY:
            assert not a.grade(analyze(problem.situation, seed, table).hard.call).is_miss
        for option in a.hard.options:
            for laid in (None, *(discard.action for discard in option.discards)):
                misses = [there.grade(option.call, laid).is_miss for there in apart.values()]
                assert all(misses) or not a.grade(option.call, laid).is_miss
            grade = a.grade(option.call)
            if grade.table != "any":
                forgiven += 1
                assert grade.label == "close" and "is sound among" in grade.sentence
                assert grade.loss == apart[grade.table].option(option.call).loss < option.loss
            if not option.discard:
                mean = sum(there.option(option.call).points for there in apart.values()) / 2
                assert option.points == pytest.approx(mean, abs=3 * option.error + 0.1)
    assert forgiven >= 2


def test_a_card_that_is_sound_at_either_table_is_never_a_miss():
    for deal, _ in turns(shuffled_deal("cards"), "club"):
        view = deal.view(deal.to_act)
        weighing, apart = weigh(view), [weigh(view, table=table) for table in ANY]
        if view.phase is Phase.BID:
            continue
        assert list(weighing.tables.values()) == apart
        for action in view.legal_actions():
            assert all(w.grade(action).is_miss for w in apart) >= weighing.grade(action).is_miss


@pytest.mark.parametrize("table", TABLES)
def test_passes_are_not_read_as_proof_of_empty_hands(table):
    a = analyze(situation("AS 9S KD TC 9C", "KH", seat=4, round=2), table=table)
    assert not a.grade("pass").is_miss and a.grade("call D").is_miss


@pytest.mark.parametrize("table", TABLES)
def test_unseen_cards_change_no_weighing(table):
    chance = random.Random(0)
    for deal, _ in islice(turns(shuffled_deal("blind"), "club"), 0, 12, 2):
        other, seat = with_unseen_cards_shuffled(deal, chance), deal.to_act
        assert weigh(other.view(seat), table=table) == weigh(deal.view(seat), table=table)


def test_the_note_names_each_tables_call_in_plain_words():
    parted = (analyze(problem.situation) for problem in problems("parting", seat=1, round=2))
    a = next(a for a in parted if a.table_note and a.at("club").call == "pass")
    assert re.fullmatch(r"Call \w+ among bold players, pass among club players: .+", a.table_note)


@pytest.mark.parametrize("score", [(9, 0), (0, 9), (9, 1)])
def test_a_game_that_is_all_but_decided_gets_no_harsh_word_and_no_equal_figures(score):
    softened = 0
    for problem in islice(problems("decided", score=score), 12):
        a = analyze(problem.situation)
        top = a.hard.option(a.hard.call)
        for option in a.hard.options:
            grade = a.grade(option.call)
            assert grade.label not in ("mistake", "blunder") or top.win - option.win >= MATTERS
            softened += grade.label == "inaccuracy" and grade.loss > 0.15
            for text in (*a.why(option.call), a.score_note or ""):
                assert not re.search(r" ([\d.]+%) of the time, against \1", text)
    assert softened


def test_an_unknown_table_is_refused():
    with pytest.raises(ValueError, match="any, strong, club or timid"):
        analyze(situation("JH AH 9H KS 9C", "TH"), table="bold")
