import re

from playwright.sync_api import expect

from support.harness import accessibility_faults, drawn, go
from tutor.game import Deal, Game, Place, Rules
from tutor.game.record import Record

HANDS = ["JH JD AH KH QH", "AS KS QS JS TS", "AC KC QC JC TC", "AD KD QD TD 9D"]
MOVES = '[data-act="move"]:enabled'


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_table(visit, route="play", width=1280):
    page = visit("play", width)
    button(page, "Instant").click()
    expect(button(page, "Instant")).to_have_attribute("aria-pressed", "true")
    return page if route == "play" else go(page, route)


def load(page, seat, *actions, target=5):
    """Put the learner in a seat, with seat 1 holding five top hearts."""
    game = Game.start("browser", Rules(target=target), Place.SOUTH.after(-seat))
    game = game.with_deal(Deal.from_hands(HANDS, "9H", game.rules))
    for action in actions:
        game = game.apply(action)
    if button(page, "New game").count():
        button(page, "New game").click()
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": Record(game).to_text().encode()}
    page.get_by_label("Open a saved game").set_input_files(file)
    page.locator(".play-table").wait_for()


def click_and_wait(page, control):
    before = page.locator(".play-table").inner_html()
    control.click()
    page.wait_for_function(
        "old => document.querySelector('.play-table').innerHTML !== old", arg=before
    )


def finish_deal(page):
    """Make the boldest call on offer, and play the first legal card."""
    while True:
        page.locator(f"{MOVES}, .play-result").first.wait_for()
        if page.locator(".play-result").count():
            return
        click_and_wait(page, page.locator(MOVES).last)


def finish_game(page):
    finish_deal(page)
    while button(page, "Next deal").count():
        click_and_wait(page, button(page, "Next deal"))
        finish_deal(page)
    expect(page.locator(".play-result h2")).to_have_text(re.compile(r"(You|They) win, \d+–\d"))


def test_whole_games_with_a_throw_in_a_discard_and_a_loner_on_each_side(visit):
    page = open_table(visit, width=390)
    score, result = page.locator(".plaque.score b"), page.locator(".play-result")

    load(page, 4, *["pass"] * 7)
    button(page, "Pass").click()
    expect(result).to_contain_text("Thrown in")
    expect(score).to_have_text(["0", "0"])
    finish_game(page)

    load(page, 4)  # West goes alone, and the learner deals.
    expect(page.get_by_role("button", name="Discard")).to_have_count(6)
    expect(page.locator(".seat.east")).to_contain_text("Sits out")
    assert not accessibility_faults(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    finish_deal(page)
    expect(score).to_have_text(["0", "4"])
    finish_game(page)

    load(page, 3)  # Partner goes alone.
    expect(result).to_contain_text("A lone march!")
    expect(page.locator(".seat.south")).to_contain_text("Sits out")
    expect(score).to_have_text(["4", "0"])
    finish_game(page)

    page.get_by_role("link", name="Review the game").click()
    expect(page.get_by_role("img", name="The chance to win began")).to_be_visible()
    page.locator(".play-deals summary").first.click()
    assert not accessibility_faults(page)


def test_a_double_click_plays_one_card_and_a_reload_resumes_with_nothing_unseen_sent(visit):
    page, frames = open_table(visit), []
    load(page, 1)
    button(page, "Go alone").click()
    held = page.locator(".seat.south .card")
    expect(page.locator(MOVES + ".card")).to_have_count(5)
    held.nth(2).dblclick()
    expect(page.locator(MOVES + ".card")).to_have_count(4)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(str(f))))
    page.reload()
    drawn(page)
    expect(page.locator(MOVES + ".card")).to_have_count(4)
    sent = "".join(frames) + page.evaluate("JSON.stringify(localStorage)")
    assert "card face-JH" in sent
    for card in HANDS[2].split():  # Partner's, who sits out.
        assert f"card face-{card}" not in sent and f'"{card}"' not in sent
    assert "Seed" not in sent and "North" not in sent
    page.keyboard.press("1")
    expect(held).to_have_count(3)


def test_the_daily_reaches_the_leaderboard_and_its_code_verifies(visit):
    page, name = open_table(visit, "daily?day=2026-03-14"), "<img src=x>=1+1"
    page.get_by_label("Nickname").fill(name)
    button(page, "Deal").click()
    finish_game(page)
    expect(page.locator(".play-mine bdi")).to_have_text(name)
    page.get_by_label("result code").fill(page.locator(".play-code").inner_text().lower())
    button(page, "Check").click()
    expect(page.get_by_text(f"Verified: {name}")).to_be_visible()
    assert not accessibility_faults(page)

    page.get_by_role("link", name="Review the game").click()
    page.locator(".play-deals details", has_text="Open in the analyser").first.click()
    page.get_by_role("link", name="Open in the analyser").first.click()
    page.get_by_role("heading", name="Analyse").wait_for()
    page.go_back()
    expect(page.get_by_role("heading", name="Every deal")).to_be_visible()


def test_a_practice_hand_is_played_out_and_stepped_through(visit):
    page = open_table(visit, "practice?hand=JH-AH-9H-KS-9C&upcard=TH&seat=1")
    button(page, "Order up").click()
    page.get_by_role("button", name=re.compile("Play (this hand|it out)")).click()
    finish_deal(page)
    expect(page.get_by_text(re.compile("That happens|That is rare"))).to_be_visible()
    button(page, "See all four hands").click()
    expect(page.locator(".seat .card[role=img]")).to_have_count(20)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".prompt")).to_have_text("You ordered up hearts.")
    assert not accessibility_faults(page)
