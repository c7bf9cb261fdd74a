"""The verdict says what the analysis holds."""

import re
from html import unescape
from itertools import islice
from urllib.parse import parse_qsl

import pytest

from tutor.coach import analyze, problems
from tutor.coach.phrases import players_of
from tutor.game import Rules, situation, words
from tutor.game.fields import to_link
from tutor.text import numbers
from tutor.web.memory import MemorySession
from tutor.web.outcomes import endings
from tutor.web.show_me import ShowMe
from tutor.web.templating import environment, render
from tutor.web.verdict import advice

HOUSE = Rules(True, "dealer_left", True, True, True, 7)
VERDICT = environment.from_string(
    '{% from "macros/verdict.html" import verdict %}'
    "{{ verdict(a, call, discard, back=back|default(none)) }}"
)


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).replace("\ufe0e", "").split())


@pytest.mark.parametrize("position", range(8))
def test_every_call_in_every_position_gets_its_grade_and_all_the_figures(position):
    rules = HOUSE if position % 2 else Rules()
    stream = problems(position, rules, seat=position % 4 + 1, round=position // 4 + 1, score=None)
    a = analyze(next(stream).situation)
    for chosen in a.hard.options:
        shown = text(VERDICT.render(a=a, call=chosen.call, discard=chosen.discard))
        plain = shown.partition("All the figures")[0]
        grade, told = a.grade(chosen.call, chosen.discard), a.explain(chosen.call, chosen.discard)
        assert plain.startswith(f"{words.GRADE_MARKS[grade.label]} {words.GRADES[grade.label]}")
        assert f"{told.heading} {told.sentences[0]}" in plain
        assert len(f"{told.heading} {told.sentences[0]}") <= 330  # what a small phone holds
        assert all(
            each in plain for each in (told.rule, told.count_note, *a.notes_on(told)) if each
        )
        assert not re.search(r"\d%|\d\.\d", plain)
        assert all(sentence in shown for sentence in told.sentences)
        assert not grade.is_miss or grade.sentence in shown
        assert f"Total{numbers.number(a.medium.alone_total)} alone at 4" in shown
        assert f"Total{numbers.number(a.medium.total)}" in shown
        assert f"{numbers.signed(chosen.points)} ± {numbers.margin(chosen.error)}" in shown
        assert sum(endings(chosen.call, chosen.outcomes).values()) == pytest.approx(1)


def test_a_poor_discard_is_set_beside_the_others():
    a = analyze(situation("JH QH AS TC 9C", "9H", seat=4))
    shown = text(VERDICT.render(a=a, call="order", discard="JH"))
    assert re.search(r"discard costs .* J♥ [\d.]+ yours", shown)
    assert f"Keep your trumps. {a.why('order', 'JH')[0]}" in shown
    assert "discard costs" not in VERDICT.render(a=a, call="order", discard=a.hard.discard)


def test_with_no_learner_the_verdict_gives_the_answer():
    html = analyze(situation("JS JC AS AH QH", "9C", round=2))._repr_html_()
    assert "<h2>Spades alone</h2>" in html
    assert re.findall("<dt>(.*?)</dt>", html) == ["Medium", "Hard"]
    assert 'href="#/' not in html


def test_where_the_tables_part_each_has_its_figures():
    found = (analyze(problem.situation) for problem in islice(problems(1, Rules()), 60))
    a = next(a for a in found if a.table_note)
    plain, _, figures = text(VERDICT.render(a=a, call="pass", discard=None)).partition("All the")
    assert a.table_note in plain
    for name, there in a.hard.tables.items():
        if (grade := a.grade(there.call)).table != "any":
            assert grade.table == name
            assert advice(a, there.call) == f"That is sound among {players_of(name)} players."
    assert "Among bold players" in figures and "Among club players" in figures


def test_show_me_steps_through_each_deal_under_either_call_and_leads_back():
    a = analyze(situation("JH QH AS TC 9C", "9H", seat=4), seed=7, table="club")
    html = VERDICT.render(a=a, call="pass", discard=None, back="#/practice?seat=4&x=1")
    links = {name: unescape(to) for to, name in re.findall(r'href="(.*?)">([\w ]+)', html)}
    assert links["Drill this"] == f"#/drill?idea={a.explain('pass').idea.key}"
    page = ShowMe(MemorySession(), dict(parse_qsl(links["Show me"].partition("?")[2])))
    page.session.settle()
    assert page.examples == a.examples("pass")
    assert page.back == "#/practice?seat=4&x=1"
    for number, example in enumerate(page.examples):
        assert example.caption in text(render(page.template, page=page))
        for side, deal, said in (
            ("better", example.better, "You picked up"),
            ("worse", example.worse, "You passed"),
        ):
            page.on_follow(f"{number} {side}")
            assert page.replay.news.startswith(said)
            page.on_step("last")
            assert page.replay.deal == deal


def test_show_me_leads_nowhere_outside_the_tutor():
    link = to_link(situation("JH QH AS TC 9C", "9H"))
    assert ShowMe(MemorySession(), link | {"back": "javascript:alert(1)"}).back == "#/"
    with pytest.raises(ValueError, match="seed"):
        ShowMe(MemorySession(), link | {"seed": "x"})
