"""Phrases that name the upcard, and may say who dealt it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tutor.game.reading.grouping import read_cards
from tutor.game.reading.phrases.words import (
    AFTER_A_MARK,
    IS,
    PARTNER,
    SUIT_NAME,
    THE,
    THEY,
    WRITER,
    Facts,
    Meaning,
)
from tutor.game.reading.tokens import SUIT_WORDS

_SUIT = f"(?:{'|'.join(sorted(SUIT_WORDS, key=len, reverse=True))})"
_RANK = "(?:nine|ten|jack|knave|queen|king|ace|10|[9tjqka])"
_CARD = (
    rf"(?:(?:the|an?) )?(?!a (?:club|diamond|heart|spade)\b)((?:{_RANK}|right bower)"
    rf"(?: ?of ?| in | ?[(]| )?{_SUIT}|{_SUIT}:? ?{_RANK}|joker|jk|[\U0001f0a1-\U0001f0df])"
)


def _upcard(card: str, **more: Any) -> Facts:
    return {"upcard": read_cards(card)[0], **more}


def _suit_down(suit: str, **more: Any) -> Facts:
    return {"suit": SUIT_WORDS[suit.lower()], "round": 2, **more}


def phrases() -> Iterator[tuple[str, Meaning]]:
    name = (
        f"{THE}(?:dealers )?(?:up ?card|(?:turn|turned|flip|flipped|face) ?(?:up )?card|turn ?up"
        "|top card|trump candidate|card (?:turned up|turned|up|showing)|kitty(?: card)?)"
    )
    yield rf"{name}(?:{IS}|\n){_CARD}", _upcard
    yield rf"{AFTER_A_MARK}up ?card[,;.|]\s*{_CARD}", _upcard
    yield rf"{_CARD}[)]? (?:is |was |as )?[(]?{name}", _upcard
    up = (
        "(?:(?:turn|flip)(?:s|ed|ped)?(?: up| over)?|show(?:s|ing|ed)"
        "|(?:deal|deals|dealt|put|puts) up)"
    )
    down = "(?:(?:turn|flip)(?:s|ed|ped)? down|pass(?:es|ed) on)"
    dealers: dict[str, Facts] = {
        "": {},
        "(?:he|she|(?:the )?kitty) ": {},
        f"{THE}dealer (?:has |had |just |then )?": {},
        f"{WRITER} (?:have |just |then )?": {"seat": 4},
        f"{PARTNER} (?:has |had |just |then )?": {"seat": 2},
        f"{THEY} ": {"they_deal": True},
    }
    for who, facts in dealers.items():
        # Anyone can "pass on" the upcard; only from the dealer does it mean round 2.
        turns = down if "dealer" in who else "(?:turn|flip)(?:s|ed|ped)? down"
        yield (
            f"{who}{up}{IS}{_CARD}",
            partial(_upcard, is_up=True, **facts),
        )
        for pattern in (f"{who}{turns}(?: card)?{IS}{_CARD}", f"{who}turn(?:s|ed) {_CARD} down"):
            yield pattern, partial(_upcard, round=2, **facts)
        yield (
            f"{who}{turns} {SUIT_NAME}",
            partial(_suit_down, **facts),
        )
        yield f"{who}turn(?:s|ed{'|' if facts else ''}) (?:it|that) down", {"round": 2, **facts}
    was = "[)]? (?:(?:is|was|gets|got|has been|being) )?[(]?"
    by = "(?: by (?:the )?dealer)?"
    shown = (
        "(?:(?:turned|flipped|face|comes|came) up|flipped(?: over)?|turned(?: over)?|up|showing"
        "|on top(?: of the kitty)?|(?:in|on) the kitty)"
    )
    yield f"{_CARD}{was}{shown}{by}", partial(_upcard, is_up=True)
    yield (
        f"(?:everyone|everybody|(?:we |they )?all) pass(?:es|ed)? on {_CARD}",
        partial(_upcard, passed="all"),
    )
    for who, seat in ((PARTNER, 2), ("me", 4)):
        yield f"{_CARD}{was}{shown} by {who}", partial(_upcard, is_up=True, seat=seat)
        yield f"{_CARD}{was}turned down by {who}", partial(_upcard, round=2, seat=seat)
    asks = f"(?:should|do|would) {WRITER} (?:order|pick)(?: (?:it|(?:the )?dealer|{PARTNER}))?"
    yield f"{asks}(?: up)? (?=the ){_CARD}", partial(_upcard, is_up=True)
    yield f"up{IS}{_CARD}", partial(_upcard, is_up=True)
    yield f"{THE}dealer has {_CARD} (?:up|showing|turned up)", partial(_upcard, is_up=True)
    yield (
        f"{_CARD}{was}(?:(?:turned |flipped )?down|rejected|declined|refused){by}",
        partial(_upcard, round=2),
    )
    yield f"(?:after|once) {_CARD}{was}turned down{by}", partial(_upcard, round=2)
    yield f"down(?: card)?{IS}{_CARD}", partial(_upcard, round=2)
    yield (
        f"{SUIT_NAME} (?:(?:is|are|was|were|got) )?turned down{by}",
        _suit_down,
    )
    yield (
        f"{SUIT_NAME} (?:(?:is|are|was|were|got) )?turned down [(]{THE}({_RANK})[)]",
        lambda suit, rank: _upcard(f"{rank} of {suit}", round=2),
    )
    yield (
        f"{SUIT_NAME} (?:(?:is|are|was|were|got) )?turned down [(]{_CARD}[)]",
        lambda suit, card: _suit_down(suit, **_upcard(card)),
    )
    yield f"(?:(?:it|its|which|{name}) )?(?:(?:is|was|gets|got) )?turned down{by}", {"round": 2}
