"""The cells of a CSV file or an Excel workbook, as text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import islice
from typing import Any

from tutor.refusal import Refusal
from tutor.sheets.headings import MAX_COLUMNS, is_header
from tutor.text.files import check_size, decode

MAX_BYTES = 20_000_000
MAX_UNPACKED = 60_000_000
_EXCEL_ROWS = 1_048_576
_RECORD_LINES = 50
_TITLE_ROWS = 50  # How far down the header may be.

Record = tuple[int, Sequence[str] | None]  # Its first line, and no cells if a quote is stray.
Found = tuple[Sequence[str], Iterator[Record]]


def header_and_records(content: bytes) -> Found:
    if content.startswith(b"PK\3\4"):
        found = _in_workbook(content)
    else:
        text = decode(content, MAX_BYTES)
        found = next(filter(None, (_from_header(_in_text(text, d)) for d in ",;\t|")), None)
    if found is None:
        raise Refusal(
            "the file has no header row: name its columns hand, upcard and seat, "
            "and if you like round, score, rules, call and discard"
        )
    return found


def _from_header(records: Iterator[Record]) -> Found | None:
    for _, cells in islice(records, _TITLE_ROWS):
        if cells and is_header(cells):
            return cells, records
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


def _in_workbook(content: bytes) -> Found | None:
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
    shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    tables = {sheet.title: found for sheet in shown if (found := _from_header(_in_sheet(sheet)))}
    if len(tables) > 1:
        raise Refusal(
            f"which worksheet is meant: {' or '.join(map(repr, tables))}? "
            "Hide the others, or save that one as CSV"
        )
    return next(iter(tables.values()), None)


def _in_sheet(sheet: Any) -> Iterator[Record]:
    sheet.reset_dimensions()  # Some programs state too few rows.
    rows = enumerate(
        islice(sheet.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True), _EXCEL_ROWS), 1
    )
    filled = ((line, row) for line, row in rows if row.count(None) < len(row))
    while True:
        with _reading_workbook():
            line, row = next(filled, (0, ()))
        if not row:
            return
        yield line, [cell_text(cell) for cell in row]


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
