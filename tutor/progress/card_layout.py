"""How a card's answer is stored, under the conventions of `version_2`. The bytes are:

1       `KIND`
20      the digits of `_DIGITS`
1 + n   the engine's version, in ASCII, after its length
1 + n   the cards played so far, after their count
2       the idea that the verdict led with, and the rule that Medium played by
any     what a later release adds, which this one passes over
"""

from itertools import product

from tutor.game import Call, Hand
from tutor.game.positions import Position
from tutor.progress import version_2
from tutor.progress.card_answer import CardAnswer
from tutor.progress.digits import CardSets, Digits, steps
from tutor.progress.version_2 import CALLS, CARDS, counted

KIND = version_2.KINDS.index("card")
IDEAS = (
    *(None, "draw-trumps", "trump-to-maker", "cash-first", "lead-winner", "lead-short"),
    *("second-low", "guard-left", "third-high", "win-cheaply", "partners-trick", "throw-loser"),
    *("from-the-top", "lead-to-loner", "keep-stopper", "count-trumps", "read-voids"),
    *("trumps-first", "keep-trump", "force-out", "let-partner", "play-high", "high-enough"),
    *("best-chance", "empty-suit", "take-trick", "keep-guard", "live-card"),
)

_BYTES = 20
_DIGITS = Digits(
    {
        "time": range(2**32),
        "hand": CardSets(CARDS),
        "upcard": CARDS,
        "seat": range(1, 5),
        "passes": range(8),
        "call": tuple(map(Call, CALLS)),
        "discard": (None, *CARDS),
        "score": tuple(product(range(21), repeat=2)),
        "house": range(2 ** len(version_2.HOUSE_RULES)),
        "target": range(5, 16),
        "card": CARDS,
        "best": CARDS,
        "label": version_2.LABELS,
        "loss": steps(1024),
        "error": steps(64, per_point=200),
        "source": version_2.SOURCES,
        "table": version_2.TABLES,
    },
    room={"house": 2**16, "target": 21, "call": 16, "label": 8, "source": 32, "table": 16},
)


def pack(answer: CardAnswer) -> bytes:
    p, engine = answer.position, answer.engine.encode("ascii")
    number = _DIGITS.pack(
        answer._asdict()
        | {"hand": p.hand.mask, "upcard": p.upcard, "seat": p.seat, "discard": p.discard}
        | {"passes": len(p.bids) - 1, "call": p.bids[-1], "score": p.score}
        | {"house": version_2.house_bits(p.rules), "target": p.rules.target}
    )
    return bytes(
        [
            KIND,
            *number.to_bytes(_BYTES),
            *(len(engine), *engine),
            *(len(p.played), *map(CARDS.index, p.played)),
            *map(IDEAS.index, (answer.idea, answer.rule)),
        ]
    )


def unpack(data: bytes) -> CardAnswer:
    """Raise IndexError if a later release wrote a value that changes what the answer means."""
    engine, rest = version_2.engine_in(data[1 + _BYTES :])
    played, rest = counted(rest)
    idea, rule = (IDEAS[n] if n < len(IDEAS) else None for n in rest[:2])
    values = _DIGITS.unpack(int.from_bytes(data[1 : 1 + _BYTES]))
    take = values.pop
    position = Position(
        Hand.from_mask(take("hand")),
        take("upcard"),
        take("seat"),
        (*[Call.PASS] * take("passes"), take("call")),
        tuple(CARDS[n] for n in played),
        take("discard"),
        take("score"),
        version_2.rules_of(take("house"), take("target")),
    )
    return CardAnswer(**values, position=position, idea=idea, rule=rule, engine=engine)
