"""Verdicts on many situations at once."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor.ai import Table, checked_table
from tutor.coach.analysis import analyze
from tutor.coach.parallel import on_all_cores
from tutor.coach.summary import COLUMNS, as_row
from tutor.game import STANDARD, Rules, Situation
from tutor.refusal import Refusal
from tutor.sheets import MAX_BYTES, Row, read_rows, read_sheet
from tutor.sheets.records import cell_text

if TYPE_CHECKING:
    import pandas as pd

_OWN_COLUMNS = ("line", *COLUMNS, "problem")


def analyze_many(
    situations: Iterable[Situation] | pd.DataFrame | str | os.PathLike[str],
    seed: int = 0,
    table: Table = "any",
    rules: Rules = STANDARD,
    progress: bool = True,
) -> pd.DataFrame:
    """Return a row of verdicts for each situation, each just as `analyze` would give it.

    `situations` may also be a CSV or .xlsx file's path, or a frame with the same columns, whose
    index is kept. `rules` applies to rows that name none. A row that cannot be read has its cause
    in the `problem` column, with a warning, and the rest are done.
    """
    import pandas as pd

    table, index = checked_table(table), None
    if isinstance(situations, str | os.PathLike):
        with Path(situations).open("rb") as file:
            rows = read_sheet(file.read(MAX_BYTES + 1), rules)
    elif isinstance(situations, pd.DataFrame):
        cells = situations.astype(object).where(situations.notna(), "").itertuples(index=False)
        records = enumerate(([cell_text(cell) for cell in record] for record in cells), 1)
        rows = read_rows([str(name) for name in situations.columns], records, rules)
        index = situations.index[[row.line - 1 for row in rows]]
    else:
        rows = [Row(line, _checked(s)) for line, s in enumerate(situations, 1)]
    if bad := [row for row in rows if row.problem]:
        warnings.warn(
            f"{len(bad)} of {len(rows)} rows could not be read (see the problem column); "
            f"line {bad[0].line}: {bad[0].problem}",
            stacklevel=2,
        )
    found = verdicts(rows, seed, table, progress)
    return pd.DataFrame(list(found), columns=columns(rows), index=index)


def columns(rows: Sequence[Row]) -> list[str]:
    """Return the headings for `verdicts`. The writer's own columns come first."""
    notes = rows[0].notes if rows else ()
    line, *own = _OWN_COLUMNS
    return [line, *(f"your {name}" if name in _OWN_COLUMNS else name for name in notes), *own]


def verdicts(rows: Sequence[Row], seed: int, table: Table, progress: bool) -> Iterator[list[Any]]:
    """Yield each row's cells, in order. The progress bar shows only where someone can see it."""
    from tqdm.auto import tqdm

    def cells(row: Row) -> list[Any]:
        if row.situation is None:
            # What was written goes back only where it cannot spoil a column of numbers.
            kept = ("hand", "upcard", "call")
            found = {name: row.fields.get(name) for name in kept} | {"problem": row.problem}
        else:
            analysis = analyze(row.situation, seed=seed, table=table)
            found = as_row(analysis, row.call, row.discard)
        return [row.line, *row.notes.values(), *map(found.get, _OWN_COLUMNS[1:])]

    results = on_all_cores(cells, rows)
    yield from tqdm(results, total=len(rows), unit="hand", disable=None if progress else True)


def _checked(situation: object) -> Situation:
    if not isinstance(situation, Situation):
        raise Refusal(f"expected a value made by tutor.situation, not {situation!r}")
    return situation
