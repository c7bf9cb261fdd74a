"""The first question, and the ten placing hands."""

from datetime import timedelta

from support.answers import RIGHT
from support.visits import visit_in
from tutor.course.syllabus import CHAPTERS
from tutor.progress.entries import answer_line
from tutor.progress.journal import LOG, Journal
from tutor.progress.start import starting_lesson
from tutor.today.page import TodayPage
from tutor.today.placing import HANDS
from tutor.today.start import start
from tutor.web.templating import render
from tutor.welcome.pages import Home


def drawn(page, route="start", nav=True):
    return render("layout.html", page=page, route=route, nav=nav)


def is_asked(session, route="practice", nav=True):
    return "I already play" in drawn(Home(session), route, nav)


def test_each_person_is_asked_once_and_never_in_homework_or_a_widget(session):
    assert is_asked(session)
    assert not is_asked(session, "homework")
    assert not is_asked(session, nav=False)
    start(session, {"new": "1"})
    assert session.went == f"#/course?lesson={next(iter(CHAPTERS))}"
    assert not is_asked(session)
    session.switch(session.people.add("Second").id)
    assert is_asked(session)


def test_someone_with_progress_is_not_asked(session):
    session.store.append(LOG, answer_line(RIGHT))
    assert not is_asked(session)


def test_ten_hands_outlast_reloads_count_once_and_choose_the_lesson(session, clock, tmp_path):
    TodayPage(session)
    page = start(session, {})
    for number in range(1, len(HANDS) + 1):
        session.settle()
        hand, best = page.bid.situation, page.bid.worked_out.hard
        if number == 4:  # another kernel, on another day
            clock.now += timedelta(hours=7)
            session = visit_in(tmp_path)
            assert "Finish your ten hands" in drawn(TodayPage(session), "today")
            page = start(session, {})
        assert page.bid.situation == hand
        assert f"Hand {number} of 10" in drawn(page)
        is_missed = page.placing.order[number - 1][0] in ("call-next", "loner")
        page.on_bid("pass" if is_missed else best.call)
        if page.bid.must_discard:
            page.on_discard(best.discard)
        session.settle()
        assert f"Hand {number} of 10" in drawn(start(session, {}))
        page.on_next()

    html = drawn(start(session, {}))
    assert "You got 8 of 10" in html
    assert "from 4 to 10 in ten" in html
    assert CHAPTERS["next"].title in html
    assert [a.source for a in session.shared(Journal).progress.fresh] == ["placement"] * 10
    assert starting_lesson(session) == "next"
    assert TodayPage(session).plan.step("lesson").task.params == {"lesson": "next"}

    page.on_again()
    assert "Hand 1 of 10" in drawn(page)
    assert starting_lesson(session) == "next"
