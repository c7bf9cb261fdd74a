"""When to go alone, and when to take partner along."""

from functools import partial

from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.maxims.maxim import Advice, Maxim

_alone = partial(Maxim, Advice.ALONE, ideas=("loner",))
_partner = partial(Maxim, Advice.PARTNER, ideas=("losers",))


def _pays(h: Holding) -> bool:
    return h.need > 2


MAXIMS = (
    _alone(
        "With three trumps or more, a bower and no side loser, usually go alone.",
        lambda h: _pays(h) and len(h.trumps) >= 3 and bool(h.bowers) and not h.losers,
    ),
    _alone(
        "With three certain tricks a loner cannot be euchred: "
        "usually try it with only one side loser.",
        lambda h: _pays(h) and h.certain >= 3 and len(h.losers) == 1,
    ),
    _alone(
        "With three trumps or more, the right bower and only one side loser, usually go alone: "
        "it risks little, and may pay four.",
        lambda h: _pays(h) and h.has_right and len(h.trumps) >= 3 and len(h.losers) == 1,
    ),
    _partner(
        "Within two points of the game, a loner’s four points add nothing: "
        "usually keep partner’s help.",
        lambda h: not _pays(h),
        ideas=("losers", "points-needed"),
    ),
    _partner(
        "A loner must draw their trumps: with two or fewer, usually take partner along.",
        lambda h: len(h.trumps) <= 2,
    ),
    _partner(
        "A loner must draw their trumps: with three and no bower, usually take partner along.",
        lambda h: len(h.trumps) == 3 and not h.bowers,
    ),
    _partner(
        "A loner pays extra only for all five tricks: "
        "with two side losers, usually take partner along.",
        lambda h: len(h.losers) >= 2,
    ),
)
