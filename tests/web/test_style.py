"""What is served must be legible on phones that know neither CSS nesting nor light-dark()."""

import re

import pytest
import tinycss2

from tutor.server.template import JUPYTER_DATA
from tutor.web import widget
from tutor.web.style import stylesheet

SHEETS = {
    "widget": widget._styles,
    "frame": lambda: next(JUPYTER_DATA.rglob("frame.css")).read_text(encoding="utf-8"),
}


def style_rules(css):
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield tinycss2.serialize(rule.prelude), tinycss2.serialize(rule.content)
        elif rule.lower_at_keyword in ("media", "container", "supports"):
            yield from style_rules(rule.content)


@pytest.mark.parametrize("name", SHEETS)
def test_rules_are_flat_and_colours_plain(name):
    rules = list(style_rules(SHEETS[name]()))
    assert len(rules) > 10
    assert [s for s, body in rules if "&" in s or "{" in body or "light-dark(" in body] == []


def test_no_rule_reaches_outside_the_root():
    for selectors, _ in style_rules(stylesheet()):
        while "(" in selectors:
            selectors = re.sub(r"\([^()]*\)", "", selectors)
        assert all(".et" in selector for selector in selectors.split(",")), selectors
