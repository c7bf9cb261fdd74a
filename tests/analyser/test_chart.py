from itertools import cycle

import pytest

from tutor.ai.tables import TABLES
from tutor.analyser.chart import Chart
from tutor.coach.briefs import Brief, briefs
from tutor.coach.chart import ladder
from tutor.game import Call, Hand, Rules
from tutor.game.rules import EVERY_HOUSE
from tutor.web.memory import MemorySession
from tutor.web.templating import render

RENEW = "Hard has changed: run `python -m tutor.coach.chart`"


@pytest.fixture(autouse=True)
def _no_chart_kept(monkeypatch, tmp_path):
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path))


def opened(rules, table="any"):
    session = MemorySession()
    session.rules, session.table = rules, table
    return Chart(session)


def test_the_standard_chart_ships_and_is_what_hard_answers_today():
    page = opened(Rules())
    assert page.is_ready, RENEW
    close = [s for s in page.situations if page.answers[s].close]
    sample = [*page.situations[::60], *close[::6]]
    assert briefs(sample) == {s: page.answers[s] for s in sample}, RENEW


@pytest.mark.parametrize(("rules", "table"), list(zip(EVERY_HOUSE[1::5], cycle(TABLES))), ids=str)
def test_charts_for_house_rules_and_other_tables_ship_too(rules, table):
    page = opened(rules, table)
    assert page.is_ready, RENEW
    sample = page.situations[rules.house :: 90]
    assert briefs(sample, table) == {s: page.answers[s] for s in sample}, RENEW


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(ladder, "_HOLDINGS", ("JK JH JD AH",))
    return Rules(joker=True, stick_the_dealer=True, partner_orders_alone=True)


def test_other_rules_are_worked_out_once(small, tmp_path):
    page = opened(small)
    assert "<progress" in render(page.template, page=page)
    page.session.settle()
    assert page.is_ready
    assert all(answer.call in s.legal_calls() for s, answer in page.answers.items())
    assert {s.rules for s in page.answers} == {small}
    html = render(page.template, page=page)
    assert "stuck" in html
    assert "only alone" in html
    assert opened(small).answers == page.answers
    assert not opened(Rules(joker=True)).is_ready

    (kept,) = tmp_path.glob("charts/*")
    kept.write_bytes(kept.read_bytes()[:-7])
    page = opened(small)
    assert not page.is_ready and kept.name in render(page.template, page=page)
    page.session.settle()
    assert opened(small).is_ready


def test_each_table_has_a_chart_of_its_own(small):
    page = opened(small, "timid")
    page.session.settle()
    assert page.answers == briefs(page.situations, "timid") != briefs(page.situations, "strong")
    assert "among timid players" in render(page.template, page=page)
    assert opened(small, "timid").is_ready and not opened(small).is_ready
    page.on_open("0")
    assert page.session.went.endswith("table=timid")


def test_a_chart_that_cannot_be_kept_says_so(small, tmp_path):
    (tmp_path / "charts").touch()
    page = opened(small)
    page.session.settle()
    assert page.is_ready and "cannot be written" in render(page.template, page=page)


def test_a_close_call_is_never_named_as_the_weakest_hand():
    part = ladder.parts(Rules())[0]
    answers = dict.fromkeys(part.situations(), Brief(Call.PASS))
    doubtful, clear, lone = part.rows[Hand("JH QH TH")][1]
    answers[doubtful] = Brief(Call.ORDER, (Call.PASS,))
    answers[clear] = Brief(Call.ORDER_ALONE, (Call.ORDER,))
    answers[lone] = Brief(Call.ORDER_ALONE)
    assert part.weakest(answers, 1, alone=False) == [clear]
    assert part.weakest(answers, 1, alone=True) == [lone]
