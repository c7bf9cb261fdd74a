"""A first visit on a phone."""

from playwright.sync_api import expect

from support.harness import accessibility_faults, drawn


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_the_question_shares_the_screen_with_the_hand_and_leads_to_todays_lesson(visit):
    page = visit("practice", width=390)
    page.set_viewport_size({"width": 390, "height": 664})
    for part in (page.get_by_label("Card table"), link(page, "I already play")):
        expect(part).to_be_in_viewport(ratio=1)
    for entry in page.get_by_label("Pages", exact=True).get_by_role("link").all():
        expect(entry).to_be_in_viewport(ratio=1)
    page.evaluate("delete document.body.dataset.voila")  # as in JupyterLab
    expect(link(page, "I’m new")).to_be_hidden()
    page.evaluate("document.body.dataset.voila = 'voila'")

    link(page, "I’m new").click()
    link(drawn(page, "course"), "Back to Today").first.click()
    expect(drawn(page, "today").get_by_role("listitem").first).to_contain_text("Lesson 1")
    assert not accessibility_faults(page)
    page.go_back()
    drawn(page, "course").go_back()
    expect(drawn(page, "practice").get_by_role("button", name="Pass")).to_be_visible()
    expect(link(page, "I’m new")).to_have_count(0)
