"""Lessons for a class, the answers that pupils give, and the report on them."""

from tutor.lessons.answers import Answer
from tutor.lessons.key import SEED, KeyEntry, answer_key, key_entry, verdict
from tutor.lessons.lesson import Lesson
from tutor.lessons.library import find_lesson, open_lesson, ready_lessons
from tutor.lessons.text import read_lesson, write_lesson

__all__ = [
    "SEED",
    "Answer",
    "KeyEntry",
    "Lesson",
    "answer_key",
    "find_lesson",
    "key_entry",
    "open_lesson",
    "read_lesson",
    "ready_lessons",
    "verdict",
    "write_lesson",
]
