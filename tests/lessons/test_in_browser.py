"""A lesson's way from the teacher to a pupil and back, and onto paper, in a real browser."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from support.harness import accessibility_faults, drawn, go
from tutor.lessons import ready_lessons

TEXT = "Title: Club night\nAS KS KC QC 9H, upcard 10D, seat 1\nJH JD AH KH AS, upcard 9H, seat 2"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def download(page, name):
    with page.expect_download() as saving:
        button(page, name).click()
    return saving.value.path().read_bytes()


def test_homework_goes_from_a_typed_lesson_to_the_report(visit):
    page = visit("teach", width=390)
    assert not accessibility_faults(page)
    page.get_by_role("link", name="Type hands").click()
    page.get_by_label("The lesson").fill(TEXT + "\nJH JD, upcard 9H, seat 1")
    button(page, "Save the lesson").click()
    expect(page.get_by_text("Line 4: a hand needs 5 cards")).to_be_visible()
    page.get_by_label("The lesson").fill(TEXT)
    button(page, "Save the lesson").click()
    expect(page.locator(".lesson-answer")).to_have_text(["Pass", "Go alone"])
    assert not accessibility_faults(page)

    code = page.locator(".lesson-code").inner_text()
    button(page, "Try it").click()
    expect(page.get_by_text("your trial")).to_be_visible()
    go(page, f"homework?lesson={code}").get_by_label("Your name").fill("=1+1")
    button(page, "Start").click()
    button(page, "Order up").click()
    expect(page.get_by_text("Hard would pass").first).to_be_visible()
    page.reload()
    expect(drawn(page).get_by_role("heading", name="Blunder")).to_be_visible()
    button(page, "Next hand").click()
    expect(page.get_by_text("Hand 2 of 2")).to_be_visible()
    button(page, "Go alone").click()
    button(page, "Finish").click()
    expect(page.get_by_text("You got 1 of 2 right")).to_be_visible()
    results = download(page, "Download my results")
    assert not accessibility_faults(page)

    page.get_by_role("link", name="Someone else’s turn").click()
    page.get_by_label("Someone else: your name").fill("Bo")
    assert not accessibility_faults(page)
    button(page, "Start").click()
    expect(page.locator(".homework-name")).to_have_text("Bo")
    expect(go(page, "people").locator("main h2")).to_contain_text(["Person 1", "=1+1", "Bo"])
    button(page, "Change to this person").first.click()
    expect(page.get_by_text("Practising now").locator("..")).to_contain_text("Person 1")

    files = {"mine.txt": results, "again.txt": results, "cut.txt": results[:-9]}
    go(page, "report").get_by_label("Drop results files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    expect(page.get_by_role("heading", name="Class report: Club night")).to_be_visible()
    page.reload()
    expect(drawn(page).get_by_text("2 set aside")).to_be_visible()
    expect(page.get_by_role("row", name="=1+1 1 of 2")).to_be_visible()
    assert b"\n'=1+1,1,1,1,order,pass," in download(page, "Download CSV")
    assert not accessibility_faults(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_class_can_watch_an_estimate_settle(visit):
    page = visit("teach/settle?lesson=sampling")
    rows = page.locator(".settle-log tbody tr")
    button(page, "More deals").click()
    expect(rows).to_have_count(2)
    button(page, "Run").click()
    expect(button(page, "More deals")).to_be_disabled()
    expect(page.get_by_text("the margins have come apart")).to_be_visible()
    assert not accessibility_faults(page)


def test_each_ready_worksheet_is_one_side_of_paper_and_has_no_answers(visit):
    page = visit("teach")

    def printed(size):
        sheets = PdfReader(io.BytesIO(page.pdf(format=size))).pages
        return [" ".join(sheet.extract_text().split()) for sheet in sheets]

    for name in ready_lessons():
        go(page, f"teach/paper?lesson={name}")
        for size in ("A4", "Letter"):
            (sheet,) = printed(size)
            assert "Lesson code" in sheet and "Medium counts" not in sheet
    assert not accessibility_faults(page)
    go(page, "teach/paper?lesson=counting&sheet=key")
    expect(button(page, "Print")).to_be_enabled()
    key = printed("Letter")
    assert len(key) == 2 and " ".join(key).count("Medium counts") >= 8
    assert not accessibility_faults(page)
