"""Medium's count of a hand, line by line, read from the same weights that it bids by."""

from dataclasses import dataclass

from tutor.ai.sim.club_count import (
    ALONE_AT,
    CALL_AT,
    CARD_LINES,
    LINES,
    club_call,
    counted_hand,
    tally,
)
from tutor.coach.phrases import sentence, to_do
from tutor.core.cards import count
from tutor.game import Call, Card, Hand, Situation, Suit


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
    threshold: int  # The totals at which Medium calls, and goes alone, from this seat.
    alone_threshold: int
    discard: Card | None  # What a dealer in round 1 would lay away.
    reason: str


def count_hand(situation: Situation) -> Count:
    s, house = situation, situation.rules.house
    need = s.rules.target - s.score[0]
    code, trump = club_call(s.position, s.hand.mask, s.upcard.code, house, need)
    call, suit = Call.from_code(code, s.upcard), Suit(trump)
    slots = counted_hand(s.position, s.hand.mask, s.upcard.code, suit, house)
    six = s.hand.plus(s.upcard)
    marks = tally(s.position, slots, s.upcard.code, suit, house)
    lines, for_seat = [], 0
    for number, ((label, points), mark) in enumerate(zip(LINES, marks, strict=True)):
        if not mark:
            continue
        cards = Hand()
        if number < CARD_LINES - 1:
            cards = six.in_slots(mark, suit)
        elif number == CARD_LINES - 1:
            label += " " + " or ".join(Suit(n ^ suit).word for n in range(4) if mark >> n & 1)
        else:
            for_seat += points
            cards = Hand([s.upcard] if s.round == 1 else [])
        lines.append(Line(label, points * count(mark), cards))
    total, alone_at = sum(line.points for line in lines), ALONE_AT + for_seat
    only_alone = s.round == 1 and Call.ORDER not in s.legal_calls()
    call_at = alone_at if only_alone else CALL_AT
    discard = six.in_slots(~slots, suit)[0] if s.position == 3 else None
    reason = f"Medium counts {total} for {suit.word}, {_standing(total, call_at, alone_at, call)}"
    reason = sentence(f"{reason}, so it would {to_do(call, s.view())}")
    return Count(call, suit, tuple(lines), total, call_at, alone_at, discard, reason)


def _standing(total: int, call_at: int, alone_at: int, call: Call) -> str:
    if call.alone:
        return f"and needs {alone_at} for a loner"
    if total >= alone_at:
        return "enough for a loner, but at this score 4 points are no use"
    if total >= call_at:
        return f"and needs {call_at} to call"
    stuck = "" if call is Call.PASS else ", but the dealer is stuck"
    return f"short of the {call_at} it needs{stuck}"
