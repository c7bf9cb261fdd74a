"""`euchre-tutor report`: the class report on handed-in homework."""

from pathlib import Path

import click

from tutor.ai import warm_up
from tutor.cli.output import writing
from tutor.lessons import find_lesson
from tutor.lessons.batch import Batch
from tutor.lessons.report import class_report
from tutor.lessons.tables import TABLES
from tutor.refusal import Refusal
from tutor.web.templating import render


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--lesson", help="A lesson's name, code or file. By default, the one most answered.")
@click.option(
    "--csv",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the report to this CSV file.",
)
@click.option(
    "--by",
    type=click.Choice(list(TABLES)),
    default="pupil",
    show_default=True,
    help="What each row of the CSV is.",
)
@click.option(
    "--namesakes", is_flag=True, help="Count attempts under one name as different pupils."
)
def report(
    paths: tuple[Path, ...], lesson: str | None, csv: Path | None, by: str, namesakes: bool
) -> None:
    """Report on homework. PATHS are results files, or folders or zips of them."""
    chosen = find_lesson(lesson) if lesson else None
    batch = Batch()
    for path in paths:
        batch.add_path(path)
    marking = batch.mark(chosen, namesakes)
    for item in marking.set_aside:
        click.echo(f"Set aside ({item.kind}): {item.source}: {item.reason}", err=True)
    if marking.lesson is None or not marking.answers:
        raise Refusal("there are no answers to report on")
    warm_up(lambda news: click.echo(news, err=True))
    found = class_report(marking.lesson, marking.answers)
    click.echo(render("lessons/report.txt", report=found))
    if csv:
        with writing(csv) as file:
            file.write(found.to_csv(by))
