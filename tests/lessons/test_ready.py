"""What the ready lessons' notes say must stay true of the engine."""

import re

import pytest

from tutor.ai.sim.club_count import CALL_AT, LINES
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


def test_the_count_on_the_board_is_mediums_and_gets_every_hand_right():
    lesson, points = open_lesson("counting"), dict(LINES)
    for words in (
        "Right bower {Right bower}, left bower {Left bower}, ".format_map(points),
        "other trumps {Other trumps} each".format_map(points),
        "Side aces {Side aces} each. With two or more trumps, add {You can trump}".format_map(
            points
        ),
        f"Add {points['The upcard goes to your partner']} if",
        f"Take off {-points['The upcard goes to the opponents']} if",
        f"and {-points['That upcard is the right bower']} more if",
        f"and adds {points['You deal, so passing gives up the upcard']}.",
        f"Order up at {CALL_AT}.",
    ):
        assert words in lesson.notes
    assert all(e.analysis.medium.call == e.analysis.hard.call for e in answer_key(lesson))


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
    assert max(option("sampling", 6, call).loss for call in ("order", "pass")) < 0.04
