"""Decide how many imagined deals each move deserves, and measure how sure the result is.

A move's *worth* is its chance to win the game, expressed in points (see `tutor.ai.stakes`).
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tutor.ai.imagination import Imagination
from tutor.ai.sim.lineup import OUTCOMES
from tutor.ai.sim.trials import POINTS, Integers, Move
from tutor.ai.stakes import UNIT

# The standard error that the leading calls must reach at each table. The average of two tables is
# then known to 0.018.
PRECISION = 0.025
# The deals that any call may get at a table.
FEWEST, MOST = 500, 40_000
# A hunch from the networks counts for as much as this many deals.
HUNCH = 300


class Mean(NamedTuple):
    value: float
    error: float  # One standard error.


class Effort(NamedTuple):
    """A move leaves a duel once `sureness` standard errors are less than its gap plus `slack`."""

    sureness: float
    slack: float
    first: int  # Deals that every move gets.
    playouts: int  # For all moves together.


def mean_of(units: Integers) -> Mean:
    """Return the mean of some values in UNITs, as points. The sums are exact on any processor."""
    count, total, squares = len(units), int(units.sum()), int(units @ units)
    variance = (squares - total * total / count) / max(count - 1, 1) / (UNIT * UNIT)
    # Allow for one surprise of two points that has not turned up yet, so that no error is zero.
    return Mean(total / count / UNIT, math.sqrt((max(variance, 0) + 4 / count) / count))


def pooled(means: Iterable[Mean]) -> Mean:
    """Return the average of independent means, one from each table."""
    values, errors = zip(*means, strict=True)
    spread = math.sqrt(math.fsum(error * error for error in errors))
    return Mean(math.fsum(values) / len(values), spread / len(values))


def points(imagined: Imagination, move: Move, deals: int | None = None) -> Integers:
    """Return a move's net points in so many deals, or in all in which it has been tried."""
    return imagined.results(move, deals or imagined.tried(move))[:, POINTS]


def worths(imagined: Imagination, move: Move, deals: int | None = None) -> Integers:
    by_points = np.zeros(9, np.int64)
    by_points[list(OUTCOMES)] = imagined.stakes.worths  # Losses index from the end.
    return by_points[points(imagined, move, deals)]


def paired_gap(imagined: Imagination, leader: Move, move: Move) -> Mean:
    """Return how far a move's worth trails the leader's, over the deals that both were tried in."""
    deals = min(imagined.tried(leader), imagined.tried(move))
    return mean_of(worths(imagined, leader, deals) - worths(imagined, move, deals))


def overall_gap(imagined: Imagination, leader: Move, move: Move) -> Mean:
    """Return the difference of two moves' worths, each over all of its own deals."""
    ahead, behind = worths(imagined, leader), worths(imagined, move)
    shared = min(len(ahead), len(behind))
    paired = paired_gap(imagined, leader, move).error
    shorter = mean_of(min(behind, ahead, key=len)).error
    # In the shared deals luck partly cancels; the rest of the longer run has no such partner.
    overlap = shared / max(len(ahead), len(behind))
    alone = shorter * shorter * (1 - overlap)
    error = math.sqrt(paired * paired * overlap + alone)
    return Mean(mean_of(ahead).value - mean_of(behind).value, error)


def duel(
    imagined: Imagination,
    moves: Sequence[Move],
    effort: Effort,
    hunches: Mapping[Move, float] | None = None,
) -> Move:
    """Return the best move, trying all in step and dropping each once its gap is clear."""
    start = {move: HUNCH * (hunches or {}).get(move, 0.0) for move in moves}
    live, deals = list(moves), effort.first
    while True:
        scores = {
            m: (int(worths(imagined, m, deals).sum()) / UNIT + start[m]) / deals for m in live
        }
        leader = max(live, key=scores.__getitem__)
        live = [
            move
            for move in live
            if move == leader
            or effort.sureness * paired_gap(imagined, leader, move).error
            > scores[leader] - scores[move] + effort.slack
        ]
        spare = (effort.playouts - sum(map(imagined.tried, moves))) // len(live)
        if len(live) == 1 or spare < effort.first:
            return leader
        deals += min(deals, spare)


def measure(tables: Sequence[Imagination], moves: Sequence[Move]) -> Move:
    """Return the best move over some tables, once the leading moves are known to PRECISION.

    The leading moves are the best two and any within 0.2 points of the best. One that trails by
    more is known to an eighth of its gap, which is enough to grade it.
    """
    wanted = {(at, move): max(FEWEST, at.tried(move)) for at in tables for move in moves}
    while True:
        found = {key: mean_of(worths(*key, deals)) for key, deals in wanted.items()}
        worth = {move: pooled(found[at, move] for at in tables).value for move in moves}
        ranked = sorted(moves, key=lambda move: -worth[move])
        before = dict(wanted)
        for (at, move), deals in before.items():
            gap = worth[ranked[0]] - worth[move]
            loose = gap / 8 * math.sqrt(len(tables))
            goal = PRECISION if move in ranked[:2] else max(PRECISION, loose)
            error = max(found[at, move].error, mean_of(points(at, move) * UNIT).error)
            if error > goal:
                needed = int(deals * (error / goal) * (error / goal) * 1.01) + 20
                wanted[at, move] = min(needed, 4 * deals, MOST)
        if wanted == before:
            return ranked[0]


def with_partner_if_level(tables: Sequence[Imagination], best: Move, moves: Sequence[Move]) -> Move:
    """Break a tie in the partner's favour where a lone march would pay no more than any march."""
    twin = next((move for move in moves if best.call & 1 and move.call == best.call - 1), None)
    if twin is None or tables[0].stakes.worths[-1] > tables[0].stakes.worths[-2]:
        return best
    gap = pooled(paired_gap(at, best, twin) for at in tables)
    return twin if gap.value < 2 * gap.error else best
