"""Read a whole position, its parts in any order, if all the ways of reading it agree."""

import re
from collections.abc import Mapping
from typing import Any

from tutor.game.reading.cutting import EXAMPLE, Fact, cuts
from tutor.game.reading.grouping import read_cards
from tutor.game.reading.house import NAMES
from tutor.game.reading.tokens import Ambiguous, plain
from tutor.refusal import Refusal

Parts = dict[str, Any]

RULES = (*(field for _, field, _, _ in NAMES), "target")
PARTS = ("hand", "upcard", "seat", "round", "score", "standard", *RULES)

_CARD = "(?:10|[9TJQKA])[CDHS]"
_PRINTED = re.compile(
    rf"(?P<hand>(?:{_CARD}|JK)(?:[ -](?:{_CARD}|JK)){{0,5}})(?:, upcard (?P<upcard>{_CARD}), "
    r"seat (?P<seat>[1-4])(?:, round (?P<round>[12]))?"
    r"(?:, score (?P<us>[0-9]{1,2})-(?P<them>[0-9]{1,2}))?)?"
)
_NAMES = {"us": "score for us", "them": "score for them", "target": "length of the game"}


def read_position(
    text: str, given: Mapping[str, Any] | None = None, settings: Mapping[str, Any] | None = None
) -> Parts:
    """Return those of `PARTS` that a text tells.

    It must agree with the parts `given` beside it, and may overrule `settings`. Both say which
    suit a bower is in, when the text does not.

    >>> read_position("S1, 9d up, I hold R L Ah Ks 9c, 8-7 them")
    {'hand': ('JD', 'JH', 'AH', 'KS', '9C'), 'upcard': '9D', 'seat': 1, 'score': (7, 8)}
    """
    text = plain(text)
    readings: list[Parts] = []
    faults: list[tuple[tuple[int, int], Refusal]] = []
    for facts, cards in _printed(text) or _cuts(text):
        try:
            readings.append(_parts(facts, cards, given or {}, settings or {}))
        except Refusal as fault:
            faults.append(((len(facts), -len(cards)), fault))
    whole = [parts for parts in readings if len(parts.get("hand", ())) == 5]
    if not readings:
        raise max(faults, key=lambda fault: fault[0])[1]
    first, *others = whole or [parts for parts in readings if _fits(parts)] or readings
    for other in others:
        if name := next((name for name in PARTS if first.get(name) != other.get(name)), None):
            raise Ambiguous(
                f"is the {_name(name)} {_shown(first.get(name))}, or {_shown(other.get(name))}? "
                f"Put commas between the parts, as in '{EXAMPLE}'"
            )
    return first


def _fits(parts: Parts) -> bool:
    return len(parts.get("hand", ())) <= 5


def _printed(text: str) -> list[tuple[frozenset[Fact], str]]:
    """Take what the tutor itself writes, which needs no phrases, and so no wait for them."""
    if not (match := _PRINTED.fullmatch(text)):
        return []
    parts = {name: value for name, value in match.groupdict().items() if value}
    cards = parts.pop("hand")
    facts = ((name, int(v) if v.isdecimal() else v.replace("10", "T")) for name, v in parts.items())
    return [(frozenset(facts), cards)]


def _cuts(text: str) -> list[tuple[frozenset[Fact], str]]:
    try:
        read_cards(text)
    except Refusal:
        return cuts(text)
    return [(frozenset(), text)]


def _parts(
    facts: frozenset[Fact], cards: str, given: Mapping[str, Any], settings: Mapping[str, Any]
) -> Parts:
    said: Parts = {}
    passed = {value for name, value in facts if name == "passed"}
    for name, value in sorted(facts, key=str):
        if name != "passed" and said.setdefault(name, value) != value:
            raise _twice(name, said[name], value)
    if ("us" in said) != ("them" in said):
        raise Ambiguous("what is the other side's score? Write both, as in 'us 9, them 6'")
    if "us" in said:
        said["score"] = (said["us"], said["them"])
    if "nth" in said:
        if "seat" in said or "seat" in given:
            raise Ambiguous(f"is the {said['nth']} on its own a seat, or a round? Say which")
        said["seat"] = said["nth"]
    for name, value in given.items():
        if said.get(name, value) != value:
            raise _twice(name, said[name], value)
        if name in RULES and "standard" in said and name not in said:
            raise Ambiguous("are the rules standard, or the house rules that are also given?")
    if "is_up" in said and settings.get("round") == 2:
        said.setdefault("round", 1)
    known = {**settings, **given, **said}
    _check_bidding(known, passed, is_round_told="round" in said or "round" in given)
    if cards:
        upcard = known.get("upcard", "JK")
        trump = upcard[1] if upcard != "JK" and known.get("round", 1) == 1 else None
        said["hand"] = tuple(read_cards(cards, trump))
    return {name: said[name] for name in PARTS if name in said}


def _check_bidding(known: Parts, passed: set[int | str], is_round_told: bool) -> None:
    """Ask about remarks on the bidding that do not fit the seat, the round or the upcard."""
    seat, suit = known.get("seat"), known.get("upcard", "  ")[1].strip()
    if suit and known.get("suit", suit) != suit:
        raise Ambiguous(f"which card was turned down? {known['upcard']} is not of the suit named")
    if "they_deal" in known and seat in (2, 4):
        raise Ambiguous("who deals? If the other side does, you are in seat 1 or 3")
    if "is_stuck" in known and not (known.get("stick_the_dealer") and known.get("round") == 2):
        raise Ambiguous("is the dealer stuck? If so write 'round 2, stick the dealer'")
    if known.get("round") == 2 or seat is None:
        return
    last: dict[int | str, int] = {n: n for n in range(1, 5)}
    last |= {"partner": (seat + 1) % 4 + 1, "all": 4 if known.get("stick_the_dealer") else 3}
    is_too_early = any(last[who] >= seat for who in passed)
    if is_too_early or (suit and known.get("asks_about", suit) != suit and not is_round_told):
        raise Ambiguous(
            "has the upcard been turned down? If so write 'round 2'; "
            "if not write 'round 1', and leave out the bidding"
        )


def _twice(name: str, one: Any, other: Any) -> Ambiguous:
    return Ambiguous(f"the {_name(name)} is given twice: is it {_shown(one)}, or {_shown(other)}?")


def _name(name: str) -> str:
    return _NAMES.get(name) or name.replace("_", " ") + " rule" * (name in RULES)


def _shown(value: Any) -> str:
    if isinstance(value, tuple):
        return (" " if isinstance(value[0], str) else "-").join(map(str, value[:25]))
    if isinstance(value, bool):
        return "on" if value else "off"
    return "left out" if value is None else str(value)
