"""A drill of card play: one moment after another, each with one clear answer."""

from __future__ import annotations

import secrets
from collections.abc import Callable

from tutor.coach.cards import CARD_IDEAS, CARD_TOPICS, CardAnalysis, card_problems, find_card_topic
from tutor.game import Rules
from tutor.practising.drilling import Drilling
from tutor.progress import Progress
from tutor.progress.card_answer import CardAnswer
from tutor.progress.card_runs import CardRunPage
from tutor.progress.repeats import Repeats, disguised_position
from tutor.progress.runs import Run
from tutor.refusal import Refusal


class CardDrillPage(Drilling[CardAnswer, CardAnalysis], CardRunPage):
    """Takes a rule as `idea`, a `topic`, or `mode=missed`. With none, it deals every topic."""

    template = "practising/card_drill.html"
    title = "Card drills"
    route = "drill/cards"

    def open(self) -> None:
        if (mode := self.params.get("mode") or None) not in (None, "missed"):
            raise Refusal(f"a card drill’s only mode is missed, not {str(mode)[:20]!r}")
        key = None if mode else self.params.get("idea") or self.params.get("topic")
        self.topic = find_card_topic(key) if key else None
        self.idea = CARD_IDEAS.get(key or "")
        self.start(f"cards {mode or key or 'any'}")

    @property
    def heading(self) -> str:
        if self.is_missed:
            return "Missed cards"
        return self.topic.name if self.topic else "Mixed card play"

    @property
    def rules(self) -> Rules:
        return self.position.rules if self.position else self.session.rules

    def _resume(self) -> bool:
        if not self.resume_card():
            return False
        run, session = self.run, self.session
        dealt_for = self.rules, (run.hand or {}).get("table")
        if run.is_answered or self.is_repeat or dealt_for == (session.rules, session.table):
            return True
        self.drop_hand()  # Under other rules, or among other players, it may have no clear answer.
        return self.resume_card()

    def _repeats(self, progress: Progress) -> Repeats[CardAnswer]:
        return progress.card_repeats

    def _mark(self, answer: CardAnswer) -> list[int]:
        return [answer.time, answer.position.hand.mask]

    def _includes(self, answer: CardAnswer) -> bool:
        topic, at = self.topic, answer.position
        fits = topic is None or (answer.idea in topic.ideas and topic.fits(at.view()))
        return fits and (self.is_missed or at.rules == self.session.rules)

    def _dealer(self) -> Callable[[], CardAnalysis]:
        topic = self.topic or secrets.choice(list(CARD_TOPICS.values()))
        one_rule = topic.only(secrets.choice(topic.ideas))
        problems = card_problems(
            one_rule, secrets.randbits(32), self.session.rules, self.session.table
        )
        return lambda: next(problems).analysis

    def _begin_new(self, hand: CardAnalysis, run: Run) -> None:
        self.begin_card(hand.position, "drill", run, str(hand.table), hand)

    def _begin_repeat(self, missed: CardAnswer, run: Run) -> None:
        self.begin_card(disguised_position(missed), "repeat", run, missed.table or "any")
