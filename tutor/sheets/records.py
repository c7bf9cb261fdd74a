"""The cells of a CSV file or an Excel workbook, as text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from tutor.refusal import Refusal
from tutor.sheets.headings import MAX_COLUMNS, is_header
from tutor.text.files import check_size, decode

MAX_BYTES = 20_000_000
MAX_UNPACKED = 60_000_000
_EXCEL_ROWS = 1_048_576
_RECORD_LINES = 50
_TITLE_ROWS = 50  # How far down the header may be.

Record = tuple[int, Sequence[str] | None]  # Its first line, and no cells if a quote is stray.


class Sheet(NamedTuple):
    above: list[Record]  # title rows
    header: Sequence[str]
    records: Iterator[Record]


class Unsaved(str):
    """A workbook's formula that no program has worked out, so that the file holds no value."""


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\3\4")


def sheet_in_file(content: bytes) -> Sheet:
    if is_workbook(content):
        found = _in_workbook(content)
    else:
        found = sheet_in_text(decode(content, MAX_BYTES))
    if found is None:
        raise Refusal(
            "the file has no header row: name its columns hand, upcard and seat, "
            "and if you like round, score, rules, call and discard"
        )
    return found


def sheet_in_text(text: str) -> Sheet | None:
    return next(filter(None, (_from_header(_in_text(text, d)) for d in ",;\t|")), None)


def filled(records: Iterable[Record]) -> Iterator[Record]:
    """Leave out blank rows and repeats of the header."""
    return (
        (line, cells)
        for line, cells in records
        if cells is None or (any(map(str.strip, cells)) and not is_header(cells))
    )


def _from_header(records: Iterator[Record]) -> Sheet | None:
    above: list[Record] = []
    for line, cells in islice(records, _TITLE_ROWS):
        if cells and is_header(cells):
            return Sheet(above, cells, records)
        above.append((line, cells))
    return None


def _in_text(text: str, delimiter: str) -> Iterator[Record]:
    # Spaces after a closing quotation mark are harmless, but a strict reader would refuse them.
    lines, start = re.sub(f'" +(?=[{delimiter}\\n]|\\Z)', '"', text).split("\n"), 0
    while start < len(lines):
        # A cell may run over a few lines, but an open quotation mark must not swallow the rest.
        ahead = (lines[n] + "\n" for n in range(start, min(start + _RECORD_LINES, len(lines))))
        reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            cells, length = None, 1
        yield start + 1, cells
        start += length


def _in_workbook(content: bytes) -> Sheet | None:
    """Read the one visible worksheet that has a header."""
    from openpyxl import load_workbook

    check_size(content, MAX_BYTES)
    with _reading_workbook():
        # zipfile never unpacks more than a member's stated size.
        size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if size > MAX_UNPACKED:
            raise Refusal(
                f"the workbook is too large: the limit is {MAX_UNPACKED / 1e6:g} MB unpacked"
            )
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    formulas = cache(lambda: load_workbook(io.BytesIO(content), read_only=True))
    shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    tables = {
        sheet.title: found for sheet in shown if (found := _from_header(_in_sheet(sheet, formulas)))
    }
    if len(tables) > 1:
        raise Refusal(
            f"which worksheet is meant: {' or '.join(map(repr, tables))}? "
            "Hide the others, or save that one as CSV"
        )
    return next(iter(tables.values()), None)


def _in_sheet(sheet: Any, formulas: Callable[[], Any]) -> Iterator[Record]:
    """openpyxl gives values or formulas, so a cell with no value is looked up in a second copy."""
    from openpyxl.cell.read_only import EMPTY_CELL, ReadOnlyCell

    rows = ((line, row) for line, row in _rows(sheet) if ReadOnlyCell in map(type, row))
    written = cache(lambda: _rows(formulas()[sheet.title]))
    while True:
        with _reading_workbook():
            line, row = next(rows, (0, ()))
            cells = [cell_text(cell.value) for cell in row]
            # A formula that was worked out, and gave empty text, has the type "str".
            unsure = [
                place
                for place, cell in enumerate(row)
                if cell is not EMPTY_CELL and cell.value is None and cell.data_type != "str"
            ]
            if unsure:
                twin = next(other for number, other in written() if number == line)
                for place in unsure:
                    if twin[place].data_type == "f":
                        formula = twin[place].value
                        cells[place] = Unsaved(getattr(formula, "text", formula))
        if not row:
            return
        if any(cells):
            yield line, cells


def _rows(sheet: Any) -> Iterator[tuple[int, Sequence[Any]]]:
    sheet.reset_dimensions()  # Some programs state too few rows.
    return enumerate(islice(sheet.iter_rows(max_col=MAX_COLUMNS + 1), _EXCEL_ROWS), 1)


def cell_text(cell: object) -> str:
    """Return a workbook's or a frame's cell as a CSV file would hold it."""
    if isinstance(cell, tuple | list):
        return ", ".join(map(str, cell))
    if isinstance(cell, datetime):
        return str(cell).removesuffix(" 00:00:00")
    return "" if cell is None else str(cell)


@contextmanager
def _reading_workbook() -> Iterator[None]:
    """openpyxl meets damage with errors of any type, and warns of styles that do not matter."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refusal:
        raise
    except Exception as fault:
        raise Refusal(
            "the file is not an .xlsx workbook, or is damaged: save it again as .xlsx or CSV"
        ) from fault
