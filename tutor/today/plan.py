"""The day's plan. It is made on the first look of the learner's day, and then only gains ticks."""

from __future__ import annotations

import json
import pkgutil
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date, timedelta

from tutor.progress.journal import Journal
from tutor.web.features import hooks
from tutor.web.session import Session
from tutor.web.tasks import Purpose, Task, TaskSource

KEY = "progress-today"
VERSION = 1


@dataclass
class PlanStep:
    kind: str  # that of its `TaskSource`
    task: Task
    done: int = 0
    is_skipped: bool = False

    @property
    def is_done(self) -> bool:
        return self.done >= self.task.hands

    @property
    def is_open(self) -> bool:
        return not (self.is_done or self.is_skipped)


@dataclass
class Plan:
    day: date
    made: int  # seconds since 1970
    steps: list[PlanStep]

    @property
    def open_steps(self) -> list[PlanStep]:
        return [step for step in self.steps if step.is_open]

    def step(self, kind: str) -> PlanStep | None:
        return next((step for step in self.steps if step.kind == kind), None)

    def to_text(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)}, default=str)

    @classmethod
    def from_text(cls, text: str | None) -> Plan | None:
        with suppress(ValueError, TypeError, KeyError):
            saved = json.loads(text or "")
            if saved["version"] == VERSION:
                steps = [
                    PlanStep(**step | {"task": Task(**step["task"])}) for step in saved["steps"]
                ]
                return cls(date.fromisoformat(saved["day"]), saved["made"], steps)
        return None


class Planner:
    """The store has the only copy of the plan, so that every tab shows the same."""

    def __init__(self, session: Session) -> None:
        self._session, self._journal = session, session.shared(Journal)
        sources = (source for name in hooks("tasks") for source in pkgutil.resolve_name(name))
        self._sources: dict[str, TaskSource] = {source.kind: source(session) for source in sources}

    @property
    def day(self) -> date:
        """The date on the learner's own clock."""
        return (self._journal.now() + timedelta(minutes=self._session.utc_offset)).date()

    def existing(self) -> Plan | None:
        """Today's plan with its ticks up to date, if it has been made."""
        plan = self._stored()
        # A day ahead is still today for someone who has travelled west.
        if plan is None or (plan.day - self.day).days not in (0, 1):
            return None
        plan.steps = [step for step in plan.steps if step.kind in self._sources]
        if self._journal.progress is not None:
            for step in plan.steps:
                if not step.is_done:
                    done = self._sources[step.kind].done(step.task, plan.made)
                    step.done = min(int(done), step.task.hands)
        return plan

    def today(self) -> Plan | None:
        """Today's plan, made now if need be. None while the learner's progress is fetched."""
        if self._journal.progress is None:
            return None
        if self.existing() is None:
            self._save(self._new_plan())
        if plan := self.existing():
            self._save(plan)  # A tick stays, even when more hands fall due.
        return plan

    def skip(self, kind: str, is_skipped: bool) -> None:
        if (plan := self.existing()) and (step := plan.step(kind)):
            step.is_skipped = is_skipped
            self._save(plan)

    def offer(self, kind: str) -> Task | None:
        """What one source would offer now, whatever the plan holds."""
        return self._sources[kind].offer() if kind in self._sources else None

    def is_begun(self, step: PlanStep) -> bool:
        return bool(step.done) or self._sources[step.kind].is_begun(step.task)

    def renew(self) -> None:
        """Choose the lesson and the game again, since the learner has a new place to start."""
        if (plan := self.existing()) is None:
            return
        for number, step in enumerate(plan.steps):
            if step.is_done:
                continue
            if step.kind == "lesson":
                step.task = self.offer(step.kind) or step.task
            elif self._sources[step.kind].purpose == Purpose.PLAY:
                chosen = self._choose(Purpose.PLAY, None)
                plan.steps[number] = chosen if chosen and chosen.kind != step.kind else step
        self._save(plan)

    def _new_plan(self) -> Plan:
        last = self._stored()
        steps = [step for purpose in Purpose if (step := self._choose(purpose, last))]
        return Plan(self.day, int(self._journal.now().timestamp()), steps)

    def _choose(self, purpose: Purpose, last: Plan | None) -> PlanStep | None:
        kinds = [kind for kind, source in self._sources.items() if source.purpose == purpose]
        turn = next((n for n, kind in enumerate(kinds, 1) if last and last.step(kind)), 0)
        in_turn = sorted(
            kinds[turn:] + kinds[:turn], key=lambda k: not self._sources[k].comes_first
        )
        return next((PlanStep(kind, task) for kind in in_turn if (task := self.offer(kind))), None)

    def _stored(self) -> Plan | None:
        return Plan.from_text(self._session.store.get(KEY))

    def _save(self, plan: Plan) -> None:
        if plan != self._stored():
            self._session.store.set(KEY, plan.to_text())
