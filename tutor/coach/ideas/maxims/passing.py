"""What is usually too little for a call."""

from functools import partial

from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.maxims.maxim import AGAINST, COUNTING, DEALERS, Advice, Maxim
from tutor.coach.ideas.seats import second_suit, waits

_pass = partial(Maxim, Advice.PASS)


def _bare(h: Holding) -> bool:
    return len(h.trumps) == 2 and not h.bowers and not h.aces


def _as_good_in_next(h: Holding) -> bool:
    other = second_suit(h)
    return h.likely >= 2.5 and other is not None and other.is_next and waits(h)


MAXIMS = (
    _pass(
        "Ordering gives the dealer a trump: with two or fewer of your own, usually pass.",
        lambda h: len(h.trumps) <= 2,
        AGAINST,
        (*COUNTING, "bower-up"),
        breach="Ordering against the dealer on so few trumps",
    ),
    _pass(
        "From seat 3, usually pass three trumps that lack the right bower, "
        "unless you hold two side aces.",
        lambda h: len(h.trumps) == 3 and not h.has_right and len(h.aces) < 2,
        (2,),
        (*COUNTING, "third-seat"),
        breach="Ordering from seat 3 without the right bower",
    ),
    _pass(
        "Against the dealer, three trumps with no right bower and no side ace are usually a pass.",
        lambda h: len(h.trumps) == 3 and not (h.has_right or h.aces),
        AGAINST,
        breach="Ordering against the dealer without the right bower or a side ace",
    ),
    _pass(
        "Seat 3 needs a strong hand to order: with only two trumps, usually pass.",
        lambda h: len(h.trumps) == 2,
        (2,),
        ("third-seat",),
    ),
    _pass(
        "From seat 2, with one trump or none, usually pass and let partner decide.",
        lambda h: len(h.trumps) <= 1 and h.situation.upcard.rank != "J",
        (1,),
        breach="Ordering on so few trumps",
    ),
    _pass(
        "As dealer, the upcard is seldom enough if it would be your only trump.",
        lambda h: len(h.trumps) <= 1,
        (3,),
        breach="Picking up a lone trump",
    ),
    _pass(
        "As dealer, two trumps with no bower and no side ace are usually a pass.",
        _bare,
        (3, 7),
        breach="Calling on two trumps with no bower or side ace",
    ),
    _pass(
        "As dealer, two trumps with no bower and one side ace are usually a pass "
        "if you would keep three suits.",
        lambda h: len(h.trumps) == len(h.side_suits) == 2 and not h.bowers and len(h.aces) == 1,
        (3,),
    ),
    _pass(
        "From seat 1, usually pass even a good hand if next is as good: "
        "you may euchre a dealer who picks up, and otherwise you call first.",
        _as_good_in_next,
        (0,),
        ("euchre-them", "wait"),
    ),
    _pass(
        "With only two trumps, no right bower, and at least as good a suit for round 2, "
        "usually pass.",
        lambda h: len(h.trumps) == 2 and waits(h) and not h.has_right,
        DEALERS,
    ),
    _pass(
        "From seat 1, two trumps are usually too few to cross to the other colour, "
        "unless they are both bowers, or you have the right bower and a side ace.",
        lambda h: (
            not h.is_next
            and len(h.trumps) == 2
            and not (len(h.bowers) == 2 or (h.has_right and h.aces))
        ),
        (4,),
        (*COUNTING, "cross"),
        breach="Crossing from seat 1 on two trumps",
    ),
    _pass(
        "From seat 1, one trump or none is too few to cross to the other colour.",
        lambda h: not h.is_next and len(h.trumps) <= 1,
        (4,),
        breach="Crossing from seat 1 on one trump",
    ),
    _pass(
        "Even next needs something: with at most one trump and no bower, usually pass.",
        lambda h: h.is_next and len(h.trumps) <= 1 and not h.bowers,
        (4,),
        breach="Calling next on so little",
    ),
    _pass(
        "Once seat 1 has passed in round 2, one trump or none is usually a pass.",
        lambda h: len(h.trumps) <= 1,
        (5, 6, 7),
        breach="Calling on one trump",
    ),
    _pass(
        "From this seat, usually pass two trumps with no bower and no side ace "
        "if you hold a jack of the other colour.",
        lambda h: _bare(h) and bool(h.other_jacks),
        (1, 5, 6),
        (*COUNTING, "stoppers"),
        breach="Calling on two trumps with no bower or side ace",
    ),
)
