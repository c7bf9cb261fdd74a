"""Learn Euchre bidding. Each public name loads on first use, so `import tutor` is instant."""

from importlib import import_module
from typing import Any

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
    "practice": "tutor.views.widget",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
