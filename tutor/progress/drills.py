"""Choosing a learner's next hand."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from tutor.ai import Table
from tutor.coach import analyze
from tutor.coach.dealing import Problem
from tutor.coach.ideas import Idea
from tutor.coach.ideas.choosing import cause_of, contests
from tutor.coach.ideas.drilling import leads
from tutor.coach.topic_dealing import hands_for, topic_problems
from tutor.game import Rules, Situation
from tutor.progress.answer import GradedAnswer
from tutor.progress.leaks import PRIOR, SURE, Leak
from tutor.progress.trials import DISCARDS, lean_of, trials, trials_in
from tutor.refusal import Refusal

# What a wrong call must cost, in points, to tell most: any less and sound players make it too,
# any more and even those with a leak avoid it.
TELLING = (0.18, 0.45)
GIVE_UP = 4000  # hands
SEARCH = 100  # trials
CLEARED = 0.005  # No leak is taken to be less likely than this, so every idea comes up again.

# The ways of going against each idea that hands commonly allow, as a trial's lean.
LEANS = {
    key: leans
    for leans, keys in {
        (-1,): ("trust-partner", "pick-up", "loner", "last-word", "donate"),
        (0,): DISCARDS,
        (1,): ("euchre-them", "wait", "losers", "lead", "third-seat", "loner-stopped"),
        (-1, 0): ("side-aces",),
        (0, 1): ("bowers",),
        (-1, 1): ("count-tricks", "two-suits", "upcard", "bower-up", "points-needed", "stoppers"),
        (-1, 0, 1): ("trumps", "call-next", "cross", "read-passes"),
    }.items()
    for key in keys
}
# A side with no hands stays untested, so the search would otherwise keep coming back to it.
_no_hands: set[tuple[Idea, int, Rules, Table]] = set()


@dataclass(frozen=True)
class Drill:
    """What to practise: an idea or a topic, in any seat, round and difficulty."""

    topic: str | None = None
    seat: int | None = None
    round: int | None = None
    difficulty: str | None = None
    idea: Idea | None = None

    def deal(self, seed: int, rules: Rules, table: Table) -> Problem:
        """Return a new hand, or raise a Refusal if none fits."""
        return next(
            topic_problems(
                self.idea.key if self.idea else self.topic,
                seed,
                rules,
                seat=self.seat,
                round=self.round,
                difficulty=self.difficulty,
                table=table,
            )
        )

    def includes(self, answer: GradedAnswer) -> bool:
        """Say whether a hand that was answered before belongs in this drill."""
        return (
            (not self.idea or any(trial.idea == self.idea.key for trial in trials(answer)))
            and self.topic in (None, *answer.topics)
            and self.seat in (None, answer.seat)
            and self.round in (None, answer.round)
            and self.difficulty in (None, answer.difficulty)
        )


def tutors_choice(evidence: Sequence[Leak], seed: int, rules: Rules, table: Table) -> Problem:
    """Return a hand that looks for a leak, or one that practises an idea.

    The search tries every idea each way, and returns to a slip until it is shown to be a leak or
    cleared. Once it has named one, or has gone on long, half the hands practise the costly ideas.
    """
    rng = random.Random(seed)
    named = [leak for leak in evidence if leak.is_clear]
    has_searched = named or sum(leak.chances for leak in evidence) >= SEARCH
    with suppress(Refusal):  # House rules can leave an idea with no hands.
        if has_searched and rng.random() < 0.5:
            costs = [0.01 + leak.points / (leak.chances + 3) for leak in named or evidence]
            (leak,) = rng.choices(named or evidence, costs)
            return Drill(idea=leak.idea).deal(seed, rules, table)
        # The power puts a suspect far ahead of the untested, and those far ahead of the cleared.
        doubts = {
            (leak.idea, lean): _doubt(leak, lean) ** 5
            for leak in evidence
            for lean in LEANS[leak.idea.key]
            if (leak.idea, lean, rules, table) not in _no_hands
        }
        ((idea, lean),) = rng.choices(list(doubts), list(doubts.values()))
        return telling_hand(idea, lean, seed, rules, table)
    return Drill().deal(seed, rules, table)


def _doubt(leak: Leak, lean: int) -> float:
    probability = leak.sides.get(lean, PRIOR)
    is_settled = leak.is_clear and probability >= SURE
    return CLEARED if is_settled else max(probability, CLEARED)


def telling_hand(idea: Idea, lean: int, seed: int, rules: Rules, table: Table) -> Problem:
    """Return a hand on which a slip that way would be filed under the idea, and would tell."""
    least, most = TELLING

    def looks_telling(s: Situation) -> bool:
        if idea.key in DISCARDS:
            return leads(idea, s, table)
        near = (c for c in contests(s) if least <= c.gap <= most)
        causes = (cause_of(c) for c in near if lean_of(c.worse, c.better) == lean)
        return any(cause and cause.idea == idea.key for cause in causes)

    def is_telling(s: Situation) -> bool:
        analysis = analyze(s, table=table)
        best = analysis.hard.option(analysis.hard.call)
        return any(
            (trial.idea, trial.lean) == (idea.key, lean) and least <= trial.margin <= most
            for trial in trials_in(analysis, best.call, best.discard)
        )

    for problem in islice(hands_for(idea, seed, rules, table), GIVE_UP):
        # The network sifts the hands, so that few need simulating.
        if looks_telling(problem.situation) and is_telling(problem.situation):
            return problem
    _no_hands.add((idea, lean, rules, table))
    raise Refusal(f"none of {GIVE_UP:,} hands tests “{idea.name}”")
