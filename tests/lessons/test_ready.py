"""What the ready lessons' notes say must stay true of the engine."""

import re

import pytest

import tutor
from tutor.ai.sim.club_count import ALONE_AT, ALONE_POINTS, CALL_AT, POINTS
from tutor.lessons import answer_key, open_lesson, ready_lessons

# The call that each hand's note argues for. After a slash, a call that may be as good.
TAUGHT = {
    "counting": "order, pass, order, pass, order, pass, order, order",
    "seats": "pass, order, pass, order, pass, order, order, pass",
    "next": "call D, call D, call C, call H, call S, call C, call H, pass",
    "alone": (
        "order alone, order, order alone, order alone, order, order alone, call D, call S alone"
    ),
    "score": "call S alone, call S, order alone, order, pass, order/order alone, pass, order",
    "sampling": "order, order, order alone, pass, pass, order/pass",
}


def option(name, number, call):
    return answer_key(ready_lessons()[name])[number - 1].analysis.hard.option(call)


@pytest.mark.parametrize("name", ready_lessons())
def test_each_note_teaches_hards_answer_and_no_other_call_is_as_good(name):
    for entry, taught in zip(answer_key(open_lesson(name)), TAUGHT[name].split(", "), strict=True):
        calls = entry.situation.legal_calls()
        right = {call for call in calls if not entry.analysis.grade(call).is_miss}
        assert taught.split("/")[0] in right and right <= set(taught.split("/")), entry.number
        assert len(entry.note) > 80 and "{" not in entry.note, entry.number


@pytest.mark.parametrize("lesson", ready_lessons().values(), ids=ready_lessons())
def test_each_plan_fills_a_lesson_and_no_figure_is_typed_in(lesson):
    assert 30 <= sum(map(int, re.findall(r"\((\d+) min\)", lesson.notes))) <= 45
    assert lesson.summary and "{" not in lesson.notes
    assert not re.search(r"\d%|\d\.\d", " ".join(lesson.hand_notes))


@pytest.mark.parametrize(
    ("name", "heading", "numbers"),
    [
        ("counting", "The count, for the board", (*POINTS[:9], CALL_AT)),  # Round 1's lines.
        (
            "alone",
            "A test for the board",
            (ALONE_POINTS[2], *ALONE_POINTS[:2], *ALONE_POINTS[3:], ALONE_AT),
        ),
    ],
)
def test_the_count_on_the_board_is_mediums_and_gets_every_hand_right(name, heading, numbers):
    lesson = open_lesson(name)
    board = lesson.notes.partition(f"## {heading}")[2].partition("##")[0]
    found = re.findall(r"(?i)(take off |king, and )?(\d+)", board)
    assert tuple(-int(n) if minus else int(n) for minus, n in found) == numbers
    assert all(e.analysis.medium.call == e.analysis.hard.call for e in answer_key(lesson))


def test_the_count_misses_the_hands_that_the_lesson_on_next_says():
    key = answer_key(open_lesson("next"))
    assert [e.number for e in key if e.analysis.medium.call != e.analysis.hard.call] == [3, 7]


def test_going_alone_at_nine_can_be_the_safer_call_from_seat_two():
    s = tutor.situation("QS QH JH 9H AC", "9C", 2, 2, (9, 7))
    runs = (tutor.simulate(s, call, 40_000, table="strong") for call in ("call H alone", "call H"))
    alone, with_partner = ((run.points < 0).mean() for run in runs)
    assert alone < with_partner
    assert "from seat 2 it lets you play last" in open_lesson("score").notes


def test_the_comparisons_in_the_notes_hold():
    assert option("counting", 8, "order").discard in ("TC", "9C")
    assert option("seats", 7, "order").discard == "TC"
    assert option("alone", 3, "order alone").discard == "9H"
    assert option("alone", 6, "order alone").discard == "9C"
    assert option("alone", 5, "order alone").outcomes[4] < 0.02
    assert option("next", 3, "call H").points < 0 < option("next", 4, "call H").points
    assert option("next", 7, "pass").points == 0
    assert option("score", 2, "call S alone").points > option("score", 2, "call S").points
    assert option("sampling", 4, "pass").points < 0
    assert option("sampling", 5, "order").loss < option("sampling", 4, "order").loss
    alone, together = (option("sampling", 3, call) for call in ("order alone", "order"))
    assert alone.error * alone.deals**0.5 > 1.5 * together.error * together.deals**0.5
    assert 0.05 < option("sampling", 6, "pass").loss < option("sampling", 5, "order").loss
    tables = answer_key(open_lesson("sampling"))[5].analysis.hard.tables.values()
    assert sorted(table.grade("pass").is_miss for table in tables) == [False, True]
    assert option("seats", 2, "pass").points > 0.4 and option("seats", 6, "pass").points < -0.4
