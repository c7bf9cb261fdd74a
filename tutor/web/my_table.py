"""The "My table" setting: the company that a learner bids among, as they would describe it."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from tutor.web.store import Store

if TYPE_CHECKING:
    from tutor.ai import Table
    from tutor.web.page import Page

KEY = "rules-table.v1"
_PRACTICE_KEY = "practice"  # its version 1 holds a switch for the club table


class Description(NamedTuple):
    name: str
    meaning: str
    players: str  # as in "among ..."


DESCRIPTIONS: dict[Table, Description] = {
    "any": Description(
        "Not sure",
        "Or it varies. A call is right if it is sound among either of the next two.",
        "a mix of bold and club players",
    ),
    "strong": Description(
        "Bold, experienced players",
        "Someone usually orders up, loners are common, and a deal is hardly ever thrown in.",
        "bold players",
    ),
    "club": Description(
        "Ordinary club or online players",
        "Less bold: they pass thin hands, and turn down about two upcards in five.",
        "club players",
    ),
    "timid": Description(
        "A cautious family table",
        "Timid: they wait for a sure thing, turn down over half the upcards, and seldom go alone.",
        "timid players",
    ),
}


def chosen(store: Store) -> Table:
    """The table that a person has set, or "any"."""
    if store.get(KEY) is None and _had_club_switch(store):
        store.set(KEY, "club")  # Now, because the practice page saves its switches without it.
    return next((table for table in DESCRIPTIONS if table == store.get(KEY)), "any")


def in_force(page: Page) -> Table:
    """The table that a page judges at. One with rules of its own, such as a lesson, is not mine."""
    for holder in (page, getattr(page, "bid", None)):
        for table in DESCRIPTIONS:
            if table == getattr(holder, "table", None):
                return table
    return "any" if getattr(page, "rules", None) else page.session.table


def _had_club_switch(store: Store) -> bool:
    with suppress(ValueError, AttributeError):
        return json.loads(store.get(_PRACTICE_KEY) or "").get("club_table") is True
    return False
