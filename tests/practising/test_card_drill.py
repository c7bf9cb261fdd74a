"""Drills of card play, and playing one on."""

from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

import pytest

from tutor.ai import player
from tutor.coach.cards.completing import completed
from tutor.game import Phase, Rules, shuffled_deal
from tutor.game.positions import Position
from tutor.practising.card_drill import CardDrillPage
from tutor.practising.menu import DrillMenu
from tutor.practising.play_on import PlayOnPage
from tutor.practising.tasks import DueCards, WeakestRule
from tutor.progress.journal import Journal
from tutor.refusal import Refusal
from tutor.web import card_links
from tutor.web.memory import MemorySession
from tutor.web.templating import render


def html(page):
    return render(page.template, page=page)


def opened(session, kind=CardDrillPage, **params):
    page = kind(session, params)
    html(page)
    session.settle()
    return page


def answer(page, right=True):
    page.on_card(page.asked.worked_out.groups[0 if right else -1][0])


def pass_time(session, **wait):
    session.shared(Journal).now = lambda: datetime.now(UTC) + timedelta(**wait)


def test_a_question_and_its_answer_outlast_a_reload_and_count_once():
    session = MemorySession()
    first = opened(session, idea="partners-trick")
    second = opened(session, idea="partners-trick")
    assert second.asked.view == first.asked.view
    assert "verdict-card" not in html(second)
    answer(first, right=False)
    answer(second)
    third = opened(session, idea="partners-trick")
    assert (third.asked.card, third.asked.grade.is_miss) == (first.asked.card, True)
    assert "Play it on" in html(third)
    [kept] = session.shared(Journal).progress.cards
    assert (kept.rule, kept.source, third.run.tally.hands) == ("partners-trick", "drill", 1)
    third.on_next()
    first.store_changed()
    session.settle()
    assert first.asked.view == third.asked.view != kept.position.view()


def test_new_house_rules_replace_a_question_that_is_not_yet_answered():
    session = MemorySession()
    opened(session, topic="following")
    session.rules = Rules(joker=True)
    page = opened(session, topic="following")
    assert (page.asked.view.rules, page.run.number) == (session.rules, 1)
    assert ["new house rules" in told["text"] for told in session.sent("tell")] == [True]


def test_missed_cards_come_back_in_other_colours_and_today_offers_them():
    session = MemorySession()
    page = opened(session, idea="win-cheaply")
    for _ in range(2):
        answer(page, right=False)
        page.on_next()
        session.settle()
    assert "No missed cards are due" in html(opened(session, mode="missed"))
    assert WeakestRule(session).offer().params["idea"] == "win-cheaply"
    pass_time(session, minutes=10)
    assert "Repeat 2 missed cards" in html(opened(session, DrillMenu))
    source = DueCards(session)
    task, missed = source.offer(), list(session.shared(Journal).progress.cards)
    page = opened(session, **task.params)
    for done in range(2):
        assert source.done(task, 0) == done
        [was] = [a for a in missed if page.position in a.problem]
        assert page.asked.view.trump.is_red != was.position.view().trump.is_red
        answer(page)
        page.on_next()
        session.settle()
    assert (session.went, source.done(task, 0), source.offer()) == ("#/today", 2, None)


def test_a_moment_is_played_on_to_the_end_through_reloads():
    session = MemorySession()
    asked = opened(session, topic="opening-lead").asked
    link = card_links.play_on(asked.worked_out, asked.worked_out.hard.best, "#/drill/cards")
    params = dict(parse_qsl(link.partition("?")[2]))
    page = opened(session, PlayOnPage, **params)
    while not page.deal.is_over:
        if page.trick:
            page.on_go_on()
        else:
            page.on_card(page.asked.view.legal_actions()[0])
            assert opened(session, PlayOnPage, **session.replaced).deal == page.deal
        session.settle()
        html(page)
    assert "Try another card" in html(page)
    page.on_again()
    assert page.asked.view == asked.view
    assert session.shared(Journal).progress.cards == []


@pytest.mark.parametrize("rules", [Rules(), Rules(joker=True, discard_upcard=True)])
def test_a_completed_deal_gives_the_seat_the_view_that_it_had(rules):
    for seed in range(6):
        deal = shuffled_deal(seed, rules, (seed, 2))
        while not deal.is_over:
            view = deal.view(deal.to_act)
            if view.phase is not Phase.BID and len(view.plays) % 3 == 0:
                assert completed(Position.from_view(view)).view(view.seat) == view
            deal = deal.apply(player("easy", seed=seed).act(view))


@pytest.mark.parametrize("params", [{"idea": "nope"}, {"mode": "x"}, {"hands": "0"}])
def test_a_bad_address_is_refused(params):
    with pytest.raises(Refusal):
        CardDrillPage(MemorySession(), params)
