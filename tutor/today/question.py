"""Whether to ask "Are you new to Euchre?". The first paint waits for this, so it parses nothing."""

from tutor.progress.journal import LOG, UNGRADED_KEY
from tutor.web.session import Session

KEY = "progress-welcomed.v1"


def should_ask(session: Session) -> bool:
    """Someone who has made a bid or passed a lesson has gone past the question."""
    if session.store.get(KEY):
        return False
    lines = session.store.lines(LOG)
    if lines or session.store.get(UNGRADED_KEY):
        stop_asking(session)  # so that later visits need not fetch the log to find out
        return False
    return lines is not None


def stop_asking(session: Session) -> None:
    session.store.set(KEY, "1")
