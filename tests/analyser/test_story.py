from urllib.parse import parse_qsl

import pytest

import tutor
from tutor.analyser.page import Analyser
from tutor.analyser.play_page import PlayAnalyser
from tutor.game.positions import view_after
from tutor.web.memory import MemorySession
from tutor.web.page import Fields

HAND = "Js 9c Kh Qh Ts"


def typed(line, **more):
    page = Analyser(MemorySession())
    page.on_type(Fields({"hand": line, **more}.items()))
    return page


@pytest.mark.parametrize(
    ("seat", "story", "round", "call", "discard"),
    [
        (2, "I passed", 1, "pass", None),
        (2, "I ordered it up. Was that right?", 1, "order", None),
        (2, "I passed, dealer picks up", 1, "pass", None),
        (3, "partner passed, I went alone", 1, "order alone", None),
        (4, "I picked up, I discarded Ts", 1, "order", "TS"),
        (1, "I passed, dealer turned it down, then I called next", 2, "call S", None),
        (1, "round 2, I called hearts", 2, "call H", None),
        (1, "I passed, dealer passed", 2, None, None),
    ],
)
def test_a_line_that_ends_with_my_bid_grades_it(seat, story, round, call, discard):
    page = typed(f"S{seat}, upcard Qc, {HAND}, {story}", go="yes")
    assert page.draft.situation == tutor.situation(HAND, "QC", seat, round)
    assert (page.call, page.discard, page.question) == (call, discard, None)
    assert page.session.went is None


@pytest.mark.parametrize(
    ("story", "bids", "played"),
    [
        ("dealer picks up, Td led", "p p p order", "TD"),
        ("seat 1 orders it up", "order", ""),
        (
            "I passed; S3 ordered; seat 1 leads the 10 of ♦, I played 9c",
            "p p order",
            "TD 9C",
        ),
        ("partner calls hearts, played Td, Qh, Ad 9d", "all pass, p p p hearts", "TD QH AD 9D"),
    ],
)
def test_a_line_that_tells_more_goes_on_to_the_play_from_either_page(story, bids, played):
    line = f"S2, Qc up, {HAND}, down 6-9, {story}"
    meant = view_after(HAND, "QC", 2, bids, played, score=(6, 9))
    assert typed(line).session.went is None, "leaving the box must not leave the page"
    query = typed(line, go="yes").session.went.removeprefix("#/analyse-play?")
    assert PlayAnalyser(MemorySession(), dict(parse_qsl(query))).history.view == meant
    page = PlayAnalyser(MemorySession())
    page.on_type(Fields({"hand": line}.items()))
    assert page.history.view == meant


@pytest.mark.parametrize(
    ("seat", "story", "question"),
    [
        (2, "Td led", "who made trumps"),
        (2, "dealer picks up, partner led Td", "out of turn"),
        (2, "dealer picks up, Td led, 9c led", "middle of a trick"),
        (2, "dealer picks up, Td led, I played Ad", "do not hold"),
        (2, "dealer picks up, seat 1 led Td 9c", "Give one"),
        (2, "dealer picks up, I discarded Ts", "only a dealer"),
        (4, "I picked up, Td led", "what did you discard"),
        (2, "dealer picks up, Td led, I passed", "too late"),
        (2, "I passed too quickly", "not a call"),
        (2, "I did not pass", "what does"),
    ],
)
def test_a_story_that_cannot_be_gets_a_question_and_stays_in_the_box(seat, story, question):
    line = f"S{seat}, Qc up, {HAND}, {story}"
    page = typed(line, go="yes")
    assert question in page.question
    assert page.typed["hand"] == line and page.session.went is None


def test_a_position_in_the_plays_first_box_is_filled_out_by_the_others():
    page = PlayAnalyser(MemorySession())
    boxes = {"hand": f"Qc up, {HAND}", "bids": "p p order", "played": "Td", "score": "6-9"}
    page.on_type(Fields(boxes.items()))
    assert page.question == "no seat is given"
    page.on_type(Fields((boxes | {"seat": "2"}).items()))
    assert page.history.view == view_after(HAND, "QC", 2, "p p order", "TD", score=(6, 9))
