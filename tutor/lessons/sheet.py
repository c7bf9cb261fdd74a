"""A lesson from a spreadsheet: a hand in each row, with the teacher's other columns as its note."""

import re
from collections.abc import Iterator
from itertools import islice

from tutor.game import STANDARD, Rules
from tutor.game.cards import with_labels
from tutor.lessons.lesson import MAX_HANDS, MAX_TITLE, Lesson
from tutor.lessons.text import (
    check_length,
    hand_line,
    is_prose,
    lesson_in_lines,
    read_lesson,
    rules_in,
)
from tutor.sheets import Row, read_rows
from tutor.sheets.records import Sheet, filled, sheet_in_text

_NOTES = re.compile(r"(teacher\W?s? )?(notes?|comments?)", re.IGNORECASE)
_NUMBERING = re.compile(r"(hand )?(#|no\.?|number)|id|line", re.IGNORECASE)
_REMARK = re.compile(r">|#\s*\w|(notes?|title|summary)\s*[:=]", re.IGNORECASE)


def sheet_among(text: str) -> Sheet | None:
    """Return the sheet in a text, unless what looks like its header is a lesson's own remark."""
    sheet = sheet_in_text(text)
    return None if sheet is None or _REMARK.match(sheet.header[0].strip()) else sheet


def read_typed(text: str, rules: Rules = STANDARD) -> Lesson:
    """Return the lesson in a text, which may be cells pasted from a spreadsheet."""
    check_length(text)
    sheet = sheet_among(re.sub(r"\r\n?", "\n", text))
    return lesson_in_sheet(sheet, rules) if sheet else read_lesson(text, rules)


def lesson_in_sheet(sheet: Sheet, rules: Rules = STANDARD) -> Lesson:
    """Rows above the header are read as the lines of a lesson file. Faults are listed by row."""
    lines = list(_opening(sheet))
    named = next(filter(None, (rules_in(line) for _, line in lines)), None)
    records = islice(filled(sheet.records), MAX_HANDS + 1)
    rows = read_rows(sheet.header, records, named or rules, answers=False)
    rules = named or next((row.situation.rules for row in rows if row.situation), rules)
    faults = []
    for row in rows:
        if row.situation is None:
            faults.append((row.line, with_labels(row.problem or "")))
        elif row.situation.rules != rules:
            both = f"{row.situation.rules.to_text()}, and the lesson {rules.to_text()}"
            faults.append((row.line, f"a lesson has one set of rules, but this hand has {both}"))
        else:
            lines.append((row.line, hand_line(row.situation)))
            lines += [(row.line, f"> {line}") for line in _note(row).splitlines()]
    return lesson_in_lines(lines, rules, faults)


def _opening(sheet: Sheet) -> Iterator[tuple[int, str]]:
    """The first title row is the title, and other prose is a note on the lesson."""
    lines = [
        (number, ", ".join(filter(None, (" ".join(cell.split()) for cell in cells or ()))))
        for number, cells in sheet.above
    ]
    is_titled = any(re.match(r"title\s*[:=]", line, re.IGNORECASE) for _, line in lines)
    for number, line in lines:
        if not (line and is_prose(line)):
            yield number, line
        elif is_titled or len(line) > MAX_TITLE:
            yield number, f"> {line}"
        else:
            is_titled = True
            yield number, f"Title: {line}"


def _note(row: Row) -> str:
    return "\n\n".join(
        text if _NOTES.fullmatch(name) else f"{name}: {text}"
        for name, text in row.notes.items()
        if text and not _NUMBERING.fullmatch(name)
    )
