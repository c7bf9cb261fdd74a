"""When a drill ends, and when a missed hand comes back."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from tutor.refusal import Refusal
from tutor.text.numbers import plural
from tutor.web.features import ROUTES

MOST_HANDS = 100


def read_end(params: Mapping[str, str]) -> tuple[int | None, str]:
    """Return how many `hands` an address asks for, if it says, and the route to open `then`."""
    hands, then = params.get("hands"), params.get("then") or "drill"
    if hands and hands not in map(str, range(1, MOST_HANDS + 1)):
        raise Refusal(f"a drill has 1 to {MOST_HANDS} hands, not {hands[:20]!r}")
    if then not in ROUTES:
        raise Refusal(f"there is no page called “{then[:40]}” to go on to")
    return int(hands) if hands else None, then


def until_next(dates: Iterable[datetime], now: datetime) -> str | None:
    """Say roughly how long it is until the first date still to come, if there is one."""
    if (wait := min((due - now for due in dates if due > now), default=None)) is None:
        return None
    minutes = wait / timedelta(minutes=1)
    unit, size = (
        ("minute", 1) if minutes < 90 else ("hour", 60) if minutes < 2160 else ("day", 1440)
    )
    return plural(max(round(minutes / size), 1), unit)
