"""The class report over a batch of results files: on the page, by the command, and in Python."""

import random
import subprocess
import tempfile
import time
from pathlib import Path

import click

from support import harness
from tutor.ai import warm_up
from tutor.lessons import ready_lessons, verdict
from tutor.lessons.batch import Batch
from tutor.lessons.report import class_report
from tutor.lessons.results import Results

MOST_IN_A_DROP = 1000


def write_batch(folder: Path, size: int) -> list[Path]:
    """Pupils who answer at random, which gives the report the most to explain."""
    lesson, rng = ready_lessons()["next"], random.Random(size)
    choices = [situation.legal_calls() for situation in lesson.situations]
    for number in range(size):
        results = Results(lesson, f"Pupil {number}", tuple(map(rng.choice, choices)), number)
        (folder / results.file_name).write_text(results.to_text(), encoding="utf-8")
    return sorted(folder.iterdir())


def on_the_page(browser, url: str, files: list[Path]) -> float:
    """From the drop to the last pupil's row, in a new kernel that has graded nothing yet."""
    with harness.new_context(browser) as context:
        page = context.new_page()
        page.goto(f"{url}#/report")
        chooser = harness.drawn(page).get_by_label("Drop results files")
        started = time.perf_counter()
        chooser.set_input_files(files)
        rows = "document.querySelectorAll('.report-pupils tbody tr').length"
        page.wait_for_function(f"{rows} === {len(files)}")
        seconds = time.perf_counter() - started
        harness.leave(page)
    return seconds


def by_command(folder: Path, size: int) -> float:
    started = time.perf_counter()
    run = subprocess.run([*harness.COMMAND, "report", folder], capture_output=True, check=True)
    assert f"{size:,} pupils".encode() in run.stdout
    return time.perf_counter() - started


def in_python(folder: Path, size: int) -> float:
    verdict.cache_clear()
    started = time.perf_counter()
    batch = Batch()
    batch.add_path(folder)
    marking = batch.mark()
    assert len(class_report(marking.lesson, marking.answers).pupils) == size
    return time.perf_counter() - started


@click.command()
@click.option("--files", multiple=True, default=(30, 300, 3000), show_default=True)
def main(files: tuple[int, ...]) -> None:
    warm_up()
    print("Seconds. The page and the command start cold.")
    print(f"{'files':>8}{'page':>10}{'command':>10}{'Python':>10}")
    with harness.chromium() as browser:
        for size in files:
            with tempfile.TemporaryDirectory() as name, harness.empty_site() as site:
                paths = write_batch(Path(name), size)
                fits = size <= MOST_IN_A_DROP
                page = f"{on_the_page(browser, site.url, paths):.2f}" if fits else "-"
                command, python = by_command(Path(name), size), in_python(Path(name), size)
            print(f"{size:>8}{page:>10}{command:>10.2f}{python:>10.2f}")


if __name__ == "__main__":
    main()
