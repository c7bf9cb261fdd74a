from playwright.sync_api import expect

from support import harness
from tutor.course.syllabus import CHAPTERS
from tutor.game import Card, Hand, Suit
from tutor.progress.checks import NEEDED

FITS = "document.documentElement.scrollWidth <= innerWidth"


def pass_the_bowers_check(page):
    check = page.get_by_role("region", name="Mastery check")
    for number in range(1, NEEDED + 1):
        check.get_by_role("button", name="Next question" if number > 1 else "Start").click()
        question = check.locator(f"#question-{number}")
        text = question.inner_text()
        trump = next(suit for suit in Suit if f"{suit.word.title()} are trumps" in text)
        held = Hand(" ".join(question.locator(".card").all_text_contents())).trumps(trump)
        if "How many" in text:
            name = str(len(held))
        else:
            name = (Card(f"J{trump.next}") if "left" in text else held.arranged(trump)[0]).name
        question.get_by_role("button", name=name, exact=True).click()
        expect(question.get_by_text("Right", exact=True)).to_be_visible()
    expect(check).to_contain_text("Check passed")


def test_every_lesson_opens_on_a_phone(site, visit):
    page = visit("course", width=390)
    page.get_by_role("link", name="Start with lesson 1").click()
    for chapter in CHAPTERS.values():
        expect(page.get_by_role("heading", level=1)).to_have_text(chapter.title)
        demo = page.get_by_role("region", name="Try it")
        expect(demo).not_to_contain_text("Hard is")
        before = demo.inner_text()
        demo.locator("button:enabled:not([aria-pressed=true])").first.click()
        expect(demo).not_to_have_text(before, use_inner_text=True)
        assert page.evaluate(FITS), chapter.key
        if chapter.key in ("dealer", "score"):
            assert not harness.accessibility_faults(page)
        if chapter.next:
            page.get_by_role("link", name=f"Go to lesson {chapter.next.number}").click()
    harness.go(page, "course?idea=loner-stopped")
    expect(page.locator("#idea-loner-stopped")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Start the check").click()
    page.get_by_role("button", name="Pass", exact=True).click()
    expect(page.get_by_role("button", name="Next hand")).to_be_visible()
    assert "Traceback" not in site.output


def test_a_check_passed_in_a_notebook_is_ticked_in_the_index(site, context):
    page = context.new_page()
    page.goto(f"{site.url}course/{CHAPTERS['bowers'].notebook.name}")
    expect(page.get_by_role("heading", level=1)).to_contain_text("The cards and the bowers")
    pass_the_bowers_check(page)
    assert not harness.accessibility_faults(page)
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("link", name="The cards and the bowers")).to_contain_text("Passed")
    expect(page.get_by_role("link", name="Go on to lesson 2")).to_be_visible()


def test_an_edited_copy_of_a_lesson_is_served_from_another_folder(context, tmp_path):
    copy = tmp_path / "mine.ipynb"
    text = CHAPTERS["bowers"].notebook.read_text(encoding="utf-8")
    copy.write_text(text.replace("Euchre is a game", "Our club plays a game"), encoding="utf-8")
    with harness.Served([*harness.COMMAND, "serve", copy, "--port", "0", "--no-browser"]) as served:
        page = context.new_page()
        page.goto(served.url)
        expect(page.get_by_text("Our club plays a game")).to_be_visible()
        page.get_by_role("button", name="Clubs").click()
        expect(page.get_by_text("With clubs as trumps")).to_be_visible()
        page.get_by_role("link", name="Go to lesson 2").click()
        expect(page.get_by_role("heading", name="Tricks and scoring")).to_be_visible()
        harness.leave(page)
