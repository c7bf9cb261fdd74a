"""Run seeded trials on every core, and report means with their intervals."""

import math
import statistics
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, islice
from typing import TypeVar

from tqdm import tqdm

from tutor.ai import Table, warm_up
from tutor.coach import problems
from tutor.game import Situation

T = TypeVar("T")
R = TypeVar("R")


def run_all(trial: Callable[[T], R], cases: Iterable[T], title: str) -> list[R]:
    warm_up()
    cases = list(cases)
    with ProcessPoolExecutor() as pool:
        results = pool.map(trial, cases, chunksize=max(1, len(cases) // 200))
        return list(tqdm(results, title, len(cases), leave=False))


def interval(values: Sequence[float], places: int = 3) -> str:
    """Return a mean with its 95% interval."""
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):+.{places}f} ± {1.96 * error:.{places}f}"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


def practice_hands(seed: str, count: int, table: Table = "any") -> list[Situation]:
    """Return hands as the practice table deals them: every second one at a random score."""
    level, varied = problems(seed, table=table), problems(f"{seed}/varied", score=None, table=table)
    by_turns = chain.from_iterable(zip(level, varied, strict=True))
    return [problem.situation for problem in islice(by_turns, count)]
