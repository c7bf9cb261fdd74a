"""Whose a key is, and where it belongs. A log's name is a key too."""

FIRST = "first"  # the id of the person who is there before anyone is added
COMMON = "@/"  # starts the keys that are nobody's own
TAB = "@tab"  # who is using this tab; store.js keeps it apart from other tabs
LOGS = "@logs"  # the logs that a browser holds, one name a line; store.js works it out
UNSAVED = "@unsaved/"  # starts the browser's copy of a value that the disk refused

# Other people's pages can read a browser's store on Binder, so none of these may hold a name.
_OUTLASTS_LAUNCH = ("progress", "rules", "practice", "play-", "lesson", "pupils-site", "people-")


def prefix(person: str) -> str:
    """What a person's keys start with."""
    return "" if person == FIRST else f"@{person}/"


def is_owned(key: str, person: str) -> bool:
    """
    >>> is_owned("rules", FIRST), is_owned("@1f/rules", FIRST), is_owned("@1f/rules", "1f")
    (True, False, True)
    """
    return not key.startswith("@") if person == FIRST else key.startswith(prefix(person))


def stays_in_browser(key: str, on_binder: bool) -> bool:
    """Whether a key is the browser's even where there is a data folder."""
    if key in (TAB, LOGS) or key.startswith("class-"):  # a live class's, from the same port
        return True
    plain = key.partition("/")[2] if key.startswith("@") else key
    return on_binder and plain.startswith(_OUTLASTS_LAUNCH)
