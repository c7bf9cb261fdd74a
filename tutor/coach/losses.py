"""Points lost a deal, with the range that so few deals allow."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple, Self

from tutor.coach.grades import BLUNDER


class LossRate(NamedTuple):
    """The range is at 95%, and is for how the player does in the long run."""

    mean: float
    low: float
    high: float
    deals: int

    @classmethod
    def of(cls, losses: Sequence[float]) -> Self:
        """Return the rate from each deal's loss.

        Most deals lose nothing and a few lose much, so this is Fay and Feuer's gamma interval:
        its top allows for one more large miss than was seen.

        >>> [round(x, 2) for x in LossRate.of([0.0] * 10)]
        [0.0, 0.0, 0.15, 10]
        """
        deals, total = max(len(losses), 1), sum(losses)
        variance, largest = sum(loss * loss for loss in losses), max([BLUNDER, *losses])
        low = _gamma_quantile(0.025, total, variance) if total else 0.0
        high = _gamma_quantile(0.975, total + largest, variance + largest * largest)
        return cls(total / deals, low / deals, high / deals, len(losses))

    def __str__(self) -> str:
        return f"{self.mean:.2f} ({self.low:.2f} to {self.high:.2f})"


def _gamma_quantile(share: float, mean: float, variance: float) -> float:
    """Wilson and Hilferty's approximation."""
    spread = variance / (9 * mean * mean)
    return mean * max(1 - spread + NormalDist().inv_cdf(share) * float(spread**0.5), 0) ** 3
