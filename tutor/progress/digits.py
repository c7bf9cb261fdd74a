"""Several values as the digits of one number. A value's digit is its place in a table."""

from collections.abc import Mapping, Sequence
from typing import Any

from tutor.game import Hand


class Steps(tuple[float, ...]):
    """Evenly spaced amounts from zero. Any other amount is stored as the nearest."""

    def index(self, value: float, *_: object) -> int:
        return min(max(round(value / self[1]), 0), len(self) - 1)


def steps(count: int, per_point: int = 100) -> Steps:
    return Steps(step / per_point for step in range(count))


class CardSets:
    """Every set of some cards, with a bit for each in their order. "-" is a bit with no card.

    The values are the engine's masks, which may change while the stored bits may not.
    """

    def __init__(self, cards: Sequence[str]) -> None:
        self._masks = [0 if card == "-" else Hand(card).mask for card in cards]

    def __len__(self) -> int:
        return 1 << len(self._masks)

    def __getitem__(self, bits: int) -> int:
        mask = 0
        while bits:
            place = bits.bit_length() - 1
            mask, bits = mask | self._masks[place], bits ^ 1 << place
        return mask

    def index(self, mask: int) -> int:
        return sum(1 << place for place, card in enumerate(self._masks) if card & mask)


class Digits:
    """Tables by name, the lowest digit first. `room` gives some a base that they may grow to fill.

    >>> digits = Digits({"round": (1, 2), "table": ("strong", "club")}, room={"table": 10})
    >>> digits.pack({"round": 2, "table": "club"}), digits.unpack(3)
    (3, {'round': 2, 'table': 'club'})
    """

    def __init__(self, tables: Mapping[str, Any], room: Mapping[str, int] | None = None) -> None:
        bases = {name: len(table) for name, table in tables.items()} | dict(room or {})
        self._digits = [(name, table, bases[name]) for name, table in tables.items()]
        assert all(len(table) <= base for _, table, base in self._digits), "a table is overfull"

    def pack(self, values: Mapping[str, Any]) -> int:
        number = 0
        for name, table, base in reversed(self._digits):
            number = number * base + table.index(values[name])
        return number

    def unpack(self, number: int) -> dict[str, Any]:
        """Raise IndexError for a digit that has no value yet, and OverflowError for too many."""
        values = {}
        for name, table, base in self._digits:
            number, digit = divmod(number, base)
            values[name] = table[digit]
        if number:
            raise OverflowError("the number has more digits than there are tables")
        return values
