"""Practice, drills and checks go on where they were left, and count each answer once."""

from datetime import UTC, datetime, timedelta

import pytest

from tutor.ai import warm_up
from tutor.course.pages import ChapterPage, course
from tutor.game import Rules, situation
from tutor.practising.drill import DrillPage
from tutor.practising.page import Practice
from tutor.progress.checks import NEEDED
from tutor.progress.journal import LOG, UNGRADED_KEY, Journal
from tutor.progress.page import ProgressPage
from tutor.web.bid import Bid
from tutor.web.memory import MemorySession
from tutor.web.templating import render

PAGES = {
    "practice": (Practice, {}),
    "drill": (DrillPage, {"topic": "dealer", "round": "1"}),
    "check": (ChapterPage, {"lesson": "counting", "part": "check"}),
}
each_page = pytest.mark.parametrize("kind", PAGES)


@pytest.fixture(scope="module", autouse=True)
def _engine():
    warm_up(lambda _: None)


def opened(kind, session):
    make, params = PAGES[kind]
    return make(session, params)


def at_a_hand(kind, is_analysed=True):
    page = opened(kind, MemorySession())
    if kind == "check":
        page.on_next()
    page.session.settle()
    if not is_analysed:
        page.bid.worked_out = None
    return page


def copy_values(old, new):
    for message in old.sent("set"):
        new.storage.set(message["key"], message["value"])


def new_kernel(old):
    """A session with the same store, and none of the old one's memory or unfinished work."""
    session = MemorySession()
    copy_values(old, session)
    session.store.append(LOG, *old.store.lines(LOG))
    return session


def answers(session):
    return session.shared(Journal).progress.answers


def drawn(page):
    return render(page.template, page=page)


@each_page
def test_back_and_a_reload_find_the_same_hand_answered_or_not(kind):
    page = at_a_hand(kind)
    for counted in (0, 1):
        page.session.go("basics")
        for session in (page.session, new_kernel(page.session)):
            again = opened(kind, session)
            session.settle()
            assert drawn(again) == drawn(page)
            assert again.run.tally.hands == len(answers(session)) == counted
        page = again
        page.on_bid("pass")
    page.on_next()
    page.session.settle()
    assert (page.bid.call, page.run.tally.hands) == (None, 1)


@each_page
@pytest.mark.parametrize("tab_closes", [False, True])
def test_an_answer_left_before_its_verdict_is_counted_once(kind, tab_closes):
    page = at_a_hand(kind, is_analysed=False)
    page.on_bid("pass")
    session = page.session
    assert not answers(session)
    session.go("progress")
    session = new_kernel(session) if tab_closes else session
    progress = ProgressPage(session)
    session.settle()
    assert progress.report.bids == 1
    again = opened(kind, session)
    session.settle()
    assert [a.situation for a in answers(session)] == [page.bid.situation]
    assert again.bid.grade and again.run.tally.hands == 1
    assert session.store.get(UNGRADED_KEY) is None
    assert kind != "check" or again.marks == [not again.bid.grade.is_miss]


def test_a_check_is_passed_by_an_answer_whose_tab_closed_before_the_verdict():
    page = at_a_hand("check")
    for number in range(1, NEEDED + 1):
        best = page.bid.worked_out.hard.call
        if number == NEEDED:
            page.bid.worked_out = None
        page.on_bid(best)
        if number < NEEDED:
            page.on_next()
            page.session.settle()
    session = new_kernel(page.session)
    assert not session.shared(Journal).checks
    index = course(session, {})
    session.settle()
    assert f"1 of {len(index.chapters)} checks passed" in drawn(index)


def test_a_check_of_questions_goes_on():
    page = ChapterPage(MemorySession(), {"lesson": "tricks"})
    page.on_next()
    page.on_choose(page.item.answer)
    page.on_next()
    again = ChapterPage(new_kernel(page.session), page.params)
    assert (again.number, again.marks, again.item) == (2, [True], page.item)


def test_a_dealer_who_has_picked_up_still_has_to_discard_even_under_new_rules():
    page = at_a_hand("drill")
    page.on_bid("order")
    session = new_kernel(page.session)
    session.rules = Rules(joker=True)
    again = opened("drill", session)
    assert again.bid.must_discard and again.bid.situation == page.bid.situation
    again.on_undo()
    assert again.run.hand == Bid(page.bid.situation).link


def test_a_second_tab_follows_the_first_and_cannot_answer_the_hand_again():
    first = at_a_hand("practice")
    second = opened("practice", new_kernel(first.session))
    first.on_bid("pass")
    copy_values(first.session, second.session)
    second.store_changed()
    second.on_bid("order alone")
    second.session.settle()
    assert (second.bid.call, second.run.tally.hands, answers(second.session)) == ("pass", 1, [])


def test_another_drill_or_a_hand_from_a_link_replaces_nothing():
    drill = at_a_hand("drill")
    session = drill.session
    DrillPage(session, {"topic": "next"})
    waiting = Practice(session).bid.situation
    session.settle()
    linked = Practice(session, Bid(situation("JH AH 9H KS 9C", "TH")).link)
    linked.on_bid("pass")
    assert Practice(new_kernel(session), session.replaced).bid.link == linked.bid.link
    linked.on_next()
    assert linked.bid.situation == waiting
    assert opened("drill", session).bid.situation == drill.bid.situation


def test_a_late_verdict_counts_for_the_person_who_answered():
    page = at_a_hand("practice", is_analysed=False)
    session, first = page.session, page.session.person.id
    page.on_bid("pass")
    session.switch(session.people.add("Ann").id)
    session.settle()
    assert (answers(session), opened("practice", session).bid.call) == ([], None)
    session.switch(first)
    assert len(answers(session)) == opened("practice", session).run.tally.hands == 1


def test_the_next_day_a_tally_starts_afresh_but_an_unanswered_hand_waits():
    page = at_a_hand("practice")
    page.on_bid("pass")
    page.on_next()
    session = new_kernel(page.session)
    session.shared(Journal).now = lambda: datetime.now(UTC) + timedelta(days=1)
    again = opened("practice", session)
    assert (again.bid.situation, again.run.tally.hands) == (page.bid.situation, 0)


@pytest.mark.parametrize("junk", ["{", "[]", '{"version": 9}', '{"version": 1}'])
def test_a_run_that_cannot_be_read_starts_afresh(junk):
    session = MemorySession()
    for key in ("practice-run practice", UNGRADED_KEY):
        session.store.set(key, junk)
    assert opened("practice", session).run.hand["upcard"]
