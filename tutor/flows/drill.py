"""The drills page: a menu, and then one hand after another."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from tutor.coach import Analysis, Problem, problem_for
from tutor.coach.topics import TOPICS, Difficulty, difficulty_of, find_topic, topics_of
from tutor.flows.bid import Bid, BidPage
from tutor.flows.journal import Journal
from tutor.flows.page import Fields
from tutor.game import Rules
from tutor.game.fields import to_link
from tutor.progress import Answer, Progress
from tutor.progress.drills import Drill, tutors_choice
from tutor.progress.habits import HABITS
from tutor.progress.leaks import Leak, weigh_habits
from tutor.progress.repeats import disguised
from tutor.refusal import Refusal

NEW_BETWEEN_REPEATS = 3
MODES = ("tutor", "missed", "any")


@dataclass(frozen=True)
class Exercise:
    """A new hand with the rest of its deal, or a repeat."""

    bid: Bid
    problem: Problem | None = None
    repeats: Answer | None = None  # the last answer to the same hand, in other suits


def _roughly(wait: timedelta) -> str:
    minutes = wait / timedelta(minutes=1)
    unit, size = (
        ("minute", 1) if minutes < 90 else ("hour", 60) if minutes < 2160 else ("day", 1440)
    )
    count = max(round(minutes / size), 1)
    return f"{count} {unit}{'' if count == 1 else 's'}"


class DrillPage(BidPage):
    """With no parameters, the menu. Otherwise `mode`, `leak`, or any of the fields of `Drill`."""

    template = "progress/drill.html"
    title = "Drills"
    topics = TOPICS
    difficulties = tuple(Difficulty)

    def open(self) -> None:
        self.journal = self.session.shared(Journal)
        self.mode = self.params.get("mode")
        self.drill = self._read_drill()
        self.is_menu = self.mode is None and self.drill == Drill()
        self.exercise: Exercise | None = None
        self.refusal: str | None = None
        self.done: list[Bid] = []
        self._upcoming: Exercise | None = None
        self._owed: list[Bid] = []
        self._is_dealing = False
        self._since_repeat = 0
        self._repeated: dict[Bid, Answer] = {}
        self.store_changed()
        if self.is_menu or self.mode == "missed":
            self.session.every(30, self.store_changed)  # Hands fall due as time passes.

    def store_changed(self) -> None:
        if not self.is_menu and self.exercise is None:
            self._advance()

    @property
    def progress(self) -> Progress | None:
        return self.journal.progress

    @property
    def rules(self) -> Rules:
        return self.bid.situation.rules if self.exercise else self.session.rules

    @property
    def heading(self) -> str:
        drill = self.drill
        if drill.habit:
            return drill.habit.title
        if self.mode in ("tutor", "missed"):
            return "Tutor’s choice" if self.mode == "tutor" else "Missed hands"
        parts = (
            drill.topic and TOPICS[drill.topic].title,
            drill.seat and f"seat {drill.seat}",
            drill.round and f"round {drill.round}",
            drill.difficulty and f"{drill.difficulty} hands",
        )
        text = ", ".join(part for part in parts if part) or "mixed hands"
        return text[0].upper() + text[1:]

    @property
    def due(self) -> list[Answer]:
        """The missed hands of this drill that are ready to come back."""
        if (progress := self.progress) is None:
            return []
        shown = set(self._repeated.values())
        due = progress.repeats.due(self.journal.now(), self.session.rules)
        return [answer for answer in due if answer not in shown and self.drill.includes(answer)]

    @property
    def next_due(self) -> str | None:
        """How long until the next missed hand comes back, in words, if any is waiting."""
        if (progress := self.progress) is None:
            return None
        now = self.journal.now()
        dates = (due for due, _ in progress.repeats.waiting(self.session.rules))
        wait = min((due - now for due in dates if due > now), default=None)
        return None if wait is None else _roughly(wait)

    @property
    def tags(self) -> dict[str, object]:
        s = self.bid.situation
        return {"topics": topics_of(s), "difficulty": difficulty_of(s)}

    @property
    def leaks(self) -> list[Leak]:
        return [] if (progress := self.progress) is None else progress.leaks

    @property
    def misses(self) -> int:
        return sum(bid.grade.is_miss for bid in self.done if bid.grade)

    @property
    def points_lost(self) -> float:
        return sum(bid.grade.loss for bid in self.done if bid.grade and bid.grade.is_miss)

    def on_start(self, fields: Fields) -> None:
        chosen = {name: fields.get(name) for name in ("topic", "seat", "round", "difficulty")}
        self.session.go("drill", mode="any", **{k: v for k, v in chosen.items() if v})

    def on_next(self) -> None:
        if self.exercise and self.bid.is_answered:
            self.exercise = None
            self._advance()

    def on_play(self) -> None:
        if self.exercise:
            call, discard = self.bid.call, self.bid.discard
            problem = self.exercise.problem or problem_for(self.bid.situation)
            params = to_link(problem.situation)
            self.session.go(
                "hand", (problem.deal, call, discard), **params, call=call, discard=discard
            )

    def close(self) -> None:
        """Keep any answer whose verdict had not yet arrived."""
        for bid in self._owed:
            self._record(bid, bid.work_out())

    def answered(self, bid: Bid) -> None:
        self._owed.append(bid)

    def graded(self, bid: Bid) -> None:
        assert bid.analysis
        self._owed.remove(bid)
        self.done.append(bid)
        self._record(bid, bid.analysis)

    def _record(self, bid: Bid, analysis: Analysis) -> None:
        assert bid.call
        source = "repeat" if bid in self._repeated else "drill"
        self.journal.record(analysis, bid.call, bid.discard, source)

    def _read_drill(self) -> Drill:
        def choice(name: str, allowed: tuple[str, ...]) -> str | None:
            value = self.params.get(name) or None
            if value not in (None, *allowed):
                raise Refusal(f"a drill’s {name} is one of {', '.join(allowed)}, not {value!r}")
            return value

        choice("mode", MODES)
        topic, leak = self.params.get("topic"), choice("leak", tuple(HABITS))
        seat, round = choice("seat", ("1", "2", "3", "4")), choice("round", ("1", "2"))
        return Drill(
            find_topic(topic).key if topic else None,
            int(seat) if seat else None,
            int(round) if round else None,
            choice("difficulty", tuple(Difficulty)),
            HABITS[leak] if leak else None,
        )

    def _advance(self) -> None:
        """Show the next hand if there is one, and have the one after it made ready."""
        wants_repeat = self.mode == "missed" or self._since_repeat >= NEW_BETWEEN_REPEATS
        if wants_repeat and (due := self.due):
            bid = Bid(disguised(due[0]))
            self._repeated[bid], self._since_repeat = due[0], 0
            self._begin(Exercise(bid, repeats=due[0]))
        elif self._upcoming:
            self._since_repeat += 1
            self._begin(self._upcoming)
            self._upcoming = None
        if not (self._upcoming or self._is_dealing or self.refusal) and (deal := self._dealer()):
            self._is_dealing = True
            self.session.background(deal, self._dealt)

    def _begin(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.show(exercise.bid)

    def _dealer(self) -> Callable[[], Exercise | str] | None:
        """Return the work of dealing a new hand, or None if there is none to do yet."""
        progress = self.progress
        if self.mode == "missed" or (self.mode == "tutor" and progress is None):
            return None
        evidence = (
            weigh_habits(progress.fresh) if self.mode == "tutor" and progress is not None else None
        )
        drill, rules, seed = self.drill, self.session.rules, secrets.randbits(32)

        def deal() -> Exercise | str:
            try:
                problem = (
                    tutors_choice(evidence, seed, rules) if evidence else drill.deal(seed, rules)
                )
            except Refusal as refusal:
                return str(refusal)
            return Exercise(Bid(problem.situation), problem)

        return deal

    def _dealt(self, result: Exercise | str) -> None:
        self._is_dealing = False
        if isinstance(result, str):
            self.refusal = result
        else:
            self._upcoming = result
            self.store_changed()
