"""One bid, from the question to the verdict: shared by every page that asks for a call."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tutor.ai import Table, checked_table
from tutor.game import DEALER, Call, Card, Deal, Hand, Situation, Suit
from tutor.game.fields import discards, from_link, to_link
from tutor.refusal import Refusal
from tutor.web import verdict
from tutor.web.page import Page

if TYPE_CHECKING:
    from tutor.coach import Analysis, Grade


def table_in(params: Mapping[str, str], default: Table = "any") -> Table:
    """The table that a link names."""
    return checked_table(params.get("table") or default)


@dataclass(eq=False)
class Bid:
    """A situation and the learner's answer so far. `analysis` and `grade` come with the verdict."""

    situation: Situation
    seed: int = 0
    table: Table = "any"
    may_reveal: bool = True
    worked_out: Analysis | None = None  # not for templates: it is there before the answer is
    call: Call | None = None
    discard: Card | None = None
    grade: Grade | None = None
    analysis: Analysis | None = None
    deal: Deal | None = None  # all four hands, for playing it out: not for templates either
    considered: Suit = field(init=False)  # the suit that the hand is marked and sorted by

    def __post_init__(self) -> None:
        hand = self.situation.hand
        self.considered = max(
            self.suits, key=lambda suit: (len(hand.trumps(suit)), hand.trumps(suit).slots(suit))
        )

    @classmethod
    def from_link(cls, params: Mapping[str, str], table: Table = "any") -> Bid:
        """Read what `link` gives. `table` serves for a link that names none."""
        if (situation := from_link(params)) is None:
            raise Refusal("this link holds no hand")
        bid = cls(situation, table=table_in(params, table))
        if call := params.get("call"):
            bid.answer(call, params.get("discard"))
        return bid

    @property
    def link(self) -> dict[str, str]:
        """The parameters that carry the situation, the table and the answer to another page."""
        extras = {"call": self.call, "discard": self.discard, "table": self.table}
        return to_link(self.situation) | {name: str(v) for name, v in extras.items() if v}

    @property
    def suits(self) -> tuple[Suit, ...]:
        """The suits that could be made trumps."""
        made = (call.trump(self.situation.upcard) for call in self.situation.legal_calls())
        return tuple(dict.fromkeys(suit for suit in made if suit is not None))

    @property
    def picks_up(self) -> bool:
        return self.situation.seat == DEALER and self.call is not None and self.call.is_order

    @property
    def must_discard(self) -> bool:
        return self.picks_up and self.discard is None

    @property
    def is_answered(self) -> bool:
        return self.call is not None and not self.must_discard

    @property
    def held(self) -> Hand:
        """The hand, with the upcard once the dealer has picked it up."""
        hand = self.situation.hand
        return hand.plus(self.situation.upcard) if self.picks_up else hand

    @property
    def discards(self) -> Hand:
        """The cards that may be laid away now."""
        return discards(self.situation) if self.must_discard else Hand()

    def spoken(self) -> str:
        """The whole question, for someone who cannot see the table."""
        s = self.situation
        seat = "You deal" if s.seat == DEALER else f"Seat {s.seat}"
        score = " The score is {} to us, {} to them.".format(*s.score) if any(s.score) else ""
        upcard = f"The {s.upcard.name} is turned {'up' if s.round == 1 else 'down'}"
        cards = ", ".join(card.name for card in s.hand.arranged(self.considered))
        return f"{seat}, round {s.round}.{score} {upcard}. You hold {cards}."

    def answer(self, call: str, discard: str | None = None) -> None:
        """Take a call, and the discard if it is known already. An illegal one raises."""
        self.call = Call(self.situation.view().checked(call))
        self.discard = None
        if (trump := self.call.trump(self.situation.upcard)) is not None:
            self.considered = trump
        if discard and self.must_discard:
            self.lay_away(discard)

    def lay_away(self, card: str) -> None:
        if Card(card) not in self.discards:
            raise Refusal(f"the {Card(card).name} cannot be laid away")
        self.discard = Card(card)

    def judge(self) -> bool:
        """Give the verdict if it is due, and say whether it was."""
        due = self.may_reveal and self.is_answered and not self.grade
        if not (due and self.worked_out and self.call):
            return False
        self.analysis = self.worked_out
        self.grade = self.analysis.grade(self.call, self.discard)
        if self.call is Call.PASS and self.situation.round == 2:
            # Mark the suit that the verdict is about.
            named = (option.call.suit for option in self.analysis.hard.ranked)
            self.considered = next(suit for suit in named if suit is not None)
        return True

    def work_out(self) -> Analysis:
        """Analyse in full. This is slow, and changes nothing, so it can run in the background."""
        from tutor.coach import analyze

        return analyze(self.situation, seed=self.seed, table=self.table).prepare()


class BidPage(Page):
    """A page that asks for bids, drawn with `bid_table` and `verdict` from the macros.

    Call `ask` for each situation, and override `answered` and `graded` to keep the results.
    """

    bid: Bid

    def ask(
        self,
        situation: Situation,
        seed: int = 0,
        table: Table = "any",
        reveal: bool = True,
        analysis: Analysis | None = None,
    ) -> None:
        """Show a situation. Without `reveal`, nothing is analysed until `reveal()` is called."""
        self.show(Bid(situation, seed, table, reveal, analysis))

    def show(self, bid: Bid) -> None:
        """Show a bid at whatever stage it has reached, such as one with a remembered answer."""
        if hasattr(self, "bid") and self.bid.situation != bid.situation and bid.call is None:
            self.session.announce(bid.spoken())
        self.bid = bid
        if bid.may_reveal and bid.worked_out is None:
            self.session.background(
                lambda: bid.worked_out or bid.work_out(), lambda found: self._arrive(bid, found)
            )
        self._grade(bid)

    def reveal(self) -> None:
        """Let the verdict be shown, as soon as there is an answer."""
        if not self.bid.may_reveal:
            self.bid.may_reveal = True
            self.show(self.bid)

    def changed(self, bid: Bid) -> None:
        """React to any step of an answer: a call, a discard, or the upcard put back."""

    def answered(self, bid: Bid) -> None:
        """React to a finished answer: the call, and the dealer's discard."""

    def graded(self, bid: Bid) -> None:
        """React to the verdict, once for each bid. The learner may be on a later one by now."""

    def on_consider(self, letter: str) -> None:
        for suit in self.bid.suits:
            if str(suit) == letter:
                self.bid.considered = suit
                trumps = [card.name for card in self.bid.held.arranged(suit) if card.is_trump(suit)]
                self.session.announce(f"Your trumps in {suit.word}: {', '.join(trumps) or 'none'}.")

    def on_bid(self, call: str) -> None:
        if self.bid.call is None:
            self.bid.answer(call)
            self._moved()

    def on_discard(self, card: str) -> None:
        if self.bid.must_discard:
            self.bid.lay_away(card)
            self._moved()

    def on_undo(self) -> None:
        """Put the upcard back. A finished answer stands."""
        if self.bid.must_discard:
            self.bid.call = None
            self.changed(self.bid)

    def _moved(self) -> None:
        bid = self.bid
        self.changed(bid)
        if bid.must_discard:
            self.session.announce(f"You pick up the {bid.situation.upcard.name}. Discard a card.")
        else:
            self.answered(bid)
            self._grade(bid)

    def _arrive(self, bid: Bid, analysis: Analysis) -> None:
        bid.worked_out = analysis
        self._grade(bid)

    def _grade(self, bid: Bid) -> None:
        if not (bid.judge() and bid.grade):
            return
        if bid is self.bid:
            assert bid.analysis and bid.call
            self.session.announce(verdict.spoken(bid.analysis, bid.call, bid.discard))
        self.graded(bid)
