import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.live.fixtures import LESSON, VERDICT, step, vote
from tutor.game import Call
from tutor.lessons import Answer
from tutor.live import pupil
from tutor.live.file import VERSION, create_class
from tutor.live.pupil import GradedCall, PupilFile
from tutor.live.stage import Step
from tutor.live.teacher import TeacherFile


@pytest.fixture
def teacher(tmp_path):
    create_class(path := tmp_path / "Year 9 #2 100%.sqlite")
    with closing(TeacherFile(path)) as pupils:
        pupils.start(LESSON)
        yield pupils


@pytest.fixture
def pupils(teacher):
    with closing(PupilFile(teacher.path)) as pupils:
        yield pupils


def test_one_identity_has_one_vote_which_may_change_until_the_vote_closes(teacher, pupils):
    ann, key = pupils.join("Ann"), pupils.stage().key
    for call in ("pass", "pass", "order"):
        pupils.vote(ann, key, call)
    step(teacher, "discuss")
    for late in (key, pupils.stage().key):
        with pytest.raises(ValueError, match="closed"):
            pupils.vote(ann, late, "pass")
    assert teacher.answers(1) == [Answer("Ann", 1, Call.ORDER)]


def test_a_slow_vote_never_lands_on_the_next_vote_or_hand(teacher, pupils):
    ann, key = pupils.join("Ann"), pupils.stage().key
    for move in (lambda: step(teacher, "revote"), lambda: teacher.show(teacher.stage().key, 2)):
        move()
        with pytest.raises(ValueError, match="closed"):
            pupils.vote(ann, key, "pass")
    assert teacher.answers(1) == []


def test_strangers_and_illegal_calls_are_refused(pupils):
    with pytest.raises(ValueError, match="join the class"):
        vote(pupils, "", "pass")
    with pytest.raises(ValueError, match="not allowed"):
        vote(pupils, pupils.join("Ann"), "call S")


def test_a_split_shows_once_its_vote_has_closed_and_the_verdict_only_at_the_reveal(teacher, pupils):
    ann = pupils.join("Ann")
    vote(pupils, ann, "pass")
    assert pupils.stage().splits == {}
    step(teacher, "revote")
    vote(pupils, ann, "order")
    assert pupils.stage().splits == {1: {"pass": 1}}
    step(teacher, "compare")
    assert pupils.stage().splits == {1: {"pass": 1}, 2: {"order": 1}}
    assert pupils.stage().verdict is None
    assert pupils.results(ann, 1) == []
    with pytest.raises(ValueError, match="only then"):
        teacher.step(teacher.stage().key, Step.REVOTE, VERDICT)
    step(teacher, "reveal")
    assert pupils.stage().verdict == VERDICT
    assert pupils.results(ann, 1) == [GradedCall(1, 2, Call.ORDER, "best")]


def test_a_revealed_hand_stays_revealed(teacher):
    step(teacher, "reveal")
    teacher.show(teacher.stage().key, 2)
    assert (teacher.stage().step, teacher.stage().situation) == ("vote", LESSON.situation(2))
    teacher.show(teacher.stage().key, 1)
    with pytest.raises(ValueError, match="final"):
        step(teacher, "vote")


def test_a_move_from_a_window_that_is_behind_is_refused(teacher):
    key = teacher.stage().key
    step(teacher, "discuss")
    with pytest.raises(ValueError, match="moved on"):
        teacher.step(key, Step.REVOTE)


def test_a_show_of_hands_adds_to_the_devices_and_can_be_corrected(teacher, pupils):
    vote(pupils, pupils.join("Ann"), "pass")
    key = teacher.stage().key
    teacher.count_hands(key, {Call.PASS: 9, Call.ORDER_ALONE: 2})
    teacher.count_hands(key, {Call.PASS: 4, Call.ORDER: 7, Call.ORDER_ALONE: 0})
    with pytest.raises(ValueError, match="0 to 999"):
        teacher.count_hands(key, {Call.PASS: 1000})
    step(teacher, "discuss")
    assert pupils.stage().splits == {1: {"pass": 5, "order": 7}}
    assert Answer(None, 1, Call.ORDER, count=7) in teacher.answers(1)


def test_a_nickname_is_one_pupils_until_the_teacher_releases_it(teacher, pupils):
    old = pupils.join("Ann Lee")
    vote(pupils, old, "order")
    with pytest.raises(ValueError, match="taken"):
        pupils.join(" ANN  lee")
    teacher.lock(True)
    teacher.release(teacher.pupils()[0].id)
    new = pupils.join("ann lee")
    assert (pupils.nickname(old), pupils.nickname(new)) == (None, "Ann Lee")
    assert pupils.votes(new, pupils.stage()) == {1: "order"}
    with pytest.raises(ValueError, match="closed to newcomers"):
        pupils.join("Bo")


def test_a_removed_pupils_votes_go_and_do_not_pass_to_the_next_to_join(teacher, pupils):
    vote(pupils, pupils.join("Rude"), "pass")
    teacher.remove(teacher.pupils()[0].id)
    assert pupils.votes(pupils.join("Bo"), pupils.stage()) == {}
    assert teacher.answers(1) == []


def test_removing_a_pupil_keeps_their_votes_in_earlier_lessons(teacher, pupils):
    ann = pupils.join("Ann")
    vote(pupils, ann, "pass")
    teacher.start(LESSON)
    vote(pupils, ann, "order")
    teacher.remove(teacher.pupils()[0].id)
    assert (teacher.pupils(), pupils.nickname(ann)) == ([], None)
    assert (teacher.answers(1), teacher.answers(2)) == ([Answer("Ann", 1, Call.PASS)], [])


def test_a_removed_pupil_is_not_mixed_with_the_next_of_that_name(teacher, pupils):
    vote(pupils, pupils.join("Ann"), "pass")
    teacher.end(teacher.stage().key)
    teacher.remove(teacher.pupils()[0].id)
    teacher.show(teacher.stage().key, 1)
    vote(pupils, pupils.join("Ann"), "order")
    assert teacher.answers(1) == [Answer("Ann", 1, Call.PASS), Answer("Ann (2)", 1, Call.ORDER)]


def test_a_call_in_a_reopened_first_vote_is_the_pupils_last(teacher, pupils):
    ann = pupils.join("Ann")
    step(teacher, "revote")
    vote(pupils, ann, "pass")
    step(teacher, "vote")
    vote(pupils, ann, "order")
    step(teacher, "reveal")
    assert pupils.results(ann, 1) == [GradedCall(1, 2, Call.ORDER, "best")]


def test_turnout_waits_for_everyone_who_can_still_vote(teacher, pupils):
    vote(pupils, pupils.join("Ann"), "pass")
    pupils.join("Bo"), pupils.join("Cy")
    for gone in teacher.pupils()[:2]:
        teacher.release(gone.id)
    assert teacher.turnout(teacher.stage()) == (1, 2)


def test_nicknames_are_limited(pupils, monkeypatch):
    monkeypatch.setattr(pupil, "MAX_NICKNAMES", 1)
    pupils.join("'); DROP TABLE votes; --")
    with pytest.raises(ValueError, match="the most"):
        pupils.join("Bo")


def test_sixty_votes_at_once_are_all_kept(teacher):
    def take_part(number):
        with closing(PupilFile(teacher.path)) as pupils:
            vote(pupils, pupils.join(f"Pupil {number}"), "order")

    with ThreadPoolExecutor(60) as pool:
        list(pool.map(take_part, range(60)))
    assert teacher.turnout(teacher.stage()) == (60, 60)


def test_a_second_lesson_keeps_the_pupils_and_the_first_ones_votes(teacher, pupils):
    ann = pupils.join("Ann")
    vote(pupils, ann, "pass")
    teacher.end(teacher.stage().key)
    with pytest.raises(ValueError, match="closed"):
        vote(pupils, ann, "order")
    teacher.start(LESSON)
    vote(pupils, ann, "order")
    assert [teacher.answers(taught.id)[0].call for taught in teacher.taught()] == ["order", "pass"]


def test_other_files_are_refused_and_left_alone(tmp_path, teacher):
    (text := tmp_path / "lesson.txt").write_text("not a database, but long enough to be read")
    with pytest.raises(ValueError, match="cannot be opened as a class file"):
        TeacherFile(text)
    (empty := tmp_path / "empty").touch()
    with pytest.raises(ValueError, match="is not a class file"):
        TeacherFile(empty)
    with closing(sqlite3.connect(teacher.path)) as db:
        db.execute(f"PRAGMA user_version = {VERSION + 1}")
    with pytest.raises(ValueError, match="newer"):
        TeacherFile(teacher.path)


def test_a_version_1_file_still_opens(tmp_path):
    sample = Path(__file__).parents[1] / "samples" / "class-v1.sql"
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as db:
        db.executescript(sample.read_text(encoding="utf-8"))
    with closing(TeacherFile(tmp_path / "old.sqlite")) as file:
        assert file.lesson(1) == LESSON
        assert file.stage().verdict == VERDICT
        assert file.answers(1) == [
            Answer(None, 1, Call.ORDER, count=3),
            Answer("Zoë", 1, Call.PASS),
            Answer("Zoë", 1, Call.ORDER, vote=2),
        ]
        assert file.room().join_token == "joincode"
    with closing(PupilFile(tmp_path / "old.sqlite")) as file:
        assert (file.id, file.nickname("sample")) == ("d2eb9f6f7b5a", "Zoë")
    create_class(tmp_path / "new.sqlite")
    assert structure(tmp_path / "old.sqlite") == structure(tmp_path / "new.sqlite")


def structure(path):
    with closing(sqlite3.connect(path)) as db:
        tables = [
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE sql NOT NULL")
        ]
        return db.execute("PRAGMA user_version").fetchall(), {
            (table, part): sorted(row[1:] for row in db.execute(f"PRAGMA {part}({table})"))
            for table in tables
            for part in ("table_info", "foreign_key_list")
        }
