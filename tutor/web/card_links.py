"""Where a card's verdict leads: to its rule's lesson and drill, and on to the end of the deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.game.positions import to_link
from tutor.web.features import ROUTES
from tutor.web.session import address

if TYPE_CHECKING:
    from tutor.coach.cards import CardAnalysis, CardIdea


def onward(idea: CardIdea | None, drill: bool = True) -> dict[str, str]:
    """Return addresses by label. Only Medium's rules have lessons and drills."""
    if idea is None or idea.lesson is None:
        return {}
    routes = {"Lesson": "course", "Drill this": "drill/cards" if drill else ""}
    return {text: address(to, idea=idea.key) for text, to in routes.items() if to in ROUTES}


def play_on(analysis: CardAnalysis, card: str | None, back: str) -> str:
    link = to_link(analysis.position)
    return address("drill/on", **link, table=analysis.table, cards=card, back=back)
