import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.game import Rules, situation
from tutor.game.sheet import read_sheet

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
        ("hand,upcard,seat,Which round?\n", "is the column 'Which round\\?' the round"),
        ("hand,upcard,seat" + ",x" * 100, "too many columns"),
    ],
)
def test_a_file_that_cannot_be_used(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_sheet(text.encode())


def test_the_row_limit(monkeypatch):
    monkeypatch.setattr("tutor.game.sheet.MAX_ROWS", 3)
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
