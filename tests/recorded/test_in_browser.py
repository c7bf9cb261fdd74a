from playwright.sync_api import expect

from support.games import random_game
from support.harness import accessibility_faults, drawn, go
from support.recordings import as_watched, content
from tutor.game import Rules


def test_files_are_opened_studied_and_reloaded_and_a_deal_is_tapped_in(visit):
    page, name = visit("recorded", 390), "<img src=x>"
    games = [as_watched(random_game(seed, Rules(target=5)), [name]) for seed in (3, 4)]
    files = [
        {"name": f"{number}.egn", "mimeType": "application/json", "buffer": content(game)}
        for number, game in enumerate(games)
    ]
    page.get_by_label("Drop game files here").set_input_files(files)
    page.get_by_role("link", name=f"{name} (2 games)").click()
    page.get_by_role("button", name="to my repeats").click()
    page.get_by_text("are in your repeats").wait_for()
    page.get_by_role("link", name="0.egn", exact=True).click()
    drawn(page, "recorded-game").reload()
    page.get_by_text("are in your repeats").wait_for()
    assert not accessibility_faults(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    go(page, "deal")
    for card in ("JH", "AH", "9H", "KS", "9C", "TH"):
        page.locator(f'[data-act="tap"][data-value="{card}"]').click()
    page.get_by_role("button", name="Order up").click()
    page.get_by_role("link", name="Grade my decisions").click()
    expect(page.locator(".play-choices")).to_contain_text("You chose Order up")
