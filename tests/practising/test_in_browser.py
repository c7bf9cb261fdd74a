"""The practice table and the pages around it, as a learner uses them."""

import re

from playwright.sync_api import expect

from support.harness import accessibility_faults, drawn, go
from tutor.web.features import ROUTES

DEALER = "practice?hand=JH+QH+AS+TC+9C&upcard=9H&seat=4"
ROUND_2 = "practice?hand=JS+JC+AS+AH+QH&upcard=9C&seat=1&round=2"
LONGEST_IDEA = 330  # letters: tests/web/test_verdict.py holds every verdict to this
PAD = "(p, length) => p.append(' diamonds on'.repeat(40).slice(0, length - p.innerText.length))"


def button(page, name):
    return page.get_by_role("button", name=name)


def held(page):
    cards = page.get_by_role("group", name="Your hand").locator(".card")
    return cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")


def test_twenty_hands_from_the_printed_address(site, context):
    page = context.new_page()
    page.goto(site.url)
    calls = page.get_by_role("group", name="Your call").get_by_role("button")
    discards = button(page, re.compile("^Discard")).and_(page.locator(":enabled"))
    hands = set()
    for number in range(1, 21):
        expect(calls).to_have_count(3)
        expect(page.locator(".verdict")).to_have_count(0)
        hands.add(tuple(held(page)))
        calls.nth(number % 3).click()
        discards.or_(button(page, "Next hand")).first.wait_for()
        if discards.count():
            discards.last.click()
        expect(page.locator(".choices dt")).to_have_text(["You", "Medium", "Hard"])
        expect(page.get_by_label("Your tally")).to_contain_text(f"of {number} agree with Hard")
        button(page, "Next hand").click()
    assert len(hands) > 17


def test_by_keyboard_alone(visit):
    page = visit(DEALER)
    calls = page.get_by_role("group", name="Your call")
    expect(calls).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Discard jack of hearts")).to_be_focused()
    expect(button(page, "Discard nine of hearts")).to_be_disabled()
    page.keyboard.press("6")
    expect(page.locator(".choice").first).to_contain_text("discard")
    expect(button(page, "Next hand")).to_be_focused()
    sentence = page.locator(".verdict-idea b").text_content()
    expect(page.locator("[aria-live]")).to_contain_text(sentence[:12])
    page.keyboard.press("Enter")
    expect(calls).to_be_focused()
    expect(page.locator("[aria-live]")).to_contain_text("You hold")

    go(page, ROUND_2)
    page.keyboard.press("h")
    expect(button(page, "Call hearts")).to_be_visible()
    assert held(page)[:2] == ["ace of hearts, trump", "queen of hearts, trump"]
    page.keyboard.press("s")
    expect(button(page, "Spades alone")).to_be_visible()
    assert held(page)[:2] == ["jack of spades, right bower", "jack of clubs, left bower"]
    page.keyboard.press("a")
    expect(page.locator(".headline h2")).to_have_text("Best")


def test_on_a_phone_the_table_fits_one_screen_and_every_stage_is_accessible(visit):
    page = visit(ROUND_2, width=390)
    page.set_viewport_size({"width": 390, "height": 664})
    expect(page.get_by_label("Card table")).to_be_in_viewport(ratio=1)
    assert not accessibility_faults(page)

    go(page, DEALER)
    button(page, "Pick up").click()
    expect(button(page, "Discard nine of clubs")).to_be_in_viewport(ratio=1)
    button(page, "Discard nine of clubs").click()
    expect(page.locator(".headline")).to_be_in_viewport(ratio=0.99)
    expect(button(page, "Next hand")).to_be_in_viewport(ratio=1)
    page.get_by_text("All the figures").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert not accessibility_faults(page)

    button(page, "Next hand").click()
    expect(page.get_by_role("group", name="Your call")).to_be_visible()
    expect(page.get_by_label("Card table")).to_be_in_viewport(ratio=0.99)


def test_on_a_small_phone_the_longest_verdict_fits_and_show_me_comes_back_to_it(visit):
    page = visit("drill?idea=call-next", width=360)
    button(page, "Pass").click()
    page.locator(".verdict-idea").wait_for()
    hand = held(page)
    page.locator(".verdict-idea").evaluate(PAD, LONGEST_IDEA)
    for width, height in ((390, 664), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        expect(page.locator(".verdict-lead")).to_be_in_viewport(ratio=1)
        expect(button(page, "Next hand")).to_be_in_viewport(ratio=1)

    for close in (page.go_back, page.get_by_role("link", name="Back to the verdict").click):
        page.get_by_role("link", name="Show me").click()
        page.get_by_role("group", name="Step through deal 1").get_by_role("button").last.click()
        button(page, "End").click()
        expect(page.locator(".prompt")).to_contain_text(re.compile("point|nobody scores"))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        close()
        expect(drawn(page, "drill").locator(".verdict-idea")).to_be_visible()
        assert held(page) == hand


def test_the_primer_keeps_the_hand_and_house_rules_outlast_a_reload(visit):
    page = visit("practice")
    hand = held(page)
    button(page, "Trumps and scoring").click()
    expect(page.get_by_role("dialog")).to_contain_text("Left bower")
    assert not accessibility_faults(page, "#reminder")
    page.get_by_role("link", name="from the beginning").click()
    assert not accessibility_faults(drawn(page, "basics"))
    page.go_back()
    assert held(drawn(page, "practice")) == hand

    page.get_by_role("link", name="Standard rules").click()
    page.get_by_role("switch", name="Stick the dealer").click()
    expect(page.get_by_role("link", name="House rules: stick the dealer")).to_be_visible()
    assert not accessibility_faults(page)
    page.reload()
    expect(page.get_by_role("switch", name="Stick the dealer")).to_be_checked()

    page.get_by_role("link", name="Euchre Tutor").click()
    links = drawn(page, "").locator("main a").evaluate_all("all => all.map(a => a.hash.slice(2))")
    assert {link.partition("?")[0] for link in links} <= set(ROUTES)
    assert not accessibility_faults(page)


def test_a_drill_and_a_check_go_on_after_back_and_a_reload_and_keys_keep_to_their_part(visit):
    page = visit("drill?topic=counting")
    button(page, "Trumps and scoring").click()
    page.keyboard.press("p")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("o")
    expect(page.locator(".prompt")).to_contain_text("You ordered")
    hand = held(page)

    go(page, "course?lesson=tricks")
    button(page, "Start the check").click()
    question = page.locator("#question-1").inner_text()
    page.keyboard.press("1")
    page.locator("#question-1 button").first.click()
    button(page, "Next question").wait_for()
    expect(page.get_by_role("region", name="Try it")).to_contain_text("Your lead")
    page.reload()
    page.get_by_role("link", name="Go to your check").click()
    expect(button(page, "Next question")).to_be_in_viewport()
    expect(page.locator("#question-1")).to_contain_text(question.splitlines()[0].strip()[-20:])

    page.go_back()
    expect(page.get_by_label("This drill")).to_contain_text("of 1")
    assert held(page) == hand


def test_a_card_is_drilled_played_on_and_found_again(visit):
    page = visit("drill/cards?idea=third-high", width=360)
    page.set_viewport_size({"width": 360, "height": 640})
    page.locator("button[data-act=card]:enabled").first.click()
    verdict = page.locator(".verdict-idea").inner_text()
    expect(page.locator(".verdict-lead")).to_be_in_viewport(ratio=0.99)
    expect(button(page, "Next hand")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Play it on").click()
    expect(page.get_by_text("one of many deals")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Next hand").wait_for()
    page.reload()
    expect(page.locator(".verdict-idea")).to_have_text(verdict, use_inner_text=True)
    expect(page.get_by_role("region", name="This drill")).to_contain_text("of 1")
