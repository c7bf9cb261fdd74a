"""Values taken out of JSON that anyone may have written."""

import json
import unicodedata
from typing import Any, TypeVar

from tutor.refusal import Refusal

T = TypeVar("T")
Object = dict[str, Any]

_KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}


def checked(value: object, kind: type[T], what: str) -> T:
    if type(value) is not kind:
        raise Refusal(f"{what} must be {_KINDS[kind]}, not {shown(value)}")
    return value


def field(parent: Object, key: str, kind: type[T], default: T | None = None) -> T:
    """Return a field, which must be there unless it has a default. `null` counts as missing."""
    value = parent.get(key)
    if value is None and default is None:
        raise Refusal(f"“{key}” is missing")
    return checked(default if value is None else value, kind, f"“{key}”")


def listed(parent: Object, key: str, most: int) -> list[Any]:
    items: list[Any] = field(parent, key, list, [])
    if len(items) > most:
        raise Refusal(f"“{key}” has {len(items):,} entries, and the limit is {most:,}")
    return items


def shown(value: object) -> str:
    """Return a value in a few characters, for a message."""
    return _KINDS[type(value)] if isinstance(value, dict | list) else json.dumps(value)[:30]


def line(text: str, most: int) -> str:
    """Return text on one line, with nothing in it that would steer a terminal or fail to encode.

    >>> line("a\\x1b[2J\\n b", 10)
    'a[2J b'
    """
    spaced = " ".join(text[:most].split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
