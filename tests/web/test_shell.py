"""The contract of web/page.py, in a browser. The tests share one tab, to save kernels."""

import hashlib
import random
import re

import pytest
from playwright.sync_api import expect

from support import harness
from tests.web import specimen


@pytest.fixture(scope="module")
def first_tab(browser, tmp_path_factory):
    with harness.Served(specimen.command(tmp_path_factory.mktemp("shell"))) as served:
        context = harness.new_context(browser, permissions=["clipboard-read", "clipboard-write"])
        page = context.new_page()
        page.goto(served.url)
        yield harness.drawn(page)
        context.close()


@pytest.fixture
def page(first_tab):
    return harness.go(first_tab, "")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, text):
    expect(page.locator("output")).to_have_text(text)


def shows(page, text):
    expect(page.get_by_text(text)).to_be_visible()


def test_a_double_click_counts_once_unless_the_control_repeats(page):
    page.get_by_role("button", name="Count").dblclick(delay=100)
    says(page, "Counted 1")
    page.get_by_role("button", name="Step").dblclick()
    says(page, "Counted 3")


def test_a_click_made_before_the_redraw_does_nothing(page):
    page.get_by_role("button", name="Count").evaluate("b => { b.click(); b.click(); b.click() }")
    page.get_by_label("Echo").fill("after")
    says(page, "Heard after.")
    press(page, "Count")
    says(page, "Counted 2")


def test_keys_click_but_not_while_typing(page):
    page.keyboard.press("C")
    says(page, "Counted 1")
    page.get_by_label("Note").press("c")
    expect(page.get_by_label("Note")).to_have_value("c")


def test_keys_reach_neither_what_is_covered_nor_a_part_not_in_use(page):
    page.keyboard.press("?")
    shows(page, "Covering")
    page.keyboard.press("C")
    page.keyboard.press("?")
    expect(page.get_by_text("Covering")).to_be_hidden()
    page.keyboard.press("C")
    says(page, "Counted 1")
    for part in ("lower", "upper"):
        page.get_by_text(f"The {part} part").click()
        page.keyboard.press("1")
        says(page, f"{part} after nothing")


def test_a_clickers_key_works_from_a_field_and_sends_its_edit_first(page):
    page.get_by_label("Late").press_sequentially("7")
    page.keyboard.press("PageDown")
    says(page, re.compile("after 7"))


def test_a_click_counts_though_the_page_moves_between_press_and_release(page):
    page.get_by_label("Late").press_sequentially("tall")
    page.get_by_role("button", name="Count").hover()
    page.mouse.down()
    says(page, "Heard tall.")
    page.mouse.up()
    says(page, "Counted 1")


def test_redraws_keep_focus_text_choices_and_open_details(page):
    page.get_by_text("More", exact=True).last.click()
    page.get_by_label("Box").check()
    page.get_by_label("Seat").select_option("2")
    page.get_by_label("Note").fill("left ")
    press(page, "Tick")
    page.get_by_label("Note").press("End")
    page.keyboard.type("bower", delay=60)
    shows(page, re.compile(r"Ticked \d\d"))
    shows(page, "Inside")
    expect(page.get_by_label("Note")).to_be_focused()
    page.keyboard.press("Enter")
    says(page, "note=left bower box=on seat=2 how=now")
    expect(page.get_by_label("Note")).to_have_value("")
    expect(page.get_by_label("Note")).to_be_focused()


def test_a_late_echo_does_not_undo_typing(page):
    page.get_by_label("Echo").press_sequentially("JH AH", delay=220)
    says(page, "Heard JH AH.")
    expect(page.get_by_label("Echo")).to_have_value("JH AH")


def test_refusals_and_faults_are_shown_and_the_page_goes_on(page):
    press(page, "Refuse")
    expect(page.get_by_role("alert")).to_contain_text("A hand needs 5 cards, found 4 in '<b>'.")
    assert not harness.accessibility_faults(page, ".et-notices")
    press(page, "Crash")
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong")
    press(page, "Count")
    says(page, "Counted 1")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_back_and_forward_return_to_pages_and_what_they_were_passed(page):
    press(page, "Hand over")
    says(page, "A parcel")
    page.get_by_role("link", name="Link").click()
    shows(page, "Specimen linked")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    page.go_back()
    says(page, "A parcel")
    assert page.url.endswith("#/?name=second")
    assert page.title() == "Specimen · Euchre Tutor"
    page.go_forward()
    shows(page, "Specimen linked")
    page.evaluate("location.hash = '#/nowhere'")
    shows(page, "There is no page called “nowhere”.")


def test_download_and_copy(page):
    with page.expect_download() as saved:
        press(page, "Download")
    assert saved.value.suggested_filename == "hand.txt"
    assert saved.value.path().read_text(encoding="utf-8") == "J♥"
    press(page, "Copy")
    shows(page, "Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "JH AH"


def upload(page, sizes):
    contents = [random.Random(n).randbytes(size) for n, size in enumerate(sizes)]
    page.get_by_label("Files").set_input_files(
        [
            {"name": f"{n}.txt", "mimeType": "text/plain", "buffer": c}
            for n, c in enumerate(contents)
        ]
    )
    return hashlib.sha256(b"".join(contents)).hexdigest()


@pytest.mark.parametrize("sizes", [[0], range(300), [11_000_000]], ids=["empty", "many", "large"])
def test_uploads_arrive_whole(page, sizes):
    says(page, f"{len(sizes)} files {upload(page, sizes)}")


def test_uploads_past_a_limit_are_refused_by_name(page):
    upload(page, [1] * 301)
    shows(page, "That is 301 files, and the limit is 300")
    upload(page, [12_000_001])
    shows(page, "“0.txt” is too large: it is 12.1 MB, and the limit is 12 MB.")
