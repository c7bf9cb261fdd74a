import re

from playwright.sync_api import expect

from support.harness import accessibility_faults, drawn, go

FITS = "document.documentElement.scrollWidth <= innerWidth"


def test_tap_type_and_ask_what_if_on_a_phone(visit):
    page = visit("analyse", width=390)
    pack = page.get_by_role("group", name="The pack")
    for name in ("jack of spades", "jack of clubs", "ace of spades"):
        pack.get_by_role("button", name=name).click()
    hand = page.get_by_label("Or type your hand")
    expect(hand).to_have_value("A♠ J♠ J♣")

    hand.fill("JS JC AS K AH")
    hand.press("Enter")
    expect(page.locator("#an-question")).to_contain_text("Which suit goes with 'K'?")
    assert not accessibility_faults(page)
    hand.fill("JAKs Jc Ah")
    hand.press("Enter")
    expect(page.get_by_text("Now tap the upcard.")).to_be_visible()
    pack.get_by_role("button", name="nine of spades").click()
    expect(page.locator(".headline h2")).to_have_text("Go alone")
    page.get_by_label("What did you call?").select_option("pass")
    expect(page.locator(".headline h2")).to_have_text("Blunder")

    page.locator(".an-what-if[aria-busy=false]").wait_for()
    assert not accessibility_faults(page)
    assert page.evaluate(FITS)
    page.get_by_role("button", name="Seat 3, round 1, jack of diamonds: Pass").click()
    expect(page.locator(".headline h2")).to_have_text("Best")
    expect(page.locator(".headline")).to_be_in_viewport()

    link = page.get_by_role("button", name="Copy a link").get_attribute("data-copy")
    assert link == page.url
    page.reload()
    expect(drawn(page).locator(".an-position")).to_contain_text("Seat 3, round 1")


def test_the_chart_prints_on_one_sheet_and_opens_its_hands(visit):
    page = visit("chart", width=390)
    page.locator("[data-print]:enabled").wait_for()
    assert page.evaluate(FITS)
    assert not accessibility_faults(page, ".ch-part:nth-of-type(2)")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
    page.locator(".ch-alone button[aria-label='Go alone']").first.click()
    expect(page.locator(".headline h2")).to_have_text("Go alone")
    go(page, "")


def test_a_click_just_after_typing_acts_on_what_was_typed(visit):
    page = visit("analyse", width=390)
    page.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text }; 0")
    upcard = page.get_by_role("textbox", name="Upcard")
    seat = page.get_by_role("group", name="Your seat").get_by_role("button", name="3")
    height = "element => element.getBoundingClientRect().top + scrollY"
    before = seat.evaluate(height)
    page.get_by_label("Or type your hand").fill("Jh Ah 9h Ks 9c")
    upcard.fill("queen of diamonds")
    assert upcard.evaluate("box => box.scrollWidth <= box.clientWidth")
    seat.click(delay=100)
    expect(page.locator(".an-position")).to_contain_text("Seat 3")
    assert seat.evaluate(height) == before

    upcard.fill("10h")
    page.get_by_role("button", name="Copy a link").click(delay=0)
    page.wait_for_function("window.copied")
    assert "upcard=TH&seat=3" in page.evaluate("window.copied")


def test_the_play_is_tapped_in_graded_and_reopened_on_a_phone(visit):
    page = visit("analyse?hand=JS-9C-KH-QH-TS&upcard=QC&seat=2&call=pass", width=390)
    page.get_by_role("link", name="Go on to the play").click()
    # The page that is being left has what-ifs with these words in their names.
    page.get_by_role("button", name="Order up", exact=True).click()
    for name in ("ten of diamonds", "Play king of hearts", "queen of clubs"):
        page.get_by_role("button", name=name).click()
    expect(page.locator("#an-objection")).to_contain_text("Q♣: it is the upcard")
    expect(page.locator(".choice dt")).to_have_text(["You", "Medium", "Hard"])
    assert page.evaluate(FITS) and not accessibility_faults(page)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".choice dt")).to_have_text(["Medium", "Hard"])
    assert page.get_by_role("button", name="Copy a link").get_attribute("data-copy") == page.url
    page.reload()
    expect(drawn(page).locator(".headline h2")).to_contain_text("Play the")
