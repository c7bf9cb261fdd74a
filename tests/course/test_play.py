"""The lessons on card play."""

import re

import pytest
from markupsafe import escape

from tutor.coach.cards import PLAY_LESSONS, RULES_OF_PLAY
from tutor.course.book.facts import Played
from tutor.course.mastery import rules_to_check
from tutor.course.pages import course
from tutor.course.play_examples import PLAY_EXAMPLES
from tutor.course.syllabus import CHAPTERS
from tutor.progress.journal import Journal
from tutor.web import card_links
from tutor.web.memory import MemorySession
from tutor.web.templating import render


def drawing(page):
    return render(page.template, page=page)


def opened(session, key):
    page = course(session, {"lesson": key, "part": "check"})
    drawing(page)
    session.settle()
    return page


@pytest.mark.parametrize("idea", RULES_OF_PLAY, ids=lambda idea: idea.key)
def test_a_verdicts_link_lands_on_its_rule_which_offers_its_drill(idea):
    links = card_links.onward(idea)
    assert links["Lesson"] == f"#/course?idea={idea.key}"
    page = course(MemorySession(), {"idea": idea.key})
    (box,) = re.findall(r'class="course-idea sought".*?</div>', drawing(page), re.DOTALL)
    assert escape(idea.rule) in box
    assert f'href="{links["Drill this"]}"' in box


@pytest.mark.parametrize("key", PLAY_LESSONS)
def test_a_check_tries_each_of_its_rules_and_none_from_a_later_lesson(key):
    chapter = CHAPTERS[key]
    taught = {i.key for c in CHAPTERS.values() if c.number <= chapter.number for i in c.ideas}
    for seed in range(5):
        assert {idea.key for idea in chapter.ideas} <= set(rules_to_check(chapter, seed)) <= taught


def test_a_check_is_passed_with_one_miss_and_outlasts_a_reload():
    session = MemorySession()
    page = opened(session, "following")
    for number, right in enumerate((True, False, True, True, True, True)):
        assert "Check passed" not in drawing(page)
        page.on_next()
        if number == 1:
            view, page = page.asked.view, opened(session, "following")
            assert page.asked.view == view
        page.on_card(page.asked.worked_out.groups[0 if right else -1][0])
    assert "Check passed" in drawing(page)
    progress = session.shared(Journal).progress
    assert (progress.checks, len(progress), len(progress.cards)) == ({"following"}, 0, 6)


@pytest.mark.parametrize(
    ("rule", "card", "misses"),
    [("lead-short", "AS", "KC"), ("lead-winner", "KC", "9D"), ("lead-winner", "AS", "AS")],
)
def test_an_example_that_the_engine_does_not_bear_out_is_refused(rule, card, misses):
    with pytest.raises(ValueError, match="the engine disagrees"):
        Played(PLAY_EXAMPLES["opening-lead"]["An ace"], rule, card, misses)
