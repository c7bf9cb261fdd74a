"""Work out the verdicts on a hand or a file, and write them where they were asked for."""

from __future__ import annotations

import json
import os
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from textwrap import indent
from typing import IO, TYPE_CHECKING, Any, NamedTuple

import click

from tutor.cli.advise.questions import AboutCard, read_question
from tutor.cli.output import writing
from tutor.game import Rules
from tutor.refusal import Refusal
from tutor.sheets import MAX_BYTES, read_sheet
from tutor.text.files import csv_line

if TYPE_CHECKING:
    from tutor.ai import Table

_note = partial(click.echo, err=True)


class Wishes(NamedTuple):
    """The options that are not part of a situation."""

    rules: Rules
    table: Table
    seed: int
    as_json: bool
    output: Path | None


def advise_hand(fields: Mapping[str, str], wishes: Wishes) -> None:
    rules, table, seed, as_json, output = wishes
    asked = read_question(fields, rules)

    _warm_up()
    from tutor.cli.advise.report import card_report, report
    from tutor.coach import analyze, summary
    from tutor.coach.cards import analyze_card

    if isinstance(asked, AboutCard):
        card = analyze_card(asked.position.view(), seed, table), asked.card
        said = _json(summary.card_as_json(*card)) if as_json else card_report(*card).encode()
    else:
        bid = analyze(asked.situation, seed=seed, table=table), asked.call, asked.discard
        said = _json(summary.as_json(*bid)) if as_json else report(*bid).encode()
    _write(said, output)


def advise_file(name: str, defaults: Mapping[str, str], wishes: Wishes) -> None:
    rules, table, seed, as_json, output = wishes
    try:
        with click.open_file(name, "rb") as file:
            rows = read_sheet(file.read(MAX_BYTES + 1), rules, defaults)
    except OSError as fault:
        raise click.FileError(name, fault.strerror) from fault
    if output and output.exists() and name != "-" and output.samefile(name):
        raise Refusal(f"the verdicts would overwrite {name}: give --output another name")
    if not rows:
        raise Refusal("the file has a header but no hands")
    bad = [row for row in rows if row.problem]
    for row in bad:
        _note(f"Line {row.line}: {row.problem}")

    _warm_up()
    from tutor.coach.batch import columns, verdicts

    with writing(output) as file:
        if output and output.is_file() and not output.samefile(file.name):
            _note(f"Rows go to {file.name}, which replaces {output} once all are done")
        found = verdicts(rows, seed, table, progress=True)
        (_write_json if as_json else _write_csv)(file, columns(rows), found, is_file=bool(output))
    if output:
        _note(f"Wrote {len(rows) - len(bad):,} of {len(rows):,} verdicts to {output}")
    if bad:
        raise click.ClickException(f"{len(bad):,} of {len(rows):,} rows could not be read")


def _warm_up() -> None:
    from tutor.ai import warm_up

    warm_up(_note)


def _json(data: Any) -> bytes:
    return (json.dumps(data, indent=2) + "\n").encode()


def _write(content: bytes, output: Path | None) -> None:
    with writing(output) as file:
        file.write(content)


def _write_csv(
    file: IO[bytes], header: list[str], rows: Iterable[list[Any]], is_file: bool
) -> None:
    """Write each row as it comes, so that no way of stopping loses it."""
    start = (BOM_UTF8 if is_file else b"") + csv_line(header)
    for cells in rows:
        file.write(start + csv_line(cells))
        file.flush()
        start = b""


def _write_json(
    file: IO[bytes], header: list[str], rows: Iterable[list[Any]], is_file: bool
) -> None:
    """Likewise. On disk the list is closed after every row, and the next row overwrites that."""
    start, end = b"[\n", b"\n]\n"
    rewinds = is_file and file.seekable()
    try:
        for cells in rows:
            row = indent(json.dumps(dict(zip(header, cells, strict=True)), indent=2), "  ")
            file.write(start + row.encode() + (end if rewinds else b""))
            file.flush()
            if rewinds:
                file.seek(-len(end), os.SEEK_CUR)
            start = b",\n"
    finally:
        if start != b"[\n" and not rewinds:
            file.write(end)
