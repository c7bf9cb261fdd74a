"""Decide how many imagined deals each move deserves, and measure how sure the result is.

A move's *worth* is its chance to win the game, expressed in points (see `tutor.ai.stakes`).
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from tutor.ai.imagination import Imagination
from tutor.ai.sim.lineup import OUTCOMES
from tutor.ai.sim.trials import POINTS, Integers, Move
from tutor.ai.stakes import UNIT

# A call within NEAR points of the best needs a standard error of PRECISION.
NEAR, PRECISION = 0.2, 0.02
# The fewest deals that a call gets over all its tables, and the most at any one.
FEWEST, MOST = 600, 40_000
# A hunch from the networks counts for as much as this many deals.
HUNCH = 300
_POINTS = tuple(net * UNIT for net in OUTCOMES)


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
    return _mean(len(units), int(units.sum()), int(units @ units))


def mean_worth(imagined: Imagination, move: Move, deals: int | None = None) -> Mean:
    """Return a move's mean worth in so many deals, or in all in which it has been tried."""
    return _tallied(imagined.tally(move, deals or imagined.tried(move)), imagined.stakes.worths)


def mean_points(imagined: Imagination, move: Move, deals: int | None = None) -> Mean:
    return _tallied(imagined.tally(move, deals or imagined.tried(move)), _POINTS)


@lru_cache(maxsize=256)
def _tallied(counts: tuple[int, ...], units: tuple[int, ...]) -> Mean:
    sums = list(map(mul, counts, units))
    return _mean(sum(counts), sum(sums), sum(map(mul, sums, units)))


def _mean(count: int, total: int, squares: int) -> Mean:
    variance = (squares - total * total / count) / max(count - 1, 1) / (UNIT * UNIT)
    # Allow for one surprise of two points that has not turned up yet, so that no error is zero.
    return Mean(total / count / UNIT, math.sqrt((max(variance, 0) + 4 / count) / count))


def pooled(means: Iterable[Mean]) -> Mean:
    """Return the average of independent means, one from each table."""
    values, errors = zip(*means, strict=True)
    spread = math.sqrt(math.fsum(map(mul, errors, errors)))
    return Mean(math.fsum(values) / len(values), spread / len(values))


def points(imagined: Imagination, move: Move, deals: int | None = None) -> Integers:
    """Return a move's net points in so many deals, or in all in which it has been tried."""
    return imagined.results(move, deals or imagined.tried(move))[:, POINTS]


def worths(imagined: Imagination, move: Move, deals: int | None = None) -> Integers:
    return imagined.worth_of[points(imagined, move, deals)]


def paired_gap(imagined: Imagination, leader: Move, move: Move) -> Mean:
    """Return how far a move's worth trails the leader's, over the deals that both were tried in."""
    deals = min(imagined.tried(leader), imagined.tried(move))
    return mean_of(worths(imagined, leader, deals) - worths(imagined, move, deals))


def overall_gap(imagined: Imagination, leader: Move, move: Move) -> Mean:
    """Return the difference of two moves' worths, each over all of its own deals."""
    fewer, more = sorted((move, leader), key=imagined.tried)
    paired = paired_gap(imagined, leader, move).error
    shorter = mean_worth(imagined, fewer).error
    # In the shared deals luck partly cancels; the rest of the longer run has no such partner.
    overlap = imagined.tried(fewer) / imagined.tried(more)
    alone = shorter * shorter * (1 - overlap)
    error = math.sqrt(paired * paired * overlap + alone)
    return Mean(mean_worth(imagined, leader).value - mean_worth(imagined, move).value, error)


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
        scores = {m: mean_worth(imagined, m, deals).value + start[m] / deals for m in live}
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


def _worth(tables: Sequence[Imagination], move: Move) -> float:
    return math.fsum([mean_worth(at, move).value for at in tables]) / len(tables)


def _gaps(tables: Sequence[Imagination], moves: Sequence[Move]) -> dict[Move, float]:
    """Return how far each move trails the best, and for the best how far it leads."""
    worth = {move: _worth(tables, move) for move in moves}
    ranked = sorted(worth.values(), reverse=True)[:2]
    return {move: ranked[0] - min(worth[move], ranked[-1]) for move in moves}


def measure(tables: Sequence[Imagination], moves: Sequence[Move]) -> None:
    """Try the moves until each can be graded, over all the tables and at each one.

    Overall, a move that is not NEAR the best needs to be known only to an eighth of its gap.
    At one of several tables all that is asked is whether it is a miss, and a quarter will do.
    """
    share = math.sqrt(len(tables))
    wanted = {(at, m): max(FEWEST // len(tables), at.tried(m)) for at in tables for m in moves}
    while wanted:
        for (at, move), deals in wanted.items():
            at.results(move, deals)
        wanted, overall = {}, _gaps(tables, moves)
        for at in tables:
            for move, gap in _gaps([at], moves).items():
                goal = PRECISION if overall[move] <= NEAR else overall[move] / 8
                goal = min(goal * share, max(PRECISION * share, gap / 4))
                error = max(mean_worth(at, move).error, mean_points(at, move).error)
                if error > goal and (deals := at.tried(move)) < MOST:
                    needed = int(deals * (error / goal) * (error / goal) * 1.01) + 20
                    wanted[at, move] = min(needed, 2 * deals, MOST)


def best_of(tables: Sequence[Imagination], moves: Sequence[Move]) -> Move:
    """Return the move that has done best over some tables."""
    best = max(moves, key=lambda move: _worth(tables, move))
    return with_partner_if_level(tables, best, moves)


def with_partner_if_level(tables: Sequence[Imagination], best: Move, moves: Sequence[Move]) -> Move:
    """Break a tie in the partner's favour where a lone march would pay no more than any march."""
    twin = next((move for move in moves if best.call & 1 and move.call == best.call - 1), None)
    if twin is None or tables[0].stakes.worths[-1] > tables[0].stakes.worths[-2]:
        return best
    gap = pooled(paired_gap(at, best, twin) for at in tables)
    return twin if gap.value < 2 * gap.error else best
