"""Which of two suits to name."""

from functools import partial

from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.maxims.maxim import ROUND_2, Advice, Maxim

_suit = partial(Maxim, Advice.SUIT)


def _level(one: Holding, other: Holding) -> bool:
    return len(one.trumps) == len(other.trumps) and one.likely == other.likely


MAXIMS = (
    _suit(
        "Between two suits, usually name the one with more trumps, counting the left bower.",
        lambda one, other: len(one.trumps) > len(other.trumps),
        ROUND_2,
        ("trumps",),
    ),
    _suit(
        "Between two suits of equal length, "
        "usually name the one with a bower, the right before the left.",
        lambda one, other: (
            len(one.trumps) == len(other.trumps)
            and bool(one.bowers)
            and one.trumps[0].slot(one.trump) > other.trumps[0].slot(other.trump)
        ),
        ROUND_2,
        ("bowers",),
    ),
    _suit(
        "From seat 1, when two suits are about level, name next: "
        "the other suit of the colour turned down.",
        lambda one, other: _level(one, other) and one.is_next,
        (4,),
        ("call-next", "cross"),
    ),
)
