"""The verdict says what the analysis holds."""

import re
from html import unescape

import pytest

from tutor.coach import analyze, problems
from tutor.game import Rules, situation, words
from tutor.text import numbers
from tutor.web.outcomes import endings
from tutor.web.templating import environment

HOUSE = Rules(True, "dealer_left", True, True, True, 7)
VERDICT = environment.from_string(
    '{% from "macros/verdict.html" import verdict %}{{ verdict(a, call, discard) }}'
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
        grade = a.grade(chosen.call, chosen.discard)
        assert f"{words.GRADES[grade.label]} {grade.sentence}" in shown
        assert all(sentence in shown for sentence in a.why(chosen.call))
        assert f"Total{numbers.number(a.medium.total)}" in shown
        assert f"{numbers.signed(chosen.points)} ± {numbers.margin(chosen.error)}" in shown
        assert sum(endings(chosen.call, chosen.outcomes).values()) == pytest.approx(1)


def test_a_poor_discard_is_set_beside_the_others():
    a = analyze(situation("JH QH AS TC 9C", "9H", seat=4))
    shown = text(VERDICT.render(a=a, call="order", discard="JH"))
    assert re.search(r"discard costs .* J♥ [\d.]+ yours", shown)
    assert f"Why the discard matters {a.why('order', 'JH')[0]}" in shown
    assert "discard costs" not in VERDICT.render(a=a, call="order", discard=a.hard.discard)


def test_with_no_learner_the_verdict_gives_the_answer():
    html = analyze(situation("JS JC AS AH QH", "9C", round=2))._repr_html_()
    assert "<h2>Spades alone</h2>" in html
    assert re.findall("<dt>(.*?)</dt>", html) == ["Medium", "Hard"]
