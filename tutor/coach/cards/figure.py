"""The one figure that goes with a missed card: the chance that it changes most."""

from typing import NamedTuple

from tutor.ai.stakes import UNIT
from tutor.coach.cards.contest import CardContest
from tutor.coach.phrases import apart


class _Step(NamedTuple):
    """A result that the seat's side wants."""

    words: str
    without: str  # What less of it means.
    least: int  # What the side then nets at least,
    otherwise: int  # and what it nets one step worse.
    is_feared: bool = False  # Whether the words name its opposite.


def _steps(c: CardContest) -> tuple[_Step, _Step]:
    march = 4 if c.is_alone or c.faces_loner else 2
    if c.defends:
        return (
            _Step("your side euchres them", "euchring them less often", 2, -1),
            _Step("your side stops the march", "stopping the march less often", -1, -march),
        )
    are, take = ("you are", "you take") if c.is_alone else ("your side is", "your side takes")
    return (
        _Step(f"{are} euchred", "being euchred more often", 1, -2, is_feared=True),
        _Step(f"{take} all five tricks", "taking all five less often", march, 1),
    )


def _gains(c: CardContest) -> list[tuple[float, _Step, float, float]]:
    """Return each step's gain, the smaller first, with its chances after the two cards."""
    worths, told = c.evidence.worth_of, []
    for step in _steps(c):
        good, bad = (float((c.evidence.points(s) >= step.least).mean()) for s in (c.good, c.bad))
        told.append(((good - bad) * (worths[step.least] - worths[step.otherwise]), step, good, bad))
    return sorted(told)


def is_about_the_march(c: CardContest) -> bool:
    return _gains(c)[1][1] == _steps(c)[1]


def figure(c: CardContest, loss: float) -> str:
    """Return the chance, of three tricks or of all five, that accounts for most of a loss."""
    (price, lesser, *_), (gain, step, *chances) = _gains(c)
    # Imagined deals cannot show that a thing is certain.
    good, bad = (min(max(abs(step.is_feared - chance), 0.001), 0.999) for chance in chances)
    if gain < loss * UNIT / 2 or not (shares := apart(good, bad)):
        return f"{c.card(c.bad)} costs about {loss:.2f} points a deal"
    outweighs = f", which matters more than {lesser.without}" if -price > gain / 4 else ""
    return (
        f"{step.words} {shares[0]} of the time after {c.card(c.good)}, "
        f"and {shares[1]} after {c.card(c.bad)}{outweighs}"
    )
