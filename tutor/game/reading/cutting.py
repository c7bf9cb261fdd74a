"""Cut a text into phrases and one run of cards, in every way that accounts for all its words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from tutor.game.reading.tokens import MARKS, PIECE, Ambiguous, is_card_word, values
from tutor.refusal import Refusal

MAX_WAYS = 100  # This keeps the work in step with the length of the text.
EXAMPLE = "JH AH 9H KS 9C, upcard 10H, seat 1"

Fact = tuple[str, Any]

_LIST_NUMBER = re.compile(r"(?<![-:\d])#?[1-8] ?[).:-](?! ?[0-8]\b)")
_MISTYPED = re.compile(r"(?i)(?:up ?card\W+)?((?:\d\d?|[b-hj-z])[cdhs]|[cdh][2-8]|[b-hj-z])\b")
_APOSTROPHE = re.compile(
    r"\b(i|we|you|they|it|what|here|don|dealer|partner|opponent|score|upcard)['’](?=[a-z])", re.I
)


class Way(NamedTuple):
    """One way of reading the text so far."""

    facts: frozenset[Fact] = frozenset()
    cards: tuple[int, int] | None = None  # Where the hand starts and ends.
    is_past_cards: bool = False


def cuts(text: str) -> list[tuple[frozenset[Fact], str]]:
    """Return the facts and the hand's text for each way, or ask about the word that stops them."""
    text = re.sub("[ *]{2,}", " ", _APOSTROPHE.sub(r"\1", text))
    ways: dict[int, dict[Way, None]] = {0: {Way(): None}}
    for piece in PIECE.finditer(text):
        if not (so_far := ways.get(piece.start())):
            continue
        if len(so_far) > MAX_WAYS:
            raise Ambiguous(f"which words belong together? Write the parts as in '{EXAMPLE}'")
        for end, facts in _steps(text, piece):
            for way in so_far:
                if longer := _longer(way, piece.start(), end, facts):
                    ways.setdefault(end, {})[longer] = None
    if len(text) not in ways:
        raise _question(text, max(ways))
    found = ((way.facts, text[slice(*way.cards or (0, 0))]) for way in ways[len(text)])
    return list(dict.fromkeys(found))


def _steps(text: str, piece: re.Match[str]) -> Iterator[tuple[int, frozenset[Fact] | None]]:
    """Yield the end and the facts of each phrase that starts here; None for a word of the hand."""
    from tutor.game.reading.phrases import phrases

    if piece[0] in MARKS:
        yield piece.end(), frozenset()
        return
    if is_card_word(piece[0]):
        yield piece.end(), None
    if number := _LIST_NUMBER.match(text, piece.start()):
        yield number.end(), None
    for pattern, meaning in phrases():
        if match := pattern.match(text, piece.start()):
            # Letters such as the dotless i match a pattern, and yet are in no list of words.
            with suppress(Refusal, KeyError):
                facts = meaning(*match.groups()) if callable(meaning) else meaning
                if facts is not None:
                    yield match.end(), frozenset(facts.items())


def _longer(way: Way, start: int, end: int, facts: frozenset[Fact] | None) -> Way | None:
    if facts:
        return Way(way.facts | facts, way.cards, way.cards is not None)
    if facts is not None:
        return way
    if way.is_past_cards:
        return None
    return way._replace(cards=(way.cards[0] if way.cards else start, end))


def _question(text: str, start: int) -> Refusal:
    word = next(PIECE.finditer(text, start))[0]
    clause = re.split(r"[,;.?!\n]", text[start : start + 40])[0].strip() or word
    if word.lower() == "std":
        return Ambiguous("is 'std' stick the dealer, or the standard rules? Write it out")
    if is_card_word(word):
        return Ambiguous(
            f"what does {clause!r} mean here? Write your five cards together, "
            f"and name the other parts, as in '{EXAMPLE}'"
        )
    if mistyped := _MISTYPED.match(clause):
        try:
            values(mistyped[1])
        except Refusal as refusal:
            return refusal
    if re.fullmatch(r"(?i)(?:seat |s)\d+", clause):
        return Refusal(f"{clause!r} is not a seat: they are 1 to 4, from the dealer's left")
    if clause.lower() in ("upcard", "seat", "round", "score"):
        return Refusal(f"nothing follows {clause!r}: write the parts as in '{EXAMPLE}'")
    return Ambiguous(
        f"what does {clause!r} mean here? Give only your own cards and place, "
        f"with everyone before you having passed, as in '{EXAMPLE}'"
    )
