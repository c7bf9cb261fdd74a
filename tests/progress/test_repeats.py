from datetime import timedelta

from support.answers import RIGHT, TIMID, many_lines
from tutor.game import SYMMETRIES
from tutor.progress import Progress
from tutor.progress.entries import answer_line
from tutor.progress.repeats import disguised


def same_hand(answer, situation):
    return answer._replace(cards=situation.hand.mask, upcard=situation.upcard)


def waits(results):
    """The wait after a miss and after each repeat, answered when due and in other suits."""
    progress, found = Progress([answer_line(TIMID)]), []
    for result in (*results, None):
        if not (waiting := progress.repeats.waiting()):
            return [*found, None]
        [(due, last)] = waiting
        found.append(due - last.when)
        if result:
            again = result._replace(time=int(due.timestamp()), source="repeat")
            progress.add([answer_line(same_hand(again, disguised(last)))])
    return found


def test_a_miss_returns_in_minutes_then_after_longer_and_longer_until_learnt():
    soon, *later, end = waits([RIGHT] * 9)
    assert soon == timedelta(minutes=5)
    assert later[0] == timedelta(days=1)
    assert later == sorted(later) and later[-1] > timedelta(days=7)
    assert end is None


def test_missing_it_again_brings_it_straight_back():
    assert waits([RIGHT, RIGHT, TIMID])[-1] == timedelta(minutes=5)


def test_right_and_close_calls_never_come_back():
    close = TIMID._replace(label="close", time=TIMID.time + 1)
    assert Progress(map(answer_line, (RIGHT, close))).repeats.waiting() == []


def test_a_hand_is_due_only_on_time():
    repeats, later = Progress([answer_line(TIMID)]).repeats, TIMID.when + timedelta(hours=1)
    assert repeats.due(TIMID.when) == []
    assert repeats.due(later) == [TIMID]


def test_renamed_suits_are_one_problem_and_different_hands_are_not():
    answers = Progress(many_lines(200)).fresh
    assert len({answer.problem for answer in answers}) == len(answers)
    for answer in answers[:40]:
        renamings = (answer.situation.with_suits(suits) for suits in SYMMETRIES)
        assert {same_hand(answer, s).problem for s in renamings} == {answer.problem}
        assert disguised(answer).upcard_suit.is_red != answer.upcard.suit.is_red


def test_older_answers_merged_in_later_give_the_same_schedule():
    lines = many_lines(100)
    merged = Progress(lines[50:])
    assert merged.repeats.waiting()
    merged.add(lines[:50])
    assert merged.repeats.waiting() == Progress(lines).repeats.waiting()
