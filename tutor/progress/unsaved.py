"""When to prompt for the progress file: on Binder, or when work cannot be stored."""

from datetime import UTC, datetime

from tutor.text.numbers import plural
from tutor.web.session import Session

KEY = "progress-unsaved"
MET_KEY = "launch-met"  # ends with the launch, so each new one offers to load a file
PROMPT_AFTER = 5  # answers


def file_prompt(session: Session) -> str | None:
    """Return "load" at the start of a launch, "download" once there is work to lose, or None."""
    if session.storage.browser.full:
        return "download"
    if not session.on_binder:
        return None
    if session.store.get(MET_KEY) is None:
        return "load"
    return "download" if _count(session) >= PROMPT_AFTER else None


def progress_found(session: Session) -> str | None:
    """A sentence on how much progress this browser holds and how old it is, once that is known."""
    from tutor.progress.journal import Journal

    progress = session.shared(Journal).progress
    if progress is None:
        return None
    times = [answer.when for kind in (progress.answers, progress.cards) for answer in kind]
    if not times:
        held = "passed lessons but no bids" if progress.checks else "no progress"
        return f"This browser has {held} from an earlier visit."
    last, count = max(times), len(times)
    days = (datetime.now(UTC) - last).days
    age = "less than a day" if days < 1 else plural(days, "day")
    answers = "1 answer, made" if count == 1 else f"{count:,} answers, the last made"
    return f"This browser has {answers} {age} ago."


def add(session: Session, answers: int) -> None:
    _keep(session, min(_count(session) + answers, PROMPT_AFTER))


def reset(session: Session) -> None:
    _keep(session, 0)


def _keep(session: Session, count: int) -> None:
    if session.on_binder:
        session.store.set(KEY, str(count))
        session.store.set(MET_KEY, "1")


def _count(session: Session) -> int:
    text = session.store.get(KEY) or ""
    return int(text) if text.isdecimal() else 0
