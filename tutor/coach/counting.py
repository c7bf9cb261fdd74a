"""Medium's count of a hand, line by line, read from the same weights that it bids by."""

from dataclasses import dataclass

from tutor.ai.sim.club_count import (
    ALONE_AT,
    ALONE_LINES,
    CALL_AT,
    CARD_LINES,
    FORCED_ALONE_AT,
    LINES,
    alone_tally,
    club_call,
    counted_hand,
    tally,
)
from tutor.coach.phrases import sentence, to_do
from tutor.core.cards import count
from tutor.game import Call, Card, Hand, Situation, Suit

_WITH_JOKER = {"Right bower": "Joker", "Left bower": "Bowers"}
_VOIDS, _TWO_SUITS = "You can trump", "Two suits at most"


@dataclass(frozen=True)
class Line:
    label: str
    points: int
    cards: Hand


@dataclass(frozen=True)
class Count:
    call: Call
    suit: Suit  # The trumps that the hand was counted for: in round 2, the suit that counts most.
    lines: tuple[Line, ...]
    total: int
    threshold: int  # The total at which Medium calls.
    alone_lines: tuple[Line, ...]  # The separate test, for going alone.
    alone_total: int
    alone_threshold: int
    discard: Card | None  # What a dealer in round 1 would lay away.
    reason: str


def count_hand(situation: Situation) -> Count:
    s, house = situation, situation.rules.house
    need = s.need
    code, trump = club_call(s.position, s.hand.mask, s.upcard.code, house, need)
    call, suit = Call.from_code(code, s.upcard), Suit(trump)
    slots = counted_hand(s.position, s.hand.mask, s.upcard.code, suit, house)
    six = s.hand.plus(s.upcard)
    counted = s.position, slots, s.upcard.code, suit, house

    def line(label: str, points: int, mark: int, of_cards: bool) -> Line:
        if label == _VOIDS:
            label += " " + " or ".join(Suit(n ^ suit).word for n in range(4) if mark >> n & 1)
        if label.startswith((_VOIDS, _TWO_SUITS)):
            return Line(label, points * count(mark), Hand())
        cards = six.in_slots(mark, suit) if of_cards else Hand([s.upcard] if s.round == 1 else [])
        return Line(
            _WITH_JOKER.get(label, label) if s.rules.joker else label, points * count(mark), cards
        )

    lines, alone_lines = (
        tuple(line(*rows[n], mark, n < of_cards) for n, mark in enumerate(marks) if mark)
        for rows, marks, of_cards in (
            (LINES, tally(*counted), CARD_LINES),
            (ALONE_LINES, alone_tally(*counted), len(ALONE_LINES) - 1),
        )
    )
    total, alone = (sum(each.points for each in found) for found in (lines, alone_lines))
    only_alone = s.round == 1 and Call.ORDER not in s.legal_calls()
    call_at = FORCED_ALONE_AT if only_alone else CALL_AT
    discard = six.in_slots(~slots, suit)[0] if s.position == 3 else None
    standing = _standing(total, call_at, alone, call, only_alone)
    reason = (
        f"Medium counts {total} for {suit.word}, {standing}, so it would {to_do(call, s.view())}"
    )
    reason = sentence(reason.replace("-", "−"))
    return Count(call, suit, lines, total, call_at, alone_lines, alone, ALONE_AT, discard, reason)


def _standing(total: int, call_at: int, alone: int, call: Call, only_alone: bool) -> str:
    if call is Call.PASS:
        return f"short of the {call_at} it needs" + " to order without its partner" * only_alone
    if total < call_at:
        standing = f"short of the {call_at} it needs, but the dealer is stuck"
    else:
        standing = "just enough to call" if total == call_at else f"and needs {call_at} to call"
    if only_alone:
        return f"{standing} without its partner"
    if call.alone:
        spare = "just enough" if alone == ALONE_AT else f"and needs {ALONE_AT}"
        return f"{standing}; the loner test makes {alone}, {spare}"
    if alone >= ALONE_AT:
        return f"{standing}; it passes the loner test, but at this score 4 points are no use"
    return standing
