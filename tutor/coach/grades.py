"""From a loss and its error to a grade."""

from dataclasses import dataclass
from typing import Literal

from tutor.ai import ENGINE, Company
from tutor.drawn import Drawn
from tutor.game import Action

Label = Literal["best", "close", "inaccuracy", "mistake", "blunder"]

# The loss, in points, at which each grade starts.
INACCURACY, MISTAKE, BLUNDER = 0.05, 0.15, 0.40
# Whatever moves the chance to win the game by less than this is an inaccuracy at worst.
MATTERS = 0.002


@dataclass(frozen=True)
class Grade(Drawn):
    label: Label
    loss: float  # Points behind the best action, allowing for the score.
    error: float  # The standard error of the loss.
    action: Action
    best: Action
    sentence: str
    engine: str = ENGINE
    table: Company = "any"  # Where the loss was measured.

    @property
    def is_miss(self) -> bool:
        return self.label not in ("best", "close")


def label_for(loss: float, error: float) -> Label:
    """Return the grade of an action that is not the best. Within two errors, nothing is a miss.

    >>> label_for(0.06, 0.02), label_for(0.06, 0.04)
    ('inaccuracy', 'close')
    """
    if loss < max(INACCURACY, 2 * error):
        return "close"
    return "inaccuracy" if loss < MISTAKE else "mistake" if loss < BLUNDER else "blunder"
