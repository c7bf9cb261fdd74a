"""Fold columns such as `alone`, `dealer` and `joker` into the fields of a position.

Each is obeyed where it has one reading. Where it has two, or another cell says otherwise, the
row is questioned.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Literal

from tutor.game.fields import read_round, read_seat, read_upcard
from tutor.game.reading import Ambiguous, plain
from tutor.game.rules import STANDARD, Rules
from tutor.game.view import DEALER
from tutor.refusal import Refusal
from tutor.sheets.headings import CARD_COLUMNS

_YES = ("yes", "y", "true", "t", "1", "x", "on", "✓", "✔")
_NO = ("no", "n", "false", "f", "0", "off", "none", "n/a", "-")
_RULE_COLUMNS = (
    "stick-the-dealer",
    "dealer-left-leads",
    "discard-upcard",
    "partner-orders-alone",
    "joker",
)
_COMPASS = ("north", "east", "south", "west")
_SEAT_WHEN_DEALER_IS = {"me": 4, "i": 4, "partner": 2, "right": 1, "rho": 1, "left": 3, "lho": 3}

Cells = dict[str, str]
Numbers = Literal["chairs", "yes or no"] | None  # Chairs are numbered clockwise, as `seat` is.


def bare(cell: str) -> str:
    """Return a cell in lower case, without the ".0" that spreadsheets give numbers."""
    return re.sub(r"(?<=\d)[.,]0+$", "", plain(cell).strip().lower())


def dealer_numbers(rows: Iterable[Mapping[str, str]]) -> Numbers:
    """Say what numbers under `dealer` are, if some row shows it."""
    pairs = {(bare(row.get("seat", "")), bare(row.get("dealer", ""))) for row in rows}
    if any(dealer == "0" for _, dealer in pairs):
        return "yes or no"
    return "chairs" if any((chair, chair) in pairs for chair in "123") else None


def folded(written: Mapping[str, str], rules: Rules, numbers: Numbers) -> Cells:
    """Return a row's filled cells with what the extra ones say put into the usual fields."""
    cells = dict(written)
    _join(cells, "hand", CARD_COLUMNS, "\n")
    _join(cells, "score", ["us", "them"], "-")
    if "dealer" in cells:
        _dealer(cells, numbers)
    if "turned down" in cells:
        _turned_down(cells)
    if "passes" in cells:
        _passes(cells)
    if "stuck" in cells and _is_yes(cells, "stuck"):
        if "round" not in cells:
            raise Ambiguous("is the dealer stuck now, or is that the rule? Give the round")
        cells.setdefault("stick-the-dealer", "yes")
    if cells.keys() & {*_RULE_COLUMNS, "game to"}:
        _rules(cells, rules)
    _call(cells)
    return cells


def _join(cells: Cells, whole: str, parts: list[str], between: str) -> None:
    if given := [cells[part] for part in parts if part in cells]:
        if whole in cells:
            raise Ambiguous(f"which is the {whole}: that column, or {', '.join(parts)}?")
        cells[whole] = between.join(given)


def _is_yes(cells: Cells, name: str) -> bool:
    if (word := bare(cells[name])) not in (*_YES, *_NO, name):
        raise Refusal(f"under {name}, write yes or no, not {cells[name]!r}")
    return word not in _NO


def _disagree(cells: Cells, name: str, other: str) -> Ambiguous:
    return Ambiguous(f"which is right: {name} {cells[name]!r} or {other} {cells[other]!r}?")


def _settle(cells: Cells, field: str, number: int, by: str) -> None:
    """Set the seat or the round, unless the row gives another."""
    read = read_seat if field == "seat" else read_round
    if read(cells.setdefault(field, str(number))) != number:
        raise _disagree(cells, by, field)


def _dealer(cells: Cells, numbers: Numbers) -> None:
    seat, dealer = bare(cells.get("seat", "")), bare(cells["dealer"])
    chairs = [*"1234"] if numbers == "chairs" else []
    for ring in ([*_COMPASS], [point[0] for point in _COMPASS], chairs):
        if seat in ring and dealer in ring:
            cells["seat"] = str((ring.index(seat) - ring.index(dealer) - 1) % 4 + 1)
            return
    if dealer in _SEAT_WHEN_DEALER_IS:
        _settle(cells, "seat", _SEAT_WHEN_DEALER_IS[dealer], "dealer")
    elif dealer in _YES and (dealer != "1" or numbers or seat == "dealer"):
        _settle(cells, "seat", DEALER, "dealer")
    elif dealer in _NO:
        if seat and read_seat(seat) == DEALER:
            raise _disagree(cells, "dealer", "seat")
    elif dealer != str(DEALER):
        raise Ambiguous(
            f"where do you sit, if the dealer is {cells['dealer']!r}? Count the seat from the "
            "dealer's left, 1 to 4, and leave the dealer column out"
        )


def _turned_down(cells: Cells) -> None:
    if bare(cells["turned down"]) in (*_YES, *_NO, "turned down"):
        _settle(cells, "round", 1 + _is_yes(cells, "turned down"), "turned down")
    elif read_upcard(cells.setdefault("upcard", cells["turned down"])) == read_upcard(
        cells["turned down"]
    ):
        _settle(cells, "round", 2, "turned down")
    else:
        raise _disagree(cells, "turned down", "upcard")


def _passes(cells: Cells) -> None:
    if (count := bare(cells["passes"])) not in [*"01234567"]:
        raise Refusal(f"under passes, write how many came before your turn, 0 to 7, not {count!r}")
    rounds, before = divmod(int(count), 4)
    _settle(cells, "seat", before + 1, "passes")
    if rounds:  # Fewer than four may be counted within round 2.
        _settle(cells, "round", 2, "passes")


def _rules(cells: Cells, rules: Rules) -> None:
    named = Rules.from_text(plain(cells["rules"])) if "rules" in cells else STANDARD
    rules = named if "rules" in cells else rules
    for name in cells.keys() & {*_RULE_COLUMNS, "game to"}:
        if name == "game to":
            changes = {"target": Rules.from_text(f"to-{bare(cells[name])}").target}
        else:
            rule = Rules.from_text(name)
            source = rule if _is_yes(cells, name) else STANDARD
            changes = {field: getattr(source, field) for field in _changed(rule)}
        if any(changes.get(field, value) != value for field, value in _changed(named).items()):
            raise _disagree(cells, name, "rules")
        rules = replace(rules, **changes)  # type: ignore[arg-type]
    cells["rules"] = rules.to_text()


def _changed(rules: Rules) -> dict[str, object]:
    standard = asdict(STANDARD)
    return {name: value for name, value in asdict(rules).items() if value != standard[name]}


def _call(cells: Cells) -> None:
    words = [cells.get("call", "")]
    if "alone" in cells:
        if _is_yes(cells, "alone"):
            words.append("alone")
        elif re.search("lone|solo", bare(words[0])):
            raise _disagree(cells, "alone", "call")
    if bare(cells.get("suit", "none")) not in _NO:
        if not any(words):
            raise Ambiguous(
                f"did you make {cells['suit']!r} trumps? Put your own call in a column named call"
            )
        words.append(cells["suit"])
    if len(words) > 1 and re.search(r"\bp(ass|\b)|down", bare(words[0])):
        raise _disagree(cells, "alone" if words[1] == "alone" else "suit", "call")
    if any(words):
        cells["call"] = " ".join(words).strip()
