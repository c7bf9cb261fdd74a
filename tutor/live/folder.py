"""This computer's class files: which one to go on with, and what was taught before."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from tutor.disk.folders import data_folder
from tutor.lessons import Lesson
from tutor.live.file import create_class
from tutor.live.teacher import Room, Taught, TeacherFile
from tutor.refusal import Refusal

RESUME_HOURS = 6
RECENT_FILES = 20

Warn = Callable[[str], object]


@dataclass(frozen=True)
class _Stopped:
    """A class that no server is running."""

    path: Path
    room: Room
    can_go_on: bool


def class_files() -> list[Path]:
    """The latest classes, newest first."""
    return sorted(_folder().glob("*.sqlite"), reverse=True)[:RECENT_FILES]


def taught_before(warn: Warn) -> list[tuple[Path, Taught]]:
    return [(file.path, taught) for file in _readable(warn) for taught in file.taught()]


@contextmanager
def claimed_class(
    path: Path | None = None,
    lesson: Lesson | None = None,
    new: bool = False,
    warn: Warn = lambda _: None,
) -> Iterator[TeacherFile]:
    """Open a class for one server alone, beginning `lesson` unless it has begun it before.

    With no path this is the class that was interrupted, if there is one, and otherwise a new one.
    Only the teacher knows whether the same pupils are in the room, so their page is to ask.
    """
    last = None
    with ExitStack() as stack:
        _refuse_share(path or data_folder())
        if path is None:
            last = _last_stopped(lesson, warn)
            name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}.sqlite"
            path = last.path if last and last.can_go_on and not new else _folder() / name
        elif new and path.exists():
            raise Refusal(f"{path} exists already, so it cannot be a new class")
        try:
            stack.enter_context(_lock(path))
            if path.exists():
                TeacherFile.checked_copy(path).close()
            else:
                create_class(path)
        except Timeout:
            raise Refusal(f"the class in {path} is already running") from None
        except OSError as error:
            raise Refusal(
                f"cannot keep a class in {path}: {error.strerror or error}. "
                "Make room on that disk, or name a file in another folder with --file"
            ) from error
        file = stack.enter_context(closing(TeacherFile(path)))
        if lesson and not (file.stage() and file.has_begun(lesson)):
            file.start(lesson)
        if last and last.path == path:
            file.ask_which_class(lesson)
        elif last:  # Pages left open can hear that their class is over only on its ports.
            file.open_room("", last.room.pupil_port, last.room.teacher_port)
        yield file


def _folder() -> Path:
    return data_folder() / "classes"


def _refuse_share(path: Path) -> None:
    """SQLite's log is shared through memory, which a file on another computer cannot offer."""
    if urlsplit(path.resolve().as_uri()).netloc:
        raise Refusal(
            f"{path} is on a network share, where votes cannot be kept safely. "
            "Use --file with a file on this computer, and copy it to the share afterwards"
        )


def _lock(path: Path) -> FileLock:
    return FileLock(f"{path}.lock", blocking=False)


def _readable(warn: Warn) -> Iterator[TeacherFile]:
    for path in class_files():
        try:
            file = TeacherFile.checked_copy(path)
        except Refusal as fault:
            warn(f"{fault}. It is skipped.")
        else:
            with closing(file):
                yield file


def _last_stopped(lesson: Lesson | None, warn: Warn) -> _Stopped | None:
    """The class last used, among those not running now."""
    stopped = []
    for file in _readable(warn):
        with suppress(OSError), _lock(file.path):  # it is running, or its folder is read-only
            room, stage = file.room(), file.stage()
            fits = lesson is None or stage is None or file.has_begun(lesson)
            is_recent = time.time() - room.touched < RESUME_HOURS * 3600
            can_go_on = fits and is_recent and not (stage and stage.ended)
            stopped.append(_Stopped(file.path, room, can_go_on))
    return max(stopped, key=lambda each: each.room.touched, default=None)
