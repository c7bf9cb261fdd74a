import random
from urllib.parse import parse_qsl

import pytest

import tutor
from support.games import random_move, rules_for
from tutor.analyser.history import History
from tutor.analyser.page import Analyser
from tutor.analyser.play_page import PlayAnalyser
from tutor.game import Game
from tutor.game.positions import from_link, to_link
from tutor.web.controls import offered
from tutor.web.memory import MemorySession
from tutor.web.page import Fields
from tutor.web.templating import render

POSITION = tutor.position("JS 9C KH QH TS", "QC", seat=2, bids="pass, pass, order", played="TD")


def drawn(page):
    return render(page.template, page=page)


def opened(params):
    page = PlayAnalyser(MemorySession(), params)
    page.session.settle()
    return page


def test_a_bid_goes_on_to_the_play_by_taps_and_the_link_is_the_positions():
    bid = Analyser(MemorySession(), {"hand": "JS 9C KH QH TS", "upcard": "QC", "seat": "2"})
    bid.on_call("pass")
    bid.on_onward()
    page = opened(dict(parse_qsl(bid.session.went.partition("?")[2])))
    assert "What did your left opponent say?" in drawn(page)
    for move in ("order", "AD"):
        page.on_move(move)
    page.on_undo()
    page.on_move("TD")
    page.session.settle()
    assert from_link(page.session.replaced) == POSITION
    assert page.analyses[POSITION.view()] == tutor.analyze(POSITION)
    assert "<dt>You</dt>" not in drawn(page) and "<dt>Hard</dt>" in drawn(page)
    page.on_move("JS")
    assert "<dt>You</dt>" in drawn(page)
    assert drawn(opened(page.session.replaced)) == drawn(page)
    assert drawn(opened(to_link(POSITION) | {"card": "JS"})) == drawn(page)


def test_a_card_that_wins_the_trick_keeps_its_verdict_through_a_reload():
    page = opened(to_link(tutor.position("JH AH KS QS 9C", "9H", 4, "order", "9S TS JS", "9C")))
    page.on_move("KS")
    assert page.turn.card == "KS" and page.history.view.to_act == 4
    assert opened(page.session.replaced).turn == page.turn
    page.on_turn("1")
    assert page.turn.card == "9C"


def test_an_impossible_card_is_named_with_its_rule_and_nothing_is_lost():
    page = opened(to_link(POSITION))
    typed = page.typed | {"played": "TD 9C QC"}
    page.on_type(Fields(typed.items()))
    assert "Seat 3 cannot play Q♣: it is the upcard" in drawn(page)
    assert page.typed == typed and page.history.view == POSITION.view()
    page.on_move("9C")
    page.on_move("KH")
    assert "Seat 3 cannot play K♥: it is in your hand" in drawn(page)
    assert len(page.history.view.plays) == 2
    linked = opened(to_link(POSITION) | {"played": "<b>-TD", "score": "9-6"})
    assert linked.question and "&lt;b&gt;-TD" in drawn(linked)
    linked.on_type(Fields((linked.typed | {"played": "10d"}).items()))
    assert linked.history.view.score == (9, 6)


def test_a_positions_link_to_the_bid_analyser_is_passed_on_unless_it_is_at_a_bid():
    page = Analyser(MemorySession(), to_link(POSITION))
    assert page.session.went == page.session.href("analyse-play", **to_link(POSITION))
    for seat, bids in ((1, ""), (2, "all pass, pass")):
        at_bid = tutor.position("JS 9C KH QH TS", "QC", seat, bids)
        assert Analyser(MemorySession(), to_link(at_bid)).draft.situation == at_bid.situation


@pytest.mark.parametrize("number", range(0, 64, 3))
def test_any_deal_can_be_tapped_in_from_any_seat_and_reopened_at_every_move(number):
    deal, chance, seat = (
        Game.start(number, rules_for(number)).deal,
        random.Random(number),
        number % 4 + 1,
    )
    texts = {"hand": " ".join(deal.dealt[seat - 1]), "upcard": deal.upcard, "seat": str(seat)}
    page = PlayAnalyser(MemorySession(), History.read(texts, deal.rules).link)
    while not deal.is_over:
        move = random_move(deal, chance)
        if deal.phase != "discard" or seat == 4:
            assert move in {control.value for control in offered(drawn(page))}
            page.on_move(move)
        deal = deal.apply(move)
        assert PlayAnalyser(MemorySession(), page.session.replaced).history == page.history
        assert History.read(page.typed, deal.rules) == page.history
    assert page.history.view == deal.view(seat) and "The deal is over" in drawn(page)


def test_a_link_with_a_field_past_the_limit_is_refused_and_not_cut():
    page = opened(to_link(POSITION) | {"played": "TD" + " " * 1000 + "9C"})
    assert page.history is None and "1,004 characters long; the limit is 1,000" in drawn(page)
