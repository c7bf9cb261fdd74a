"""The ways in which bidding goes wrong, and which of them a hand puts to the test."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tutor.coach.grades import INACCURACY
from tutor.game import Call, Card
from tutor.progress.answer import BARRED, GradedAnswer, Margins


@dataclass(frozen=True)
class Habit:
    """A possible leak. `chances` and `slip` complete "On 9 hands …, you … 5 times"."""

    key: str
    title: str
    chances: str
    slip: str
    tip: str
    topic: str | None = None
    seats: tuple[int, ...] = (1, 2, 3, 4)
    round: int | None = None


HABITS = {
    habit.key: habit
    for habit in (
        Habit(
            "timid-dealer",
            "Too timid as dealer",
            "worth picking up",
            "turned it down",
            "Count the upcard as yours, and the suit that your discard would empty.",
            "dealer",
        ),
        Habit(
            "bold-dealer",
            "Too bold as dealer",
            "best turned down",
            "picked it up",
            "Count the hand you would hold after the discard, and look at round 2 as well.",
            "dealer",
        ),
        Habit(
            "timid-partner",
            "Too timid as the dealer’s partner",
            "worth ordering from seat 2",
            "passed",
            "The upcard goes to your partner, so your side has one trump more than you hold.",
            seats=(2,),
            round=1,
        ),
        Habit(
            "bold-partner",
            "Too bold as the dealer’s partner",
            "best passed from seat 2",
            "ordered",
            "A pass is not the end: your partner can still pick it up, or go alone.",
            seats=(2,),
            round=1,
        ),
        Habit(
            "timid-against",
            "Too timid against the dealer",
            "worth ordering from seat 1 or 3",
            "passed",
            "With a strong hand, a pass mostly lets the dealer turn your suit down.",
            seats=(1, 3),
            round=1,
        ),
        Habit(
            "bold-against",
            "Too bold against the dealer",
            "best passed from seat 1 or 3",
            "ordered",
            "Ordering hands the dealer a trump and a discard. Ask what a pass could earn.",
            seats=(1, 3),
            round=1,
        ),
        Habit(
            "misses-next",
            "Not calling next",
            "where next was best",
            "missed it",
            "A dealer who turns a suit down seldom holds a jack of that colour.",
            "next",
        ),
        Habit(
            "misses-crossing",
            "Not crossing the suit",
            "where the other colour was best",
            "missed it",
            "In round 2, count your hand afresh for each suit: the bowers change with it.",
            "crossing",
        ),
        Habit(
            "bold-round-2",
            "Too bold in round 2",
            "best passed in round 2",
            "named a suit",
            "There is no upcard to help now, and a euchre costs twice what a bid usually earns.",
            round=2,
        ),
        Habit(
            "few-loners",
            "Too few loners",
            "where your suit was best played alone",
            "took your partner along",
            "Three tricks alone still score a point, so a strong hand risks little for four.",
            "alone",
        ),
        Habit(
            "many-loners",
            "Too many loners",
            "where your suit was best played with partner",
            "went alone",
            "Go alone when all five tricks are in reach, not merely three.",
            "alone",
        ),
        Habit(
            "discard",
            "Laying away the wrong card",
            "where your discard mattered",
            "chose a costly one",
            "Keep trumps and aces, and look for a discard that empties a suit.",
            "dealer",
        ),
        Habit(
            "score",
            "Not bidding to the score",
            "where the score mattered",
            "missed the best call",
            "Ask what each side needs: points past the target are worth nothing.",
            "score",
        ),
    )
}
_ROUND_1 = ("against", "partner", "against", "dealer")


class Trial(NamedTuple):
    """One test of a habit: what slipping would cost, and what the learner did lose by it."""

    habit: str
    margin: float
    lost: float


def tested_by(position: int, upcard: Card, best: Call, stakes: Margins) -> dict[str, float]:
    """Return the habits of calling that a hand tests, each with what the slip would cost."""
    if best is Call.PASS:
        habit = f"bold-{_ROUND_1[position]}" if position < 4 else "bold-round-2"
        margins = {habit: min(stakes.partnered, stakes.alone)}
    else:
        if position < 4:
            habit = f"timid-{_ROUND_1[position]}"
        else:
            is_next = upcard.suit is not None and best.suit == upcard.suit.next
            habit = "misses-next" if is_next else "misses-crossing"
        margins = {habit: stakes.passing}
        if best.alone:
            margins["few-loners"] = stakes.partnered
        else:
            margins["many-loners"] = stakes.alone
    return {habit: margin for habit, margin in margins.items() if INACCURACY <= margin < BARRED}


def trials(answer: GradedAnswer) -> Iterator[Trial]:
    """Return what an answer shows about each habit.

    The call and the discard each bear their own cost. A slip that is too close to call shows
    nothing either way, so that "you passed on 3 of 9" is true of the other 6 as well.
    """
    if answer.discard_margin:
        yield Trial("discard", answer.discard_margin, answer.discard_lost)
    call, best, lost = answer.call, answer.best, answer.call_lost
    if call != best and not lost:
        return
    if "score" in answer.topics:
        yield Trial("score", min((m for m in answer.stakes if m >= INACCURACY), default=0.0), lost)
        return
    same_suit = call.trump(answer.upcard) == best.trump(answer.upcard)
    for habit, margin in tested_by(answer.position, answer.upcard, best, answer.stakes).items():
        if not habit.endswith("loners"):
            yield Trial(habit, margin, 0.0 if same_suit else lost)
        elif same_suit:
            yield Trial(habit, margin, lost)
