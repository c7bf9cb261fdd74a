"""What is usually enough for a call."""

from functools import partial

from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.maxims.maxim import AGAINST, COUNTING, DEALERS, ROUND_2, Advice, Maxim
from tutor.coach.ideas.seats import second_suit, waits

_call = partial(Maxim, Advice.CALL)
_BACKED = "two trumps are usually a call with both bowers, a bower and a side ace, or two side aces"
_UP = (*COUNTING, "bower-up")


def _backed(h: Holding) -> bool:
    return len(h.trumps) == 2 and len(h.bowers) + len(h.aces) >= 2


def _helped(h: Holding) -> bool:
    return len(h.trumps) == 2 and bool(h.bowers or h.aces)


def _jack_up(h: Holding) -> bool:
    return h.situation.upcard.rank == "J"


MAXIMS = (
    _call(
        "As dealer, usually pick up a jack if you hold another trump: it is the right bower.",
        lambda h: _jack_up(h) and len(h.trumps) >= 2,
        (3,),
        ("bower-up",),
    ),
    _call(
        "From seat 1, lean to next, the other suit of the colour turned down: "
        "two trumps are usually enough, if you have no jack of the other colour to defend with.",
        lambda h: h.is_next and len(h.trumps) == 2 and not h.other_jacks,
        (4,),
        (*COUNTING, "call-next"),
    ),
    _call(
        "Four trumps or more are nearly always a call, even low ones.",
        lambda h: len(h.trumps) >= 4,
        ideas=_UP,
    ),
    _call(
        "From seat 1, usually order on three trumps with the right bower, or the left and a side "
        "ace, if you have no call waiting in round 2.",
        lambda h: (
            len(h.trumps) == 3 and bool(h.has_right or (h.bowers and h.aces)) and not second_suit(h)
        ),
        (0,),
    ),
    _call(
        "Against the dealer, usually order on three trumps with the right bower, "
        "and the left or a side ace, unless you have as good a suit for round 2.",
        lambda h: (
            len(h.trumps) == 3 and h.has_right and bool(h.bowers[1:] or h.aces) and not waits(h)
        ),
        AGAINST,
    ),
    _call(
        "With the upcard going to partner, three trumps are usually a call.",
        lambda h: len(h.trumps) == 3,
        (1,),
        _UP,
    ),
    _call(
        "As dealer, counting the upcard, three trumps are usually a call.",
        lambda h: len(h.trumps) == 3,
        (3,),
    ),
    _call("In round 2, three trumps are usually a call.", lambda h: len(h.trumps) == 3, ROUND_2),
    _call(
        f"From seat 2, with an upcard other than a jack, {_BACKED}.",
        lambda h: _backed(h) and not _jack_up(h),
        (1,),
    ),
    _call(
        f"As dealer, counting the upcard, {_BACKED}, unless you have as good a suit for round 2.",
        lambda h: _backed(h) and not waits(h),
        (3,),
    ),
    _call(
        "From seat 2, the right bower and another trump are usually an order.",
        lambda h: len(h.trumps) == 2 and h.has_right,
        (1,),
    ),
    _call(
        "On the dealer’s side, two trumps with a bower or a side ace are usually a call. "
        "A jack of the other colour, or as good a suit for round 2, makes it closer.",
        lambda h: _helped(h) and not (h.other_jacks or waits(h) or (h.to_partner and _jack_up(h))),
        DEALERS,
    ),
    _call(
        "From seat 2, two trumps are usually an order if you have nothing for round 2: "
        "no second suit, and no jack of the other colour.",
        lambda h: len(h.trumps) == 2 and not (_jack_up(h) or h.other_jacks or second_suit(h)),
        (1,),
    ),
    _call(
        "From seat 1, crossing on only two trumps usually takes the right bower and a side ace, "
        "and no jack of the other colour to defend with.",
        lambda h: _backed(h) and h.has_right and bool(h.aces) and not (h.is_next or h.other_jacks),
        (4,),
    ),
    _call(f"As dealer in round 2, {_BACKED}.", _backed, (7,)),
    _call(
        "In round 2, from seat 2 or 3, two trumps with a bower or a side ace are usually a call, "
        "unless you hold both jacks of the other colour.",
        lambda h: _helped(h) and len(h.other_jacks) < 2,
        (5, 6),
    ),
    _call(
        "After seven passes, the dealer can usually call next on two trumps "
        "with a bower or a side ace.",
        lambda h: _helped(h) and h.is_next,
        (7,),
        (*COUNTING, "read-passes"),
    ),
)
