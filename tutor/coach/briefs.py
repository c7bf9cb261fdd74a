"""Hard's answer in brief, for tables of many situations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tutor.ai import Table
from tutor.coach.analysis import analyze
from tutor.coach.parallel import on_all_cores
from tutor.coach.summary import close_calls
from tutor.game import Call, Situation


class Brief(NamedTuple):
    """Hard's call, and the others that are too close to it to call."""

    call: Call
    close: tuple[Call, ...]


def briefs(situations: Sequence[Situation], table: Table) -> dict[Situation, Brief]:
    """Return what `analyze` answers in each situation."""

    def brief(situation: Situation) -> Brief:
        analysis = analyze(situation, table=table)
        return Brief(analysis.hard.call, tuple(close_calls(analysis)))

    return dict(zip(situations, on_all_cores(brief, situations), strict=True))
