"""Learn Euchre bidding. Each public name loads on first use, so `import tutor` is instant."""

from importlib import import_module
from typing import TYPE_CHECKING

from tutor.drawn import Drawn

if TYPE_CHECKING:
    from tutor.ai import player as player
    from tutor.coach import analyze as analyze
    from tutor.coach.batch import analyze_many as analyze_many
    from tutor.coach.review import review as review
    from tutor.game import Call as Call
    from tutor.game import Card as Card
    from tutor.game import Deal as Deal
    from tutor.game import Game as Game
    from tutor.game import Hand as Hand
    from tutor.game import Rules as Rules
    from tutor.game import situation as situation
    from tutor.game.record import Record as Record
    from tutor.practising.widgets import practice as practice
    from tutor.progress import read_progress as read_progress

_HOMES = {
    "Call": "tutor.game",
    "Card": "tutor.game",
    "Deal": "tutor.game",
    "Game": "tutor.game",
    "Hand": "tutor.game",
    "Record": "tutor.game.record",
    "Rules": "tutor.game",
    "situation": "tutor.game",
    "player": "tutor.ai",
    "read_progress": "tutor.progress",
    "review": "tutor.coach.review",
    "analyze": "tutor.coach",
    "analyze_many": "tutor.coach.batch",
    "practice": "tutor.practising.widgets",
}

Drawn.draw = lambda value: import_module("tutor.web.notebook").html_of(value)

if not TYPE_CHECKING:  # A type checker then knows each name's type, and that there are no others.
    __all__ = list(_HOMES)

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'tutor' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
