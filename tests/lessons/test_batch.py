"""Handed-in results, and sorting a batch of them."""

import io
import textwrap
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.game import Call
from tutor.lessons import Answer, open_lesson, ready_lessons
from tutor.lessons.batch import Batch
from tutor.lessons.results import Results, read_results_code
from tutor.text.codes import RESULTS, seal, unseal

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)
LESSON = open_lesson("L1245-S1EP2-0Y4EZ-9CCCE-R7CJ8")
ZOE = Results(LESSON, "Zoë =1", (Call.ORDER, Call.SPADES_ALONE, None), 1_800_000_000)
CODE_1 = "R1DD4X4007B9QW7AS07MRGR48BJ2XC41W8XYJRRRXG5C08HF0"
SAM = Results(LESSON, "Sam", (Call.PASS, Call.SPADES, Call.ORDER), 1_800_000_100)


def batch_of(files):
    batch = Batch()
    for name, content in files.items():
        is_results = isinstance(content, Results)
        batch.add_file(name, content.to_text().encode() if is_results else content)
    return batch


def aside(marking):
    return {item.source: item.kind for item in marking.set_aside}


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_the_first_results_format_still_opens():
    assert read_results_code(CODE_1) == ZOE
    assert ZOE.code == CODE_1
    assert ZOE.answers == [Answer("Zoë =1", 1, "order"), Answer("Zoë =1", 2, "call S alone")]


def test_the_longest_name_and_lesson_fit_in_a_code():
    lesson = replace(LESSON, situations=LESSON.situations[1:2] * 60, hand_notes=())
    results = Results(lesson, "🂡" * 24, (Call.HEARTS,) * 60, 1)
    assert read_results_code(results.code) == results


def test_a_call_that_the_rules_forbid_is_refused():
    stuck_dealer_passes = unseal(RESULTS, CODE_1)[:-2] + b"\x21\x00"
    with pytest.raises(ValueError, match="no possible answers"):
        read_results_code(seal(RESULTS, stuck_dealer_passes))


def test_only_the_code_in_a_file_is_believed():
    edited = ZOE.to_text().replace("2 of 3", "3 of 3, all best").replace("Zoë", "Max")
    assert batch_of({"a.txt": edited.encode()}).mark().answers == tuple(ZOE.answers)


def test_a_name_that_looks_like_a_code_is_only_a_name():
    marking = batch_of({"a.txt": replace(SAM, pupil="R1chardson2010")}).mark()
    assert (len(marking.answers), marking.set_aside) == (3, ())


@pytest.mark.parametrize("order", [1, -1])
def test_a_messy_batch_is_sorted_the_same_in_any_order(order):
    ready = ready_lessons()["counting"]
    files = {
        "zoe.txt": ZOE,
        "zoe (1).txt": ZOE,
        "sam.txt": SAM,
        "a-half.txt": replace(SAM, calls=(Call.PASS, None, None)),
        "a-retry.txt": replace(SAM, pupil="SAM", calls=ZOE.calls, started=SAM.started + 60),
        "old.txt": Results(ready, "Kit", (None,) * len(ready.situations), 5),
        "cut.txt": SAM.to_text()[:-9].encode(),
        "empty.txt": b"",
        "photo.png": b"\x89PNG\r\n\x1a\n\0\0\0",
        "huge.txt": b"x" * 1_000_001,
        "broken.zip": b"PK\x03\x04",
    }
    marking = batch_of(dict(list(files.items())[::order])).mark()
    assert marking.lesson == LESSON
    assert marking.answers == (*ZOE.answers, *SAM.answers)
    assert aside(marking) == {
        "zoe (1).txt": "double",
        "a-half.txt": "double",
        "a-retry.txt": "second attempt",
        "old.txt": "other lesson",
        **dict.fromkeys(["cut.txt", "empty.txt", "photo.png", "huge.txt", "broken.zip"], "damaged"),
    }


def test_a_pupil_who_answered_nothing_is_named_and_does_not_block_a_real_attempt():
    blank = replace(SAM, calls=(None,) * 3, started=1)
    marking = batch_of({"blank.txt": blank, "sam.txt": SAM}).mark()
    assert (marking.answers, aside(marking)) == (tuple(SAM.answers), {"blank.txt": "no answers"})


def test_pupils_who_share_a_name_can_both_count():
    files = {
        "a": SAM,
        "b": replace(SAM, started=SAM.started + 1),
        "c": replace(ZOE, pupil="Sam (2)"),
    }
    marking = batch_of(files).mark(namesakes=True)
    assert {answer.pupil for answer in marking.answers} == {"Sam", "Sam (2)", "Sam (3)"}


def test_codes_are_found_in_a_pasted_chat():
    wrapped = "\n> ".join(textwrap.wrap(SAM.code, 25))
    batch = Batch()
    batch.add_text("chat", f"Zoë: here, {ZOE.code.lower()}.\n{ZOE.code[:-3]}\n> {wrapped}\nthanks")
    marking = batch.mark()
    assert marking.answers == (*ZOE.answers, *SAM.answers)
    assert aside(marking) == {"chat, line 2": "damaged"}


def test_a_code_cut_very_short_is_named_among_good_ones():
    batch = Batch()
    batch.add_text("chat", f"{ZOE.code}\n{SAM.code[:12]}")
    assert aside(batch.mark()) == {"chat, line 2": "damaged"}


def test_zips_and_folders_are_opened(tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    (tmp_path / "more" / "zoe.txt").write_text(ZOE.to_text(), encoding="utf-16")
    (tmp_path / "all.zip").write_bytes(zipped({"7b/sam.txt": SAM.to_text(), "__MACOSX/._s": "\0"}))
    (tmp_path / "big.zip").write_bytes(zipped({"a.txt": "x" * 5_000_001}))
    batch = Batch()
    batch.add_path(tmp_path)
    assert batch.mark().answers == (*ZOE.answers, *SAM.answers)
    assert aside(batch.mark()) == {"big.zip": "damaged"}


@QUICK
@given(st.sampled_from(["a.txt", "a.zip", "sealed"]), st.integers(0, 150), st.binary(max_size=3))
def test_a_damaged_file_gives_results_or_is_named(name, place, junk):
    whole = {
        "a.txt": ZOE.to_text().encode(),
        "a.zip": zipped({"z": ZOE.code}),
        "sealed": unseal(RESULTS, CODE_1),
    }[name]
    place %= len(whole)
    content = whole[:place] + junk + whole[place + 1 :]
    if name == "sealed":
        content = seal(RESULTS, content).encode()
    marking = batch_of({name: content}).mark()
    assert bool(marking.answers) != bool(marking.set_aside)
    assert name == "sealed" or marking.answers in ((), tuple(ZOE.answers))


def test_a_renamed_attempt_with_no_number_is_known_by_its_start_and_its_calls():
    files = {"a": SAM, "b": replace(SAM, pupil="Sammy"), "c": replace(ZOE, started=SAM.started)}
    assert aside(batch_of(files).mark()) == {"b": "two names"}


def test_an_attempt_handed_in_under_a_classmates_name_costs_neither_pupil():
    files = {"a": replace(ZOE, pupil="Sam"), "b": ZOE, "c": SAM}
    assert batch_of(files).mark().counted == {ZOE.pupil: ZOE, "Sam": SAM}
