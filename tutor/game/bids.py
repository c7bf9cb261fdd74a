"""Read a whole auction as people write it."""

import re
from collections.abc import Iterable

from tutor.core.auction import POSITIONS, first_position
from tutor.game.actions import Call
from tutor.game.cards import Card, Hand, Suit
from tutor.game.fields import read_call
from tutor.game.reading import MAX_LENGTH, SUIT_WORDS, Ambiguous, plain
from tutor.game.rules import Rules
from tutor.game.situations import Situation
from tutor.game.view import DEALER, partner
from tutor.refusal import Refusal

_COUNTS = {
    word: number
    for number, name in enumerate(("one", "two", "three", "four", "five", "six", "seven"), 1)
    for word in (name, str(number))
}
_COUNT = "|".join(_COUNTS)
_PASS = r"(?:pass(?:e[sd])?|p|turn(?:s|ed)?(?: it)? down)"
_WHO = r"(?:seat ?|s)(?P<seat>[1-4])|(?:the |my )?(?P<name>dealer|partner)|(?P<me>i|me|you)"
_NAMED = re.compile(rf"(?:{_WHO})\b ?")
_PASSES = re.compile(
    rf"(?:(?P<all>all|everyone|everybody) {_PASS}|(?P<before>{_COUNT}) (?:x )?pass(?:es)?"
    rf"|{_PASS}(?: ?x ?(?P<after>[1-7]))?)\b ?"
)
_VERBS = re.compile(r"\b(order|pick|call|name|make|take|assist)s\b|\b(go)es\b")


def read_bids(bids: str | Iterable[str], upcard: Card, seat: int, rules: Rules) -> list[Call]:
    """Return the calls in order. Naming who calls fills in the passes before. `seat` is "I".

    >>> read_bids("2 passes, then order it up", Card("QC"), 1, Rules())
    [Call('pass'), Call('pass'), Call('order')]
    >>> len(read_bids("partner calls hearts alone", Card("QC"), 4, Rules()))
    6
    """
    if not isinstance(bids, Iterable):
        raise Refusal(f"bids are text such as 'pass, pass, order', not {bids!r}")
    text = plain(bids if isinstance(bids, str) else ", ".join(map(str, bids))).lower()
    if len(text) > MAX_LENGTH:
        raise Refusal(f"the bids are longer than {MAX_LENGTH} characters")
    rest = " ".join(re.sub(r"[\s,;:./|>→_-]+|\b(?:then|and)\b", " ", text).split())
    first = turn = first_position(upcard.code)
    while rest:
        if turn == POSITIONS:
            raise Refusal(f"{rest!r} comes too late: after eight passes the deal is thrown in")
        if named := _NAMED.match(rest):
            rest, who = rest[named.end() :], _seat_named(named, seat)
            if upcard.is_joker and who != DEALER:
                raise Refusal("the Joker is turned up, so only the dealer calls")
            turn += (who - 1 - turn) % 4
            turn += 4 * (turn < 4 and _needs_round_two(rest, upcard))
            if turn >= POSITIONS:
                raise Refusal(f"seat {who} has already passed in both rounds")
        if not (passes := _PASSES.match(rest)):
            return [Call.PASS] * (turn - first) + [_last_call(rest, turn, upcard, rules)]
        count = _COUNTS.get(passes["before"] or passes["after"], 1)
        turn += 4 - turn % 4 if passes["all"] else count
        if turn > POSITIONS:
            raise Refusal("there are more than eight passes: each seat bids twice at most")
        rest = rest[passes.end() :]
    return [Call.PASS] * (turn - first)


def _seat_named(named: re.Match[str], own: int) -> int:
    if named["seat"]:
        return int(named["seat"])
    return own if named["me"] else DEALER if named["name"] == "dealer" else partner(own)


def _suits(text: str) -> set[Suit]:
    return {Suit.of(word) for word in re.findall(r"\w+|\S", text) if word in SUIT_WORDS}


def _needs_round_two(text: str, upcard: Card) -> bool:
    """Say whether a text begins with a call that names a suit other than the upcard's."""
    if upcard.is_joker or _PASSES.match(text):
        return False
    return "next" in text.split() or bool(_suits(text) - {upcard.suit})


def _last_call(text: str, turn: int, upcard: Card, rules: Rules) -> Call:
    if later := re.search(rf" {_PASS}\b", text):
        _last_call(text[: later.start()], turn, upcard, rules)
        raise Refusal(f"nobody bids after {text[: later.start()]!r}: that call made trumps")
    text = _VERBS.sub(lambda verb: verb[1] or verb[2], text)
    if not upcard.is_joker:
        problem = Situation(Hand(), upcard, turn % 4 + 1, turn // 4 + 1, (0, 0), rules)
        return read_call(text, problem)
    words = set(re.findall(r"\w+|\S", text)) - {"call", "called", "name", "named", "go"}
    alone = words & {"alone", "loner", "solo"}
    if len(suits := _suits(text)) != 1 or words - alone - SUIT_WORDS.keys():
        raise Ambiguous("the Joker is turned up: which suit did the dealer name? Write 'call S'")
    return Call.naming(suits.pop(), bool(alone))
