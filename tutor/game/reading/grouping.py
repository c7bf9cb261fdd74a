"""Give each rank its suit.

A hand is a row of groups, each one suit with its ranks before it (`KQc`, `K and Q of clubs`) or
after it (`CK`, `Clubs: K, Q`). Every way of cutting the text into groups is tried, and the cards
are returned only if all the ways that fit the punctuation agree.

A bower takes the suit of its group, or else the suit that is turned up. Where it could be either,
and they differ, that is two readings.
"""

import re
from collections.abc import Iterator

from tutor.game.reading.tokens import (
    BOWERS,
    JOKER,
    LEFT,
    MAX_LENGTH,
    RIGHT,
    VOID,
    Ambiguous,
    Gap,
    Token,
    tokens,
)

Cards = tuple[str, ...]

_PRINTED = re.compile(r"(?:(?:[9TJQKA][CDHS]|JK)(?: |\Z))*")
_SAME_COLOUR = dict(zip("CDHS", "SHDC", strict=True))
_WHICH_BOWERS = (
    "which suit are the bowers in? Write them as jacks, such as JH JD, "
    "or as 'right and left of hearts'"
)
_EDGE = Gap.LINE + 1  # The two ends of the text are looser than any gap within it.


def read_cards(text: str, trump: str | None = None) -> list[str]:
    """Return the cards that a text names, in its order, each in its printed form.

    >>> read_cards("KQc, the jack of hearts and ♠ 10 9")
    ['KC', 'QC', 'JH', 'TS', '9S']
    >>> read_cards("both bowers, As, 9c", trump="H")
    ['JH', 'JD', 'AS', '9C']

    Raises `Ambiguous`, a Refusal whose message is a question, rather than guess.
    """
    if len(text) <= MAX_LENGTH and _PRINTED.fullmatch(text):
        return text.split()
    found = tokens(text, trump)
    readings = _readings(found, trump)
    if _could_be_jack_king(found) and (as_ranks := _readings(_as_jack_king(found), trump)):
        if readings:
            raise Ambiguous("is JK the Joker, or a jack and a king? Write Joker, or J-K")
        readings = as_ranks
    if len(readings) != 1:
        raise Ambiguous(_question(found, readings, trump))
    if {RIGHT, LEFT} & set(readings[0]):
        raise Ambiguous(_WHICH_BOWERS)
    return list(readings[0])


def _readings(found: list[Token], trump: str | None) -> list[Cards]:
    """Return up to two different readings, which is enough to know that there is doubt."""
    from_here: dict[int, list[Cards]] = {len(found): [()]}
    for start in reversed(range(len(found))):
        groups = _groups(found, start, trump)
        ways = (cards + rest for end, cards in groups for rest in from_here[end])
        from_here[start] = list(dict.fromkeys(ways))[:2]
    return from_here[0]


def _groups(found: list[Token], start: int, trump: str | None) -> Iterator[tuple[int, Cards]]:
    """Yield the end and the cards of each group that could begin at `start`."""
    first = found[start]
    if first.value == JOKER:
        yield start + 1, (JOKER,)
        return
    if trump and first.value in BOWERS:
        yield from _trumps(found, start, trump)
    last = start + 1
    while last < len(found) and found[last].is_rank:
        last += 1
    if first.is_rank:
        ends = [last + 1] if last < len(found) and found[last].is_suit else []
    else:
        ends = list(range(start + 2, last + 1))
        if last == start + 1 < len(found) and _marks_void(first, found[last].between):
            yield last, ()
    for end in ends:
        before = first.gap if start else _EDGE
        after = found[end].gap if end < len(found) else _EDGE
        if _holds_together(found[start:end], before, after):
            names_bowers = bool(trump) or end - start == len(found)
            yield from ((end, cards) for cards in _cards(found[start:end], names_bowers, trump))


def _trumps(found: list[Token], start: int, trump: str) -> Iterator[tuple[int, Cards]]:
    """Yield bowers that have no suit of their own, with any ranks tied to them, as in "R-A-9"."""
    end = start + 1
    if end < len(found) and found[end].value in BOWERS:
        end += 1
    while end < len(found) and found[end].is_rank and found[end].gap <= Gap.HYPHEN:
        end += 1
    if end < len(found) and found[end].is_suit and found[end].gap < Gap.COMMA:
        return
    suit = Token(trump, Gap.NONE, "", trump)
    yield from ((end, cards) for cards in _cards([*found[start:end], suit], True, trump))


def _marks_void(suit: Token, following: str) -> bool:
    """Say whether a dash stands for no cards, as in "♥ - ♦ J" and "Hearts: -"."""
    return bool(re.match(r" *: *-" if suit.word.isalpha() else r":? *-\s", following))


def _holds_together(group: list[Token], before: int, after: int) -> bool:
    """Say whether a group's ranks are tied to its suit at least as closely as to anything else."""
    suit_first = group[0].is_suit
    joined, others = (group[1], group[2:]) if suit_first else (group[-1], group[1:-1])
    among_ranks = max((token.gap for token in others), default=Gap.NONE)
    around = min(before, after)
    if Gap.OF in (before, after, *(token.gap for token in others)):
        return False
    if suit_first and joined.gap is Gap.OF:
        return False
    if among_ranks is Gap.LINE and joined.gap is not Gap.LINE:
        return False
    if joined.gap is not Gap.NONE:
        return around > Gap.NONE and (":" in joined.between or joined.gap <= max(around, Gap.SPACE))
    if suit_first and not group[0].word.isalpha():
        return around > Gap.NONE or among_ranks is Gap.NONE  # "♠A K ♥J", as in a bridge column
    # In "AH 9 KS" the nine may have lost its suit; in "AH, 9 KS" it is a spade.
    return among_ranks is Gap.NONE or among_ranks < around


def _cards(group: list[Token], names_bowers: bool, trump: str | None) -> Iterator[Cards]:
    """Yield a group's cards, unless it makes no sense. A bower of no known suit stays a word."""
    suit = next(token.value for token in group if token.is_suit)
    ranks = [token.value for token in group if token.is_rank]
    bowers = {RIGHT: f"J{suit}", LEFT: f"J{_SAME_COLOUR[suit]}"}
    is_tied = all(token.gap <= Gap.HYPHEN for token in group[1:-1])
    if group[-1].is_suit and not (ranks[-1] in bowers or names_bowers or is_tied):
        bowers = {}  # In "right, left, ace of spades, 9 of clubs" the ace may be a side card.
    if ranks == [VOID]:
        yield ()
    elif (
        ranks == [LEFT] and suit != trump
    ):  # The suit could be trumps, or the one printed on the card.
        yield from ((card,) for card in bowers.values())
    elif VOID not in ranks:
        yield tuple(
            bowers.get(rank, rank) if rank in (RIGHT, LEFT) else rank + suit for rank in ranks
        )


def _could_be_jack_king(found: list[Token]) -> bool:
    """Among whole cards such as AH, JK is the Joker. Beside a suit on its own it may not be."""
    has_jk = any(token.word.lower() == "jk" for token in found)
    next_gaps = [*(token.gap for token in found[1:]), Gap.LINE]
    return has_jk and any(
        token.is_suit and (token.gap or n == 0) and next_gaps[n] for n, token in enumerate(found)
    )


def _as_jack_king(found: list[Token]) -> list[Token]:
    split: list[Token] = []
    for token in found:
        if token.word.lower() == "jk":
            split += [token._replace(value="J"), Token("K", Gap.NONE, "", token.word)]
        else:
            split.append(token)
    return split


def _question(found: list[Token], readings: list[Cards], trump: str | None) -> str:
    if readings:
        one, other = (" ".join(cards[:25]) for cards in readings)
        return f"do you mean {one}, or {other}? Write each card with its own suit"
    if not any(token.is_suit for token in found):
        return "which suit is each card? Write a suit beside each rank, such as JH or 10 of clubs"
    # The trouble starts at the end of the longest opening that can be read.
    reached = {0}
    for start in range(len(found)):
        if start in reached:
            reached.update(end for end, _ in _groups(found, start, trump))
    stray = found[max(reached)]
    if stray.value in BOWERS:
        return _WHICH_BOWERS
    lacks = "rank" if stray.is_suit else "suit"
    return (
        f"which {lacks} goes with {stray.word[:30]!r}? "
        "Write each card as a rank and a suit, such as JH or 10 of clubs"
    )
