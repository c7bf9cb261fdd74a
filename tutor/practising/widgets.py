"""The practice table in a notebook."""

import os
import pkgutil
import sys
import threading

from tutor.web.features import ROUTES
from tutor.web.widget import TutorWidget


def practice() -> TutorWidget:
    """The practice table, with the rest of the tutor behind its navigation."""
    # A click should not queue for long behind background work, at each of its turns at the GIL.
    sys.setswitchinterval(0.001)
    threading.Thread(target=_preload, daemon=True).start()
    return TutorWidget("practice")


def _preload() -> None:
    """Use the wait for the browser. A preheated kernel has time to load the engine as well."""
    pkgutil.resolve_name(ROUTES["practice"])
    if os.environ.get("VOILA_PREHEAT") == "True":
        pkgutil.resolve_name("tutor.ai:warm_up")()
