"""The "My table" setting: the company that a learner bids among, as they would describe it."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from tutor.web.store import Store

if TYPE_CHECKING:
    from tutor.ai import Table

KEY = "rules-table.v1"
_PRACTICE_KEY = "practice"  # its version 1 holds a switch for the club table


class Description(NamedTuple):
    name: str
    meaning: str


DESCRIPTIONS: dict[Table, Description] = {
    "any": Description(
        "Not sure",
        "Or it varies. A call counts as right if it is sound among bold players or ordinary ones.",
    ),
    "strong": Description(
        "Bold, experienced players",
        "Someone usually orders up, loners are common, and a deal is hardly ever thrown in.",
    ),
    "club": Description(
        "Ordinary club or online players",
        "People call with three fair trumps. The upcard is turned down on about two deals in five.",
    ),
    "timid": Description(
        "Cautious family players",
        "People wait for a sure thing, seldom go alone, and often all pass.",
    ),
}


def chosen(store: Store) -> Table:
    """The table that a person has set, or "any"."""
    if store.get(KEY) is None and _had_club_switch(store):
        store.set(KEY, "club")  # Now, because the practice page saves its switches without it.
    return next((table for table in DESCRIPTIONS if table == store.get(KEY)), "any")


def _had_club_switch(store: Store) -> bool:
    with suppress(ValueError, AttributeError):
        return json.loads(store.get(_PRACTICE_KEY) or "").get("club_table") is True
    return False
