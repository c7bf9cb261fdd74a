"""A quiz's page: its hands in turn, each with the practice table's verdict."""

from typing import NamedTuple

from tutor.ai import Table
from tutor.game import Call, Situation
from tutor.kit.hands import Hands
from tutor.progress.journal import Journal
from tutor.progress.runs import Tally
from tutor.refusal import Refusal
from tutor.web.bid import Bid, BidPage
from tutor.web.session import Session


class Terms(NamedTuple):
    hands: Hands
    table: Table
    record: bool  # whether answers join the learner's progress


class QuizPage(BidPage):
    """Its state is its own, so no other widget or tab can change it."""

    template = "kit/quiz.html"

    def __init__(self, session: Session, terms: Terms) -> None:
        self.terms = terms
        super().__init__(session)

    def open(self) -> None:
        self.answers: list[Bid] = []
        self.tally = Tally()
        self.left = self.terms.hands.count  # after the hand on show; None if they never end
        self._hands = self.terms.hands.deal()
        self._advance()

    @property
    def number(self) -> int:
        return len(self.answers) + (self.bid.grade is None)

    @property
    def total(self) -> int | None:
        return None if self.left is None else self.number + self.left

    @property
    def is_done(self) -> bool:
        return self.left == 0 and self.bid.grade is not None

    def pose(self, situation: Situation) -> None:
        """Ask a hand now. It replaces an unanswered one, and those still to come stay."""
        self.ask(situation, table=self.terms.table)

    def answer(self, call: str, discard: str | None) -> None:
        """Take a whole answer, or refuse it and change nothing. A finished answer stands."""
        bid, trial = self.bid, Bid(self.bid.situation)
        trial.answer(Call(call), discard)
        if discard and not trial.picks_up:
            raise Refusal(
                f"no discard goes with '{call}' here: only a dealer who picks up discards"
            )
        if bid.is_answered:
            return
        bid.worked_out = bid.worked_out or bid.work_out()
        if trial.must_discard:
            discard = bid.worked_out.hard.option(call).discard
        bid.answer(call, discard)
        self._moved()

    def answered(self, bid: Bid) -> None:
        # The grade comes in the same step as the answer, so that no trait changes in a thread.
        bid.worked_out = bid.worked_out or bid.work_out()

    def graded(self, bid: Bid) -> None:
        assert bid.analysis and bid.call
        self.answers.append(bid)
        self.tally.add(bid, bid.analysis)
        if self.terms.record:
            self.session.shared(Journal).record(bid.analysis, bid.call, bid.discard)

    def on_next(self) -> None:
        if self.left != 0:
            self._advance()

    def on_restart(self) -> None:
        self.open()

    def _advance(self) -> None:
        self.pose(next(self._hands))
        if self.left:
            self.left -= 1
