"""What happened next, told after a position: "..., I passed, dealer picks up, 10d led"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from tutor.analyser.history import History
from tutor.game import DEALER, Card, Phase, Situation, partner
from tutor.game.positions import view_after
from tutor.game.reading import MAX_LENGTH, plain, read_cards, read_position
from tutor.refusal import Refusal

_BREAK = re.compile(r"(?:\s*(?:[,;\n]|\.(?!\S)|\b(?:and )?then\b))+\s*", re.I)
_WHO = r"(?P<who>i|(?:my )?partner|(?:the )?dealer|(?:seat ?|s)[1-4])"
_BID = re.compile(rf"{_WHO} (?:pass|order|pick|call|name|ma[dk]e|assist|went|go|turn).*", re.I)
_DISCARD = re.compile(r"i discard(?:ed)? (?P<cards>.+)", re.I)
_ASKS = re.compile(r"(?:was|is) (?:that|it|this|i) (?:right|wrong|correct|ok|a mistake)\W*", re.I)
_PLAYS = (
    re.compile(rf"{_WHO} (?P<verb>led|leads?|play(?:s|ed)?) (?:the )?(?P<cards>.+)", re.I),
    re.compile(r"(?:the )?(?P<cards>.+?) (?:is |was )?(?P<verb>led|played)", re.I),
    re.compile(r"(?:cards )?(?P<verb>played):? (?P<cards>.+)", re.I),
)


def divided(line: str) -> tuple[str, list[str]]:
    """Return a line's position, and the clauses of the story that follows it, if one does.

    A line that is a position as it stands has no story: "dealer passed" only gives the round.

    >>> divided("S2, Qc up, Js 9c Kh Qh Ts, I passed. Dealer picks up, then Td led")
    ('S2, Qc up, Js 9c Kh Qh Ts', ['I passed', 'Dealer picks up', 'Td led'])
    """
    if len(line) > MAX_LENGTH:
        return line, []
    with suppress(Refusal):
        read_position(line)
        return line, []
    for gap in _BREAK.finditer(line):
        clauses = [plain(c) for c in _BREAK.split(line[gap.end() :]) if not _says_nothing(c)]
        if clauses and _is_event(clauses[0]) and all(_is_event(c) or _is_cards(c) for c in clauses):
            return line[: gap.start()], clauses
    return line, []


def told(start: Situation, clauses: Sequence[str]) -> History:
    """Return the deal as far as a story goes, or name the rule that it breaks."""
    count = next((n for n, c in enumerate(clauses) if not _BID.fullmatch(c)), len(clauses))
    bids = ["4 passes"] * (start.round == 2) + list(clauses[:count])
    history = History.of(
        view_after(start.hand, start.upcard, start.seat, bids, (), None, start.score, start.rules)
    )
    for clause in clauses[count:]:
        history = _after(history, clause)
    return history


def _after(history: History, clause: str) -> History:
    view = history.view
    if view.trump is None:
        raise Refusal(f"who made trumps? Say so before {clause!r}, as in 'dealer picks up'")
    if _BID.fullmatch(clause):
        raise Refusal(f"{clause!r} comes too late: give the bids before the cards")
    discard = _DISCARD.fullmatch(clause)
    if discard and view.phase is not Phase.DISCARD:
        raise Refusal(f"{clause!r} cannot be: only a dealer who has just picked up discards")
    if not discard and view.phase is Phase.DISCARD:
        raise Refusal(f"what did you discard? Say so before {clause!r}, as in 'I discarded 9C'")
    match = discard or next(filter(None, (play.fullmatch(clause) for play in _PLAYS)), None)
    said = match.groupdict() if match else {"cards": clause}
    if "who" in said and _seat(said["who"].lower(), view.seat) != view.to_act:
        raise Refusal(f"{clause!r} is out of turn: give every card, in the order played")
    if said.get("verb", "").lower().startswith("le") and view.trick:
        raise Refusal(f"{clause!r} comes in the middle of a trick: give every card before it")
    cards = read_cards(said["cards"], str(view.trump))
    if len(cards) > 1 and (discard or "who" in said):
        raise Refusal(f"which card is meant in {clause!r}? Give one")
    for card in cards:
        history = history.then(Card(card))
    return history


def _seat(who: str, own: int) -> int:
    if who[-1].isdigit():
        return int(who[-1])
    return own if who == "i" else DEALER if who.endswith("dealer") else partner(own)


def _is_event(clause: str) -> bool:
    return any(pattern.fullmatch(clause) for pattern in (_BID, _DISCARD, *_PLAYS))


def _is_cards(clause: str) -> bool:
    with suppress(Refusal):
        return bool(read_cards(clause))
    return False


def _says_nothing(clause: str) -> bool:
    if _ASKS.fullmatch(clause):
        return True
    with suppress(Refusal):
        return not _is_event(clause) and not read_position(clause)
    return False
