"""Where work is kept, and whose it is, in a browser."""

import pytest
from playwright.sync_api import expect

from support import harness
from support.answers import many_lines
from tests.web import specimen


@pytest.fixture
def specimen_site(browser, tmp_path):
    """Its pages keep their work in the browser alone, as a pupil's do."""
    with harness.Served(specimen.command(tmp_path)) as served:
        yield served


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def shows(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def test_a_browsers_work_moves_to_the_disk_and_each_tab_keeps_its_person(visit, context):
    lines = [f"{line}\n" for line in many_lines(40)]
    released = {
        "euchre-tutor::value:rules.v1": "joker",
        "euchre-tutor::value:nickname": "Ann",
        "euchre-tutor::log:progress:mk0a1b2cq7x9zz": "".join(lines[:25]),
        "euchre-tutor::log:progress:mk0a1b3d04kd8e": "".join(lines[25:]),
    }
    context.add_init_script(  # It turns up again at every load, and must not count twice.
        f"if (location.host) Object.assign(localStorage, {released})"
    )
    ann = visit("progress", width=390)
    shows(ann, "35 bids and 5 repeats so far")
    shows(ann, "Joker")
    ann.wait_for_function("!Object.keys(localStorage).some(key => key.startsWith('euchre-tutor'))")

    other = visit("people")
    other.get_by_label("Add a person").fill("Bo")
    press(other, "Add")
    expect(other.locator(".who summary")).to_contain_text("Bo")
    assert not harness.accessibility_faults(other)
    shows(harness.go(other, "progress"), "No bids yet")

    ann.reload()
    shows(ann, "35 bids and 5 repeats so far")
    ann.locator(".who summary").click()
    assert ann.evaluate("document.documentElement.scrollWidth") <= 390
    press(ann, "Change to Bo")
    shows(ann, "No bids yet")


def test_two_tabs_share_a_browsers_store_and_a_full_one_loses_nothing(specimen_site, context):
    page = context.new_page()
    page.goto(specimen_site.url)
    press(page, "Write many")
    shows(page, "Lines: 10000.")
    other = page.context.new_page()
    other.goto(page.url)
    shows(harness.drawn(other), "Lines: 10000.")
    press(other, "Write one")
    press(page, "Write one")
    other.get_by_label("Note").fill("shared")
    shows(other, "Lines: 10002.")
    press(other, "Save")
    shows(page, "Lines: 10002.")
    shows(page, "Kept: shared.")

    page.evaluate("""() => {
        for (let size = 1 << 22, n = 0; size; n++) {
            try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size >>= 1; }
        }
    }""")
    press(page, "Write one")
    shows(page, "storage is full")
    shows(page, "Lines: 10003.")
    page.evaluate("""() => Object.keys(localStorage)
        .filter((key) => key.startsWith("filler"))
        .forEach((key) => localStorage.removeItem(key))""")
    press(page, "Write one")
    shows(other, "Lines: 10004.")
    expect(page.get_by_role("alert")).to_have_count(0)

    press(other, "Wipe")
    shows(page, "Lines: 0.")
