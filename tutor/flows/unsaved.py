"""When to prompt for the progress file. Binder forgets the browser's store between launches."""

from tutor.flows.session import Session

KEY = "progress-unsaved"
PROMPT_AFTER = 5  # answers


def file_prompt(session: Session) -> str | None:
    """Return "load" at the start of a launch, "download" once there is work to lose, or None."""
    if session.store.full:
        return "download"
    if not session.on_binder:
        return None
    if session.store.get(KEY) is None:
        return "load"
    return "download" if _count(session) >= PROMPT_AFTER else None


def add(session: Session, answers: int) -> None:
    if session.on_binder:
        session.store.set(KEY, str(min(_count(session) + answers, PROMPT_AFTER)))


def reset(session: Session) -> None:
    if session.on_binder:
        session.store.set(KEY, "0")


def _count(session: Session) -> int:
    text = session.store.get(KEY) or ""
    return int(text) if text.isdecimal() else 0
