"""The site's features. Each is a folder of `tutor` that may hold:

routes.toml            a table for each route: its `page`, imported when it is first opened, and
                       perhaps these:
                       menu    the menu entry that it comes under
                       link    how it is listed there and on the home page: see `Link`
                       tasks   what it offers to Today: see tutor/web/tasks.py
                       forget  called with the store of a person who is being removed
templates/, css/       a template's name starts with the folder's
templates/banner.html  drawn above every page
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

FEATURES = (
    "web",
    "welcome",
    "progress",
    "today",
    "practising",
    "analyser",
    "play",
    "recorded",
    "lessons",
    "course",
    "live",
    "kit",
)
PACKAGE = Path(__file__).parents[1]


class Link(NamedTuple):
    """A listed page. Ranks order the links and the menu, and an entry opens its first link."""

    rank: int
    route: str
    label: str
    about: str
    cards: str  # its picture; "-" is a card face down
    short: str = ""  # a part of the label, for a row of links that is too long for a phone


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
def menu() -> dict[str, list[Link]]:
    """The menu's entries, each with the pages that are listed under it."""
    entries: dict[str, list[Link]] = {}
    declared = _declared()
    for link in sorted(Link(route=r, **e["link"]) for r, e in declared.items() if "link" in e):
        entries.setdefault(declared[link.route]["menu"], []).append(link)
    return entries


def menu_entry(route: str) -> str | None:
    """The entry that a route comes under, if any. "teach/make" is under that of "teach"."""
    return _declared().get(route.split("/")[0], {}).get("menu")


ROUTES: dict[str, str] = {route: entry["page"] for route, entry in _declared().items()}
