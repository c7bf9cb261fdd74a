"""This computer's class files: which one to go on with, and what was taught before."""

import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tutor.classroom.file import create_class
from tutor.classroom.teacher import Taught, TeacherFile
from tutor.game.folders import data_folder
from tutor.lessons import Lesson
from tutor.refusal import Refusal

RESUME_HOURS = 6
RECENT_FILES = 20


def class_files() -> list[Path]:
    """The latest classes, newest first."""
    return sorted((data_folder() / "classes").glob("*.sqlite"), reverse=True)[:RECENT_FILES]


def taught_before() -> list[tuple[Path, Taught]]:
    found = []
    for path in class_files():
        with suppress(ValueError), closing(TeacherFile(path)) as file:
            found += [(path, taught) for taught in file.taught()]
    return found


@contextmanager
def claimed_class(
    path: Path | None = None, lesson: Lesson | None = None, new: bool = False
) -> Iterator[TeacherFile]:
    """Open a class for one server alone, beginning `lesson` unless it has begun it before.

    With no path this is the class that was interrupted, if there is one, and otherwise a new one.
    """
    if path is None:
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}.sqlite"
        path = (None if new else _interrupted(lesson)) or data_folder() / "classes" / name
    elif new and path.exists():
        raise Refusal(f"{path} exists already, so it cannot be a new class")
    lock = _lock(path)
    try:
        lock.acquire()
        if not path.exists():
            create_class(path)
    except Timeout:
        raise Refusal(f"the class in {path} is already running") from None
    except OSError as error:
        raise Refusal(f"cannot keep a class in {path}: {error.strerror}") from error
    try:
        with closing(TeacherFile(path)) as file:
            if lesson and not file.has_begun(lesson):
                file.start(lesson)
            yield file
    finally:
        lock.release()


def _lock(path: Path) -> FileLock:
    return FileLock(f"{path}.lock", blocking=False)


def _interrupted(lesson: Lesson | None) -> Path | None:
    """The class last used, among those not running now, unless it was ended or is stale."""
    idle = []
    for path in class_files():
        with suppress(ValueError, Timeout), _lock(path), closing(TeacherFile(path)) as file:
            stage = file.stage()
            fits = lesson is None or stage is None or file.has_begun(lesson)
            idle.append((file.room().touched, fits and not (stage and stage.ended), path))
    if not idle:
        return None
    touched, is_open, path = max(idle)
    return path if is_open and time.time() - touched < RESUME_HOURS * 3600 else None
