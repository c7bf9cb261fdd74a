"""What the commands leave behind when they are stopped, or cannot write."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor.cli.main import main
from tutor.game import Call
from tutor.lessons import read_lesson
from tutor.lessons.results import Results

SHEET = "hand,upcard,seat\n" + "JS JC AS AH QH,9C,1\n" * 2
COMMAND = [sys.executable, "-m", "tutor.cli"]


def advise(*arguments):
    return CliRunner().invoke(main, ["advise", "-", *map(str, arguments)], input=SHEET)


@pytest.fixture
def on_disk(monkeypatch, tmp_path):
    """Stop after one row, noting the files as a kill at that moment would leave them."""
    files = {}

    def interrupted(work, rows):
        yield work(rows[0])
        files.update({path.name: path.read_text("utf-8-sig") for path in tmp_path.iterdir()})
        raise KeyboardInterrupt

    monkeypatch.setattr("tutor.coach.batch.on_all_cores", interrupted)
    return files


def test_a_finished_row_is_on_disk_at_once(tmp_path, on_disk):
    assert "What was finished is in" in advise("-o", tmp_path / "out.csv").stderr
    assert len(on_disk["out.csv"].splitlines()) == 2
    advise("--json", "-o", tmp_path / "out.json")
    assert [row["line"] for row in json.loads(on_disk["out.json"])] == [2]


def test_a_stopped_run_replaces_nothing_and_says_so(tmp_path, on_disk):
    (out := tmp_path / "out.csv").write_text("good")
    (tmp_path / "out.partial.csv").write_text("earlier")
    said = advise("-o", out).stderr
    assert "out.csv is unchanged" in said and "out.partial2.csv" in said
    assert (out.read_text(), on_disk["out.partial.csv"]) == ("good", "earlier")
    assert len(on_disk["out.partial2.csv"].splitlines()) == 2


def test_a_whole_run_replaces_the_old_file(tmp_path):
    (out := tmp_path / "out.json").write_text("old")
    assert advise("--json", "-o", out).exit_code == 0
    assert (len(json.loads(out.read_text())), list(tmp_path.iterdir())) == (2, [out])
    assert "name it out.csv" in advise("-o", tmp_path / "out.xlsx").stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_sentence():
    assert "cannot write /dev/full: No space left" in advise("-o", "/dev/full").stderr
    with Path("/dev/full").open("w") as full:
        run = subprocess.run([*COMMAND, "--help"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.stderr == "Error: cannot write the output: No space left on device\n"
    assert run.returncode == 1


def test_a_report_is_utf8_on_a_windows_code_page(tmp_path):
    lesson = read_lesson("AS KS KC QC 9H, upcard 10D, seat 1")
    (tmp_path / "a.txt").write_text(Results(lesson, "Łucja", (Call.PASS,), 1).code)
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run = subprocess.run([*COMMAND, "report", tmp_path], env=env, capture_output=True, check=True)
    assert "Łucja" in run.stdout.decode()
