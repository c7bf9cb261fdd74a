"""`tutor.verdict`: what the practice table says of one answer, as a value that draws itself."""

from dataclasses import dataclass

from tutor.ai import checked_table
from tutor.coach import Analysis, Grade, analyze
from tutor.drawn import Drawn
from tutor.game import Call, Card, Situation
from tutor.kit.hands import as_situation


@dataclass(frozen=True, repr=False)
class GradedBid(Drawn):
    analysis: Analysis
    call: Call
    discard: Card | None
    grade: Grade

    def __repr__(self) -> str:
        return f"<GradedBid, {self.grade.label}: {self.grade.sentence}>"


def verdict(
    situation: Situation | Analysis | str, call: str, discard: str | None = None, table: str = "any"
) -> GradedBid:
    """Return the verdict on a call, right or wrong. An analysis keeps its own table."""
    if isinstance(situation, Analysis):
        analysis = situation
    else:
        analysis = analyze(as_situation(situation), table=checked_table(table))
    grade = analysis.grade(call, discard)
    return GradedBid(analysis, Call(call), Card(discard) if discard else None, grade)
