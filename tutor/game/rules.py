"""The house rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import product
from numbers import Integral
from typing import Any, Literal

from tutor.core import auction
from tutor.game.cards import Hand
from tutor.game.reading import Ambiguous, plain
from tutor.game.reading.house import TOURNAMENT_FIELDS, read_rule
from tutor.refusal import Refusal

TARGETS = range(5, 16)
Score = tuple[int, int]


def whole_number(value: Any, allowed: range, what: str) -> int:
    """Return `value` as an int, or say what `what` has to be."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) not in allowed:
        raise Refusal(
            f"{what} must be a whole number from {allowed[0]} to {allowed[-1]}, not {value!r}"
        )
    return int(value)


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules in force. `Rules()` is the standard game."""

    stick_the_dealer: bool = False
    loner_lead: Literal["maker_left", "dealer_left"] = "maker_left"
    discard_upcard: bool = False
    partner_orders_alone: bool = False
    joker: bool = False
    target: int = 10

    def __post_init__(self) -> None:
        for name in ("stick_the_dealer", "discard_upcard", "partner_orders_alone", "joker"):
            if not isinstance(getattr(self, name), bool):
                raise Refusal(f"{name} must be True or False, not {getattr(self, name)!r}")
        if self.loner_lead not in ("maker_left", "dealer_left"):
            raise Refusal(
                f"loner_lead must be 'maker_left' or 'dealer_left', not {self.loner_lead!r}"
            )
        whole_number(self.target, TARGETS, "target")

    @property
    def house(self) -> int:
        """The rules as `tutor.core` knows them."""
        return (
            auction.STICK_THE_DEALER * self.stick_the_dealer
            | auction.DEALER_LEFT_LEADS * (self.loner_lead == "dealer_left")
            | auction.DISCARD_UPCARD * self.discard_upcard
            | auction.PARTNER_ORDERS_ALONE * self.partner_orders_alone
            | auction.WITH_JOKER * self.joker
        )

    @property
    def pack(self) -> Hand:
        return Hand.from_mask(auction.pack(self.house))

    def to_text(self) -> str:
        """Return the rules as links and files carry them.

        >>> Rules(joker=True, target=7).to_text(), Rules().to_text()
        ('joker,to-7', 'standard')
        """
        words = [word for word, (name, on) in _WORDS.items() if getattr(self, name) == on]
        if self.target != Rules().target:
            words.append(f"to-{self.target}")
        return ",".join(words) or "standard"

    @classmethod
    def from_text(cls, text: str) -> "Rules":
        """Read what `to_text` writes, or the rules' other names, with commas between.

        >>> Rules.from_text("STD, Canadian loner and game to 11").to_text()
        'stick-the-dealer,partner-orders-alone,to-11'
        """
        fields: dict[str, Any] = {}
        for part in re.split(r"(?i)[,;+&]|\band\b", plain(text)):
            for name, value in read_rule(part).items():
                if fields.setdefault(name, value) != value:
                    raise Ambiguous(
                        f"which is meant? {part.strip()!r} goes against an earlier rule"
                    )
        return cls(**fields)

    @property
    def changes(self) -> dict[str, Any]:
        """The fields that differ from the standard game."""
        values = {name: getattr(self, name) for name in self.__slots__}
        return {name: value for name, value in values.items() if value != getattr(STANDARD, name)}

    def amended(self, parts: Mapping[str, Any]) -> "Rules":
        """Return the rules once those named among a position's parts are applied."""
        named = {name: parts[name] for name in self.__slots__ if name in parts}
        return replace(STANDARD if "standard" in parts else self, **named)

    def checked_score(self, score: Any) -> Score:
        """Return a score at which a deal can start, or say why it is not one."""
        if not isinstance(score, tuple | list) or len(score) != 2:
            raise Refusal(f"a score is two numbers such as (9, 6), not {score!r}")
        what = f"in a game to {self.target}, each side's score"
        first, second = (whole_number(points, range(self.target), what) for points in score)
        return first, second

    def check_in_pack(self, cards: Hand | str) -> None:
        if "JK" in (Hand(cards) if isinstance(cards, str) else cards) and not self.joker:
            raise Refusal("the Joker is in the pack only under the joker house rule")


_WORDS: dict[str, tuple[str, Any]] = {
    "stick-the-dealer": ("stick_the_dealer", True),
    "dealer-left-leads": ("loner_lead", "dealer_left"),
    "discard-upcard": ("discard_upcard", True),
    "partner-orders-alone": ("partner_orders_alone", True),
    "joker": ("joker", True),
}

STANDARD = Rules()
EVERY_HOUSE = tuple(
    Rules(stick, lead, discard, canadian, joker)
    for stick, discard, canadian, joker in product((False, True), repeat=4)
    for lead in ("maker_left", "dealer_left")
)
TOURNAMENT = Rules(**TOURNAMENT_FIELDS)
