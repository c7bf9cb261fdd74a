"""Answers as they are stored now. The bytes are:

    1       the kind of answer, which decides the layout of the rest
    24      the digits of `_DIGITS`
    1 + n   the engine's version, in ASCII, after its length
    1 + n   the topics, the main one first, after their count
    1       the idea that the verdict led with. This and the trials are absent if none were kept
    1 + 2n  the trials, after their length: each is an idea, and a byte of `_TRIAL`'s digits
    any     what a later release adds, which this one passes over

A card played is a kind of its own: see `card_layout`.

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
from tutor.progress.trials import Trial

KINDS = ("bid", "discard", "card")
TOPICS = ("counting", "dealer", "seats", "next", "crossing", "alone", "passes", "score", "traps")
IDEAS = (
    *(None, "bowers", "trust-partner", "count-tricks", "trumps", "side-aces", "two-suits"),
    *("pick-up", "discard-void", "discard-keep", "upcard", "bower-up", "euchre-them", "wait"),
    *("call-next", "cross", "loner", "losers", "lead", "third-seat", "read-passes", "last-word"),
    *("points-needed", "donate", "loner-stopped", "stoppers"),
)
SOURCES = ("practice", "drill", "course", "repeat", "placement", "recorded", "game")
LABELS = ("best", "close", "inaccuracy", "mistake", "blunder")
TABLES = (None, "strong", "club", "timid", "any")
HOUSE_RULES: tuple[tuple[str, Any], ...] = (  # a bit for each departure from the standard game
    ("stick_the_dealer", True),
    ("loner_lead", "dealer_left"),
    ("discard_upcard", True),
    ("partner_orders_alone", True),
    ("joker", True),
)
CARDS = (*(Card(rank + suit) for suit in "CDHS" for rank in "9TJQKA"), Card("JK"))
CALLS = (
    *("pass", "order", "order alone", "call C", "call C alone", "call D", "call D alone"),
    *("call H", "call H alone", "call S", "call S alone"),
)

_BYTES = 24
_DIGITS = Digits(
    {
        "time": range(2**32),
        "cards": CardSets(CARDS),
        "upcard": CARDS,
        "position": range(8),
        "score": tuple(product(range(21), repeat=2)),
        "house": range(2 ** len(HOUSE_RULES)),
        "target": range(5, 16),
        "call": tuple(map(Call, CALLS)),
        "discard": (None, *CARDS),
        "best": tuple(map(Call, CALLS)),
        "label": LABELS,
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
_TRIAL = Digits({"margin": steps(41, per_point=20), "lean": (-1, 0, 1), "slipped": (False, True)})
# It starts with a letter or digit, so that a spreadsheet never takes it for a formula.
_ENGINE = re.compile(rb"[A-Za-z0-9][ -~]*")


def pack(answer: GradedAnswer) -> bytes:
    rules, engine = answer.rules, answer.engine.encode("ascii")
    number = _DIGITS.pack(answer._asdict() | {"house": house_bits(rules), "target": rules.target})
    return bytes(
        [
            KINDS.index(answer.kind),
            *number.to_bytes(_BYTES),
            *(len(engine), *engine),
            *(len(answer.topics), *map(TOPICS.index, answer.topics)),
            *_ideas(answer),
        ]
    )


def unpack(data: bytes) -> GradedAnswer:
    """Raise IndexError if a later release wrote a value that changes what the answer means."""
    kind = KINDS[data[0]]
    engine, rest = engine_in(data[1 + _BYTES :])
    topics, rest = counted(rest)
    values = _DIGITS.unpack(int.from_bytes(data[1 : 1 + _BYTES]))
    rules = rules_of(values.pop("house"), values.pop("target"))
    keys = tuple(TOPICS[n] if n < len(TOPICS) else f"topic-{n}" for n in topics)
    if rest:
        tried, _ = counted(rest[1:])
        known = filter(None, map(_trial, tried[::2], tried[1::2]))
        values.update(idea=_idea(rest[0]), trials=tuple(known))
    return GradedAnswer(**values, rules=rules, topics=keys, engine=engine, kind=kind)


def _ideas(answer: GradedAnswer) -> list[int]:
    if answer.trials is None:
        return []
    tried = [n for t in answer.trials for n in (IDEAS.index(t.idea), _TRIAL.pack(t._asdict()))]
    return [IDEAS.index(answer.idea), len(tried), *tried]


def _idea(number: int) -> str | None:
    """An idea from a later release is passed over, since the answer means the same without it."""
    return IDEAS[number] if number < len(IDEAS) else None


@cache
def _trial(idea: int, digits: int) -> Trial | None:
    return Trial(key, **_TRIAL.unpack(digits)) if (key := _idea(idea)) else None


def engine_in(data: bytes) -> tuple[str, bytes]:
    engine, rest = counted(data)
    if not _ENGINE.fullmatch(engine):
        raise ValueError("it names no engine")
    return engine.decode(), rest


def counted(data: bytes) -> tuple[bytes, bytes]:
    if not data or len(data) <= data[0]:
        raise ValueError("it is cut short")
    return data[1 : 1 + data[0]], data[1 + data[0] :]


def house_bits(rules: Rules) -> int:
    """Raise ValueError for a house rule that has no bit yet, which would otherwise be dropped."""
    chosen = {(f.name, getattr(rules, f.name)) for f in fields(rules) if f.name != "target"}
    unusual = (rule for rule in chosen if getattr(STANDARD, rule[0]) != rule[1])
    return sum(1 << HOUSE_RULES.index(rule) for rule in unusual)


@cache
def rules_of(house: int, target: int) -> Rules:
    chosen = dict(rule for bit, rule in enumerate(HOUSE_RULES) if house >> bit & 1)
    return Rules(**chosen, target=target)
