"""Where a card's verdict leads: to the lesson that teaches its rule, and to the rule's drill."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.web.features import ROUTES
from tutor.web.session import address

if TYPE_CHECKING:
    from tutor.coach.cards import CardIdea

_LINKS = {"Drill this": "drill/cards"}


def onward(idea: CardIdea | None) -> dict[str, str]:
    """Return addresses by label. Only Medium's rules have lessons and drills."""
    if idea is None or idea.lesson is None:
        return {}
    return {
        text: address(route, idea=idea.key) for text, route in _LINKS.items() if route in ROUTES
    }
