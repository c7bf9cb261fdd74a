import contextlib
import io
import re
import zipfile
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tutor.game import Rules, situation
from tutor.sheets import read_sheet

MEANT = situation("JH AH 9H KS 9C", "TH", seat=4, score=(9, 6))
HEADER = "hand,upcard,seat\n"
GOOD = "JH AH 9H KS 9C,TH,1\n"


@pytest.mark.parametrize(
    "text",
    [
        "hand,upcard,seat,score\nJH AH 9H KS 9C,TH,4,9-6",
        'Seat, Up Card, My Hand, Score (us-them)\r\ndealer, 10♥, "J♥, A♥, 9♥, K♠, 9♣", 9 to 6\r\n',
        "sep=;\nTuesday;;\n\nHAND;UPCARD;SEAT;US;THEM;;\n;;\nJA9h, Ks, 9c;10h;4.0;9.0;6.0;;\n",
        "Card 1\tCard 2\tCard 3\tCard 4\tCard 5\tUp\tSeat\tScore\nJH\tAH\t9H\tKS\t9C\tTH\t4\t9:6",
        'hand,upcard,seat,score\n"Hearts: J A 9\nSpades: K\nClubs: 9",TH,4,9-6\nhand,upcard,seat\n',
    ],
)
def test_a_sheet_as_people_save_it(text):
    assert [row.situation for row in read_sheet(text.encode())] == [MEANT]


def test_bad_rows_are_named_by_line_and_the_rest_are_read():
    lines = [
        "My hands",
        "hand,upcard,seat,round,call,discard,note",
        'JH AH 9H KS 9C,TH,4,1,pick up,9c,"two\nlines"',
        "JH AH 9H KS,TH,1",
        "",
        "JH,AH,9H,KS,9C,TH,1,1,pass",
        "JH AH 9H KS 9C,TH,1,2,hearts",
        "JH AH 9H KS 9C,TH,4,1,order,TH",
        "JH AH 9H KS 9C,TH,1,1,order,9C",
        "JH AH 9H KS 9C,TH,2",
    ]
    first, *bad, last = read_sheet("\n".join(lines).encode())
    assert (first.line, first.call, first.discard) == (3, "order", "9C")
    assert (last.line, last.situation.seat, last.notes) == (11, 2, {"note": ""})
    causes = ["found 4", "quotation marks", "turned down", "cannot be discarded", "a dealer"]
    assert [row.line for row in bad] == [5, 7, 8, 9, 10]
    assert all(cause in row.problem for row, cause in zip(bad, causes, strict=True))


def test_defaults_fill_only_what_is_blank():
    text = b"hand,upcard,seat,rules\nJH AH 9H KS 9C,TH,,\nJH AH 9H KS 9C,TH,1,standard"
    rows = read_sheet(text, Rules(joker=True), {"seat": "3"})
    assert [(row.situation.seat, row.situation.rules.joker) for row in rows] == [(3, 1), (1, 0)]


def test_an_open_quotation_mark_does_not_hide_rows():
    row, *rest = read_sheet(f'hand,upcard,seat,note\n{GOOD[:-1]},"oops\n{GOOD}{GOOD}'.encode())
    assert "left open" in row.problem
    assert [(row.line, row.problem) for row in rest] == [(3, None), (4, None)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GOOD, "no header row"),
        ("", "no header row"),
        ("hand,upcard\n", "no column named seat"),
        ("hand,cards,upcard,seat\n", "which column is the hand"),
        ("hand,upcard,seat,Which round?\n,,,2", "is the column 'Which round\\?' the round"),
        ("hand,upcard,seat" + ",x" * 100, "too many columns"),
    ],
)
def test_a_file_that_cannot_be_used(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_sheet(text.encode())


def test_the_row_limit(monkeypatch):
    monkeypatch.setattr("tutor.sheets.MAX_ROWS", 3)
    assert len(read_sheet((HEADER + GOOD * 3).encode())) == 3
    with pytest.raises(ValueError, match="limit is 3"):
        read_sheet((HEADER + GOOD * 4).encode())


PIECES = [*',;\t"\n\r ', "hand", "upcard", "seat", "us", "card1", "JH AH 9H KS 9C", "TH", "1", "é"]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.sampled_from([b"", HEADER.encode()]),
    st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda parts: "".join(parts).encode()),
)
def test_any_file_gives_rows_or_a_refusal(header, body):
    with contextlib.suppress(ValueError):
        assert all(bool(row.situation) != bool(row.problem) for row in read_sheet(header + body))


def one(columns, cells, **options):
    (row,) = read_sheet(f"hand,upcard,{columns}\nJH AH 9H KS 9C,TH,{cells}".encode(), **options)
    return row


@pytest.mark.parametrize(
    ("columns", "cells", "meant"),
    [
        ("seat,call,Went alone?", "2,order,Y", {"seat": 2, "call": "order alone"}),
        ("seat,call,loner", "2,order,FALSE", {"seat": 2, "call": "order"}),
        (
            "seat,round,call,Suit called,alone",
            "1,2,call,spades,1",
            {"call": "call S alone", "round": 2},
        ),
        ("seat,call,trump", "1,pass,none", {"call": "pass"}),
        ("seat,dealer", "2,2", {"seat": 4}),
        ("seat,dealer", "South,West", {"seat": 3}),
        ("dealer", "partner", {"seat": 2}),
        ("seat,Dealer (y/n)", "3,n", {"seat": 3}),
        ("seat,Turned down?", "1,x", {"round": 2}),
        ("seat,turned_down", "1,10h", {"round": 2}),
        ("passes", "6", {"seat": 3, "round": 2}),
        ("seat,Our score,Opponents' score", "1,3,8", {"score": (3, 8)}),
        ("seat,Score (them),Score (us)", "1,3,8", {"score": (8, 3)}),
        ("seat,Screw the dealer,Game to", "1,yes,11.0", {"rules": Rules(True, target=11)}),
        ("seat,rules,Benny", "1,to-7,yes", {"rules": Rules(joker=True, target=7)}),
        ("seat,round,stuck", "4,2,yes", {"seat": 4, "round": 2, "rules": Rules(True)}),
    ],
)
def test_a_column_that_changes_the_position_is_obeyed(columns, cells, meant):
    row = one(columns, cells)
    assert (row.problem, row.call, row.notes) == (None, meant.pop("call", None), {})
    assert row.situation == situation("JH AH 9H KS 9C", "TH", **meant)


@pytest.mark.parametrize(("cells", "seats"), [("4,1 2,0", [4, 2]), ("4,1 2,2", [3, 4])])
def test_other_rows_show_what_a_dealer_number_means(cells, seats):
    lines = ["hand,upcard,seat,dealer", *(f"JH AH 9H KS 9C,TH,{row}" for row in cells.split())]
    assert [row.situation.seat for row in read_sheet("\n".join(lines).encode())] == seats


def test_a_rule_column_can_switch_a_rule_off():
    assert one("seat,joker", "1,no", rules=Rules(True, joker=True)).situation.rules == Rules(True)


@pytest.mark.parametrize(
    ("columns", "cells"),
    [
        ("seat,call,alone", "1,pass,yes"),
        ("seat,call,alone", "1,order alone,no"),
        ("seat,trump", "1,spades"),
        ("seat,dealer", "1,yes"),
        ("seat,dealer", "4,no"),
        ("seat,dealer", "2,3"),
        ("seat,dealer", "4,1"),
        ("seat,dealer", "2,Kim"),
        ("seat,round,turned down", "1,1,yes"),
        ("seat,turned down", "1,9S"),
        ("seat,passes", "1,2"),
        ("seat,rules,joker", "1,joker,no"),
        ("seat,stuck", "4,yes"),
    ],
)
def test_a_row_with_two_readings_is_questioned(columns, cells):
    row = one(columns, cells)
    assert row.situation is None and "?" in row.problem


@pytest.mark.parametrize(
    "column",
    [
        *("deal=me", "options=joker", "I did=pass", "after 4 passes=y"),
        *("table=Club", "rule name=UK", "Score at the time=9-6"),
        *("Farmer's hand=yes", "noTrumpAllowed=1", "chair=2", "Team 1=9", "NS=4", "Who called=Kim"),
        *("2nd round=yes", "all passed=yes", "Score (them-us)=6-9", "variant=UK", "points=9"),
        *("misc=stick the dealer", "=alone", "state=9-6", "dealer must call=yes", "first to=11"),
        *("place=2", "Spot=3rd", "lap=2", "go=second", "left bower=JD", "2nd time=yes", "x=J♦"),
    ],
)
def test_an_unknown_column_that_may_change_the_position_is_questioned(column):
    heading, cell = column.split("=")
    with pytest.raises(ValueError, match=r"\? .*(note|name the column)"):
        one(f"seat,{heading}", f"1,{cell}")


def test_harmless_columns_are_copied():
    notes = {"Note": "dealer", "Dealer name": "Kim", "Date": "9-6", "Hand #": "3", "Team": "Owls"}
    notes |= {"Opponents": "Lee and Pat", "Tricks won": "4", "Game": "2", "round note": "late"}
    assert one(",".join(["seat", *notes]), ",".join(["1", *notes.values()])).notes == notes


def test_loose_words_are_notes_above_other_cells():
    notes = {"Place": "Dayton", "Time": "19:30", "Player": "Kim", "Topic": "dealer"}
    assert one(",".join(["seat", *notes]), ",".join(["1", *notes.values()])).notes == notes


def test_ones_and_twos_under_any_unknown_heading_may_be_the_round():
    def sheet(heading):
        rows = "".join(f"JH AH 9H KS 9C,TH,1,{number}\n" for number in "121")
        return f"hand,upcard,seat,{heading}\n{rows}".encode()

    with pytest.raises(ValueError, match="'Runde' the round"):
        read_sheet(sheet("Runde"))
    assert [row.notes for row in read_sheet(sheet("Game"))] == [{"Game": n} for n in "121"]


def test_seats_counted_from_nought_question_the_whole_file():
    with pytest.raises(ValueError, match="count each seat from 0"):
        read_sheet((HEADER + "".join(f"{GOOD[:-2]}{seat}\n" for seat in range(4))).encode())


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


CELLS = [
    ["Club night"],
    [],
    ["Hand", "Upcard", "Seat", "Score", "Joker", "Date"],
    ["JH AH 9H KS 9C", "TH", 4, "9-6", False, datetime(2026, 3, 1)],
    ["JH AH 9H KS 9C", "TH", 4, datetime(2026, 9, 6)],
]


def test_a_workbook_is_read_and_a_score_that_became_a_date_is_named():
    good, dated = read_sheet(workbook(cover=[["Hello"]], hands=CELLS))
    assert (good.line, good.situation, good.notes) == (4, MEANT, {"Date": "2026-03-01"})
    assert "turned into a date" in dated.problem


def test_a_formula_with_no_saved_value_is_named_and_one_with_a_value_is_read():
    rows = [["JH AH 9H KS 9C", "TH", 1, formula, "=A1"] for formula in ("=1+1", "=2", '=""', None)]
    plain = zipfile.ZipFile(
        io.BytesIO(workbook(a=[["Hand", "Upcard", "Seat", "Round", "Note"], [], *rows]))
    )
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name in plain.namelist():
            xml = re.sub(rb"<f>2</f><v ?(/>|></v>)", b"<f>2</f><v>2</v>", plain.read(name))
            archive.writestr(name, xml.replace(b'<c r="D5"', b'<c r="D5" t="str"'))
    unsaved, *others = read_sheet(saved.getvalue())
    assert unsaved.line == 3 and "round is a formula with no saved value, '=1+1'" in unsaved.problem
    assert [row.situation.round for row in others] == [2, 1, 1]
    assert others[0].notes == {"Note": "=A1"}


def test_a_workbook_that_cannot_be_used():
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(60_000_001))
    for content, cause in (
        (bomb.getvalue(), "60 MB unpacked"),
        (workbook(a=CELLS)[:-50], "damaged"),
        (workbook(a=CELLS, b=CELLS), "which worksheet is meant: 'a' or 'b'"),
        (workbook(a=[["Hello"]]), "no header row"),
    ):
        with pytest.raises(ValueError, match=cause):
            read_sheet(content)
