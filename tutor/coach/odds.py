"""How a call fares with the discard that was really made."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from tutor.ai.imagination import imaginations
from tutor.ai.racing import points
from tutor.ai.seats import move_of
from tutor.coach.analysis import Analysis
from tutor.game import Call, Card

DEALS = 4000  # The standard error of a share is then under one point in a hundred.


class Odds(NamedTuple):
    points: float
    outcomes: Mapping[int, float]  # The share of deals that net each score.


def odds_of(analysis: Analysis, call: Call, discard: Card | None) -> Odds:
    """Return the verdict's own figures, unless the discard is not the one that they assume.

    The verdict drops a poor discard after a few deals, so that one is measured afresh.
    """
    option, view = analysis.hard.option(call), analysis.hard.view
    if discard in (None, option.discard):
        return Odds(option.points, option.outcomes)
    move, tables = move_of(view, call, discard), imaginations(view, analysis.seed, analysis.table)
    nets = np.concatenate([points(imagined, move, DEALS // len(tables)) for imagined in tables])
    shares = {net: float((nets == net).mean()) for net in option.outcomes}
    return Odds(float(nets.mean()), shares)
