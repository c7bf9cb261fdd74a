"""A notebook of one's own, served by the command."""

import re
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from support import harness
from tutor.disk.folders import NOTEBOOKS

SECOND_DRAFT = [
    "import ipywidgets as w, tutor, debugpy, beside\nprint(beside.WORD)",
    "tutor.practice()",
    "w.HBox([tutor.quiz('JH AH 9H KS 9C, upcard TH, seat 1') for _ in 'ab'])",
    "out = w.Output()\nwith out:\n    print('in an Output')\nout",
    "raise KeyError('<b>slip</b>')",
]
FIGURES = [
    "import tutor\nm = tutor.match('medium', deals=2)",  # Its progress bar leaves nothing behind.
    "q = tutor.quiz('JH AH 9H KS 9C, upcard TH, seat 1')\nq.answer('order alone')\nq.to_frame()",
]


@pytest.fixture
def served(browser, tmp_path):
    path = tmp_path / "my lesson #1.ipynb"
    shutil.copy(NOTEBOOKS / "lesson-template.ipynb", path)
    shutil.copy(path, tmp_path / "other.ipynb")
    (tmp_path / "beside.py").write_text("WORD = 'from beside'")
    with harness.Served([*harness.COMMAND, "serve", path, "--port", "0", "--no-browser"]) as server:
        yield server, path


def test_a_lesson_is_served_used_edited_and_brought_back(served, context):
    server, path = served
    for name in ("other.ipynb", "beside.py", "voila/files/beside.py", "voila/tree"):
        assert context.request.get(server.url + name).status in (403, 404)
    assert context.request.get(server.url, headers={"Host": "tutor.invalid"}).status == 403

    page = context.new_page()
    page.goto(server.url)
    harness.pass_a_hand(page)
    expect(page.locator(".kit-tally")).to_contain_text("0 of 1 sound")
    plot = page.locator(".jp-RenderedImage img")
    before = plot.get_attribute("src")
    page.get_by_role("button", name="Dealer", exact=True).click()
    expect(plot).not_to_have_attribute("src", before)
    assert "tutor.quiz" not in page.content()

    nbformat.write(new_notebook(cells=list(map(new_code_cell, SECOND_DRAFT))), path)
    old = harness.kernel_id(page)
    server.kernels()[old].kill()
    harness.comes_back(page, old)
    for words in ("from beside", "in an Output", "Cell 5 of", "KeyError: '<b>slip</b>'"):
        expect(page.locator("#notebook")).to_contain_text(words)
    assert "KeyError" in server.output
    passes = page.get_by_role("button", name="Pass", exact=True)
    expect(passes).to_have_count(3)
    passes.nth(1).focus()
    page.keyboard.press("p")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.get_by_text("from beside").click()
    page.keyboard.press("p")
    passes.first.click()
    expect(page.get_by_role("button", name="Next hand")).to_be_visible()
    expect(passes).to_have_count(1)
    assert "#" not in page.url


def test_a_plain_notebook_is_named_by_its_heading_and_shows_whole_tables(served, context):
    server, path = served
    cells = [new_markdown_cell("# Bowers & <i>aces\n\nCount them."), *map(new_code_cell, FIGURES)]
    nbformat.write(new_notebook(cells=cells), path)
    page = context.new_page()
    page.set_viewport_size({"width": 1280, "height": 900})
    page.goto(server.url)
    expect(page.locator(".dataframe")).to_contain_text("order alone", timeout=60_000)
    assert page.title() == "Bowers & <i>aces · Euchre Tutor"
    table, room = (
        page.locator(x).bounding_box() for x in (".dataframe", ".output:has(.dataframe)")
    )
    assert 704 < table["width"] <= room["width"]
    then_the_table = re.compile(r"Count them\.\s*hand")
    expect(page.locator("#notebook")).to_contain_text(then_the_table, use_inner_text=True)
