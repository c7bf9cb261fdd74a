"""`tutor.practice`. Every visit to the site waits for this module, so it imports little."""

from __future__ import annotations

import os
import pkgutil
import threading
from typing import TYPE_CHECKING

from tutor.web.features import ROUTES
from tutor.web.widget import TutorWidget

if TYPE_CHECKING:
    from tutor.game import Rules
    from tutor.kit.hands import Source


def practice(
    source: Source | None = None,
    *,
    topic: str | None = None,
    seat: int | None = None,
    round: int | None = None,
    rules: Rules | str | None = None,
    table: str | None = None,
    seed: int | str | None = None,
    record: bool = False,
) -> TutorWidget:
    """The practice table. With no arguments, the rest of the tutor is behind its navigation.

    With any, it is a quiz that never ends: a situation first, if one is given, and then hands
    dealt as the arguments say.
    """
    choices = (source, topic, seat, round, rules, table, seed)
    if any(choice is not None for choice in choices):
        from tutor.kit.quizzes import endless

        return endless(*choices, record)
    threading.Thread(target=_preload, daemon=True).start()
    return TutorWidget("practice")


def _preload() -> None:
    """Use the wait for the browser. A preheated kernel has time to load the engine as well."""
    pkgutil.resolve_name(ROUTES["practice"])
    if os.environ.get("VOILA_PREHEAT") == "True":
        pkgutil.resolve_name("tutor.ai:warm_up")()
