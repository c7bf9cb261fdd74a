"""A drill of card play: one moment after another, each with one clear answer."""

from __future__ import annotations

import secrets

from tutor.coach.cards import CARD_IDEAS, CARD_TOPICS, CardAnalysis, card_problems, find_card_topic
from tutor.game import Rules
from tutor.practising.timing import NEW_BETWEEN_REPEATS, read_end, until_next
from tutor.progress.card_answer import CardAnswer
from tutor.progress.card_runs import CardRunPage
from tutor.progress.journal import Journal
from tutor.progress.repeats import disguised_position
from tutor.progress.runs import RECENT
from tutor.refusal import Refusal


class CardDrillPage(CardRunPage):
    """Takes a rule as `idea`, a `topic`, or `mode=missed`. With none, it deals every topic.

    With `hands`, the drill ends after so many, and opens the route `then`.
    """

    template = "practising/card_drill.html"
    title = "Card drills"

    def open(self) -> None:
        self.journal = self.session.shared(Journal)
        if (mode := self.params.get("mode") or None) not in (None, "missed"):
            raise Refusal(f"a card drill’s only mode is missed, not {str(mode)[:20]!r}")
        self.is_missed = mode is not None
        key = None if self.is_missed else self.params.get("idea") or self.params.get("topic")
        self.topic = find_card_topic(key) if key else None
        self.idea = CARD_IDEAS.get(key or "")
        self.length, self.then = read_end(self.params)
        self.refusal: str | None = None
        self._upcoming: CardAnalysis | None = None
        self._is_dealing = False
        self.join(f"cards {mode or key or 'any'}" + f" of {self.length}" * bool(self.length))
        run = self.run
        if self.resume_card() and not (run.is_answered or self.is_repeat) and self._is_outdated:
            run.hand, run.number = None, run.number - 1
            self.runs.save(self.run_name, run)
        self.store_changed()
        if self.is_missed:
            self.session.every(30, self.store_changed)  # Cards fall due as time passes.

    def store_changed(self) -> None:
        if not self.resume_card():
            self._advance()
        self._deal_ahead()

    @property
    def heading(self) -> str:
        if self.is_missed:
            return "Missed cards"
        return self.topic.name if self.topic else "Mixed card play"

    @property
    def rules(self) -> Rules:
        return self.position.rules if self.position else self.session.rules

    @property
    def is_repeat(self) -> bool:
        return self.run.source == "repeat"

    @property
    def address(self) -> str:
        return self.session.href("drill/cards", **self.params)

    @property
    def due(self) -> list[CardAnswer]:
        """The missed cards of this drill that are ready to come back."""
        if (progress := self.journal.progress) is None:
            return []
        shown = self.run.repeated
        return [
            answer
            for answer in progress.card_repeats.due(self.journal.now())
            if [answer.time, answer.position.hand.mask] not in shown
            and (self.is_missed or self._includes(answer))
        ]

    @property
    def next_due(self) -> str | None:
        progress = self.journal.progress
        waiting = [] if progress is None else progress.card_repeats.waiting()
        return until_next((due for due, _ in waiting), self.journal.now())

    @property
    def is_last(self) -> bool:
        """Whether a drill with an end has no hand after this one."""
        if self.length is None:
            return False
        is_spent = self.is_missed and self.journal.progress is not None and not self.due
        return self.run.number >= self.length or is_spent

    def on_next(self) -> None:
        if not (run := self.run).is_answered:
            self.store_changed()
        elif self.is_last:
            self.runs.end(self.run_name)
            self.session.go(self.then)
        else:
            run.hand, run.is_answered = None, False
            self.runs.save(self.run_name, run)
            self.store_changed()

    @property
    def _is_outdated(self) -> bool:
        """Whether the house rules or the table have changed since the question was dealt."""
        table = (self.run.hand or {}).get("table")
        return (self.rules, table) != (self.session.rules, self.session.table)

    def _includes(self, answer: CardAnswer) -> bool:
        topic = self.topic
        return answer.position.rules == self.session.rules and (
            topic is None or (answer.idea in topic.ideas and topic.fits(answer.position.view()))
        )

    def _advance(self) -> None:
        run = self.run
        run.number += 1
        if (self.is_missed or run.since_repeat >= NEW_BETWEEN_REPEATS) and (due := self.due):
            missed, run.since_repeat = due[0], 0
            run.repeated = [*run.repeated, [missed.time, missed.position.hand.mask]][-RECENT:]
            self.begin_card(disguised_position(missed), "repeat", run, missed.table or "any")
        elif upcoming := self._upcoming:
            run.since_repeat, self._upcoming = run.since_repeat + 1, None
            self.begin_card(upcoming.position, "drill", run, str(upcoming.table), upcoming)

    def _deal_ahead(self) -> None:
        if self.is_missed or self._upcoming or self._is_dealing or self.refusal:
            return
        topic = self.topic or secrets.choice(list(CARD_TOPICS.values()))
        one_rule = topic.only(secrets.choice(topic.ideas))
        problems = card_problems(
            one_rule, secrets.randbits(32), self.session.rules, self.session.table
        )

        def deal() -> CardAnalysis | str:
            try:
                return next(problems).analysis
            except Refusal as refusal:
                return str(refusal)

        self._is_dealing = True
        self.session.background(deal, self._dealt)

    def _dealt(self, result: CardAnalysis | str) -> None:
        self._is_dealing = False
        if isinstance(result, str):
            self.refusal = result
        else:
            self._upcoming = result
            self.store_changed()
