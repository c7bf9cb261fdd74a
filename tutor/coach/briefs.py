"""Hard's answer in brief, for tables of many situations."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tutor.ai import Company, Table
from tutor.ai.imagination import Imagination
from tutor.ai.racing import paired_gap, worths
from tutor.ai.seats import move_of
from tutor.ai.tables import tables_in
from tutor.coach.analysis import analyze
from tutor.coach.parallel import on_all_cores
from tutor.coach.summary import close_calls
from tutor.game import DEALER, Call, Situation

# A call is plainly best once it leads every other by CLEAR points and SURENESS standard errors.
CLEAR, SURENESS = 0.06, 3
DISCARD_SLACK = 0.12  # A dealer's order is tried with a hunch's discard, which may not be the best.
DEALS = (100, 250, 600, 1500)


class Brief(NamedTuple):
    """Hard's call, and the others that are too close to it to call."""

    call: Call
    close: tuple[Call, ...] = ()

    @property
    def sound(self) -> tuple[Call, ...]:
        """Every call that would not be graded a miss."""
        return (self.call, *self.close)


def brief(situation: Situation, table: Table = "any") -> Brief:
    """Return what `analyze` answers, sparing most of its deals where one call is plainly best."""
    first, *others = tables_in(table)
    call = _plainly_best(situation, first)
    if call and all(_plainly_best(situation, other) == call for other in others):
        return Brief(call)
    analysis = analyze(situation, table=table)
    return Brief(analysis.hard.call, tuple(close_calls(analysis)))


def briefs(situations: Sequence[Situation], table: Table = "any") -> dict[Situation, Brief]:
    return dict(zip(situations, on_all_cores(partial(brief, table=table), situations), strict=True))


def _plainly_best(situation: Situation, table: Company) -> Call | None:
    view = situation.view()
    imagined = Imagination(view, 0, table)
    live = {call: move_of(view, call) for call in situation.legal_calls()}
    for deals in DEALS:
        totals = {call: int(worths(imagined, move, deals).sum()) for call, move in live.items()}
        leader = max(totals, key=totals.__getitem__)
        for call in set(live) - {leader}:
            gap = paired_gap(imagined, live[leader], live[call])
            slack = DISCARD_SLACK if call.is_order and situation.seat == DEALER else 0
            if gap.value > CLEAR + slack + SURENESS * gap.error:
                del live[call]
        if len(live) == 1:
            return leader
    return None
