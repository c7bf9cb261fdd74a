import errno
import os
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import pytest

from tests.live.fixtures import LESSON, step, vote
from tutor.lessons import Answer
from tutor.live import folder
from tutor.live.folder import claimed_class
from tutor.live.pupil import PupilFile
from tutor.refusal import Refusal

OTHER = replace(LESSON, situations=LESSON.situations[:1], hand_notes=())


@pytest.fixture(autouse=True)
def _no_classes_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path))


def opened(**options):
    with claimed_class(**options) as file:
        return file.path, file.room().join_token, file.stage()


def test_the_same_command_goes_on_where_it_was_interrupted():
    with claimed_class(lesson=LESSON) as file:
        file.start(OTHER)
        before = file.path, file.room().join_token, file.stage()
    assert opened(lesson=LESSON) == opened() == before


def test_a_new_class_begins_on_request_or_for_another_lesson():
    first = opened(lesson=LESSON)
    assert opened(lesson=LESSON, new=True)[1] != first[1]
    assert opened(lesson=OTHER)[2].lesson == 1


def test_an_ended_or_stale_class_is_not_gone_on_with(monkeypatch):
    opened(lesson=LESSON)
    with claimed_class(lesson=LESSON, new=True) as file:
        file.end(file.stage().key)
    path, _, stage = opened()
    assert stage is None
    tomorrow = time.time() + 3600 * (folder.RESUME_HOURS + 1)
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert opened()[0] != path


def test_two_servers_never_share_a_class():
    with claimed_class() as file:
        assert opened()[0] != file.path
        with pytest.raises(ValueError, match="already running"):
            opened(path=file.path)


def stopped_in_a_vote():
    with claimed_class(lesson=LESSON) as file, closing(PupilFile(file.path)) as pupils:
        ann = pupils.join("Ann")
        vote(pupils, ann, "pass")
        file.lock(True)
        return file.path, ann


def test_the_same_class_may_vote_while_the_teacher_is_asked():
    path, ann = stopped_in_a_vote()
    with claimed_class(lesson=LESSON) as file, closing(PupilFile(path)) as pupils:
        vote(pupils, ann, "order")
        with pytest.raises(Refusal, match="same class or a new one"):
            step(file, "discuss")
        file.go_on()
        with pytest.raises(Refusal, match="answered already"):
            file.begin_new_class()
        step(file, "discuss")
        assert file.answers(1) == [Answer("Ann", 1, "order")]


def test_the_next_class_never_merges_with_the_last():
    path, ann = stopped_in_a_vote()
    for _ in range(2):  # the question outlasts another restart
        with claimed_class(lesson=LESSON) as file, closing(PupilFile(path)) as pupils:
            vote(pupils, ann, "order alone")  # on a tablet that the last class left open
            with pytest.raises(Refusal, match="getting the class ready"):
                pupils.join("Bo")
    with claimed_class(lesson=LESSON) as file, closing(PupilFile(path)) as pupils:
        file.begin_new_class()
        assert (file.pupils(), pupils.nickname(ann)) == ([], None)
        vote(pupils, pupils.join("Ann"), "order")
        reports = [file.answers(taught.id) for taught in file.taught()]
        assert reports == [[Answer("Ann", 1, "order")], [Answer("Ann", 1, "pass")]]


def test_a_class_named_by_its_file_is_not_asked_about():
    with claimed_class(stopped_in_a_vote()[0]) as file:
        assert not file.room().asking


def test_whichever_page_of_a_file_is_zeroed_it_is_named_skipped_and_left_alone():
    with claimed_class(lesson=LESSON) as file:
        file.start(replace(LESSON, notes="A long note. " * 900))
        path = file.path
    whole, size = path.read_bytes(), 4096
    for start in range(0, len(whole), size):
        damaged = whole[:start] + bytes(size) + whole[start + size :]
        path.write_bytes(damaged)
        said = []
        with claimed_class(warn=said.append) as file:
            assert file.path != path, start
            assert folder.taught_before(said.append) == []
        assert [str(path) in sentence for sentence in said] == [True, True]
        with pytest.raises(Refusal, match=path.name):
            opened(path=path)
        assert path.read_bytes() == damaged
        file.path.unlink()


def test_a_full_disk_gets_a_sentence_and_leaves_no_file(monkeypatch):
    def connect(*args, real=sqlite3.connect, **options):
        db = real(*args, **options)
        db.execute("PRAGMA max_page_count = 2")
        return db

    monkeypatch.setattr(sqlite3, "connect", connect)
    with pytest.raises(Refusal, match=r"disk is full.*--file"):
        opened()
    assert folder.class_files() == []


def test_a_read_only_folder_gets_a_sentence(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    opened()
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="Read-only file system"):
        patch.setattr(os, "open", refuse)
        opened()


def test_a_file_on_a_windows_share_is_refused_before_it_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "resolve", lambda _: PureWindowsPath(r"\\school\staff\9.sqlite"))
    with pytest.raises(Refusal, match="network share"):
        opened(path=tmp_path / "9.sqlite")
    assert not list(tmp_path.iterdir())


def test_a_named_file_is_never_overwritten(tmp_path):
    path = opened(path=tmp_path / "year9.sqlite")[0]
    with pytest.raises(ValueError, match="exists already"):
        opened(path=path, new=True)
    with pytest.raises(ValueError, match="cannot keep a class"):
        opened(path=path / "inside a file")
