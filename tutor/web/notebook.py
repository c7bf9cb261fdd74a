"""Hands, situations and analyses as notebook output. Each carries the styles that it needs."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, cast

from tutor.game import Hand, Situation, Suit
from tutor.web.style import stylesheet
from tutor.web.templating import render

if TYPE_CHECKING:
    from tutor.coach import Analysis

# Not the app's root: these few files would override its pages' rules in the same notebook.
_ROOT = "et-output"


def html_of(value: object) -> str:
    """The picture of any `Drawn` value."""
    if isinstance(value, Hand):
        return hand_html(value)
    if isinstance(value, Situation):
        return situation_html(value)
    return analysis_html(cast("Analysis", value))


def hand_html(hand: Hand, trump: Suit | None = None) -> str:
    return _output(render("notebook.html", cards=hand, trump=trump))


def situation_html(situation: Situation) -> str:
    return _output(render("notebook.html", situation=situation), "table")


def analysis_html(analysis: Analysis) -> str:
    html = render("notebook.html", situation=analysis.situation, analysis=analysis)
    return _output(html, "table", "verdict")


def _output(html: str, *files: str) -> str:
    faces = sorted(set(re.findall(r"face-(\w\w)", html)))
    css = stylesheet(("tokens", "base", "cards", *files, "notebook"), faces, _ROOT)
    return f'<style>{css}</style><div class="{_ROOT}">{html}</div>'
