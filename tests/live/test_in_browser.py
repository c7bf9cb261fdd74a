"""A live class in a real browser: a teacher's projector and a pupil's phone."""

from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import harness
from support.harness import accessibility_faults, drawn, until
from support.room import Room, reloaded
from tests.live.fixtures import LESSON
from tutor.lessons import Answer
from tutor.live.file import ClassFile

NICKNAME = "=1+1 <b>Zoë"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def count(page, vote, call):
    return page.locator(f'[data-vote="{vote}"][data-call="{call}"]')


def answers(room):
    with closing(ClassFile(Path(room.file))) as file:
        return file.answers(1)


@pytest.fixture
def start(browser, tmp_path):
    rooms = []

    def start():
        rooms.append(Room(tmp_path, "--pupils", "1"))
        return rooms[-1]

    yield start
    for room in rooms:
        room.stop()


def test_a_lesson_from_joining_through_a_crash_to_the_report(start, context):
    room = start()
    board, phone = context.new_page(), context.new_page()
    board.set_viewport_size({"width": 1280, "height": 720})
    phone.set_viewport_size({"width": 390, "height": 720})
    board.goto(room.teacher_url)
    expect(drawn(board).get_by_role("img", name="QR code")).to_be_visible()
    assert "token" not in board.url

    phone.goto(f"http://{board.locator('.live-address').inner_text()}")
    assert not accessibility_faults(phone)
    phone.get_by_label("Class code").fill(board.locator(".live-code").inner_text())
    press(phone, "Go on")
    phone.get_by_label("Nickname").fill(NICKNAME)
    assert not accessibility_faults(phone)
    press(phone, "Join")
    assert "token" in phone.url
    expect(board.get_by_text(NICKNAME)).to_be_visible()
    assert not accessibility_faults(board)

    board.get_by_label("paste a lesson").fill(LESSON.code)
    press(board, "Start the pasted lesson")
    press(phone, "Pass")
    expect(board.get_by_text("1 of 1 have voted")).to_be_visible()
    board.get_by_text("Show of hands").click()
    board.get_by_label("Order up").fill("7")
    assert not accessibility_faults(board) + accessibility_faults(phone)
    board.get_by_label("Order up").focus()
    until(lambda: Answer(None, 1, "order", count=7) in answers(room))
    board.keyboard.press("PageDown")
    # The phone may be drawn first, and a key pressed at the old drawing is dropped.
    for page in (phone, board):
        expect(count(page, 1, "order")).to_have_text("7")
    board.keyboard.press("ArrowRight")
    press(phone, "Order up")
    expect(phone.get_by_text("Your vote is in: order up")).to_be_visible()

    kernels = [harness.kernel_id(page) for page in (board, phone)]
    phone.reload()
    expect(phone.get_by_text("Your vote is in: order up")).to_be_visible()
    assert harness.kernel_id(phone) == kernels[1]
    room.crash()
    start()
    for page, old in zip((board, phone), kernels, strict=True):
        reloaded(page, old)
    expect(phone.get_by_text("Your vote is in: order up")).to_be_visible()
    press(board, "Same class")
    expect(board.get_by_text("1 of 1 have voted")).to_be_visible()

    press(board, "Reveal now")
    expect(phone.get_by_role("heading", name="Best")).to_be_in_viewport()
    for vote, call, total in [(1, "pass", "1"), (1, "order", "7"), (2, "order", "8")]:
        expect(count(board, vote, call)).to_have_text(total)
    expect(board.get_by_role("button", name="Next hand")).to_be_in_viewport(ratio=1)
    assert "Zoë" not in board.content()
    assert not accessibility_faults(board) + accessibility_faults(phone)

    press(board, "Show why")
    expect(board.locator(".live-why h3").first).to_be_in_viewport()

    press(board, "Next hand")
    expect(board.get_by_role("heading", name="Hand 2 of")).to_be_in_viewport()
    press(phone, "Hearts")
    press(phone, "Hearts alone")
    expect(phone.get_by_text("Your vote is in: hearts alone")).to_be_visible()
    harness.go(board, "notes")
    expect(board.locator(".verdict")).to_be_visible()
    board.get_by_text("Let someone rejoin").click()
    assert not accessibility_faults(board)
    press(board, f"Let rejoin: {NICKNAME}")
    expect(board.get_by_text("May rejoin")).to_be_visible()
    phone.get_by_label("Nickname").fill(NICKNAME)
    press(phone, "Join")
    expect(phone.get_by_text("Your vote is in: hearts alone")).to_be_visible()

    expect(board.get_by_text("May rejoin")).to_be_hidden()
    harness.go(board, "")
    press(board, "End the lesson")
    expect(phone.get_by_text("on 1 of 1 hand")).to_be_visible()
    board.get_by_role("link", name="Class report").click()
    with board.expect_download() as download:
        press(board, "Download CSV")
    assert f"'{NICKNAME}" in download.value.path().read_text(encoding="utf-8-sig")
    assert "Zoë" not in board.content()
