"""Lessons as short codes, which carry the cards themselves and so outlive any retraining.

The tables here are the format: changing one needs a new version.
"""

import textwrap
from functools import lru_cache
from math import comb

from tutor.game import Rules, Situation, situation
from tutor.lessons.lesson import Lesson
from tutor.refusal import Refusal
from tutor.text.codes import LESSON, seal, unseal

_PACK = (*(rank + suit for suit in "CDHS" for rank in "9TJQKA"), "JK")
_HOLDINGS = comb(len(_PACK) - 1, 5)
_HOUSE_RULES = (
    "stick-the-dealer",
    "dealer-left-leads",
    "discard-upcard",
    "partner-orders-alone",
    "joker",
)


def lesson_code(lesson: Lesson) -> str:
    return "-".join(textwrap.wrap(seal(LESSON, pack_lesson(lesson)), 5))


def read_lesson_code(code: str) -> Lesson:
    """Return the lesson in a code, which has neither title nor notes."""
    return unpack_lesson(unseal(LESSON, code))


def pack_lesson(lesson: Lesson) -> bytes:
    """Two bytes of rules, then three for each hand and a fourth if it has a score."""
    words = lesson.rules.to_text().split(",")
    house = sum(1 << bit for bit, word in enumerate(_HOUSE_RULES) if word in words)
    return bytes([house, lesson.rules.target]) + b"".join(map(_pack_hand, lesson.situations))


@lru_cache(maxsize=32)  # A batch of results holds the same lesson many times.
def unpack_lesson(data: bytes) -> Lesson:
    try:
        words = [word for bit, word in enumerate(_HOUSE_RULES) if data[0] >> bit & 1]
        rules = Rules.from_text(",".join([*words, f"to-{data[1]}"]))
        situations, rest = [], data[2:]
        while rest:
            number, scored = divmod(int.from_bytes(rest[:3]), 2)
            score = divmod(rest[3], 16) if scored else (0, 0)
            situations.append(_unpack_hand(number, score, rules))
            rest = rest[3 + scored :]
        lesson = Lesson(situations=tuple(situations), rules=rules)
    except (IndexError, ValueError):
        lesson = None
    if lesson is None or pack_lesson(lesson) != data:
        raise Refusal("that code is damaged: it holds no possible lesson")
    return lesson


def _pack_hand(s: Situation) -> bytes:
    others = [card for card in _PACK if card != s.upcard]
    places = sorted(others.index(card) for card in s.hand)
    holding = sum(comb(place, nth) for nth, place in enumerate(places, 1))
    number = (_PACK.index(s.upcard) * _HOLDINGS + holding) * 8 + s.position
    score = bytes([s.score[0] * 16 + s.score[1]]) if any(s.score) else b""
    return (number * 2 + len(score)).to_bytes(3) + score


def _unpack_hand(number: int, score: tuple[int, int], rules: Rules) -> Situation:
    number, position = divmod(number, 8)
    turned, holding = divmod(number, _HOLDINGS)
    others = [card for card in _PACK if card != _PACK[turned]]
    cards = []
    for nth in range(5, 0, -1):
        place = max(place for place in range(len(others)) if comb(place, nth) <= holding)
        holding -= comb(place, nth)
        cards.append(others[place])
    return situation(cards, _PACK[turned], position % 4 + 1, position // 4 + 1, score, rules)
