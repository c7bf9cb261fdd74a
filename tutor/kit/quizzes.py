"""The quiz widget, which `tutor.quiz` and a narrowed `tutor.practice` return."""

from __future__ import annotations

import os
from collections.abc import Mapping
from itertools import chain
from typing import TYPE_CHECKING, Any

import traitlets

from tutor.ai import checked_table
from tutor.game import Rules, Situation
from tutor.kit.hands import TOPIC_HANDS, Dealing, Hands, Source, as_rules, as_situation
from tutor.kit.quiz_page import QuizPage, Terms
from tutor.kit.widget import PageWidget
from tutor.lessons import Lesson, find_lesson
from tutor.refusal import Refusal

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = (
    *("hand", "upcard", "seat", "round", "call", "discard"),
    *("best", "grade", "sound", "loss", "error"),
)


class Quiz(PageWidget[QuizPage]):
    """Asks hands in turn. Setting `situation` asks that one; the other traits are only read."""

    situation = traitlets.Any()
    call = traitlets.Any(None, read_only=True)
    discard = traitlets.Any(None, read_only=True)
    grade = traitlets.Any(None, read_only=True)
    analysis = traitlets.Any(None, read_only=True)
    number = traitlets.Int(read_only=True)
    answered = traitlets.Int(read_only=True)
    done = traitlets.Bool(read_only=True)

    def __init__(self, terms: Terms) -> None:
        super().__init__(on_disk=terms.record)
        self.app.meet()
        self._page = QuizPage(self.app, terms)
        self._mirror()

    def __repr__(self) -> str:
        return f"<Quiz, hand {self.number}: {self.situation}>"

    def answer(self, call: str, discard: str | None = None) -> None:
        """Answer as a click does. A dealer who picks up and names no discard makes Hard's."""
        with self.app.changing():
            self._page.answer(call, discard)
        self._mirror()

    def next(self) -> None:
        """Go on to the next hand, if there is one."""
        with self.app.changing():
            self._page.on_next()
        self._mirror()

    def restart(self) -> None:
        """Forget the answers, and ask the same hands again."""
        with self.app.changing():
            self._page.on_restart()
        self._mirror()

    def to_frame(self) -> pd.DataFrame:
        """Return a row for each answer so far. A call too close to call is sound."""
        import pandas as pd

        rows = [
            (
                *(str(s.hand), str(s.upcard), s.seat, s.round, str(bid.call)),
                *(bid.discard and str(bid.discard), str(grade.best), grade.label),
                *(not grade.is_miss, grade.loss, grade.error),
            )
            for bid in self._page.answers
            if (s := bid.situation) and (grade := bid.grade)
        ]
        frame = pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), list(COLUMNS))
        return frame.astype({"sound": bool, "loss": float, "error": float})

    @traitlets.validate("situation")
    def _checked(self, proposal: Any) -> Situation:
        return as_situation(proposal.value)

    @traitlets.observe("situation")
    def _posed(self, _: object) -> None:
        if self.situation != self._page.bid.situation:
            with self.app.changing():
                self._page.pose(self.situation)
            self._mirror()

    def _shown(self) -> QuizPage:
        self._page.show(self._page.bid)  # Hard thinks while the learner does.
        return self._page

    def _mirrored(self) -> Mapping[str, object]:
        page, bid = self._page, self._page.bid
        return {
            "situation": bid.situation,
            "number": page.number,
            "call": bid.call if bid.grade else None,
            "discard": bid.discard,
            "analysis": bid.analysis,
            "grade": bid.grade,
            "answered": len(page.answers),
            "done": page.is_done,
        }


def quiz(
    source: Source | None = None,
    *,
    topic: str | None = None,
    lesson: Lesson | str | os.PathLike[str] | None = None,
    hands: int | None = None,
    seat: int | None = None,
    round: int | None = None,
    rules: Rules | str | None = None,
    table: str = "any",
    seed: int | str | None = None,
    record: bool = False,
) -> Quiz:
    """Return a widget that asks a situation, a list of them, a lesson or a topic.

    A name that is both a topic's and a lesson's means the topic, unless it is given as `lesson`.
    A topic has ten `hands`, which `seat`, `round`, `rules` and `seed` choose. With `record`,
    the answers join the learner's progress.
    """
    if sum(given is not None for given in (source, topic, lesson)) > 1:
        raise Refusal("a quiz takes one of: some hands, a topic, or a lesson")
    dealing = Dealing(seat, round, as_rules(rules), checked_table(table), seed)
    if lesson is not None:
        source = find_lesson(lesson) if isinstance(lesson, str) else lesson
    found = dealing.on(topic) if source is None else dealing.read(source)
    if found.count is None:
        hands = TOPIC_HANDS if hands is None else hands
    elif (seat, round) != (None, None):
        raise Refusal("seat and round choose among a topic's hands: these hands have their own")
    return Quiz(Terms(found.first(hands), dealing.table, record))


def endless(
    source: Source | None,
    topic: str | None,
    seat: int | None,
    round: int | None,
    rules: Rules | str | None,
    table: str | None,
    seed: int | str | None,
    record: bool,
) -> Quiz:
    """Return a quiz that deals for ever, after any hands that it is given."""
    dealing = Dealing(seat, round, as_rules(rules), checked_table(table or "any"), seed)
    given = Hands(lambda: iter(()), 0) if source is None else dealing.read(source)
    if given.count is None and topic is not None:
        raise Refusal("practice takes one topic")
    if rules is None and given.count:
        dealing = Dealing(seat, round, next(given.deal()).rules, dealing.table, seed)
    dealt = dealing.on(topic)
    hands = Hands(lambda: chain(given.deal(), dealt.deal()), None)
    return Quiz(Terms(hands, dealing.table, record))
