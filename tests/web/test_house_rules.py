from dataclasses import fields

import pytest

from tutor.game import Rules
from tutor.web.house_rules import HOUSE_RULES, HouseRules
from tutor.web.memory import MemorySession
from tutor.web.templating import render
from tutor.welcome.pages import Basics


def drawn(page):
    return render("layout.html", page=page, route="", nav=True)


def test_the_panel_has_every_house_rule():
    assert {*HOUSE_RULES, "target"} == {field.name for field in fields(Rules)}


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_switch_is_remembered_and_shown_on_other_pages(name):
    session = MemorySession()
    standard = drawn(Basics(session))
    HouseRules(session).on_flip(name)
    assert session.rules == Rules(**{name: HOUSE_RULES[name].on})
    bar, primer = drawn(Basics(session)).split("<main")
    assert f"house rules: {HOUSE_RULES[name].label}".lower() in bar.lower()
    assert primer not in standard
    HouseRules(session).on_flip(name)
    assert session.rules == Rules()


def test_the_length_of_the_game_is_checked_and_can_be_reset():
    page = HouseRules(MemorySession())
    page.on_target("7")
    with pytest.raises(ValueError, match="5 to 15"):
        page.on_target("99")
    assert page.session.rules.target == 7
    page.on_reset()
    assert page.session.rules == Rules()
