"""The command's options."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.advise.answers import Wishes, advise_file, advise_hand
from tutor.cli.advise.questions import HISTORY
from tutor.game import Rules
from tutor.refusal import Refusal

if TYPE_CHECKING:
    from tutor.ai import Table

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xls", ".xlsx", ".ods")

_EXAMPLES = """\b
Examples:
  euchre-tutor advise "JH AH 9H KS 9C" --upcard TH --seat 1
  euchre-tutor advise KQc JAh 9s --upcard 10h --seat dealer --score 9-6 --call pass
  euchre-tutor advise "JS JC AS AH QH, turned down 9C, seat 1"
  euchre-tutor advise "S1, 9d up, I hold Jh Ah 9h Ks 9c, 8-7 them"
  euchre-tutor advise "JS 9C KH QH TS" --upcard QC --seat 2 --bids "p p order" --played TD
  euchre-tutor advise hands.csv --output verdicts.csv

HAND may tell the whole position, and options fill in what it leaves out. The answer begins with
what was understood. With --bids it is about the card to play or discard next, and HAND is the five
cards as they were dealt.

A CSV or .xlsx file has the columns hand, upcard and seat, and may have round, score, rules, call
and discard; options fill in what it leaves blank. A row that cannot be read is reported by its
line, the rest are done, and the exit status is 1.
"""


@click.command(epilog=_EXAMPLES, no_args_is_help=True)
@click.argument("hand", nargs=-1, required=True, metavar="HAND|FILE")
@click.option("--upcard", metavar="CARD", help="The card turned up, or in round 2 turned down.")
@click.option("--seat", metavar="N", help="1, 2 or 3 from the dealer's left; 4 or dealer.")
@click.option("--round", metavar="N", help="1 (the default), or 2 after four passes.")
@click.option("--score", metavar="US-THEM", help="Your side's points first (0-0).")
@click.option("--call", metavar="CALL", help="Grade your call: pass, order, alone, spades...")
@click.option(
    "--discard", metavar="CARD", help="Your discard as dealer: graded, until play begins."
)
@click.option("--bids", metavar="BIDS", help="Every bid so far, as in 'pass, pass, order'.")
@click.option("--played", metavar="CARDS", help="Every card played so far, in order.")
@click.option("--card", metavar="CARD", help="Grade the card that you chose next.")
@click.option(
    "--rules",
    multiple=True,
    metavar="RULES",
    help="House rules, with commas between: stick-the-dealer (std), dealer-left-leads, "
    "tournament (those two), discard-upcard, partner-orders-alone (canadian-loner), "
    "joker (benny), to-N.",
)
@click.option(
    "--table",
    type=click.Choice(["any", "strong", "club", "timid"], case_sensitive=False),
    default="any",
    help="Whom you play with: strong (bold, experienced), club (ordinary club or online), timid "
    "(a cautious family), or any, which allows for both strong and club (any).",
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
    """Say what to bid or play with a hand, or to bid with each in a file (- for standard input)."""
    text = " ".join(hand)
    fields = {name: value for name, value in options.items() if value is not None}
    wishes = Wishes(Rules.from_text(",".join(rules)), table, seed, as_json, output)
    if output and not os.access(output if output.exists() else output.parent, os.W_OK):
        raise Refusal(f"cannot write {output}: its folder is missing or read-only")
    # Unlike Path.exists, this takes any text, however long.
    if text == "-" or text.lower().endswith(_TABLE_SUFFIXES) or os.path.exists(text):  # noqa: PTH110
        if fields.keys() & HISTORY:
            raise Refusal("--bids, --played and --card go with one hand: a file holds only bids")
        advise_file(text, fields, wishes)
    else:
        advise_hand({"hand": text, **fields}, wishes)
