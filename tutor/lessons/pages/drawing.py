"""What the teacher's pages draw with."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from tutor.game import Call
    from tutor.lessons.pages.settling import Settling, Step


def notes(markdown: str) -> Markup:
    """A teacher's notes as HTML. Tags, links and pictures in them stay text.

    >>> notes("## Aim\\n**Count** <b>first</b>")
    Markup('<h3>Aim</h3>\\n<p><strong>Count</strong> &lt;b&gt;first&lt;/b&gt;</p>\\n')
    """
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable(["emphasis", "escape", "heading", "list", "newline"])
    tokens = parser.parse(markdown)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"
    return Markup(parser.renderer.render(tokens, parser.options, {}))


class SettlingChart:
    """Where the parts of a `Settling` go, in a picture 640 by 330. Deals are on a log scale."""

    left, right, top, bottom = 58, 628, 10, 282

    def __init__(self, state: Settling) -> None:
        self._margin = state.margin
        first, last = ([state.steps[end][call] for call in state.calls] for end in (0, -1))
        self._deals = first[0].deals * 0.8, last[0].deals
        # Room for every line, to the half point, so that the scale seldom moves between samples.
        steps = (step for run in (state.steps, *state.earlier) for step in run)
        points = [step[call].points for step in steps for call in state.calls]
        points += [round(option.points * 2) / 2 + room for option in last for room in (-1, 1)]
        self._points = math.floor(min(points) * 2) / 2, math.ceil(max(points) * 2) / 2

    @property
    def deal_ticks(self) -> dict[int, float]:
        fewest, most = self._deals
        return {10**n: self.x(10**n) for n in range(7) if fewest <= 10**n <= most}

    @property
    def point_ticks(self) -> dict[float, float]:
        low, high = self._points
        return {n / 2: self.y(n / 2) for n in range(int(low * 2), int(high * 2) + 1)}

    def x(self, deals: int) -> float:
        fewest, most = self._deals
        share = math.log(deals / fewest) / math.log(most / fewest)
        return round(self.left + share * (self.right - self.left), 1)

    def y(self, points: float) -> float:
        low, high = self._points
        share = min(max((high - points) / (high - low), 0), 1)
        return round(self.top + share * (self.bottom - self.top), 1)

    def line(self, steps: Iterable[Step], call: Call, errors: float = 0) -> str:
        """One call's estimates, moved by some standard errors, as an SVG list of points."""
        options = (step[call] for step in steps)
        return " ".join(f"{self.x(o.deals)},{self.y(o.points + errors * o.error)}" for o in options)

    def band(self, steps: Sequence[Step], call: Call) -> str:
        upper = self.line(steps, call, self._margin)
        return f"{upper} {self.line(steps[::-1], call, -self._margin)}"
