"""A class lesson: the hands that everyone bids, and what the teacher says about them."""

import re
from dataclasses import dataclass

from tutor.game import STANDARD, Rules, Situation
from tutor.refusal import Refusal

MAX_HANDS = 60
MAX_TITLE = 80
UNTITLED = "Euchre lesson"


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    """Hands are numbered from 1. Notes are Markdown, for the teacher alone: they give answers."""

    situations: tuple[Situation, ...]
    title: str = UNTITLED
    rules: Rules = STANDARD
    notes: str = ""
    hand_notes: tuple[str, ...] = ()  # one for each hand; `answer_key` fills in their {figures}
    summary: str = ""
    settle: bool = False  # whether the class is meant to watch Hard's estimates settle
    name: str | None = None  # of a ready lesson

    def __post_init__(self) -> None:
        size = len(self.situations)
        if not 1 <= size <= MAX_HANDS:
            raise Refusal(f"a lesson needs 1 to {MAX_HANDS} hands, and this one has {size}")
        if any(situation.rules != self.rules for situation in self.situations):
            raise Refusal("every hand of a lesson must be under the lesson's rules")
        if len(self.hand_notes) not in (0, size):
            raise Refusal(f"{size} hands cannot have {len(self.hand_notes)} notes")
        object.__setattr__(self, "hand_notes", self.hand_notes or ("",) * size)
        object.__setattr__(self, "title", checked_title(self.title))

    @property
    def numbers(self) -> range:
        return range(1, len(self.situations) + 1)

    def situation(self, number: int) -> Situation:
        if number not in self.numbers:
            raise Refusal(f"this lesson has hands 1 to {self.numbers[-1]}, and no {number}")
        return self.situations[number - 1]

    @property
    def code(self) -> str:
        """The rules and hands as a short code. Two lessons are the same if their codes are."""
        from tutor.lessons.codes import lesson_code

        return lesson_code(self)


def checked_title(text: str) -> str:
    """Return a title on one line."""
    title = " ".join(text.split())
    if len(title) > MAX_TITLE:
        raise Refusal(f"a title can have {MAX_TITLE} characters, and this one has {len(title)}")
    return title or UNTITLED


def file_name(words: str, extension: str, ending: str = "") -> str:
    """Return a name that every system can save under. Long words are cut, but never the ending.

    >>> file_name("Ana/../Who's next?", "txt")
    'euchre-ana-who-s-next.txt'
    """
    parts = re.findall(r"\w+", f"euchre {words[:60]} {ending}".lower())
    return f"{'-'.join(parts)}.{extension}"
