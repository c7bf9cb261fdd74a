import contextlib
import csv
import io
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.game import Rules, situation
from tutor.game.fields import from_link, read_call, read_round, read_score, read_seat, to_link
from tutor.game.reading import Ambiguous
from tutor.text.files import csv_bytes, decode

quick = settings(derandomize=True, deadline=None, max_examples=200, database=None)
FIRST = situation("JH AH 9H KS 9C", "TH", seat=2)
SECOND = situation("JH AH 9H KS 9C", "TD", round=2)


@pytest.mark.parametrize(
    ("read", "texts", "meant"),
    [
        (read_seat, ["4", " 4.0", "Dealer", "the dealer", "4th seat", "S4", "seat #4"], 4),
        (read_seat, ["1", "first", "eldest hand", "left of the dealer", "dealer’s left"], 1),
        (read_round, ["", "1", "R1", "first round", "1,0"], 1),
        (read_round, ["2", "Round 2", "2nd"], 2),
        (read_score, ["9-6", "9 – 6", "9:6", "9 to 6", "(9, 6)", "us 9, them 6"], (9, 6)),
        (read_score, ["them 6, us 9", "6 them 9 us", "9 us, 6 them", "9 v 6", "up 9-6"], (9, 6)),
        (read_score, ["10 all", "10-all"], (10, 10)),
        (read_seat, ["to the dealer's right", "on the right of the dealer"], 3),
        (read_score, ["", "0-0", "0 all"], (0, 0)),
        (lambda text: read_call(text, FIRST), ["Order it up", "hearts", "assist"], "order"),
        (lambda text: read_call(text, FIRST), ["took it", "take it up"], "order"),
        (lambda text: read_call(text, FIRST), ["alone", "♥️ loner"], "order alone"),
        (lambda text: read_call(text, SECOND), ["next", "Hearts", "call H"], "call H"),
    ],
)
def test_fields_as_people_write_them(read, texts, meant):
    assert [read(text) for text in texts] == [meant] * len(texts)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_seat, "partner", "not a seat"),
        (read_seat, "-1", "not a seat"),
        (read_seat, "1.5", "not a seat"),
        (read_round, "3", "not a round"),
        (read_score, "96", "not a score"),
        (read_score, "down 3", "not a score"),
        (read_score, "06-Sep", "turned into a date"),
        (read_score, "2026-09-06", "turned into a date"),
        (lambda text: read_call(text, FIRST), "spades", "no suit is named in round 1"),
        (lambda text: read_call(text, FIRST), "not alone", "not a call"),
        (lambda text: read_call(text, SECOND), "diamonds", "diamonds was turned down"),
        (lambda text: read_call(text, SECOND), "alone", "which suit"),
    ],
)
def test_a_bad_field_names_its_cause(read, text, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        read(text)
    assert isinstance(refusal.value, Ambiguous) == ("?" in str(refusal.value))


def test_a_version_1_link_opens_for_ever():
    link = "v=1&hand=JK-KS-AH-JH-9C&upcard=TH&seat=4&round=2&score=6-3&rules=joker%2Cto-7"
    meant = situation("JK KS AH JH 9C", "TH", 4, 2, (6, 3), Rules(joker=True, target=7))
    assert from_link(dict(parse_qsl(link))) == meant
    assert from_link(to_link(meant)) == meant


def test_a_link_keeps_its_own_rules_and_refuses_what_it_cannot_know():
    assert from_link(to_link(FIRST), Rules(joker=True)) == FIRST
    assert from_link({"seat": "2"}) is None
    with pytest.raises(ValueError, match="newer"):
        from_link(to_link(FIRST) | {"v": "2"})
    with pytest.raises(ValueError, match="no upcard or seat"):
        from_link({"hand": "JH AH 9H KS 9C"})


@quick
@given(st.sampled_from(sorted(to_link(FIRST))), st.text(max_size=12))
def test_any_field_gives_a_situation_or_a_refusal(name, text):
    with contextlib.suppress(ValueError):
        assert len(from_link(to_link(FIRST) | {name: text}).hand) == 5
    with contextlib.suppress(ValueError):
        assert read_call(text, SECOND) in SECOND.legal_calls()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_files_from_notepad_and_excel(encoding, ending):
    assert decode(f"Zoë{ending}9–6".encode(encoding), 100) == "Zoë\n9–6"


def test_a_workbook_or_an_oversized_file_is_refused():
    with pytest.raises(ValueError, match="not plain text"):
        decode(b"PK\x03\x04\x14\x00\x06\x00", 100)
    with pytest.raises(ValueError, match="the lesson is too large: the limit is 1 MB"):
        decode(b"x" * 1_000_001, 1_000_000, "the lesson")
    assert decode(b"", 100) == ""


def test_text_in_a_csv_stays_text_and_numbers_stay_numbers():
    written = csv_bytes(["=a"], [["=1+1", " @x", "\t-2", 'a,"b"\n', -0.5, None]])
    rows = list(csv.reader(io.StringIO(written.decode("utf-8-sig"))))
    assert rows == [["'=a"], ["'=1+1", "' @x", "'\t-2", 'a,"b"\n', "-0.5", ""]]
