import base64
import csv
import io
import json
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from support.answers import RIGHT, TIMID, many_lines, progress_of
from tutor.game import Call, Card, Hand, Rules
from tutor.progress import Progress, entries, version_2
from tutor.progress.file import MAX_BYTES, write_file

GOOD = write_file(many_lines(20, seed=1)).encode()
FUZZ = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def edited(**changes):
    return json.dumps(json.loads(GOOD) | changes).encode()


def test_an_answer_survives_its_line_at_every_extreme():
    answer = RIGHT._replace(
        time=2**32 - 1,
        cards=Hand("JK AS KS QS 9C").mask,
        position=3,
        score=(14, 13),
        rules=Rules(True, "dealer_left", True, True, True, 15),
        call=Call.ORDER_ALONE,
        discard=Card("JK"),
        label="blunder",
        loss=10.23,
        error=0.315,
        topics=("counting", "traps"),
        source="repeat",
        engine="hard-255",
        table="club",
    )
    assert entries.read_line(entries.answer_line(answer)) == answer


def test_losses_are_rounded_and_capped():
    read = entries.read_line(entries.answer_line(TIMID._replace(loss=0.126, pass_loss=math.pi)))
    assert (read.loss, read.pass_loss) == (0.13, 2.55)


def test_four_years_of_forty_hands_a_day_fit_the_smallest_browser_store():
    assert (len(entries.answer_line(TIMID)) + 1) * 40 * 1461 < 2_500_000


def test_merging_doubles_nothing_and_loses_nothing_in_any_order():
    lines = many_lines(90)
    home, club = Progress([*lines[:60], "Cseats"]), Progress([*lines[30:], "Calone"])
    files = home.to_json().encode(), club.to_json().encode()
    assert len(home.merge(files[1])) == 31
    club.merge(files[0])
    assert home.merge(files[1]) == home.merge(files[0]) == []
    assert home.to_json() == club.to_json()
    assert home.answers == club.answers == Progress(lines).answers
    assert club.checks == {"seats", "alone"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (GOOD[: len(GOOD) // 2], "damaged: it has been cut short"),
        (edited(entries=json.loads(GOOD)["entries"][1:]), "damaged.*checksum"),
        (edited(entries=[1]), "damaged"),
        (edited(version="one"), "damaged"),
        (write_file([*many_lines(3, seed=2), "A" + "/" * 32]).encode(), "damaged.*rules"),
        (write_file(["E=1+1"]).encode(), "damaged"),
        (edited(version=3, entries=None), "newer Euchre Tutor"),
        (edited(format="other"), "not a progress file"),
        (progress_of([RIGHT]).to_csv().encode(), "not a progress file"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a progress file"),
        (b"[" * 200_000, "not a progress file"),
        (GOOD + b" " * MAX_BYTES, "too large.*8 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_and_changes_nothing(data, message):
    progress = Progress(many_lines(5))
    before = progress.to_json()
    with pytest.raises(ValueError, match=f"^mine.json .*{message}"):
        progress.merge(data, "mine.json")
    assert progress.to_json() == before
    assert len(progress) == 5


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_opens(encoding):
    text = json.dumps(json.loads(GOOD), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert len(Progress().merge(text.encode(encoding))) == 20


def test_an_unreadable_stored_line_costs_no_other():
    progress = Progress(["?", *many_lines(4), "Acut"])
    assert (len(progress), progress.unreadable) == (4, 2)


@FUZZ
@given(st.integers(0, len(GOOD) - 1), st.binary(max_size=3))
def test_no_change_of_bytes_gives_other_answers(place, bytes_):
    progress = Progress()
    try:
        progress.merge(GOOD[:place] + bytes_ + GOOD[place + 1 :])
    except ValueError:
        assert len(progress) == 0
    else:
        assert progress.to_json().encode() == GOOD


def test_any_line_that_is_accepted_can_be_used():
    rng, good = random.Random(0), version_2.pack(TIMID)
    progress = Progress()
    for _ in range(3000):
        data = bytearray(good)
        data[rng.randrange(len(good))] = rng.randrange(256)
        data[22:25] = rng.randbytes(3)  # the time, so that each is another answer
        progress.add(["B" + base64.b64encode(data).decode().rstrip("=")])
    assert len(progress) > 100 and progress.unreadable > 100
    assert repr(progress) and progress.lean.verdict and progress.to_csv()
    for answer in progress.answers:
        s = answer.situation
        assert tutor.situation(s.hand, s.upcard, s.seat, s.round, s.score, s.rules) == s


def test_the_frame_and_the_csv_hold_the_same_rows():
    progress = Progress(many_lines(30))
    frame, rows = progress.to_frame(), list(csv.DictReader(io.StringIO(progress.to_csv())))
    assert list(frame.columns) == list(rows[0])
    assert frame["hand"].tolist() == [row["hand"] for row in rows]
    assert frame["loss"].sum() == pytest.approx(sum(a.loss for a in progress.answers))
    assert frame["time"][0] == progress.answers[0].when
    assert Progress().to_frame().empty
