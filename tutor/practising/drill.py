"""A drill of bids: one hand after another, on an idea or a topic or of the tutor's choice."""

from __future__ import annotations

import secrets
from collections.abc import Callable

from tutor.ai import TABLES, Table
from tutor.coach.ideas import IDEAS, find_idea
from tutor.coach.topics import TOPICS, Difficulty, find_topic
from tutor.game import Rules
from tutor.practising.drilling import Drilling
from tutor.progress import GradedAnswer, Progress
from tutor.progress.drills import Drill, tutors_choice
from tutor.progress.leaks import weigh_ideas
from tutor.progress.repeats import Repeats, disguised
from tutor.progress.runs import Run, RunPage
from tutor.refusal import Refusal
from tutor.web.bid import Bid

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


class DrillPage(Drilling[GradedAnswer, Bid], RunPage):
    """Takes a `mode`, or any of the fields of `Drill`."""

    template = "practising/drill.html"
    title = "Drills"
    route = "drill"
    topics = TOPICS

    def open(self) -> None:
        self.mode = self.params.get("mode")
        d = self.drill = self._read_drill()
        parts = (self.mode or "any", d.topic, d.seat, d.round, d.difficulty, d.idea and d.idea.key)
        self.start("drill " + ",".join(str(part or "") for part in parts))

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

    def _resume(self) -> bool:
        return self.resume(follows_settings=not self.is_repeat)

    def _repeats(self, progress: Progress) -> Repeats[GradedAnswer]:
        return progress.repeats

    def _mark(self, answer: GradedAnswer) -> list[int]:
        return [answer.time, answer.cards]

    def _includes(self, answer: GradedAnswer) -> bool:
        has_rules = self.is_missed or answer.rules == self.session.rules
        return has_rules and self.drill.includes(answer)

    def _dealer(self) -> Callable[[], Bid] | None:
        evidence = None
        if self.mode == "tutor":
            if (progress := self.progress) is None:
                return None
            evidence = weigh_ideas(progress.fresh)
        drill, seed = self.drill, secrets.randbits(32)
        rules, table = self.session.rules, self.session.table

        def deal() -> Bid:
            problem = (
                tutors_choice(evidence, seed, rules, table)
                if evidence
                else drill.deal(seed, rules, table)
            )
            return Bid(problem.situation, table=table, deal=problem.deal)

        return deal

    def _begin_new(self, hand: Bid, run: Run) -> None:
        self.begin(hand, "drill", run)

    def _begin_repeat(self, missed: GradedAnswer, run: Run) -> None:
        table: Table = next((known for known in TABLES if known == missed.table), "any")
        self.begin(Bid(disguised(missed), table=table), "repeat", run)
