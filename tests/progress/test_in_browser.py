import json
import re
from pathlib import Path

from playwright.sync_api import expect

from support import harness
from support.answers import many_lines
from tutor.progress import read_progress
from tutor.progress.file import MAX_BYTES, write_file


def shows(page, text):
    expect(page.get_by_role("main")).to_contain_text(text)


def load(page, name, text):
    upload = {"name": name, "mimeType": "application/json", "buffer": text.encode()}
    page.get_by_label("Load a file").set_input_files(upload)


def download(page, button):
    with page.expect_download() as saved:
        button.click()
    return Path(saved.value.path())


def bid(page):
    page.get_by_role("button", name=re.compile("^Pass")).click()
    shows(page, "agree with Hard")


def test_a_drilled_hand_reaches_another_tab_and_outlives_its_kernel(visit, site):
    page, watching = visit("drill"), visit("progress")
    shows(watching, "No bids yet")
    assert not harness.accessibility_faults(page)
    page.get_by_text("Next and crossing").click()
    page.get_by_role("link", name="Call next").click()
    bid(page)
    assert not harness.accessibility_faults(page)
    shows(watching, "1 bid so far")

    site.kernels()[harness.kernel_id(watching)].kill()
    watching.reload()
    shows(watching, "1 bid so far")


def test_files_merge_and_bad_ones_change_nothing(visit):
    page, lines = visit("progress", width=390), many_lines(300)
    good = write_file(lines)
    load(page, "first.json", write_file(lines[:200]))
    shows(page, "200 new answers")
    load(page, "second.json", good)
    shows(page, "100 new answers")
    assert not harness.accessibility_faults(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    for text, refusal in (
        (good[:-99], "is damaged"),
        ("{}", "is not a progress file"),
        (json.dumps(json.loads(good) | {"version": 3}), "newer Euchre Tutor"),
        (good + " " * MAX_BYTES, "8 MB"),
    ):
        load(page, "bad.json", text)
        shows(page, refusal)
    table = download(page, page.get_by_role("button", name="Export CSV"))
    assert len(table.read_text(encoding="utf-8").splitlines()) == 301

    harness.go(page, "drill?mode=tutor")
    bid(page)
    harness.go(page, "progress")
    saved = download(page, page.get_by_role("button", name="Download progress"))
    assert len(read_progress(saved)) == 301
