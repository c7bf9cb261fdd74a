"""The site's features. Each is a folder of `tutor` that may hold:

routes.toml            a table for each route: its `page`, imported when it is first opened, and
                       perhaps `first` or `more` (its rank and label in that part of the menu)
                       and `forget` (called with the store of a person who is being removed)
templates/, css/       a template's name starts with the folder's
templates/banner.html  drawn above every page
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

FEATURES = (
    "web",
    "welcome",
    "progress",
    "practising",
    "analyser",
    "play",
    "lessons",
    "course",
    "live",
)
PACKAGE = Path(__file__).parents[1]


def in_features(pattern: str) -> list[Path]:
    """Every feature's files that match a pattern, in the order of the features."""
    return [path for name in FEATURES for path in sorted((PACKAGE / name).glob(pattern))]


@cache
def _declared() -> dict[str, dict[str, Any]]:
    tables = (tomllib.loads(path.read_text("utf-8")) for path in in_features("routes.toml"))
    return {route: entry for table in tables for route, entry in table.items()}


def hooks(name: str) -> list[str]:
    """The functions that features give under a name, each as "module:function"."""
    return [entry[name] for entry in _declared().values() if name in entry]


@cache
def menu(part: str) -> dict[str, str]:
    """The labels of one part of the menu, by route."""
    entries = {route: entry[part] for route, entry in _declared().items() if part in entry}
    return {route: label for route, (_, label) in sorted(entries.items(), key=lambda e: e[1])}


ROUTES: dict[str, str] = {route: entry["page"] for route, entry in _declared().items()}
