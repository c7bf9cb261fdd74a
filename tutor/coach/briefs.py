"""Hard's answer in brief, for when only the grades are wanted."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from tutor.ai import Company
from tutor.ai.hunches import hunches
from tutor.ai.imagination import Imagination
from tutor.ai.racing import mean_worth, paired_gap
from tutor.ai.seats import move_of
from tutor.ai.tables import tables_in
from tutor.coach.parallel import on_all_cores
from tutor.coach.weighing import renamed_call, usual_suits, weigh_calls
from tutor.game import DEALER, Call, Situation, Suit, View

# A call is plainly best once it leads every other by CLEAR points and SURENESS standard errors.
CLEAR, SURENESS = 0.05, 3
DISCARD_SLACK = 0.12  # A dealer's order is tried with a hunch's discard, which may not be the best.
DEALS = (100, 300, 900)
# The bid network learnt at the strong table. There, what it puts this far behind needs no trial.
HOPELESS = 0.35


class Brief(NamedTuple):
    """Hard's call, and the others that are too close to it to call."""

    call: Call
    close: tuple[Call, ...] = ()

    @property
    def sound(self) -> tuple[Call, ...]:
        """Every call that would not be graded a miss."""
        return (self.call, *self.close)


def brief(situation: Situation, table: Company = "any", seed: int = 0) -> Brief:
    """Return what `analyze` answers, sparing most of its deals where one call is plainly best."""
    suits = usual_suits(situation)
    view, names = situation.with_suits(suits).view(), tables_in(table)
    imagined = cache(partial(Imagination, view, seed))
    winners = set()
    for name in reversed(names):  # The strong table is the slowest, and may not be needed.
        calls = _plausible(view, name)
        winners.add(_plainly_best(imagined(name), calls) if len(calls) > 1 else calls[0])
        if None in winners:
            break
    if len(winners) == 1 and (call := winners.pop()):
        return Brief(renamed_call(call, [Suit(suits.index(suit)) for suit in Suit]))
    hard = weigh_calls(situation, [imagined(name).afresh() for name in names], table)
    return Brief(
        hard.call, tuple(o.call for o in hard.ranked[1:] if not hard.grade(o.call).is_miss)
    )


def briefs(situations: Sequence[Situation], table: Company = "any") -> dict[Situation, Brief]:
    return dict(zip(situations, on_all_cores(partial(brief, table=table), situations), strict=True))


def _plausible(view: View, table: Company) -> list[Call]:
    if table != "strong":
        return list(map(Call, view.legal_actions()))
    rough = hunches(view)
    return [Call(call) for call in rough if rough[call] > max(rough.values()) - HOPELESS]


def _plainly_best(imagined: Imagination, calls: Sequence[Call]) -> Call | None:
    view = imagined.view
    live = {call: move_of(view, call) for call in calls}
    for deals in DEALS:
        leader = max(live, key=lambda call: mean_worth(imagined, live[call], deals).value)
        for call in set(live) - {leader}:
            gap = paired_gap(imagined, live[leader], live[call])
            slack = DISCARD_SLACK if call.is_order and view.seat == DEALER else 0
            if gap.value > CLEAR + slack + SURENESS * gap.error:
                del live[call]
        if len(live) == 1:
            return leader
    return None
