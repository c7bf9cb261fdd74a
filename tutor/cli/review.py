"""`euchre-tutor review`: grade the decisions in recorded games."""

import json
from pathlib import Path

import click

from tutor.ai import TABLES, Table, warm_up
from tutor.cli.output import writing
from tutor.egn import Pile
from tutor.recorded.study import chairs_of, study
from tutor.recorded.summary import as_json


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--player",
    metavar="NAME|N",
    help="A player's name, or their number in the file from 1. By default, everyone.",
)
@click.option(
    "--table",
    type=click.Choice(TABLES),
    default="any",
    show_default=True,
    help="How the other three are taken to bid.",
)
@click.option("--json", "in_json", is_flag=True, help="Print JSON.")
@click.option(
    "--csv",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write every decision to this CSV file.",
)
def review(
    paths: tuple[Path, ...], player: str | None, table: Table, in_json: bool, csv: Path | None
) -> None:
    """Review recorded games. PATHS are .egn or .emn files, saved games, or folders or zips."""
    pile = Pile()
    for path in paths:
        pile.add_path(path)
    games = pile.checked()
    for fault in pile.skipped:
        click.echo(f"Skipped {fault}", err=True)
    chairs = chairs_of(games, player)
    warm_up(lambda news: click.echo(news, err=True))
    found = study(chairs, table, progress=True)
    if in_json:
        click.echo(json.dumps(as_json(found, player is not None, pile.skipped), indent=2))
    else:
        from tutor.web.templating import render

        click.echo(render("recorded/review.txt", study=found, games=games).rstrip())
    if csv:
        with writing(csv) as file:
            file.write(found.to_csv())
