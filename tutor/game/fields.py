"""Read a situation from text fields: a form, a command line, a row of a file or a link."""

import re
from collections.abc import Mapping

from tutor.core.auction import legal_discards
from tutor.game.actions import Call
from tutor.game.cards import Card, Hand, Suit
from tutor.game.parts import read_round, read_score, read_seat, read_upcard
from tutor.game.reading import SUIT_WORDS, Ambiguous, plain
from tutor.game.rules import STANDARD, Rules
from tutor.game.situations import Situation, assembled
from tutor.game.view import DEALER
from tutor.refusal import Refusal

LINK_VERSION = 1

__all__ = [
    "discards",
    "from_link",
    "read_answer",
    "read_call",
    "read_round",
    "read_score",
    "read_seat",
    "read_situation",
    "read_upcard",
    "to_link",
    "without_full_stop",
]


def read_situation(fields: Mapping[str, str], rules: Rules = STANDARD) -> Situation:
    """Return the situation in `hand`, `upcard` and `seat`, with `round`, `score` and `rules`.

    The last three may be blank or absent; `rules` then stands for the field of that name. The
    hand may tell any of the other parts too, so long as no field disagrees.

    >>> read_situation({"hand": "KQc JAh 9s", "upcard": "10♥", "seat": "dealer"}).seat
    4
    """
    given = {name: text for name, text in fields.items() if text.strip()}
    if "hand" not in given:
        raise Refusal("no hand is given")
    parts = {name: given[name] for name in given if name in ("upcard", "seat", "round", "score")}
    rules = Rules.from_text(given["rules"]) if "rules" in given else rules
    return assembled(given["hand"], parts, rules)


def read_call(text: str, problem: Situation) -> Call:
    """Return the call that a person means in a situation, or name the rule that forbids it.

    >>> from tutor.game import situation
    >>> s = situation("JS JC AS AH QH", "9C", round=2)
    >>> read_call("Spades, alone", s), read_call("next", s), read_call("I passed", s)
    (Call('call S alone'), Call('call S'), Call('pass'))
    """
    words = set(re.findall(r"[^\W_]+|[^\s,.!()_-]", plain(text).lower()))
    words -= {"i", "it", "up", "go", "went", "in", "trump", "trumps"}
    if words in ({"pass"}, {"passed"}, {"p"}, {"turn", "down"}, {"turned", "down"}):
        return Call(problem.view().checked(Call.PASS))
    alone = words & {"alone", "loner", "solo"}
    orders = words & {"order", "ordered", "pick", "picked", "pickup", "assist", "assisted"}
    orders |= words & {"take", "took"}
    names = words & {"call", "called", "name", "named", "make", "made"}
    suit_words = SUIT_WORDS | {"next": str(problem.upcard_suit.next)}
    suits = {Suit("CDHS".index(suit_words[word])) for word in words & suit_words.keys()}
    if not words or len(suits) > 1 or words - alone - orders - names - suit_words.keys():
        raise Refusal(
            f"{text!r} is not a call: write pass, order, order alone, or a suit such as spades"
        )
    if not suits and not orders and problem.round == 2:
        raise Ambiguous(f"which suit is {text!r}? In round 2 a call names one, such as spades")
    call = Call.ORDER_ALONE if alone else Call.ORDER
    if suits and (problem.round == 2 or suits != {problem.upcard_suit}):
        call = Call.naming(suits.pop(), bool(alone))
    return Call(problem.view().checked(call))


def read_answer(call: str, discard: str, problem: Situation) -> tuple[Call | None, Card | None]:
    """Return a person's call and discard, either of which may be blank, if both are legal."""
    made = read_call(call, problem) if call.strip() else None
    if not discard.strip():
        return made, None
    if made is None or not made.is_order or problem.seat != DEALER:
        raise Refusal("a discard goes only with the call of a dealer who picks up")
    card = Card(discard)
    if card not in discards(problem):
        raise Refusal(f"{card} cannot be discarded: choose from {discards(problem)}")
    return made, card


def discards(problem: Situation) -> Hand:
    """Return the cards that the hand could lay away after picking up."""
    held = problem.hand.plus(problem.upcard)
    return Hand.from_mask(legal_discards(held.mask, problem.upcard.code, problem.rules.house))


def to_link(problem: Situation) -> dict[str, str]:
    """Return the parameters of a link that reopens a situation, house rules included.

    >>> from tutor.game import situation
    >>> "&".join(map("=".join, to_link(situation("JH AH 9H KS 9C", "TH")).items()))
    'v=1&hand=KS-AH-JH-9H-9C&upcard=TH&seat=1&round=1&score=0-0&rules=standard'
    """
    return {
        "v": str(LINK_VERSION),
        "hand": "-".join(problem.hand),
        "upcard": str(problem.upcard),
        "seat": str(problem.seat),
        "round": str(problem.round),
        "score": "{}-{}".format(*problem.score),
        "rules": problem.rules.to_text(),
    }


def without_full_stop(params: Mapping[str, str]) -> dict[str, str]:
    """Return a link's parameters without the punctuation of a sentence that it was copied from."""
    return {name: text.rstrip(".,;:!?)]>\"'”’ ") for name, text in params.items()}


def from_link(params: Mapping[str, str], rules: Rules = STANDARD) -> Situation | None:
    """Return the situation in a link's parameters, or None if they hold no hand.

    A link typed by hand needs no version, and takes `rules` if it names none.
    """
    if "hand" not in params:
        return None
    params = without_full_stop(params)
    if params.get("v", "1") != str(LINK_VERSION):
        raise Refusal("this link is from a newer Euchre Tutor, or is damaged")
    try:
        return read_situation(params, rules)
    except Refusal as refusal:
        raise Refusal(f"this link does not hold a whole position: {refusal}") from None
