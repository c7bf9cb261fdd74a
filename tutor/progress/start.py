"""Where in the course a learner was placed. Earlier lessons are not pressed on them."""

from tutor.web.session import Session

KEY = "progress-start.v1"


def starting_lesson(session: Session) -> str | None:
    """The key of that lesson, or None for someone who starts at the beginning."""
    return session.store.get(KEY)


def start_at(session: Session, lesson: str | None) -> None:
    session.store.set(KEY, lesson)
