"""Each feature as a notebook cell, from Run to its output's arrival. The browser is left out.

Cold is a cell's first run in a new kernel, imports included. Warm is its second, on another
hand or seed where it has one.
"""

import tempfile
import time
from pathlib import Path

import click
from jupyter_client.manager import run_kernel

import tutor
from benchmarks.advise import situations, write_sheet
from benchmarks.report import write_batch
from benchmarks.whole_games import played
from support.answers import many_lines
from tutor.ai import warm_up
from tutor.progress.file import write_file

SITUATION = "tutor.situation('JH AH 9H KS 9C', 'TH', seat=run + 1)"
REPORT = """
from pathlib import Path
from tutor.lessons.batch import Batch
from tutor.lessons.report import class_report
batch = Batch()
batch.add_path(Path("homework"))
marking = batch.mark()
class_report(marking.lesson, marking.answers)
"""
REVIEW = "tutor.review(tutor.Record.from_text(open(f'game-{run}.txt').read()).game).to_frame()"


def cells(folder: Path, hands: int, answers: int, pupils: int) -> dict[str, str]:
    """Write the files that the cells read, and return each cell's code by its name."""
    write_sheet(folder / "hands.csv", situations(hands))
    (folder / "progress.json").write_text(write_file(many_lines(answers)), encoding="utf-8")
    (folder / "homework").mkdir()
    write_batch(folder / "homework", pupils)
    for run in (0, 1):
        (folder / f"game-{run}.txt").write_text(tutor.Record(played(run)).to_text(), "utf-8")
    return {
        "a hand": "tutor.Hand('JH AH 9H KS 9C')",
        "a situation": SITUATION,
        "a verdict": f"tutor.analyze({SITUATION})",
        "the practice widget, made": "tutor.practice()",
        "a game's review": REVIEW,
        f"a frame of {hands:,} verdicts": "tutor.analyze_many('hands.csv', seed=run)",
        f"a frame of {answers:,} answers": "tutor.read_progress('progress.json').to_frame()",
        f"a report on {pupils:,} pupils": REPORT,
    }


def timed(kernel, code: str) -> tuple[float, int]:
    """Run a cell, and return its seconds and the characters of HTML that it drew."""
    outputs, started = [], time.perf_counter()
    reply = kernel.execute_interactive(code, output_hook=outputs.append, store_history=False)
    seconds = time.perf_counter() - started
    assert reply["content"]["status"] == "ok", reply["content"]["evalue"]
    (result,) = (each["content"] for each in outputs if each["msg_type"] == "execute_result")
    return seconds, len(result["data"].get("text/html", ""))


@click.command(help=__doc__)
@click.option("--hands", default=10, show_default=True)
@click.option("--answers", default=280, show_default=True)
@click.option("--pupils", default=5, show_default=True)
@click.option("--sized-only", is_flag=True, help="Only the cells whose size is set above.")
def main(hands: int, answers: int, pupils: int, sized_only: bool) -> None:
    warm_up()
    print(f"{'':<36}{'cold s':>9}{'warm s':>9}{'HTML kB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        chosen = list(cells(Path(folder), hands, answers, pupils).items())
        for name, code in chosen[-3:] if sized_only else chosen:
            with run_kernel(cwd=folder, extra_arguments=["--log-level=ERROR"]) as kernel:
                cold, _ = timed(kernel, f"import tutor\nrun = 0\n{code}")
                warm, drawn = timed(kernel, f"run = 1\n{code}")
            print(f"{name:<36}{cold:>9.3f}{warm:>9.3f}{drawn / 1000:>9.0f}", flush=True)


if __name__ == "__main__":
    main()
