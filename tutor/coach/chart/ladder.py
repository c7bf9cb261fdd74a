"""The chart's hands. Hearts stand for trumps throughout."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tutor.coach.briefs import Brief
from tutor.coach.counting import count_hand
from tutor.game import SEATS, Card, Hand, Rules, Situation, Suit, situation

TRUMP = Suit.HEARTS
ACES = range(3)

# The 9 of hearts may be the upcard, so the 10 is the lowest trump held.
_HOLDINGS = (
    "TH, JD, JH, JK",
    "QH TH, AH KH, JD TH, JD AH, JH TH, JH AH, JH JD, JK TH, JK JH",
    "KH QH TH, AH KH QH, JD QH TH, JD AH KH, JH QH TH, JH AH KH, JH JD TH, JH JD AH",
    "JK QH TH, JK JH TH",
    "AH KH QH TH, JH KH QH TH",
)
_SIDE_ACES = ("AS", "AC")
# Each part's upcard, round and low side cards, and the trumps that it leaves out. Round 2 avoids
# hands that would rather name another suit: most with a single trump, or a diamond beside its jack.
_PARTS = {
    "nine": ("9H", 1, "TS TC TD 9S", ()),
    "jack": ("JH", 1, "TS TC TD 9S", ()),
    "next": ("9D", 2, "TS TC TD QD", ("TH", "JD", "JK")),
    "cross": ("9C", 2, "TS TC QC 9D", ("TH", "JD", "JH", "JK")),
}

Answers = Mapping[Situation, Brief]


@dataclass(frozen=True)
class Part:
    """One upcard and round. `rows` holds, for each set of trumps, each seat's hands by aces."""

    key: str
    upcard: Card
    round: int
    rows: Mapping[Hand, Mapping[int, list[Situation]]]

    def situations(self) -> Iterator[Situation]:
        return (s for row in self.rows.values() for by_aces in row.values() for s in by_aces)

    def weakest(self, answers: Answers, seat: int, alone: bool) -> list[Situation]:
        """Return the lowest-counting hand of few trumps, and of many, that clearly makes the call.

        A hand whose answer is too close to call, between this and a lesser call, is passed over.
        """
        found = []
        for sizes in ((1, 2), (3, 4)):
            clear = (
                s
                for trumps, row in self.rows.items()
                for s in row[seat]
                if len(trumps) in sizes and _is_clear(s, answers[s], alone)
            )
            if weakest := min(clear, key=lambda s: count_hand(s).total, default=None):
                found.append(weakest)
        return found


def parts(rules: Rules) -> list[Part]:
    """Return the chart's hands under some rules, at 0-0."""
    holdings = [Hand(text) for line in _HOLDINGS for text in line.split(", ")]
    dealable = [trumps for trumps in holdings if set(trumps) <= set(rules.pack)]
    found = []
    for key, (upcard, round, low, left_out) in _PARTS.items():
        rows = {}
        for trumps in dealable:
            if upcard not in trumps and str(trumps) not in left_out:
                hands = _hands(trumps, low.split())
                rows[trumps] = {
                    seat: [situation(hand, upcard, seat, round, rules=rules) for hand in hands]
                    for seat in SEATS
                }
        found.append(Part(key, Card(upcard), round, rows))
    return found


def _hands(trumps: Hand, low: list[str]) -> list[Hand]:
    room = 5 - len(trumps)
    return [Hand((*trumps, *_SIDE_ACES[:n], *low[n:room])) for n in ACES if n <= room]


def _is_clear(s: Situation, answer: Brief, alone: bool) -> bool:
    return all(call.trump(s.upcard) == TRUMP and call.alone >= alone for call in answer.sound)
