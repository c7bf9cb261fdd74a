"""The ready lessons, and finding a lesson from whatever a person has: name, code, link or file."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import parse_qs, unquote

from tutor.game.textfiles import decode
from tutor.lessons.codes import read_lesson_code
from tutor.lessons.lesson import Lesson
from tutor.lessons.text import MAX_BYTES, read_lesson
from tutor.refusal import Refusal

MAX_LINK = 4000

_READY = Path(__file__).parent / "ready"
_CODE = re.compile(r"\W*[DLR]\W?(?:[1-9]|[IL][0O])[\w\W]{8,}", re.IGNORECASE)


@cache
def ready_lessons() -> dict[str, Lesson]:
    """The lessons that come with the tutor, by name, in teaching order."""
    paths = {path.stem.partition("-")[2]: path for path in sorted(_READY.glob("*.txt"))}
    return {name: replace(read_lesson_file(path), name=name) for name, path in paths.items()}


def open_lesson(text: str, title: str = "") -> Lesson:
    """Return the lesson for a ready lesson's name, a code or a link. No file is ever opened.

    A code carries no title, so one may be given beside it.
    """
    text = text[:MAX_LINK].strip()
    if "lesson%3d" in text.lower():  # a Binder link holds the page's address, quoted
        text = unquote(text)
    if "lesson=" in text:
        params = parse_qs(text[text.index("lesson=") :])
        text, title = params.get("lesson", [""])[0], params.get("title", [title])[0]
    ready = ready_lessons()
    for name, lesson in ready.items():
        if text.casefold() in (name, lesson.title.casefold()):
            return lesson
    if not _CODE.fullmatch(text):
        raise Refusal(
            f"there is no lesson {text[:40]!r}: give a code that begins with L1, "
            f"or a ready lesson's name ({', '.join(ready)})"
        )
    return recognised(read_lesson_code(text), title)


def recognised(lesson: Lesson, title: str = "") -> Lesson:
    """Give a lesson from a code its title and, if it is a ready one, its notes."""
    for ready in ready_lessons().values():
        if ready.situations == lesson.situations:
            lesson = ready
    return replace(lesson, title=title) if title else lesson


def find_lesson(text: str | Path) -> Lesson:
    """Return the lesson for a name, a code, a link or a file's path.

    This is for the command line. A page must use `open_lesson`, which cannot reach the disk.
    """
    path = Path(text)
    with suppress(OSError):  # a long code is no possible file name
        if str(text) not in ready_lessons() and path.is_file():
            return read_lesson_file(path)
    if isinstance(text, Path) or path.suffix.lower() == ".txt":
        raise Refusal(f"cannot read the lesson file {path}")
    return open_lesson(text)


def read_lesson_file(path: Path) -> Lesson:
    with path.open("rb") as file:
        return read_lesson_bytes(file.read(MAX_BYTES + 1), path.name)


def read_lesson_bytes(content: bytes, name: str) -> Lesson:
    """Return the lesson in a file's bytes. Faults are reported under the file's name."""
    text = decode(content, MAX_BYTES, name)
    try:
        return read_lesson(text)
    except Refusal as fault:
        raise Refusal(f"cannot use {name}.\n{fault}") from None
