"""Progress as short lines of text, the same in the browser's store and in a file.

The first letter says what a line is, and a new layout takes a new letter:

    A   an answer: its fields as the digits of one number, in 32 characters of base64
    C   the key of a lesson whose mastery check was passed
    E   the version of an engine that graded some of the answers
"""

import binascii
import itertools
import re
from collections.abc import Sequence
from typing import Any

from tutor.coach.topics import TOPICS, Difficulty
from tutor.core import auction
from tutor.game import Call, Card, Rules
from tutor.progress.answer import ENGINE_TAGS, LABELS, SOURCES, Answer
from tutor.refusal import Refusal

ANSWER, CHECK, ENGINE = "ACE"
_BYTES = 24
# Text starts with a letter or digit, so that a spreadsheet never takes it for a formula.
_SHAPE = re.compile(rf"{ANSWER}[A-Za-z0-9+/]{{32}}|[{CHECK}{ENGINE}][A-Za-z0-9][ -~]{{0,79}}")


class _Steps(tuple[float, ...]):
    """Evenly spaced amounts from zero. Any other amount is stored as the nearest."""

    def index(self, value: float, *_: object) -> int:
        return min(max(round(value / self[1]), 0), len(self) - 1)


def _steps(count: int, per_point: int = 100) -> _Steps:
    return _Steps(step / per_point for step in range(count))


_CARDS = tuple(Card(rank + suit) for suit in "CDHS" for rank in "9TJQKA")
_OFF_ON = (False, True)
_RULES = itertools.product(
    _OFF_ON, ("maker_left", "dealer_left"), _OFF_ON, _OFF_ON, _OFF_ON, range(5, 16)
)
_TOPIC_SETS = tuple(  # There is room for a tenth topic.
    tuple(key for place, key in enumerate(TOPICS) if bits >> place & 1) for bits in range(2**10)
)

# Every value that each field of `Answer` can take. Stored answers depend on these never changing.
_VALUES: dict[str, Sequence[Any]] = {
    "time": range(2**32),
    "cards": range(2**30),
    "upcard": _CARDS,
    "position": range(8),
    "score": tuple(itertools.product(range(15), repeat=2)),
    "rules": tuple(itertools.starmap(Rules, _RULES)),
    "call": tuple(Call),
    "discard": (None, *_CARDS, Card("JK")),
    "best": tuple(Call),
    "label": LABELS,
    "loss": _steps(1024),
    "error": _steps(64, per_point=200),
    "discard_loss": _steps(256),
    "discard_margin": _steps(20, per_point=20),
    "pass_loss": _steps(256),
    "partnered_loss": _steps(256),
    "alone_loss": _steps(256),
    "easy_lost": _steps(512),
    "medium_lost": _steps(512),
    "topics": _TOPIC_SETS,
    "difficulty": tuple(Difficulty),
    "source": SOURCES,
    "engine_tag": range(ENGINE_TAGS),
}
_DIGITS = [(_VALUES[field], len(_VALUES[field])) for field in Answer._fields]


def answer_line(answer: Answer) -> str:
    """Return an answer as it is stored, with its losses to the nearest hundredth of a point."""
    number = 0
    for value, (values, base) in zip(reversed(answer), reversed(_DIGITS), strict=True):
        number = number * base + values.index(value)
    return ANSWER + binascii.b2a_base64(number.to_bytes(_BYTES), newline=False).decode()


def check_line(lesson: str) -> str:
    """Return the line for a passed mastery check."""
    if not _SHAPE.fullmatch(line := CHECK + lesson):
        raise Refusal(f"a lesson's key is 1 to 80 plain characters, not {lesson!r}")
    return line


def read_line(line: str) -> Answer | None:
    """Return the answer on a line, or None for a line of another kind. A bad line raises."""
    if not _SHAPE.fullmatch(line):
        raise Refusal("it is not an answer, a mastery check or an engine's version")
    if line[0] != ANSWER:
        return None
    number = int.from_bytes(binascii.a2b_base64(line[1:]))
    fields = []
    for values, base in _DIGITS:
        number, digit = divmod(number, base)
        fields.append(values[digit])
    answer = Answer._make(fields)
    if number or not _is_possible(answer):
        raise Refusal("it holds a hand or a call that the rules do not allow")
    return answer


def _is_possible(answer: Answer) -> bool:
    house, upcard = answer.rules.house, answer.upcard.code
    unturned = auction.pack(house) & ~(1 << upcard)
    return (
        answer.cards.bit_count() == 5
        and not answer.cards & ~unturned
        and max(answer.score) < answer.rules.target
        and (answer.position < 4 or not (answer.call.is_order or answer.best.is_order))
    )
