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
from tutor.sheets.headings import FIELDS, MAX_COLUMNS, column_names, is_header
from tutor.sheets.records import MAX_BYTES, Record, header_and_records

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
    return read_rows(*header_and_records(content), rules, defaults)


def read_rows(
    header: Sequence[str],
    records: Iterable[Record],
    rules: Rules = STANDARD,
    defaults: Mapping[str, str] | None = None,
) -> list[Row]:
    """Return a Row for each (line, cells), leaving out blank rows and repeats of the header."""
    defaults = defaults or {}
    filled = (
        (line, cells)
        for line, cells in records
        if cells is None or (any(map(str.strip, cells)) and not is_header(cells))
    )
    body = list(islice(filled, MAX_ROWS + 1))
    if len(body) > MAX_ROWS:
        raise Refusal(f"there are too many rows: the limit is {MAX_ROWS:,}")
    names = column_names(header, [cells or () for _, cells in body], defaults)
    blank = dict.fromkeys(names, "")
    written = [blank | dict(zip(names, map(str.strip, c or ()), strict=False)) for _, c in body]
    _check_counting(written)
    numbers = dealer_numbers(written)

    def read(record: Record, row: Mapping[str, str]) -> Row:
        line, cells = record
        fields = {name: text for name, text in row.items() if name in FIELDS and text}
        notes = {name: text for name, text in row.items() if name and name not in FIELDS}
        try:
            _check_shape(cells, len(names))
            given = folded(fields, rules, numbers)
            problem = read_situation({**defaults, **given}, rules)
            answer = read_answer(given.get("call", ""), given.get("discard", ""), problem)
        except Refusal as refusal:
            return Row(line, problem=str(refusal), fields=fields, notes=notes)
        return Row(line, problem, *answer, notes=notes)

    return list(map(read, body, written))


def _check_shape(cells: Sequence[str] | None, width: int) -> None:
    if cells is None:
        raise Refusal("a quotation mark is left open, or is not followed by the next cell")
    if any(map(str.strip, cells[width:])):
        raise Refusal(
            f"it has {len(cells)} cells under {width} headings: "
            "put quotation marks round a hand that has commas in it"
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
