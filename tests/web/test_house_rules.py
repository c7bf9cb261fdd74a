from dataclasses import fields, replace

import pytest

from tutor.ai import TABLES
from tutor.game import Rules, situation
from tutor.game.fields import read_situation
from tutor.refusal import Refusal
from tutor.web.bid import Bid
from tutor.web.house_rules import HOUSE_RULES, HouseRules
from tutor.web.memory import MemorySession
from tutor.web.my_table import DESCRIPTIONS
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


def bar(page):
    return drawn(page).split("<main")[0]


def test_my_table_is_remembered_and_shown_where_it_holds():
    session = MemorySession()
    assert (*DESCRIPTIONS,) == TABLES
    assert session.table == "any" and "among" not in bar(Basics(session))
    HouseRules(session).on_table("timid")
    assert session.table == "timid" and "among timid players" in bar(Basics(session))
    with pytest.raises(Refusal, match="kitchen"):
        HouseRules(session).on_table("kitchen")
    HouseRules(session).on_reset()
    assert session.table == "timid"


def test_a_page_with_its_own_bid_or_rules_does_not_claim_my_table():
    page = Basics(MemorySession())
    page.session.table, page.rules = "timid", Rules()
    assert "among" not in bar(page)
    page.bid = Bid(situation("JH AH 9H KS 9C", "TH"), table="club")
    assert "among club players" in bar(page)


@pytest.mark.parametrize(
    ("switches", "table"),
    [
        ('{"version": 1, "true_random": false, "club_table": true}', "club"),
        ('{"version": 1, "club_table": false}', "any"),
        ("[1]", "any"),
        ("{", "any"),
    ],
)
def test_the_club_switch_becomes_my_table_once(switches, table):
    session = MemorySession()
    session.store.set("practice", switches)
    assert session.table == table
    session.store.set("practice", "{}")
    assert session.table == table
    session.store.set("practice", switches)
    session.table = "any"
    assert session.table == "any"


def test_tournament_is_one_tap_and_a_name():
    wanted = Rules(stick_the_dealer=True, loner_lead="dealer_left")
    page = HouseRules(MemorySession())
    page.on_flip("joker")
    page.on_tournament()
    assert page.session.rules == wanted == Rules.from_text("Tournament rules")
    assert Rules.from_text("tournament, to 11") == replace(wanted, target=11)
    for said in ("tournament", "tournament rules", "rules: tournament", "playing tournament rules"):
        assert read_situation({"hand": f"JH AH 9H KS 9C, TH up, seat 1, {said}"}).rules == wanted
    for told in ("In a tournament: {}", "Tournament last night. {}", "{}, at a tournament"):
        assert (
            read_situation({"hand": told.format("JH AH 9H KS 9C, TH up, seat 1")}).rules == Rules()
        )
