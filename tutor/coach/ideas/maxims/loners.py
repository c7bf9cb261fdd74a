"""When to go alone, and when to take partner along."""

from functools import partial

from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.maxims.maxim import Advice, Maxim
from tutor.game import Card

_alone = partial(Maxim, Advice.ALONE, ideas=("loner",))
_partner = partial(Maxim, Advice.PARTNER, ideas=("losers",))


def _pays(h: Holding) -> bool:
    return h.situation.need > 2


def _is_led_by_right(h: Holding) -> bool:
    return _pays(h) and h.has_right and not h.to_opponents


def _may_win(h: Holding) -> bool:
    suits = {ace.suit for ace in h.aces}
    return len(h.losers) == 1 and (h.losers[0].rank == "K" or h.losers[0].suit in suits)


def _is_lone_and_low(h: Holding, card: Card) -> bool:
    return card.rank in ("9", "T", "J") and h.held(card.suit_under(h.trump)) == (card,)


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
        "With the right bower and three more trumps, usually go alone, "
        "unless the opponents get the upcard.",
        lambda h: _is_led_by_right(h) and len(h.trumps) >= 4,
    ),
    _alone(
        "With the right bower, two more trumps, and one side loser that is a king or under your "
        "ace, usually go alone, unless the opponents get the upcard.",
        lambda h: _is_led_by_right(h) and len(h.trumps) == 3 and _may_win(h),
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
        "With only three trumps and a low card alone in its suit, you will rarely take all five: "
        "usually take partner along.",
        lambda h: len(h.trumps) == 3 and any(_is_lone_and_low(h, card) for card in h.losers),
    ),
    _partner(
        "A loner pays extra only for all five tricks: "
        "with two side losers, usually take partner along.",
        lambda h: len(h.losers) >= 2,
    ),
)
