"""Progress in Python and on the page, and the cost of saving one answer, as the history grows."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import click

import tutor
from benchmarks.timing import heading, process, show
from support import harness
from support.answers import many_lines
from tutor.progress.file import write_file
from tutor.web.store import Storage

READ = "import sys, tutor; tutor.read_progress(sys.argv[1]).leaks"


def seconds(action, page, text: str) -> float:
    started = time.perf_counter()
    action()
    page.wait_for_function("text => document.body.innerText.includes(text)", arg=text)
    return time.perf_counter() - started


def measure(browser, url: str, count: int, bids: int) -> list[float]:
    """Load a history, start a new kernel that has never seen it, and time the pages."""
    with harness.new_context(browser) as context:
        page = context.new_page()
        page.goto(f"{url}#/progress")
        content = write_file(many_lines(count)).encode()
        upload = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
        chooser = page.get_by_label("Load a file")
        chooser.wait_for(state="attached")
        merging = seconds(lambda: chooser.set_input_files(upload), page, "new answers")

        page.goto("about:blank")
        page.goto(f"{url}#/basics")
        harness.drawn(page).wait_for_timeout(3000)
        first = seconds(lambda: harness.go(page, "progress"), page, "What costs you most")
        harness.go(page, "basics")
        again = seconds(lambda: harness.go(page, "progress"), page, "What costs you most")

        harness.go(page, "drill?round=1")
        verdicts, deals = [], []
        for _ in range(bids):
            passing = page.get_by_role("button", name="Pass")
            passing.wait_for()
            page.wait_for_timeout(2000)
            verdicts.append(seconds(lambda: page.keyboard.press("p"), page, "All the figures"))
            page.wait_for_timeout(500)
            deals.append(seconds(lambda: page.keyboard.press("n"), page, "Your call"))
        harness.leave(page)
    return [merging, first, again, statistics.median(verdicts), statistics.median(deals)]


def in_python(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "progress.json")
        path.write_text(write_file(many_lines(count)), encoding="utf-8")
        cold = process(sys.executable, "-c", READ, path)
        show(f"Python, {count:,} answers to their leaks, cold", cold)
        show("  warm", lambda _: tutor.read_progress(path).leaks, 3)
        progress = tutor.read_progress(path)
        show("  as a frame", lambda _: progress.to_frame(), 3)
        storage, lines = Storage(lambda _: None, Path(folder)), many_lines(count)
        storage.append("progress", *lines)
        show("  one more, committed to disk", lambda _: storage.append("progress", lines[-1]), 21)


@click.command(help=__doc__)
@click.option("--answers", multiple=True, default=(1_000, 10_000, 73_000), show_default=True)
@click.option("--bids", default=7, show_default=True, help="Bids to time at each size.")
def main(answers: tuple[int, ...], bids: int) -> None:
    heading()
    for count in answers:
        in_python(count)
    columns = ("answers", "load file", "first open", "reopen", "bid + save", "next")
    print(
        "\nThe page, in milliseconds. The first open includes fetching and reading the whole log."
    )
    print("".join(f"{column:>14}" for column in columns))
    with harness.chromium() as browser:
        for count in answers:
            with harness.empty_site() as site:
                times = measure(browser, site.url, count, bids)
            print(f"{count:>14,}" + "".join(f"{1000 * taken:>14.1f}" for taken in times))


if __name__ == "__main__":
    main()
