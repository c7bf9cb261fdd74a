"""The ready lessons, and finding a lesson from whatever a person has: name, code, link or file."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import unquote, unquote_plus

from tutor.lessons.codes import read_lesson_code
from tutor.lessons.lesson import MAX_TITLE, UNTITLED, Lesson
from tutor.lessons.sheet import lesson_in_sheet, sheet_among
from tutor.lessons.text import MAX_BYTES, read_lesson
from tutor.refusal import Refusal
from tutor.sheets.records import is_workbook, sheet_in_file
from tutor.text.codes import has_code
from tutor.text.files import check_size, decode
from tutor.web.links import PUNCTUATION

MAX_LINK = 4000

_READY = Path(__file__).parent / "ready"


@cache
def ready_lessons() -> dict[str, Lesson]:
    """The lessons that come with the tutor, by name, in teaching order."""
    paths = {path.stem.partition("-")[2]: path for path in sorted(_READY.glob("*.txt"))}
    return {name: replace(read_lesson_file(path), name=name) for name, path in paths.items()}


def open_lesson(text: str, title: str = "") -> Lesson:
    """Return the lesson for a ready lesson's name, a code or a link. No file is ever opened.

    A code or link may be within a sentence. A code has no title, so one may be given beside it.
    """
    if len(text) > MAX_LINK:
        raise Refusal(f"that is too long for a lesson's link: the limit is {MAX_LINK:,} characters")
    if "lesson%3d" in text.lower():  # a Binder link holds the page's address, quoted
        text = unquote(text)
    name = text
    if link := re.search(r"lesson=(([^&\s]*)[^&]*)", text):
        if titled := re.search(r"[?&;]title=([^&\s]*)", text):
            title = unquote_plus(titled[1].rstrip(PUNCTUATION))
        text, name = link[1], unquote_plus(link[2])  # A mail program may have wrapped the code.
    ready = ready_lessons()
    for key, lesson in ready.items():
        if _bare(name) in (key, _bare(lesson.title)):
            return lesson
    if not has_code(text):
        raise Refusal(
            f"there is no lesson {name.strip()[:40]!r}: give a code that begins with L1, "
            f"or a ready lesson's name ({', '.join(ready)})"
        )
    return recognised(read_lesson_code(text), title)


def _bare(name: str) -> str:
    return name.strip().strip(PUNCTUATION).casefold()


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
    has_extension = re.fullmatch(r"\.[A-Za-z]{2,5}", path.suffix) and not has_code(str(text))
    if isinstance(text, Path) or path.suffix.lower() == ".txt" or has_extension:
        raise Refusal(f"cannot read the lesson file {path}: there is no such file")
    return open_lesson(text)


def read_lesson_file(path: Path) -> Lesson:
    with path.open("rb") as file:
        return read_lesson_bytes(file.read(MAX_BYTES + 1), path.name)


def read_lesson_bytes(content: bytes, name: str) -> Lesson:
    """Return the lesson in a text file or a spreadsheet. Faults come under the file's name."""
    check_size(content, MAX_BYTES, f"the file {name}")
    text = "" if is_workbook(content) else decode(content, MAX_BYTES, f"the file {name}")
    try:
        sheet = sheet_in_file(content) if is_workbook(content) else sheet_among(text)
        if sheet is None:
            return read_lesson(text)
        lesson = lesson_in_sheet(sheet)
    except Refusal as fault:
        raise Refusal(f"cannot use {name}.\n{fault}") from None
    is_untitled = lesson.title == UNTITLED
    return replace(lesson, title=Path(name).stem[:MAX_TITLE]) if is_untitled else lesson
