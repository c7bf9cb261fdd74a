"""Answers as the first release stored them. They are read, and never written or rewritten.

Nothing here may change, or come from a table that might: stored answers would be misread.
"""

import zlib
from itertools import product

from tutor.coach.topics import Difficulty
from tutor.game import Call, Card, Rules
from tutor.progress.answer import GradedAnswer
from tutor.progress.digits import CardSets, Digits, steps

_CARDS = tuple(Card(rank + suit) for suit in "CDHS" for rank in "9TJQKA")
_HAND_BITS = "9C TC JC QC KC AC - JK 9D TD JD QD KD AD - - 9H TH JH QH KH AH - - 9S TS JS QS KS AS"
_CALLS = (
    *("pass", "order", "order alone", "call C", "call C alone", "call D", "call D alone"),
    *("call H", "call H alone", "call S", "call S alone"),
)
_TOPICS = ("counting", "dealer", "seats", "next", "crossing", "alone", "passes", "score", "traps")
_OFF_ON = (False, True)
_RULES = {
    "stick_the_dealer": _OFF_ON,
    "loner_lead": ("maker_left", "dealer_left"),
    "discard_upcard": _OFF_ON,
    "partner_orders_alone": _OFF_ON,
    "joker": _OFF_ON,
    "target": range(5, 16),
}
_ALL_RULES = [dict(zip(_RULES, values, strict=True)) for values in product(*_RULES.values())]

_DIGITS = Digits(
    {
        "time": range(2**32),
        "cards": CardSets(_HAND_BITS.split()),
        "upcard": _CARDS,
        "position": range(8),
        "score": tuple(product(range(15), repeat=2)),
        "rules": tuple(Rules(**fields) for fields in _ALL_RULES),  # type: ignore[arg-type]
        "call": tuple(map(Call, _CALLS)),
        "discard": (None, *_CARDS, Card("JK")),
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
        "topics": tuple(
            tuple(key for place, key in enumerate(_TOPICS) if bits >> place & 1)
            for bits in range(1024)
        ),
        "difficulty": tuple(map(Difficulty, ("gentle", "testing", "tough"))),
        "source": ("practice", "drill", "course", "repeat"),
        "engine": tuple(f"#{number}" for number in range(256)),
    }
)


def engine_tag(engine: str) -> str:
    """Return what these answers hold in place of an engine's version, which had its own line."""
    return f"#{zlib.crc32(engine.encode()) % 256}"


def unpack(data: bytes) -> GradedAnswer:
    fields = _DIGITS.unpack(int.from_bytes(data))
    # Only practice could be judged at the club table, and did not say when it was.
    return GradedAnswer(**fields, table=None if fields["source"] == "practice" else "strong")
