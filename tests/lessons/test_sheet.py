"""Lessons from spreadsheets, saved or pasted."""

import csv
import io

import pytest
from openpyxl import Workbook

from tutor.game import Rules, situation
from tutor.lessons import read_lesson, write_lesson
from tutor.lessons.library import read_lesson_bytes
from tutor.lessons.sheet import read_typed

CELLS = [
    ["Year 9, week 3"],
    ["Bring a pack"],
    [],
    ["#", "Hand", "Up card", "Seat", "Round", "Answer", "Notes"],
    [1, "JH AH 9H KS 9C", "10H", 1, 1, "order", "Don’t be shy"],
    [2, "JS JC AS AH QH", "9C", "Dealer", 2, "alone", "Both bowers.\nAsk why"],
    [3, "KQc JAh 9s", "10h", "2nd"],
]
HANDS = (
    situation("JH AH 9H KS 9C", "TH", seat=1),
    situation("JS JC AS AH QH", "9C", seat=4, round=2),
    situation("KC QC JH AH 9S", "TH", seat=2),
)
HEADER = "hand,upcard,seat,rules\n"


def as_text(delimiter):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(CELLS)
    return text.getvalue()


def as_workbook():
    book = Workbook()
    for row in CELLS:
        book.active.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "read",
    [
        lambda: read_lesson_bytes(as_workbook(), "a.xlsx"),
        lambda: read_lesson_bytes(as_text(",").encode("utf-8-sig"), "a.csv"),
        lambda: read_lesson_bytes(as_text(";").encode("cp1252"), "a.csv"),
        lambda: read_lesson_bytes(as_text("\t").encode("utf-16"), "a.txt"),
        lambda: read_typed(as_text("\t")),
    ],
)
def test_a_sheet_is_a_lesson_however_it_is_saved(read):
    lesson = read()
    assert (lesson.title, lesson.notes) == ("Year 9, week 3", "Bring a pack")
    assert lesson.situations == HANDS
    assert lesson.hand_notes == (
        "Answer: order\n\nDon’t be shy",
        "Answer: alone\n\nBoth bowers.\nAsk why",
        "",
    )
    assert read_lesson(write_lesson(lesson)) == lesson


def test_a_sheet_with_no_title_is_named_by_its_file_and_its_call_is_a_note():
    lesson = read_lesson_bytes(b"hand,upcard,seat,call\nJH AH 9H KS 9C,TH,1,it depends", "9B.csv")
    assert (lesson.title, lesson.hand_notes) == ("9B", ("Call: it depends",))


def test_cells_pasted_under_typed_lines_keep_those_lines():
    typed = "Title: Mine\nRules: joker\nJS JC AS AH QH, upcard 9C, seat 1\n"
    lesson = read_typed(f"{typed}Hand\tUpcard\tSeat\nJK AH 9H KS 9C\tTH\t2")
    assert (lesson.title, lesson.rules) == ("Mine", Rules.from_text("joker"))
    assert [s.seat for s in lesson.situations] == [1, 2]


def test_a_rules_column_gives_the_lessons_rules():
    assert read_typed(f"{HEADER}JH AH 9H KS 9C,TH,1,to-11").rules.target == 11


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("JH AH,TH,1\n\nJH AH 9H KS 9C,JH,1", "(?s)Line 2: a hand needs 5.*Line 4: "),
        ("JH AH 9H KS 9C,TH,1\nJH AH 9H KS 9C,TH,1,joker", "Line 3: .* one set of rules"),
        ("JH AH 9H KS 9C,TH,1\n" * 5000, "Line 62: .* at most 60 hands"),
        ("", "no hands"),
    ],
    ids=["cards", "rules", "long", "empty"],
)
def test_faults_are_listed_by_row(rows, fault):
    with pytest.raises(ValueError, match=fault):
        read_typed(HEADER + rows)


@pytest.mark.parametrize("remark", ["> hand, upcard, seat", "# Give the seat, hand, upcard"])
def test_a_remark_that_lists_the_columns_is_no_header(remark):
    assert read_typed(f"{remark}\nJH AH 9H KS 9C, upcard 10H, seat 1").situations == HANDS[:1]
