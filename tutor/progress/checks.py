"""What passes a mastery check."""

from collections.abc import Sequence

LENGTH = 6
NEEDED = 5


def has_passed(marks: Sequence[bool]) -> bool:
    return sum(marks) >= NEEDED


def has_failed(marks: Sequence[bool]) -> bool:
    return marks.count(False) > LENGTH - NEEDED


def is_decided(marks: Sequence[bool]) -> bool:
    return has_passed(marks) or has_failed(marks)
