"""The script that patches the document, on its own."""

import random
from importlib.resources import files

import pytest


@pytest.fixture
def page(context):
    page = context.new_page()
    page.add_script_tag(path=str(files("tutor.web") / "static/morph.js"))
    return page


def show(page, html):
    return page.evaluate("html => (morph(document.body, html, 0), document.body.innerHTML)", html)


def tree(chance, ids, depth=3):
    parts = []
    for _ in range(chance.randrange(5) if depth else 0):
        tag = chance.choice(["div", "section", "span"])
        marks = chance.choice(["", ' class="a"', ' class="b"', ' title="t"'])
        if ids and chance.random() < 0.3:
            marks += f' id="{ids.pop(chance.randrange(len(ids)))}"'
        text = chance.choice(["", " ", "word", '<svg viewBox="0 0 1 1"><g></g></svg>'])
        parts.append(f"{text}<{tag}{marks}>{tree(chance, ids, depth - 1)}</{tag}>")
    return "".join(parts)


def test_any_drawing_becomes_any_other(page):
    chance = random.Random(0)
    drawings = [tree(chance, list("pqrstu")) for _ in range(2000)]
    wrong = page.evaluate(
        """drawings => drawings.filter((html) => {
            const wanted = Object.assign(document.createElement("body"), { innerHTML: html });
            morph(document.body, html, 0);
            return !document.body.isEqualNode(wanted);
        })""",
        drawings,
    )
    assert wrong == []


def test_an_element_stays_while_others_come_and_go_and_a_new_id_replaces_it(page):
    show(page, '<i id="a"></i><i id="b"></i><div class="side"></div>')
    page.evaluate("window.before = [...document.body.children]")
    show(page, '<div class="notice"></div><i id="b"></i><i id="c"></i><div class="side"></div>')
    kept = page.evaluate("[...document.body.children].map((child) => before.indexOf(child))")
    assert kept == [-1, 1, -1, 2]


def test_fields_follow_the_drawing_when_it_changes(page):
    html = (
        '<input value="{0}"><textarea>{0}</textarea><input type="checkbox" {1}>'
        "<details {2}></details>"
        "<select><option>1</option><option {3}>2</option><option>3</option></select>"
    )
    show(page, html.format("old", "checked", "", ""))
    page.locator("input").first.fill("typed")
    page.locator("textarea").fill("typed")
    page.locator("select").select_option("3")
    show(page, html.format("new", "", "open", "selected"))
    state = page.evaluate(
        """[...document.body.children]
            .map((el) => el.open ?? (el.type == "checkbox" ? el.checked : el.value))"""
    )
    assert state == ["new", "new", False, True, "2"]
