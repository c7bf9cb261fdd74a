"""The command's options, and where its answers go."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.game import Rules
from tutor.game.fields import read_answer, read_situation
from tutor.game.sheet import MAX_BYTES, read_sheet
from tutor.game.textfiles import csv_bytes

if TYPE_CHECKING:
    from tutor.ai import Table

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xls", ".xlsx", ".ods")
_note = partial(click.echo, err=True)

_EXAMPLES = """\b
Examples:
  euchre-tutor advise "JH AH 9H KS 9C" --upcard TH --seat 1
  euchre-tutor advise KQc JAh 9s --upcard 10h --seat dealer --score 9-6 --call pass
  euchre-tutor advise hands.csv --output verdicts.csv

A CSV file has the columns hand, upcard and seat, and may have round, score, rules, call and
discard; options fill in what it leaves blank. A row that cannot be read is reported by its line,
the rest are done, and the exit status is 1.
"""


@click.command(epilog=_EXAMPLES, no_args_is_help=True)
@click.argument("hand", nargs=-1, required=True, metavar="HAND|FILE")
@click.option("--upcard", metavar="CARD", help="The card turned up, or in round 2 turned down.")
@click.option("--seat", metavar="N", help="1, 2 or 3 from the dealer's left; 4 or dealer.")
@click.option("--round", metavar="N", help="1 (the default), or 2 after four passes.")
@click.option("--score", metavar="US-THEM", help="Your side's points first (0-0).")
@click.option("--call", metavar="CALL", help="Grade your call: pass, order, alone, spades...")
@click.option("--discard", metavar="CARD", help="Grade your discard too, as dealer.")
@click.option(
    "--rules",
    multiple=True,
    metavar="RULES",
    help="House rules, with commas between: stick-the-dealer, dealer-left-leads, "
    "discard-upcard, partner-orders-alone, joker, to-N.",
)
@click.option(
    "--table",
    type=click.Choice(["strong", "club"], case_sensitive=False),
    default="strong",
    help="How the other three bid and play (strong).",
)
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N", help="For other deals (0).")
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write to this file.",
)
def advise(
    hand: tuple[str, ...],
    rules: tuple[str, ...],
    table: Table,
    seed: int,
    as_json: bool,
    output: Path | None,
    **options: str | None,
) -> None:
    """Say what to bid with a hand, or with each hand in a CSV file (- for standard input)."""
    text = " ".join(hand)
    fields = {name: value for name, value in options.items() if value is not None}
    house = Rules.from_text(",".join(rules))
    if output and not os.access(output if output.exists() else output.parent, os.W_OK):
        raise ValueError(f"cannot write {output}: its folder is missing or read-only")
    # Unlike Path.exists, this takes any text, however long.
    if text == "-" or text.lower().endswith(_TABLE_SUFFIXES) or os.path.exists(text):  # noqa: PTH110
        _advise_file(text, fields, house, table, seed, as_json, output)
    else:
        _advise_hand({"hand": text, **fields}, house, table, seed, as_json, output)


def _advise_hand(
    fields: Mapping[str, str],
    rules: Rules,
    table: Table,
    seed: int,
    as_json: bool,
    output: Path | None,
) -> None:
    if missing := [f"--{name}" for name in ("upcard", "seat") if name not in fields]:
        raise click.UsageError(f"a hand needs {' and '.join(missing)}")
    situation = read_situation(fields, rules)
    call, discard = read_answer(fields.get("call", ""), fields.get("discard", ""), situation)

    _warm_up()
    from tutor.coach import analyze, summary

    analysis = analyze(situation, seed=seed, table=table)
    if as_json:
        _write(_json(summary.as_json(analysis, call, discard)), output)
    else:
        from tutor.cli.advise.report import report

        _write(report(analysis, call, discard).encode(), output)


def _advise_file(
    name: str,
    defaults: Mapping[str, str],
    rules: Rules,
    table: Table,
    seed: int,
    as_json: bool,
    output: Path | None,
) -> None:
    try:
        with click.open_file(name, "rb") as file:
            rows = read_sheet(file.read(MAX_BYTES + 1), rules, defaults)
    except OSError as fault:
        raise click.FileError(name, fault.strerror) from fault
    if output and output.exists() and name != "-" and output.samefile(name):
        raise ValueError(f"the verdicts would overwrite {name}: give --output another name")
    if not rows:
        raise ValueError("the file has a header but no hands")
    bad = [row for row in rows if row.problem]
    for row in bad:
        _note(f"Line {row.line}: {row.problem}")

    _warm_up()
    from tutor.coach.batch import columns, verdicts

    header, done = columns(rows), []
    try:
        for cells in verdicts(rows, seed, table, progress=True):
            done.append(cells)
    finally:  # Ctrl-C keeps the rows that are finished.
        if done and as_json:
            _write(_json([dict(zip(header, cells, strict=True)) for cells in done]), output)
        elif done:
            content = csv_bytes(header, done)
            _write(content if output else content.decode("utf-8-sig").encode(), output)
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
    """Write bytes, so that suit signs survive a pipe whatever the system's encoding."""
    try:
        with click.open_file(output or "-", "wb") as file:
            file.write(content)
    except BrokenPipeError:
        raise  # The reader, such as `head`, has had enough; click leaves quietly.
    except OSError as fault:
        raise click.FileError(str(output or "-"), fault.strerror) from fault
