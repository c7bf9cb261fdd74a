import re

import pytest
from markupsafe import escape

from tutor.coach.ideas import IDEAS
from tutor.course.pages import course
from tutor.course.syllabus import CHAPTERS, next_lesson
from tutor.game import Card, Rules
from tutor.lessons import verdict
from tutor.progress.journal import Journal
from tutor.web.controls import offered
from tutor.web.memory import MemorySession
from tutor.web.templating import render


def lesson(key, session=None, **params):
    return course(session or MemorySession(), {"lesson": key, **params})


def drawing(page):
    return render(page.template, page=page)


def demo_buttons(page):
    return [c.value for c in offered(drawing(page)) if c.act in ("demo", "settle")]


def answer(page, right=True):
    page.on_next()
    page.session.settle()
    item = page.item
    if page.chapter.topics:
        option = verdict(item).hard.ranked[0 if right else -1]
        page.on_bid(option.call)
        if option.discard:
            page.on_discard(option.discard)
        page.session.settle()
    else:
        page.on_choose(next(c for c in item.choices or item.cards if (c == item.answer) == right))
    return drawing(page)


@pytest.mark.parametrize("key", CHAPTERS)
def test_a_lesson_shows_its_text_at_once_and_its_demo_responds(key):
    page = lesson(key)
    assert "Check yourself" in drawing(page)
    page = lesson(key, part="demo")
    page.session.settle()
    seen = {drawing(page)}
    for value in demo_buttons(page):
        if value in demo_buttons(page):
            page.on_demo(value)
            page.session.settle()
            seen.add(drawing(page))
    assert len(seen) > 1


def test_the_deal_can_be_played_to_its_score():
    page = lesson("tricks")
    while (value := demo_buttons(page)[0]) != "again":
        page.on_demo(value)
    assert len(page.demo.deal.tricks) == 5
    assert "to you</b>" in drawing(page)


@pytest.mark.parametrize("key", ["tricks", "dealer", "evening"])
def test_one_miss_passes_and_two_do_not(key):
    page = lesson(key)
    answer(page, right=False)
    assert "Start again" in answer(page, right=False)
    for right in (True, False, True, True, True):
        assert "Check passed" not in answer(page, right)
    assert not page.journal.checks
    assert "Check passed" in answer(page)
    assert f"1 of {len(CHAPTERS)} checks passed" in drawing(course(page.session, {}))
    assert len(page.session.shared(Journal).progress) == (8 if key == "dealer" else 0)


def test_a_close_call_is_no_miss(monkeypatch):
    page = lesson("counting")
    page.on_next()
    page.session.settle()
    monkeypatch.setattr("tutor.coach.options.label_for", lambda loss, error: "close")
    page.on_bid(page.bid.worked_out.hard.ranked[-1].call)
    assert (page.bid.grade.label, page.marks) == ("close", [True])


def test_a_check_begun_before_its_hands_are_dealt_waits_for_them():
    session = MemorySession()
    session.rules = Rules(joker=True)
    page = lesson("counting", session)
    page.on_next()
    page.on_next()
    assert "Dealing…" in drawing(page)
    session.settle()
    assert (page.number, page.bid.situation.rules) == (1, Rules())


@pytest.mark.parametrize("idea", IDEAS.values(), ids=IDEAS)
def test_an_ideas_address_opens_its_rule_and_offers_its_drill(idea):
    page = course(MemorySession(), {"idea": idea.key})
    (box,) = re.findall(r'class="course-idea sought".*?</div>', drawing(page), re.DOTALL)
    assert escape(idea.rule) in box
    assert f'href="#/drill?idea={idea.key}"' in box


def test_each_lesson_says_what_comes_next():
    for chapter in CHAPTERS.values():
        ending = drawing(lesson(chapter.key, part="check")).partition("What comes next")[2]
        assert (f"lesson={chapter.next.key}" if chapter.next else "last lesson") in ending
        assert "#/today" in ending


def test_the_next_lesson_is_the_first_not_passed():
    assert next_lesson({"bowers", "counting"}).key == "tricks"
    assert next_lesson({"counting"}, start="counting").key == "dealer"
    assert next_lesson(CHAPTERS) is None


def test_an_unknown_lesson_is_refused():
    with pytest.raises(ValueError, match="no lesson '99'"):
        lesson("99")


@pytest.mark.parametrize(("lesson", "has_drill"), [("1", False), ("2", False), ("3", True)])
def test_a_lesson_offers_a_drill_only_once_bidding_is_taught(lesson, has_drill):
    page = course(MemorySession(), {"lesson": lesson})
    assert ("#/drill" in render(page.template, page=page)) == has_drill


def test_a_missed_question_says_what_was_chosen():
    page = course(MemorySession(), {"lesson": "bowers"})
    page.on_next()
    for _ in range(2):
        item = page.item
        wrong = next(str(c) for c in item.choices or item.cards if c != item.answer)
        page.on_choose(wrong)
        said = render(page.template, page=page).partition("You chose ")[2].partition("</p>")[0]
        assert (wrong if item.choices else Card(wrong).name) in said
        page.on_next()
