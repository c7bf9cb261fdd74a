"""Read a table of situations, one to a row, as a spreadsheet saves it."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from tutor.game.actions import Call
from tutor.game.cards import Card
from tutor.game.fields import read_answer, read_situation
from tutor.game.reading import Ambiguous
from tutor.game.rules import STANDARD, Rules
from tutor.game.situations import Situation
from tutor.game.textfiles import decode
from tutor.refusal import Refusal

MAX_BYTES = 20_000_000
MAX_ROWS = 100_000
MAX_COLUMNS = 100
_RECORD_LINES = 50
_TITLE_ROWS = 50  # How far down the header may be.

_STRAY_QUOTE = "a quotation mark is left open, or is not followed by the next cell"
_CARD_COLUMNS = [f"card{n}" for n in range(1, 6)]
_HEADINGS = {
    "hand": "hand cards myhand mycards yourhand holding",
    "upcard": "upcard up turnedup turnup turnupcard turncard turnedcard",
    "seat": "seat position myseat seatno seatnumber",
    "round": "round biddinground roundno roundnumber rnd",
    "score": "score gamescore scoreusthem",
    "us": "us we ourscore scoreus ourpoints",
    "them": "them they theirscore scorethem theirpoints",
    "rules": "rules houserules",
    "call": "call mycall yourcall bid mybid",
    "discard": "discard mydiscard discarded",
} | {name: name for name in _CARD_COLUMNS}
_FIELDS = {heading: name for name, headings in _HEADINGS.items() for heading in headings.split()}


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
    """Return the rows of a CSV file. `rules` and `defaults` fill what a row leaves blank.

    >>> [row.problem for row in read_sheet(b"Hand;Up card;Seat\\nKQc JAh 9s;10h;dealer\\nKQc;9h;1")]
    [None, "a hand needs 5 cards, found 2 in 'KC QC'"]
    """
    text = decode(content, MAX_BYTES)
    for delimiter in ",;\t|":
        records = _records(text, delimiter)
        for _, cells in islice(records, _TITLE_ROWS):
            if cells and _is_header(cells):
                return read_rows(cells, records, rules, defaults)
    raise Refusal(
        "the file has no header row: name its columns hand, upcard and seat, "
        "and if you like round, score, rules, call and discard"
    )


def read_rows(
    header: Sequence[str],
    records: Iterable[tuple[int, Sequence[str] | None]],
    rules: Rules = STANDARD,
    defaults: Mapping[str, str] | None = None,
) -> list[Row]:
    """Return a Row for each (line, cells), leaving out blank rows and repeats of the header."""
    defaults = defaults or {}
    names = _names(header, defaults)
    rows = []
    for line, cells in records:
        if cells is None:
            rows.append(replace(_row(line, [], names, rules, defaults), problem=_STRAY_QUOTE))
        elif any(map(str.strip, cells)) and not _is_header(cells):
            rows.append(_row(line, cells, names, rules, defaults))
        if len(rows) > MAX_ROWS:
            raise Refusal(f"there are too many rows: the limit is {MAX_ROWS:,}")
    return rows


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Yield each record with the line on which it starts, and None for one with a stray quote."""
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


def _field(heading: str) -> str | None:
    heading = re.sub(r"\([^()]*\)", "", heading[:100].lower()).replace("#", "no")
    return _FIELDS.get(re.sub(r"[\W_]", "", heading))


def _is_header(cells: Sequence[str]) -> bool:
    found = set(map(_field, cells[:MAX_COLUMNS]))
    return "upcard" in found and bool(found & {"hand", "card1"})


def _names(header: Sequence[str], defaults: Mapping[str, str]) -> list[str]:
    """Return each column's field, or else a name of its own. An unnamed one has an empty name."""
    if any(map(str.strip, header[MAX_COLUMNS:])):
        raise Refusal(f"there are too many columns: the limit is {MAX_COLUMNS}")
    names: list[str] = []
    for heading in header[:MAX_COLUMNS]:
        name = _field(heading) or heading.strip()
        if name in names and name in _HEADINGS:
            first = header[names.index(name)]
            raise Ambiguous(f"which column is the {name}: {first!r} or {heading!r}? Rename one")
        names.append(f"{name} {len(names) + 1}" if name and name in names else name)
    known = {*names, *defaults} | ({"score"} if "us" in names else set())
    for name in set(names) - _HEADINGS.keys():
        # These may be left out, so a heading that was not understood would go unnoticed.
        for optional in {"round", "score", "rules"} - known:
            if re.search(rf"(?<![a-z]){optional[:4]}", name.lower()):
                raise Ambiguous(
                    f"is the column {name!r} the {optional}? "
                    f"If so name it {optional}; if not, add a column of that name"
                )
    known |= {"hand"} if "card1" in names else set()
    if missing := [name for name in ("hand", "upcard", "seat") if name not in known]:
        raise Refusal(f"there is no column named {' or '.join(missing)}")
    return names


def _row(
    line: int, cells: Sequence[str], names: list[str], rules: Rules, defaults: Mapping[str, str]
) -> Row:
    written = dict.fromkeys(names, "") | dict(zip(names, map(str.strip, cells), strict=False))
    fields = {name: text for name, text in written.items() if name in _HEADINGS and text}
    notes = {name: text for name, text in written.items() if name and name not in _HEADINGS}
    try:
        if any(map(str.strip, cells[len(names) :])):
            raise Refusal(
                f"it has {len(cells)} cells under {len(names)} headings: "
                "put quotation marks round a hand that has commas in it"
            )
        problem = read_situation({**defaults, **_joined(fields)}, rules)
        answer = read_answer(fields.get("call", ""), fields.get("discard", ""), problem)
    except Refusal as refusal:
        return Row(line, problem=str(refusal), fields=fields, notes=notes)
    return Row(line, problem, *answer, notes=notes)


def _joined(fields: Mapping[str, str]) -> dict[str, str]:
    """Return the fields with a hand or a score that is spread over columns put into one."""
    joined = dict(fields)
    for whole, parts, between in (("hand", _CARD_COLUMNS, "\n"), ("score", ["us", "them"], "-")):
        if given := [fields[part] for part in parts if part in fields]:
            if whole in fields:
                raise Ambiguous(f"which is the {whole}: that column, or {', '.join(parts)}?")
            joined[whole] = between.join(given)
    return joined
