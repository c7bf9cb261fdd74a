"""Progress as short lines of text, the same in the store and in a file.

The first letter says what a line is, and a new layout takes a new letter:

    A   an answer in version 1's layout, in base64
    B   a bid or a card in version 2's, in base64 with no padding
    C   the key of a lesson whose mastery check was passed
    E   the version of an engine that graded some of the A answers

A line is never rewritten, so merging is a union, whichever releases wrote the lines.
"""

import base64
import re

from tutor.core import auction
from tutor.progress import card_layout, version_1, version_2
from tutor.progress.answer import GradedAnswer
from tutor.progress.card_answer import CardAnswer
from tutor.refusal import Refusal

ANSWER, CHECK, ENGINE = "BCE"
Answer = GradedAnswer | CardAnswer
# Text starts with a letter or digit, so that a spreadsheet never takes it for a formula.
_SHAPE = re.compile(r"A[A-Za-z0-9+/]{32}|B[A-Za-z0-9+/]{2,999}|[CE][A-Za-z0-9][ -~]{0,79}")
_LATER_SHAPE = re.compile(r"[DF-Z][ -~]{1,999}")


class FromLaterRelease(Exception):
    """A sound line that holds something which this release does not know, so could only misread."""


def answer_line(answer: Answer) -> str:
    """Return an answer as it is stored, with its losses to the nearest hundredth of a point."""
    data = card_layout.pack(answer) if isinstance(answer, CardAnswer) else version_2.pack(answer)
    return ANSWER + base64.b64encode(data).decode().rstrip("=")


def check_line(lesson: str) -> str:
    """Return the line for a passed mastery check."""
    if not _SHAPE.fullmatch(line := CHECK + lesson):
        raise Refusal(f"a lesson's key is 1 to 80 plain characters, not {lesson!r}")
    return line


def read_line(line: str) -> Answer | None:
    """Return the answer on a line, or None for a line of another kind. A bad line is refused."""
    if not _SHAPE.fullmatch(line):
        if _LATER_SHAPE.fullmatch(line):
            raise FromLaterRelease
        raise Refusal("it is not an answer, a mastery check or an engine's version")
    if line[0] not in ("A", ANSWER):
        return None
    try:
        answer = _unpack(line[0], base64.b64decode(line[1:] + "=="))
    except IndexError:
        raise FromLaterRelease from None
    except (ValueError, OverflowError):
        answer = None
    if answer is None or not _is_possible(answer):
        raise Refusal(
            "it is cut short, or holds a hand, a call or a card that the rules do not allow"
        )
    return answer


def _unpack(letter: str, data: bytes) -> Answer:
    if letter != ANSWER:
        return version_1.unpack(data)
    return card_layout.unpack(data) if data[0] == card_layout.KIND else version_2.unpack(data)


def _could_be_played(answer: CardAnswer) -> bool:
    """Only a miss is ever dealt again, so only a miss is worth replaying card by card."""
    if not answer.is_miss:
        return len(answer.position.hand) == 5
    try:
        view = answer.position.view()
    except Refusal:
        return False
    return view.to_act == view.seat and answer.card in view.legal_actions()


def _is_possible(answer: Answer) -> bool:
    if isinstance(answer, CardAnswer):
        return _could_be_played(answer)
    house, upcard = answer.rules.house, answer.upcard.code
    unturned = auction.pack(house) & ~(1 << upcard)
    return (
        answer.cards.bit_count() == 5
        and not answer.cards & ~unturned
        and not answer.upcard.is_joker
        and max(answer.score) < answer.rules.target
        and (answer.position < 4 or not (answer.call.is_order or answer.best.is_order))
    )
