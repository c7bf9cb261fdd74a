"""Text files that people bring, and CSV files that they open in a spreadsheet."""

import csv
import io
from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence

from tutor.refusal import Refusal


def check_size(content: bytes, max_bytes: int, what: str = "the file") -> None:
    if len(content) > max_bytes:
        raise Refusal(f"{what} is too large: the limit is {max_bytes / 1e6:g} MB")


def decode(content: bytes, max_bytes: int, what: str = "the file") -> str:
    """Return a file's text, with `\\n` for every line ending.

    Reads UTF-8, UTF-16 with its byte-order mark, and Windows-1252: what Notepad and Excel save.

    >>> decode("J♥\\r\\n".encode("utf-16"), 1000)
    'J♥\\n'
    """
    from bs4.dammit import UnicodeDammit

    check_size(content, max_bytes, what)
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise Refusal(
            f"{what} is not plain text: save it as UTF-8 text, or from a spreadsheet as CSV"
        )
    return io.StringIO(text, newline=None).read()


def csv_bytes(header: Sequence[object], rows: Iterable[Iterable[object]]) -> bytes:
    """Return a CSV file in UTF-8, marked as such for Excel, in which text is never a formula.

    Pass numbers as numbers, so that a negative one stays one. None is an empty cell.

    >>> csv_bytes(["name", "points"], [["=1+1", -0.5]]).decode("utf-8-sig")
    "name,points\\r\\n'=1+1,-0.5\\r\\n"
    """
    return BOM_UTF8 + b"".join(map(csv_line, (header, *rows)))


def csv_line(cells: Iterable[object]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerow(map(_as_text, cells))
    return out.getvalue().encode(errors="replace")


def _as_text(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if is_formula else cell
