"""Read a table of situations, one to a row, as a spreadsheet saves it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from tutor.game.actions import Call
from tutor.game.cards import Card
from tutor.game.fields import read_answer, read_situation
from tutor.game.reading import Ambiguous
from tutor.game.rules import STANDARD, Rules
from tutor.game.situations import Situation
from tutor.refusal import Refusal
from tutor.sheets.extras import bare, dealer_numbers, folded
from tutor.sheets.headings import FIELDS, MAX_COLUMNS, column_names
from tutor.sheets.records import MAX_BYTES, Record, Unsaved, filled, sheet_in_file

__all__ = ["MAX_BYTES", "MAX_COLUMNS", "MAX_ROWS", "Row", "read_rows", "read_sheet"]

MAX_ROWS = 100_000


@dataclass(frozen=True, slots=True)
class Row:
    """A row's situation and the call made in it, or the `problem` that kept it from being read."""

    line: int
    situation: Situation | None = None
    call: Call | None = None
    discard: Card | None = None
    problem: str | None = None
    fields: Mapping[str, str] = field(default_factory=dict)  # As written; kept only on a problem.
    notes: Mapping[str, str] = field(default_factory=dict)  # The writer's own columns.


def read_sheet(
    content: bytes, rules: Rules = STANDARD, defaults: Mapping[str, str] | None = None
) -> list[Row]:
    """Return the rows of a CSV or .xlsx file. `rules` and `defaults` fill what a row leaves blank.

    >>> [row.problem for row in read_sheet(b"Hand;Up card;Seat\\nKQc JAh 9s;10h;dealer\\nKQc;9h;1")]
    [None, "a hand needs 5 cards, found 2 in 'KC QC'"]
    """
    sheet = sheet_in_file(content)
    return read_rows(sheet.header, sheet.records, rules, defaults)


def read_rows(
    header: Sequence[str],
    records: Iterable[Record],
    rules: Rules = STANDARD,
    defaults: Mapping[str, str] | None = None,
    answers: bool = True,
) -> list[Row]:
    """Return a Row for each (line, cells), leaving out blank rows and repeats of the header.

    Without `answers`, the rows are hands to ask, and columns about the call are only notes.
    """
    defaults = defaults or {}
    body = list(islice(filled(records), MAX_ROWS + 1))
    if len(body) > MAX_ROWS:
        raise Refusal(f"there are too many rows: the limit is {MAX_ROWS:,}")
    names = column_names(header, [cells or () for _, cells in body], defaults, answers)
    blank = dict.fromkeys(names, "")
    written = [blank | dict(zip(names, map(str.strip, c or ()), strict=False)) for _, c in body]
    _check_counting(written)
    numbers = dealer_numbers(written)

    def read(record: Record, row: Mapping[str, str]) -> Row:
        line, cells = record
        fields = {name: text for name, text in row.items() if name in FIELDS and text}
        notes = {name: text for name, text in row.items() if name and name not in FIELDS}
        try:
            _check_cells(cells, names)
            given = folded(fields, rules, numbers)
            problem = read_situation({**defaults, **given}, rules)
            answer = read_answer(given.get("call", ""), given.get("discard", ""), problem)
        except Refusal as refusal:
            return Row(line, problem=str(refusal), fields=fields, notes=notes)
        return Row(line, problem, *answer, notes=notes)

    return list(map(read, body, written))


def _check_cells(cells: Sequence[str] | None, names: Sequence[str]) -> None:
    width = len(names)
    if cells is None:
        raise Refusal("a quotation mark is left open, or is not followed by the next cell")
    if any(map(str.strip, cells[width:])):
        raise Refusal(
            f"it has {len(cells)} cells under {width} headings: "
            "put quotation marks round a hand that has commas in it"
        )
    for name, cell in zip(names, cells, strict=False):
        if name in FIELDS and isinstance(cell, Unsaved):
            raise Refusal(
                f"under {name} is a formula with no saved value, {cell[:40]!r}: "
                "open the workbook in a spreadsheet program, and save it again"
            )


def _check_counting(rows: Sequence[Mapping[str, str]]) -> None:
    """Question a file that counts from 0, in which the rows that can be read would be one out."""
    for name, last, right in (
        ("seat", "4", "1, 2 and 3 from the dealer's left, and 4 for the dealer"),
        ("round", "2", "1, and 2 once the upcard is turned down"),
    ):
        numbers = set(map(bare, {row.get(name, "") for row in rows}))
        if "0" in numbers and last not in numbers:
            raise Ambiguous(f"does this file count each {name} from 0? Write {right}")
