"""Asking for a card, and the verdict on it."""

import re
from html import unescape

import pytest

import tutor
from tutor.game import words
from tutor.refusal import Refusal
from tutor.web.card import CardPage, CardQuestion
from tutor.web.controls import offered
from tutor.web.memory import MemorySession
from tutor.web.templating import environment

LEAD = tutor.position("JH JD AH KS QS", "9H", seat=1, bids="order")
FOLLOW = tutor.position("JS 9C KH QH TS", "QC", 2, "p p order", "AH QH 9H TH TD")
DISCARD = tutor.position("JH QH AS TC 9C", "9H", seat=4, bids="p p p order")
ASKING = environment.from_string(
    '{% from "macros/card.html" import card_table, card_verdict %}{{ card_table(asked) }}'
    "{% if asked.grade %}{{ card_verdict(asked.analysis, asked.card) }}{% endif %}"
)


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).replace("\ufe0e", "").split())


@pytest.mark.parametrize("position", [LEAD, FOLLOW, DISCARD])
def test_each_card_gets_its_grade_and_reason_and_nothing_shows_before(position):
    view = position.view()
    for card in view.legal_actions():
        page = CardPage(MemorySession())
        page.ask_card(CardQuestion(view))
        before = ASKING.render(asked=page.asked)
        page.session.settle()
        assert ASKING.render(asked=page.asked) == before
        assert {control.value for control in offered(before)} == set(view.legal_actions())
        page.on_card(card)
        a, html = page.asked.analysis, ASKING.render(asked=page.asked)
        plain, _, figures = text(html).partition("Every card")
        told = a.explain(card)
        assert f"{words.GRADES[a.grade(card).label]} " in plain
        assert f"{told.heading} {told.sentences[0]}" in plain
        assert all(sentence in plain for sentence in (*told.sentences, told.rule or ""))
        assert all(" = ".join(c.label for c in group) in figures for group in a.groups)
        assert not offered(html)


def test_an_illegal_card_is_refused_and_an_answer_stands():
    page = CardPage(MemorySession())
    page.ask_card(CardQuestion(LEAD.view()))
    with pytest.raises(Refusal, match="does not hold"):
        page.on_card("9C")
    page.on_card("KS")
    page.on_card("JH")
    assert "Hard is thinking" in ASKING.render(asked=page.asked)
    page.session.settle()
    assert page.asked.grade.action == "KS"


def test_an_analysis_draws_itself_as_the_answer():
    a = tutor.analyze(LEAD)
    assert "QS = KS" in str(a) and a.why()[0] in str(a)
    assert f"Lead the {a.hard.best.label}" in text(a._repr_html_())
