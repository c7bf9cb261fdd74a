"""The names by which a teacher's copy of a course notebook finds its live parts."""

from tutor.course.widgets import check, try_it

__all__ = ["check", "try_it"]
