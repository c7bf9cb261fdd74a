"""Read a situation from text fields: a form, a command line, a row of a file or a link."""

import re
from collections.abc import Mapping

from tutor.core.auction import legal_discards
from tutor.game.actions import Call
from tutor.game.cards import Card, Hand, Suit
from tutor.game.reading import SUIT_WORDS, Ambiguous, plain
from tutor.game.rules import STANDARD, Rules, Score
from tutor.game.situations import Situation, situation
from tutor.game.view import DEALER
from tutor.refusal import Refusal

LINK_VERSION = 1

_COUNTING = ("1 1st one first", "2 2nd two second", "3 3rd three third", "4 4th four fourth")
_NUMBERS = {word: n for n, words in enumerate(_COUNTING, 1) for word in words.split()}
_SEATS = _NUMBERS | {
    **dict.fromkeys(("eldest", "left of dealer", "dealers left", "dealer left"), 1),
    **dict.fromkeys(("dealers partner", "dealer partner", "partner of dealer"), 2),
    **dict.fromkeys(("opposite dealer", "across from dealer"), 2),
    **dict.fromkeys(("right of dealer", "dealers right", "dealer right"), 3),
    **dict.fromkeys(("dealer", "dealing", "i dealt"), 4),
}
_OURS, _THEIRS = (rf"(?P<{side}>\d{{1,2}})(?:\.0+)?" for side in ("us", "them"))
_SCORES = (
    rf"\(?{_OURS} ?(?:-|:|,|to|vs?| ) ?{_THEIRS}\)?",
    rf"(?:us|we):? ?{_OURS}[ ,;-]+(?:them|they):? ?{_THEIRS}",
    rf"(?:them|they):? ?{_THEIRS}[ ,;-]+(?:us|we):? ?{_OURS}",
    rf"{_OURS} us[ ,;-]+{_THEIRS} them",
    rf"{_THEIRS} them[ ,;-]+{_OURS} us",
    rf"(?={_THEIRS}){_OURS}[ -]all",
)


def _words(text: str, ignored: str) -> str:
    """Return text in lower case without some words, or the ".0" that spreadsheets give numbers."""
    text = re.sub(r"['’#]|(?<=\d)[.,]0+$|\.$", "", plain(text).lower())
    return " ".join(re.sub(rf"\b(?:{ignored})(?![a-z])|[_-](?!\d)", " ", text).split())


def read_seat(text: str) -> int:
    """Return a seat, 1 to 4.

    >>> read_seat("Dealer"), read_seat("2nd seat"), read_seat("dealer's right")
    (4, 2, 3)
    """
    if (seat := _SEATS.get(_words(text, "seat|s|the|position|hand|to|on"))) is None:
        raise Refusal(
            f"{text!r} is not a seat: write 1, 2 or 3, counting from the dealer's left, or dealer"
        )
    return seat


def read_round(text: str) -> int:
    """Return a round of bidding; a blank is round 1."""
    number = _NUMBERS.get(_words(text, "round|r|the")) if text.strip() else 1
    if number not in (1, 2):
        raise Refusal(f"{text!r} is not a round: write 1, or 2 once the upcard is turned down")
    return number


def read_score(text: str) -> Score:
    """Return (us, them); a blank is 0-0.

    >>> read_score("9–6"), read_score("9 to 6"), read_score("8 all")
    ((9, 6), (9, 6), (8, 8))
    """
    written = " ".join(plain(text).lower().split()) or "0-0"
    for form in _SCORES:
        if match := re.fullmatch(form, written):
            return int(match["us"]), int(match["them"])
    if re.search(
        r"\d[/.-]\d+[/.-]\d|\d/\d|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec", written
    ):
        raise Ambiguous(
            f"is {text!r} a score that a spreadsheet turned into a date? "
            "Write it as 9 to 6, your side's points first"
        )
    raise Refusal(f"{text!r} is not a score: write it as 9-6, your side's points first")


def read_situation(fields: Mapping[str, str], rules: Rules = STANDARD) -> Situation:
    """Return the situation in `hand`, `upcard` and `seat`, with `round`, `score` and `rules`.

    The last three may be blank or absent; `rules` then stands for the field of that name.

    >>> read_situation({"hand": "KQc JAh 9s", "upcard": "10♥", "seat": "dealer"}).seat
    4
    """
    given = {name: text for name, text in fields.items() if text.strip()}
    if missing := [name for name in ("hand", "upcard", "seat") if name not in given]:
        raise Refusal(f"no {' or '.join(missing)} is given")
    return situation(
        given["hand"],
        read_upcard(given["upcard"]),
        read_seat(given["seat"]),
        read_round(given.get("round", "")),
        read_score(given.get("score", "")),
        Rules.from_text(plain(given["rules"])) if "rules" in given else rules,
    )


def names_the_upcard(text: str) -> bool:
    """Say whether text is a whole position, as in "JH AH 9H KS 9C, upcard 10H, seat 1"."""
    return bool(re.search(r"\b(up[ -]?card|turned down)", text, re.IGNORECASE))


def read_upcard(text: str) -> Card:
    """Return one card, with any refusal saying that it is about the upcard."""
    try:
        return Card(text)
    except Refusal as refusal:
        raise type(refusal)(f"for the upcard, {refusal}") from None


def read_call(text: str, problem: Situation) -> Call:
    """Return the call that a person means in a situation, or name the rule that forbids it.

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


def from_link(params: Mapping[str, str], rules: Rules = STANDARD) -> Situation | None:
    """Return the situation in a link's parameters, or None if they hold no hand.

    A link typed by hand needs no version, and takes `rules` if it names none.
    """
    if "hand" not in params:
        return None
    if params.get("v", "1") != str(LINK_VERSION):
        raise Refusal("this link is from a newer Euchre Tutor, or is damaged")
    try:
        return read_situation(params, rules)
    except Refusal as refusal:
        raise Refusal(f"this link does not hold a whole position: {refusal}") from None
