"""Answers as they are stored now. The bytes are:

    1       the kind of answer, which decides the layout of the rest
    24      the digits of `_DIGITS`
    1 + n   the engine's version, in ASCII, after its length
    1 + n   the topics, the main one first, after their count
    any     what a later release adds, which this one passes over

A card played will be a kind of its own, with the bids and cards so far in its layout.

A table here may be added to at its end, up to its room, and changed in no other way. None may come
from a table elsewhere: a change to that would have stored answers misread.
"""

import re
from dataclasses import fields
from functools import cache
from itertools import product
from typing import Any

from tutor.coach.topics import Difficulty
from tutor.game import STANDARD, Call, Card, Rules
from tutor.progress.answer import GradedAnswer
from tutor.progress.digits import CardSets, Digits, steps

KINDS = ("bid", "discard")
TOPICS = ("counting", "dealer", "seats", "next", "crossing", "alone", "passes", "score", "traps")
SOURCES = ("practice", "drill", "course", "repeat")
TABLES = (None, "strong", "club", "timid", "any")
HOUSE_RULES: tuple[tuple[str, Any], ...] = (  # a bit for each departure from the standard game
    ("stick_the_dealer", True),
    ("loner_lead", "dealer_left"),
    ("discard_upcard", True),
    ("partner_orders_alone", True),
    ("joker", True),
)
_CARDS = (*(Card(rank + suit) for suit in "CDHS" for rank in "9TJQKA"), Card("JK"))
_CALLS = (
    *("pass", "order", "order alone", "call C", "call C alone", "call D", "call D alone"),
    *("call H", "call H alone", "call S", "call S alone"),
)

_BYTES = 24
_DIGITS = Digits(
    {
        "time": range(2**32),
        "cards": CardSets(_CARDS),
        "upcard": _CARDS,
        "position": range(8),
        "score": tuple(product(range(21), repeat=2)),
        "house": range(2 ** len(HOUSE_RULES)),
        "target": range(5, 16),
        "call": tuple(map(Call, _CALLS)),
        "discard": (None, *_CARDS),
        "best": tuple(map(Call, _CALLS)),
        "label": ("best", "close", "inaccuracy", "mistake", "blunder"),
        "loss": steps(1024),
        "error": steps(64, per_point=200),
        "discard_loss": steps(256),
        "discard_margin": steps(20, per_point=20),
        "pass_loss": steps(256),
        "partnered_loss": steps(256),
        "alone_loss": steps(256),
        "easy_lost": steps(512),
        "medium_lost": steps(512),
        "difficulty": tuple(map(Difficulty, ("gentle", "testing", "tough"))),
        "source": SOURCES,
        "table": TABLES,
    },
    room={
        "house": 2**16,
        "target": 21,
        "call": 16,
        "best": 16,
        "label": 8,
        "difficulty": 6,
        "source": 32,
        "table": 16,
    },
)
# It starts with a letter or digit, so that a spreadsheet never takes it for a formula.
_ENGINE = re.compile(rb"[A-Za-z0-9][ -~]*")


def pack(answer: GradedAnswer) -> bytes:
    rules, engine = answer.rules, answer.engine.encode("ascii")
    number = _DIGITS.pack(answer._asdict() | {"house": _house(rules), "target": rules.target})
    return bytes(
        [
            KINDS.index(answer.kind),
            *number.to_bytes(_BYTES),
            *(len(engine), *engine),
            *(len(answer.topics), *map(TOPICS.index, answer.topics)),
        ]
    )


def unpack(data: bytes) -> GradedAnswer:
    """Raise IndexError if a later release wrote a value that changes what the answer means."""
    kind = KINDS[data[0]]
    engine, rest = _counted(data[1 + _BYTES :])
    topics, _ = _counted(rest)
    if not _ENGINE.fullmatch(engine):
        raise ValueError("it names no engine")
    values = _DIGITS.unpack(int.from_bytes(data[1 : 1 + _BYTES]))
    rules = _rules(values.pop("house"), values.pop("target"))
    keys = tuple(TOPICS[n] if n < len(TOPICS) else f"topic-{n}" for n in topics)
    return GradedAnswer(**values, rules=rules, topics=keys, engine=engine.decode(), kind=kind)


def _counted(data: bytes) -> tuple[bytes, bytes]:
    if not data or len(data) <= data[0]:
        raise ValueError("it is cut short")
    return data[1 : 1 + data[0]], data[1 + data[0] :]


def _house(rules: Rules) -> int:
    """Raise ValueError for a house rule that has no bit yet, which would otherwise be dropped."""
    chosen = {(f.name, getattr(rules, f.name)) for f in fields(rules) if f.name != "target"}
    unusual = (rule for rule in chosen if getattr(STANDARD, rule[0]) != rule[1])
    return sum(1 << HOUSE_RULES.index(rule) for rule in unusual)


@cache
def _rules(house: int, target: int) -> Rules:
    chosen = dict(rule for bit, rule in enumerate(HOUSE_RULES) if house >> bit & 1)
    return Rules(**chosen, target=target)
