"""The drills page: a menu, and then one hand after another."""

from __future__ import annotations

import secrets
from collections.abc import Callable

from tutor.ai import TABLES, Table
from tutor.coach.cards import CARD_TOPICS
from tutor.coach.ideas import IDEAS, find_idea
from tutor.coach.topics import TOPICS, Difficulty, find_topic
from tutor.game import Rules
from tutor.practising.timing import NEW_BETWEEN_REPEATS, read_end, until_next
from tutor.progress import GradedAnswer, Progress
from tutor.progress.drills import Drill, tutors_choice
from tutor.progress.figures import LEVEL_BIDS, LessonRecord, by_lesson
from tutor.progress.journal import Journal
from tutor.progress.leaks import Leak, weigh_ideas
from tutor.progress.play import PlayRecord
from tutor.progress.repeats import disguised
from tutor.progress.runs import RECENT, RunPage
from tutor.refusal import Refusal
from tutor.web.bid import Bid
from tutor.web.page import Fields

MODES = ("tutor", "missed", "any")
# What each `leak=` in an address stands for.
LEAK_ADDRESSES = {
    "timid-dealer": {"idea": "pick-up"},
    "bold-dealer": {"idea": "pick-up"},
    "timid-partner": {"idea": "upcard", "seat": "2"},
    "bold-partner": {"idea": "upcard", "seat": "2"},
    "timid-against": {"idea": "upcard"},
    "bold-against": {"idea": "upcard"},
    "misses-next": {"idea": "call-next"},
    "misses-crossing": {"idea": "cross"},
    "bold-round-2": {"idea": "trumps", "round": "2"},
    "few-loners": {"idea": "loner"},
    "many-loners": {"idea": "losers"},
    "discard": {"idea": "discard-void"},
    "score": {"idea": "points-needed"},
}


class DrillPage(RunPage):
    """With no parameters, the menu. Otherwise `mode`, or any of the fields of `Drill`.

    With `hands`, the drill ends after so many, and opens the route `then`.
    """

    template = "practising/drill.html"
    title = "Drills"
    topics, card_topics = TOPICS, CARD_TOPICS
    difficulties = tuple(Difficulty)

    def open(self) -> None:
        self.journal = self.session.shared(Journal)
        self.mode = self.params.get("mode")
        self.drill = self._read_drill()
        self.length, self.then = read_end(self.params)
        self.is_menu = self.mode is None and self.drill == Drill() and not self.length
        self.has_hand = False
        self.refusal: str | None = None
        self._upcoming: Bid | None = None
        self._is_dealing = False
        d = self.drill
        parts = (self.mode or "any", d.topic, d.seat, d.round, d.difficulty, d.idea and d.idea.key)
        name = ",".join(str(part or "") for part in parts)
        self.join(f"drill {name} of {self.length}" if self.length else f"drill {name}")
        self.store_changed()
        if self.is_menu or self.mode == "missed":
            self.session.every(30, self.store_changed)  # Hands fall due as time passes.

    def store_changed(self) -> None:
        if self.is_menu:
            return
        any_rules = self.has_hand or self.is_repeat
        table = None if self.is_repeat else self.session.table
        if self.resume(None if any_rules else self.session.rules, table):
            self.has_hand = True
        elif not self.has_hand:
            self._advance()
        self._deal_ahead()

    @property
    def is_repeat(self) -> bool:
        return self.run.source == "repeat"

    @property
    def progress(self) -> Progress | None:
        return self.journal.progress

    @property
    def rules(self) -> Rules:
        return self.bid.situation.rules if self.has_hand else self.session.rules

    @property
    def heading(self) -> str:
        drill = self.drill
        if self.mode in ("tutor", "missed"):
            return "Tutor’s choice" if self.mode == "tutor" else "Missed hands"
        parts = (
            drill.idea.name if drill.idea else drill.topic and TOPICS[drill.topic].title,
            drill.seat and f"seat {drill.seat}",
            drill.round and f"round {drill.round}",
            drill.difficulty and f"{drill.difficulty} hands",
        )
        text = ", ".join(part for part in parts if part) or "mixed hands"
        return text[0].upper() + text[1:]

    @property
    def due(self) -> list[GradedAnswer]:
        """The missed hands of this drill that are ready to come back.

        Each is played under the rules that it was missed under, so among new hands, which follow
        the house rules, only those that match are mixed in.
        """
        if (progress := self.progress) is None:
            return []
        shown, rules = self.run.repeated, self.session.rules
        return [
            answer
            for answer in progress.repeats.due(self.journal.now())
            if [answer.time, answer.cards] not in shown
            and self.drill.includes(answer)
            and (self.is_menu or self.mode == "missed" or answer.rules == rules)
        ]

    @property
    def next_due(self) -> str | None:
        """How long until the next missed hand comes back, in words, if any is waiting."""
        if (progress := self.progress) is None:
            return None
        return until_next((due for due, _ in progress.repeats.waiting()), self.journal.now())

    @property
    def cards_due(self) -> int:
        progress = self.progress
        return 0 if progress is None else len(progress.card_repeats.due(self.journal.now()))

    @property
    def play(self) -> PlayRecord:
        return PlayRecord.of([] if (progress := self.progress) is None else progress.cards)

    @property
    def address(self) -> str:
        return self.session.href("drill", **self.params)

    @property
    def is_last(self) -> bool:
        """Whether a drill with an end has no hand after this one."""
        if self.length is None:
            return False
        is_spent = self.mode == "missed" and self.progress is not None and not self.due
        return self.run.number >= self.length or is_spent

    @property
    def lessons(self) -> list[LessonRecord]:
        return by_lesson(
            [] if (progress := self.progress) is None else progress.fresh[-LEVEL_BIDS:]
        )

    @property
    def leaks(self) -> list[Leak]:
        return [] if (progress := self.progress) is None else progress.leaks

    def on_start(self, fields: Fields) -> None:
        chosen = {name: fields.get(name) for name in ("topic", "seat", "round", "difficulty")}
        self.session.go("drill", mode="any", **{k: v for k, v in chosen.items() if v})

    def on_next(self) -> None:
        if not (self.has_hand and self.bid.is_answered):
            return
        if self.is_last:
            self.runs.end(self.run_name)
            self.session.go(self.then)
        else:
            run = self.run
            run.hand, self.has_hand = None, False
            self.runs.save(self.run_name, run)
            self.store_changed()

    def _read_drill(self) -> Drill:
        def choice(name: str, allowed: tuple[str, ...]) -> str | None:
            value = params.get(name) or None
            if value not in (None, *allowed):
                raise Refusal(f"a drill’s {name} is one of {', '.join(allowed)}, not {value!r}")
            return value

        params = dict(self.params)
        choice("mode", MODES)
        params |= LEAK_ADDRESSES.get(choice("leak", tuple(LEAK_ADDRESSES)) or "", {})
        topic, idea = params.get("topic"), params.get("idea")
        if topic in IDEAS:
            topic, idea = None, topic
        seat, round = choice("seat", ("1", "2", "3", "4")), choice("round", ("1", "2"))
        return Drill(
            find_topic(topic).key if topic and not idea else None,
            int(seat) if seat else None,
            int(round) if round else None,
            choice("difficulty", tuple(Difficulty)),
            find_idea(idea) if idea else None,
        )

    def _advance(self) -> None:
        """Show the next hand, if there is one yet."""
        run = self.run
        run.number += run.hand is None  # One that gave way to new house rules keeps its number.
        if (self.mode == "missed" or run.since_repeat >= NEW_BETWEEN_REPEATS) and (due := self.due):
            missed = due[0]
            table: Table = next((known for known in TABLES if known == missed.table), "any")
            run.since_repeat = 0
            run.repeated = [*run.repeated, [missed.time, missed.cards]][-RECENT:]
            self.begin(Bid(disguised(missed), table=table), "repeat", run)
        elif self._upcoming:
            run.since_repeat += 1
            self.begin(self._upcoming, "drill", run)
            self._upcoming = None
        else:
            return
        self.has_hand = True

    def _deal_ahead(self) -> None:
        if not (self._upcoming or self._is_dealing or self.refusal) and (deal := self._dealer()):
            self._is_dealing = True
            self.session.background(deal, self._dealt)

    def _dealer(self) -> Callable[[], Bid | str] | None:
        """Return the work of dealing a new hand, or None if there is none to do yet."""
        progress = self.progress
        if self.mode == "missed" or (self.mode == "tutor" and progress is None):
            return None
        evidence = (
            weigh_ideas(progress.fresh) if self.mode == "tutor" and progress is not None else None
        )
        drill, rules, seed = self.drill, self.session.rules, secrets.randbits(32)
        table = self.session.table

        def deal() -> Bid | str:
            try:
                problem = (
                    tutors_choice(evidence, seed, rules, table)
                    if evidence
                    else drill.deal(seed, rules, table)
                )
            except Refusal as refusal:
                return str(refusal)
            return Bid(problem.situation, table=table, deal=problem.deal)

        return deal

    def _dealt(self, result: Bid | str) -> None:
        self._is_dealing = False
        if isinstance(result, str):
            self.refusal = result
        else:
            self._upcoming = result
            self.store_changed()
