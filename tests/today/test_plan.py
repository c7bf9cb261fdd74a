"""What Today offers, and when that may change."""

from datetime import timedelta

import pytest

from support.answers import TIMID, many_lines
from support.games import random_game
from tutor.course.pages import course
from tutor.course.syllabus import CHAPTERS
from tutor.game import STANDARD, Game
from tutor.game.record import Record
from tutor.play import daily
from tutor.play.pages.kept import KeptGames
from tutor.practising.drill import DrillPage
from tutor.practising.menu import DrillMenu
from tutor.progress.entries import answer_line
from tutor.progress.journal import LOG, Journal
from tutor.progress.start import start_at
from tutor.today.page import TodayPage
from tutor.today.plan import KEY, Planner
from tutor.today.start import start
from tutor.web.templating import render

FIRST, SECOND, *_ = CHAPTERS


def drawn(page, route="today"):
    return render("layout.html", page=page, route=route, nav=True)


def steps(session):
    return {step.kind: step for step in TodayPage(session).plan.steps}


def keep(session, clock, answer):
    session.store.append(LOG, answer_line(answer._replace(time=int(clock.now.timestamp()))))


def test_a_newcomer_learns_what_a_trick_is_before_being_sent_to_a_game(session, clock):
    assert [step.task.params for step in steps(session).values()] == [
        {"lesson": FIRST},
        {"lesson": SECOND},
    ]
    clock.now += timedelta(days=1)
    assert list(steps(session)) == ["lesson", "first-deal"]
    for key in (FIRST, SECOND):
        session.shared(Journal).pass_check(key)
    assert "Go on with the course" in drawn(TodayPage(session))
    clock.now += timedelta(days=1)
    assert list(steps(session)) == ["lesson", "daily"]


def test_a_new_place_to_start_changes_the_game_too(session):
    assert "first-deal" in steps(session)
    start_at(session, "seats")
    session.shared(Planner).renew()
    assert list(steps(session)) == ["lesson", "daily"]
    start(session, {"new": "1"})
    assert list(steps(session)) == ["lesson", "first-deal"]


def test_a_check_or_a_game_under_way_is_carried_on(session):
    start_at(session, FIRST)
    assert "Carry on" not in drawn(TodayPage(session))
    course(session, {"lesson": FIRST}).on_next()
    assert drawn(TodayPage(session)).count("Carry on") == 1
    session.shared(KeptGames).save(daily.slot(daily.today())).store(Record(Game.start(1)))
    assert drawn(TodayPage(session)).count("Carry on") == 2


def test_the_days_end_offers_a_miss_as_soon_as_the_drills_do(session, clock):
    page = TodayPage(session)
    for kind in steps(session):
        page.on_skip(kind)
    keep(session, clock, TIMID)
    for minutes, is_due in ((4, False), (1, True)):
        clock.now += timedelta(minutes=minutes)
        for shown in (TodayPage(session), DrillMenu(session)):
            assert ("Repeat 1 hand" in drawn(shown)) == is_due


def test_a_day_comes_to_an_end_and_the_next_goes_on(session, clock):
    start_at(session, FIRST)
    assert list(steps(session)) == ["lesson", "daily"]
    assert "2 steps,\nabout 10 minutes" in drawn(TodayPage(session))
    lesson = course(session, steps(session)["lesson"].task.params)
    assert "Back to Today" in drawn(lesson, "course")
    assert "Back to Today" not in drawn(course(session, {"lesson": SECOND}), "course")

    session.shared(Journal).pass_check(FIRST)
    assert "Done:" in drawn(lesson, "course")
    assert [step.is_done for step in steps(session).values()] == [True, False]
    assert "That’s all" not in drawn(TodayPage(session))

    game = Record(random_game(1, STANDARD))
    session.shared(KeptGames).save(daily.slot(daily.today())).store(game)
    assert "That’s all for today" in drawn(TodayPage(session))
    assert steps(session)["lesson"].task.params == {"lesson": FIRST}

    clock.now += timedelta(days=1)
    assert steps(session)["lesson"].task.params == {"lesson": SECOND}


@pytest.mark.parametrize(("offset", "hours_left"), [(0, 12), (-480, 20), (660, 1)])
def test_the_plan_holds_until_the_learners_own_midnight(session, clock, offset, hours_left):
    session.utc_offset = offset
    page = TodayPage(session)
    keep(session, clock, TIMID)
    clock.now += timedelta(hours=hours_left, minutes=-1)
    assert "repeats" not in steps(session)
    clock.now += timedelta(minutes=1)
    session.wait(30)
    assert page.plan.step("repeats").task.hands == 1


def test_a_tick_stays_when_the_hand_falls_due_again(session, clock):
    keep(session, clock, TIMID)
    clock.now += timedelta(hours=1)
    assert steps(session)["repeats"].is_open
    keep(session, clock, TIMID._replace(source="repeat"))
    assert steps(session)["repeats"].is_done
    clock.now += timedelta(hours=1)
    assert steps(session)["repeats"].is_done


def test_a_backlog_is_capped_and_lessons_take_turns_with_the_weakest_idea(session, clock):
    session.store.append(LOG, *many_lines(200))
    days = []
    for _ in range(4):
        days.append(steps(session))
        clock.now += timedelta(days=1)
    assert [list(day)[1] for day in days] == ["idea", "card-rule", "lesson", "idea"]
    assert days[0]["repeats"].task.hands == 5
    assert all(sum(step.task.minutes for step in day.values()) <= 12 for day in days)


def test_a_skipped_step_can_be_put_back(session):
    start_at(session, FIRST)
    page = TodayPage(session)
    page.on_skip("lesson")
    page.on_skip("daily")
    assert "That’s all for today" in drawn(TodayPage(session))
    page.on_restore("daily")
    assert [step.kind for step in TodayPage(session).plan.open_steps] == ["daily"]


@pytest.mark.parametrize("text", ["", "[]", '{"version": 1}', '{"version": 2}', "\x00"])
def test_a_plan_that_cannot_be_read_is_made_again(session, text):
    session.store.set(KEY, text)
    assert list(steps(session)) == ["lesson", "first-deal"]


def test_finishing_each_drill_ticks_it_and_leads_back(session, clock):
    session.store.append(LOG, *many_lines(200))
    for kind in ("idea", "repeats"):
        clock.now += timedelta(minutes=1)
        assert steps(session)[kind].is_open
        session.went = None
        page = DrillPage(session, steps(session)[kind].task.params)
        while not session.went:
            session.settle()
            clock.now += timedelta(seconds=10)
            page.on_bid("pass")
            session.settle()
            page.on_next()
        assert session.went == "#/today"
        assert steps(session)[kind].is_done
