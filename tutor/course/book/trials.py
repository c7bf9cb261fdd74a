"""Tries a rule on many seeded hands, in each seat, round and range of scores that it claims."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count, islice, product
from statistics import fmean, stdev

from tutor.ai.imagination import Imagination
from tutor.ai.racing import mean_of, worths
from tutor.ai.seats import move_of
from tutor.ai.tables import tables_in
from tutor.coach import Problem, problems
from tutor.coach.grades import INACCURACY
from tutor.game import Call, Card, Score, Situation

HANDS = 20  # In each place, for a rule that is simulated.
DEALS = 250  # For each call, at each table.
SEARCHED = 30_000  # Hands that one place may look through.
EVERYWHERE = tuple(range(8))
EARLY: tuple[Score, ...] = tuple(product(range(6), range(6)))

# A rule's measure of a hand, or None if the rule says nothing about that hand.
Measure = Callable[[Situation], float | None]
Standard = Callable[[Sequence[float]], str | None]  # Says how some measures fall short.


@lru_cache(maxsize=8)  # Each holds megabytes.
def _imagined(s: Situation) -> tuple[Imagination, ...]:
    return tuple(Imagination(s.view(), 0, table) for table in tables_in("any"))


@cache
def worth(s: Situation, call: Call, discard: Card | None = None) -> float:
    """Return a call's worth at the default table, allowing for the score, to about ± 0.06."""
    move = move_of(s.view(), call, discard)
    return fmean(mean_of(worths(at, move, DEALS)).value for at in _imagined(s))


def gain(s: Situation, call: Call, over: Call = Call.PASS) -> float:
    return worth(s, call) - worth(s, over)


def _sound_in(share: float) -> Standard:
    def standard(gains: Sequence[float]) -> str | None:
        sound = sum(gain > -INACCURACY for gain in gains)
        return None if sound >= share * len(gains) else f"sound on {sound} of {len(gains)} hands"

    return standard


OFTEN, USUALLY, ALWAYS = _sound_in(0.3), _sound_in(0.55), _sound_in(0.95)


def on_average(gains: Sequence[float]) -> str | None:
    """The gain must be above nothing by two standard errors."""
    mean, margin = fmean(gains), 2 * stdev(gains) / len(gains) ** 0.5
    return None if mean > margin else f"gains {mean:+.2f} ± {margin:.2f}"


def between(low: float, high: float) -> Standard:
    return lambda found: None if low <= fmean(found) <= high else f"averages {fmean(found):.2f}"


@cache
def _dealt(position: int, score: Score) -> tuple[list[Situation], Iterator[Problem]]:
    seat, round = position % 4 + 1, position // 4 + 1
    seed = f"course/{position}/{score}"
    return [], problems(seed, seat=seat, round=round, score=score, decisions=False)


def _hands(position: int, scores: Sequence[Score]) -> Iterator[Situation]:
    """Yield hands as they really reach a seat, at each score in turn. All rules share them."""
    for number, score in ((number, score) for number in count() for score in scores):
        so_far, more = _dealt(position, score)
        if number == len(so_far):
            so_far.append(next(more).situation)
        yield so_far[number]


@dataclass(frozen=True)
class Rule:
    says: str
    measure: Measure
    standard: Standard
    positions: Sequence[int] = EVERYWHERE
    scores: Sequence[Score] = EARLY
    hands: int = HANDS

    def measures(self, position: int, times: int = 1) -> list[float]:
        measured = map(self.measure, islice(_hands(position, self.scores), SEARCHED * times))
        return list(islice((m for m in measured if m is not None), self.hands * times))

    def faults(self, times: int = 1) -> list[str]:
        """Say where the rule does not hold. A place with too few hands to tell is a fault too."""
        faults = []
        for position in self.positions:
            found = self.measures(position, times)
            fault = self.standard(found) if len(found) >= self.hands else "too few hands"
            if fault:
                place = f"seat {position % 4 + 1}, round {position // 4 + 1}"
                faults.append(f"“{self.says}” fails in {place}: {fault}")
        return faults
