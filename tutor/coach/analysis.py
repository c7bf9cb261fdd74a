"""The whole verdict on a bidding problem."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

from tutor.ai import Company, Players, Table, checked_table
from tutor.coach.counting import Count, count_hand
from tutor.coach.dealing import estimate
from tutor.coach.flips import Flip, illustrates, nearest_flip
from tutor.coach.grades import Grade
from tutor.coach.ideas.asides import is_tables_choice, score_note, table_note
from tutor.coach.ideas.contest import Contest
from tutor.coach.ideas.evidence import Evidence
from tutor.coach.ideas.examples import Choice, Example, examples
from tutor.coach.ideas.explanation import Explanation, explain_call, sound_discard, with_discard
from tutor.coach.ideas.maxims import also_decides
from tutor.coach.options import Weighing
from tutor.coach.weighing import weigh_bid
from tutor.drawn import Drawn
from tutor.game import Call, Card, Situation
from tutor.refusal import Refusal

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    import pandas as pd


@dataclass(frozen=True)
class Analysis(Drawn):
    """Medium's and Hard's views. The reasons and notes are worked out when first asked for."""

    situation: Situation
    medium: Count
    hard: Weighing
    seed: int
    table: Company
    # Not `cached_property`: before Python 3.12 it has one lock for all instances.
    _later: dict[str, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def grade(self, call: str, discard: str | None = None) -> Grade:
        """Grade a call, and with it a dealer's discard if one is given."""
        return self.hard.grade(call, discard)

    def at(self, table: Table) -> Weighing:
        """Return Hard's figures at a table: this verdict's own, if it weighed that table."""
        name = checked_table(table)
        known = self.hard if name == self.table else self.hard.tables.get(name)
        weighing: Weighing = known or self._once(
            f"at {name}", lambda: weigh_bid(self.situation, self.seed, name)
        )
        return weighing

    def why(self, call: str | None = None, discard: str | None = None) -> tuple[str, ...]:
        """Return the reason for a call's grade: the idea, and then what supports it."""
        return self.explain(call, discard).sentences

    def explain(self, call: str | None = None, discard: str | None = None) -> Explanation:
        """Explain a call, by default the best. A discard leads if it cost more than the call."""
        made = self.hard.option(call or self.hard.call).call
        told = self._explanations()[made]
        if not discard:
            return told
        described = self.hard.option(self.hard.call).discard or self.hard.option(made).discard
        if (laid := sound_discard(self.hard, made, Card(discard))) not in (None, described):
            evidence = Evidence(self.situation, self.seed, self.table)
            told = self._once(
                f"why {made} {laid}",
                lambda: explain_call(made, self.hard, self.medium, evidence, laid),
            )
        return with_discard(told, made, Card(discard), self.hard)

    def examples(self, call: str | None = None, discard: str | None = None) -> tuple[Example, ...]:
        """Return imagined deals that are typical of why the explanation's two choices differ."""
        told, made = self.explain(call, discard), Call(call or self.hard.call)
        better, worse = (
            Choice(made, each)
            if isinstance(each, Card)
            else Choice(each, self.hard.option(each).discard)
            for each in (told.better, told.worse)
        )
        return examples(Evidence(self.situation, self.seed, self.table), better, worse)

    @property
    def score_note(self) -> str | None:
        """A sentence if the score changes the call."""
        return score_note(self.hard, self._level())

    @property
    def table_note(self) -> str | None:
        """A sentence if the best call depends on who else is at the table."""
        return table_note(self.situation, *self._tables())

    @property
    def flip(self) -> Flip | None:
        """The nearest hand or seat for which the call is different, if one card or seat will do."""
        s, call = self.situation, self.hard.call
        trump = next(t for o in self.hard.ranked if (t := o.call.trump(s.upcard)) is not None)
        flip: Flip | None = self._once(
            "flip", lambda: nearest_flip(s, call, trump, self.seed, self.table)
        )
        return flip

    def notes_on(self, told: Explanation) -> tuple[str, ...]:
        """Return the notes on the score and the table, where they are about the calls compared."""
        pair = {told.better, told.worse}
        calls = [at.call for at in self._tables()]
        splits = set(calls) == pair and is_tables_choice(
            Contest(self.situation, calls[0], calls[1])
        )
        notes = (
            self.score_note if self._level().call in (told.worse, Call.PASS) else None,
            self.table_note if splits else None,
        )
        return tuple(filter(None, notes))

    def flip_for(self, told: Explanation) -> Flip | None:
        """Return the flip, if it shows an explanation's idea turning one call into the other."""
        flip = self.flip
        if not flip or not told.idea or flip.call != told.worse:
            return None
        # An exception to the rule just given would undo it.
        there = Contest(flip.situation, self.hard.call, flip.call)
        shows = illustrates(flip, told.idea.key) and not also_decides(told.rule, there)
        return flip if shows else None

    def prepare(self) -> Self:
        """Work out now everything that is otherwise left until it is asked for."""
        self._explanations()
        _ = self.score_note, self.table_note, self.flip
        return self

    def to_frame(self) -> pd.DataFrame:
        """Return one row for each legal call."""
        import pandas as pd

        return pd.DataFrame(
            {
                "call": str(option.call),
                "points": option.points,
                "error": option.error,
                "win": option.win,
                "loss": option.loss,
                "grade": self.grade(option.call).label,
                "discard": str(option.discard) if option.discard else None,
                "deals": option.deals,
            }
            for option in self.hard.options
        )

    def _once(self, name: str, work: Callable[[], Any]) -> Any:
        if name not in self._later:
            self._later[name] = work()
        return self._later[name]

    def _explanations(self) -> dict[Call, Explanation]:
        def every_call() -> dict[Call, Explanation]:
            evidence = Evidence(self.situation, self.seed, self.table)
            calls = (option.call for option in self.hard.options)
            return {call: explain_call(call, self.hard, self.medium, evidence) for call in calls}

        found: dict[Call, Explanation] = self._once("why", every_call)
        return found

    def _level(self) -> Weighing:
        level = replace(self.situation, score=(0, 0))
        rough = estimate(level)
        # Where the network makes this very call at 0–0, there is no need to look for a difference.
        if level == self.situation or max(rough, key=rough.__getitem__) == self.hard.call:
            return self.hard
        weighing: Weighing = self._once("level", lambda: weigh_bid(level, self.seed, self.table))
        return weighing

    def _tables(self) -> tuple[Weighing, Weighing]:
        return self.at("strong"), self.at("timid" if self.table == "timid" else "club")


def analyze(situation: Situation, seed: int = 0, table: Company = "any") -> Analysis:
    """Return the verdict on a problem, among "strong", "club" or "timid" players.

    At "any" table Hard advises what does best over strong and club players together, and a call
    that is sound among either is never a miss.
    """
    table = table if isinstance(table, Players) else checked_table(table)
    if not isinstance(situation, Situation):
        raise Refusal(f"analyze takes a tutor.situation(...), not {situation!r}")
    return Analysis(
        situation, count_hand(situation), weigh_bid(situation, seed, table), seed, table
    )
