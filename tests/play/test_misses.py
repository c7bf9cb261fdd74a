"""A missed card in a game: the hint, the coach, trying it again, and its place in progress."""

from urllib.parse import parse_qsl

import pytest

from tutor.ai import Players
from tutor.coach.cards import analyze_card
from tutor.game import Deal, Game, Place, Rules
from tutor.game.record import Record
from tutor.play.pages.game import PlayPage
from tutor.play.pages.review import ReviewPage
from tutor.progress.journal import LOG
from tutor.web.controls import offered
from tutor.web.memory import MemorySession
from tutor.web.page import Upload
from tutor.web.templating import render

HANDS = ["JH JD AH AS 9C", "KS QS JS TS 9S", "AC KC QC JC TC", "AD KD QD KH QH"]
LONG = 600


@pytest.fixture(autouse=True)
def _empty_server(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path))


def drawn(page):
    return render(page.template, page=page)


def opened(record):
    page = PlayPage(MemorySession())
    page.on_load([Upload("game.txt", record.to_text().encode())])
    page.session.wait(LONG)
    return page


def to_lead():
    game = Game.start("test", Rules(loner_lead="dealer_left"), Place.EAST)
    game = game.with_deal(Deal.from_hands(HANDS, "9H", game.rules))
    return opened(Record(game.apply("order alone").apply("QD")))


def finished():
    """A short game in which South always goes alone, and plays the worst card."""
    page = opened(Record(Game.start("misses", Rules(target=5))))
    while not page.game.is_over:
        if page.shows_result:
            page.on_next()
        else:
            view = page.view
            page.on_move(analyze_card(view).groups[-1][0] if view.play else page.legal[-1])
        page.session.wait(LONG)
    return page


def kept(session):
    return [line for sent in session.sent("append") if sent["log"] == LOG for line in sent["lines"]]


def test_the_hint_gives_the_cards_reason():
    page = to_lead()
    page.on_hint()
    page.session.settle()
    a = analyze_card(page.view, table=page.players)
    assert page.turn.card_hint == a and a.explain().heading in drawn(page)
    assert a.why()[0] in page.session.sent("announce")[-1]["text"]


@pytest.mark.parametrize(("card", "is_miss"), [("9C", True), ("JH", False)])
def test_the_coach_speaks_up_only_on_a_missed_card(card, is_miss):
    page = to_lead()
    page.on_coach()
    told = analyze_card(page.view, table=page.players).explain(card)
    page.on_move(card)
    page.session.settle()
    assert (told.heading in drawn(page)) == is_miss and page.record.helped


def test_misses_are_kept_once_without_the_review_and_can_be_tried_again():
    game = finished()
    session, lines = game.session, kept(game.session)
    assert lines
    review = ReviewPage(session)
    session.settle()
    PlayPage(session)
    session.wait(LONG)
    assert kept(session) == lines and len(lines) <= len(review.review.misses)
    assert {miss.view.phase for miss in review.review.misses} >= {"bid", "play"}
    for miss in review.review.misses:
        link = review.link(deal=miss.deal, move=miss.move, again=1)
        assert link.replace("&", "&amp;") in drawn(review)
        page = ReviewPage(session, dict(parse_qsl(link.partition("?")[2])))
        before = drawn(page)
        session.settle()
        assert drawn(page) == before and miss.reason.heading not in before
        assert miss.action in {control.value for control in offered(before)}
        (page.on_card if page.asked else page.on_bid)(miss.action)
        if not page.asked and page.bid.must_discard:
            page.on_discard(page.bid.worked_out.hard.option(miss.action).discard)
        assert (page.asked or page.bid).grade == miss.grade
        assert miss.grade.table == Players("medium") and miss.reason.heading in drawn(page)
    assert kept(session) == lines


def test_the_review_keeps_misses_that_a_closed_tab_left_but_not_those_of_a_loaded_game(monkeypatch):
    whole = finished()
    with monkeypatch.context() as closed:
        closed.setattr("tutor.play.pages.missed.MissedInGames.count", lambda *_: None)
        left = finished()
    loaded = opened(whole.record)
    for page in (left, loaded):
        assert not kept(page.session)
        ReviewPage(page.session)
        page.session.settle()
    assert len(kept(left.session)) == len(kept(whole.session)) and not kept(loaded.session)
