import time
from dataclasses import replace

import pytest

from tests.classroom.fixtures import LESSON
from tutor.classroom import folder
from tutor.classroom.folder import claimed_class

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


def test_a_damaged_file_in_the_folder_is_passed_over():
    path = opened()[0]
    path.write_bytes(b"damaged" * 100)
    assert opened()[0] != path
    assert folder.taught_before() == []


def test_a_named_file_is_never_overwritten(tmp_path):
    path = opened(path=tmp_path / "year9.sqlite")[0]
    with pytest.raises(ValueError, match="exists already"):
        opened(path=path, new=True)
    with pytest.raises(ValueError, match="cannot keep a class"):
        opened(path=path / "inside a file")
