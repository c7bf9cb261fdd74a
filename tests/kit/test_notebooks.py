"""What running the notebooks cannot show: that their controls work, and what may be served."""

import json
import re

import nbformat
import pytest
from click.testing import CliRunner

import tutor
from tutor.cli.main import main
from tutor.disk.folders import NOTEBOOKS


def test_the_built_practice_table_counts_answers_across_topics():
    names = {}
    exec(nbformat.read(NOTEBOOKS / "practice-table.ipynb", 4).cells[1].source, names)
    assert [(quiz.number, quiz.grade) for quiz in names["place"].children] == [(1, None)]
    for label in names["topics"]:
        names["topic"].label = label
        names["place"].children[0].answer("pass")
    assert len(names["rows"]) == len(names["topics"])
    assert "missed" in names["tally"].value


def test_the_templates_prose_is_true_and_no_check_in_it_breaks_a_teachers_copy():
    cells, names = nbformat.read(NOTEBOOKS / "lesson-template.ipynb", 4).cells, {}
    exec(cells[1].source, names)
    assert [tutor.analyze(hand).hard.call for hand in names["hands"]] == ["order", "pass", "call D"]
    assert not any("assert" in cell.source for cell in cells)


def test_the_index_lists_every_notebook_and_binder_opens_on_it():
    linked = re.findall(r"\]\((.*?)\)", nbformat.read(NOTEBOOKS / "index.ipynb", 4).cells[0].source)
    assert all((NOTEBOOKS / name).is_file() for name in linked)
    assert {path.name for path in NOTEBOOKS.glob("*.ipynb")} - set(linked) == {"index.ipynb"}
    workspace = json.loads((NOTEBOOKS.parent / "binder/workspace.json").read_text("utf-8"))
    assert "notebook:notebooks/index.ipynb" in workspace["data"]


IN_R = nbformat.v4.new_notebook(
    metadata={"kernelspec": {"name": "ir", "display_name": "R", "language": "R"}}
)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.py", b"print(1)", "must end in .ipynb"),
        ("a.ipynb", b"", "is damaged"),
        ("a.ipynb", b"[]", "is damaged"),
        ("a.ipynb", b'{"nbformat": 4}', "is damaged"),
        ("a.ipynb", b'{"nbformat": 99}', "is damaged"),
        ("a.ipynb", b"\xff\xfe{", "is damaged"),
        ("a.ipynb", nbformat.writes(IN_R).encode(), "only Python"),
    ],
)
def test_what_cannot_be_served_is_refused_at_once(name, content, words, tmp_path):
    (tmp_path / name).write_bytes(content)
    result = CliRunner().invoke(
        main, ["serve", str(tmp_path / name), "--port", "0", "--no-browser"]
    )
    assert result.exit_code == 1
    assert words in result.output
