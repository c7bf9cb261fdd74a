"""The rule to keep. One is given only if it fits the hand, and leads to the better call."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.coach.ideas.catalogue import IDEAS
from tutor.coach.ideas.contest import Cause, Contest, they_score_after_a_pass
from tutor.coach.ideas.holding import Holding, holding
from tutor.coach.ideas.seats import second_suit
from tutor.coach.ideas.strength import is_bare_order, is_thin
from tutor.game import Call

_DEFEND = "With no defence, make a thin call: it loses less than letting them choose trumps."
_JACK_UP = "A jack turned up is a trick for the dealer’s side"

# By a cause's heading. Any other has its seat's rule, or its idea's.
CASES = {
    "Leave it to partner": "Do not order a jack to partner on a merely helpful hand: "
    "they take it when it suits them, and may go alone.",
    "Take the bower": f"{_JACK_UP}: with another trump and a little help, take it.",
    "Do not give them the bower": f"{_JACK_UP}: order it only with three tricks in sight.",
    "They have a stopper": "Do not go alone into an upcard that beats all your trumps.",
    "Use the upcard": "From seat 2, going alone throws away the upcard along with partner’s hand.",
    "Passing is no safer": _DEFEND,
    "Better in defence": "With a thin call and a jack of the other colour, lean to pass: "
    "it may yet be a bower.",
    "Two suits play well": "With only one side suit you can trump the other two, "
    "so even two trumps can be a call.",
    "Too many suits": "With all four suits and no side ace you cannot trump early: "
    "pass a borderline hand.",
    "Third seat needs strength": "Seat 3 needs the strongest order, as partner has passed: "
    "usually three good trumps, or four.",
    "Call next": "From seat 1, lean to next, the other suit of the colour turned down: "
    "two trumps are usually enough, and one can be.",
    "Little help in next": "Next is seat 1’s call. From seat 2, lean to the other colour.",
    "Cross the suit": "From seat 2, lean to the colour that partner did not turn down: "
    "a modest hand is often enough.",
    "Crossing is hard from seat 1": "From seat 1, cross to the other colour only with "
    "a good hand: usually three trumps with a bower or an ace among them.",
    "Partner refused next": "When partner passes up next, expect more help in the other colour.",
    "Partner refused to cross": "When partner has passed twice, expect little help: "
    "a dealer needs more than usual to cross.",
    "Stick the dealer": "When the dealer must call, pass a thin hand and play for the euchre.",
    "Throw it in": "The dealer’s last pass costs nothing: call only if you expect to make it "
    "about two times in three.",
    "Call your longer suit": "Between two suits, usually name the one with more trumps.",
    "Call your higher trumps": "With equal length, name the suit in which your trumps rank higher.",
    "Keep the ace aside": "Between two like suits, name the one that leaves you a side ace.",
    "Too few trumps to go alone": "A loner must draw their trumps: with only two, "
    "usually take partner along.",
    "Trumps too low to go alone": "A loner must draw their trumps: "
    "without a bower, usually take partner along.",
    "Worth a try alone": "When three tricks hardly need partner, a loner risks little: "
    "even a modest chance of all five pays for it.",
    "You cannot be euchred": "With three certain tricks a loner risks no euchre: "
    "go alone if you have a fair chance of all five.",
    "Take your partner": "With a side loser and high trumps missing, a loner is borderline at "
    "best: it pays extra only for all five tricks.",
    "Too many losers": "A loner pays extra only for all five tricks: "
    "with two side losers, usually take partner along.",
    "Pass to euchre them": "Strong in the dealer’s suit, but short of trumps or with a call "
    "waiting in round 2? Pass: a euchre pays two points, and making it usually one.",
    "Too early to donate": "Donate when their loner would win the game; before that, pass.",
    "Nothing to lose": "When they need one point, a euchre costs nothing extra: "
    "call unless you defend better.",
    "One point wins": "When you need one point, ask only which call scores most often.",
    "Shut out their loner": "When their loner would win the game and a euchre would not, "
    "call thinner than usual.",
    "A euchre loses the game": "When a euchre would put them out, pass your borderline hands.",
    "Play for two": "When you need two points, a euchre is worth more than making trumps.",
    "No need to go alone": "Within two points of the game, a loner’s four points add nothing: "
    "usually keep partner’s help.",
    "Play safe": "When a euchre would put them out, take partner on a borderline loner.",
    "Go for the game": "When four points win the game and two do not, try a borderline loner.",
    "Behind, take the chance": "Well behind, try a borderline loner.",
}
# What a hand must be like for a case's rule to be about it. The hand is in the suit at issue.
_FITS: dict[str, Callable[[Holding], bool]] = {
    "Take the bower": lambda h: h.picks_up and len(h.trumps) >= 2,
    "Do not give them the bower": lambda h: h.likely < 3,
    "Better in defence": lambda h: len(h.trumps) >= 2,
    "Two suits play well": lambda h: len(h.trumps) == 2,
    "Third seat needs strength": lambda h: len(h.trumps) <= 2 or h.likely < 2.5,
    "Pass to euchre them": lambda h: len(h.trumps) <= 2 or bool(second_suit(h)),
    "Call next": lambda h: len(h.trumps) in (1, 2),
    "Crossing is hard from seat 1": lambda h: _cannot_cross(h),
    "Too few trumps to go alone": lambda h: len(h.trumps) == 2,
    "Worth a try alone": lambda h: not is_thin(h),
    "Take your partner": lambda h: bool(h.losers and h.above(h.trumps[2])),
}
# The ideas whose own rule speaks for the call that they favour, whatever the hand.
_ONE_WAY = ("wait", "loner", "lead", "donate", "loner-stopped")
_TIE = "When two suits are about level, let the passes choose"


class Maxim(NamedTuple):
    """What it takes to call from some places in the bidding."""

    positions: tuple[int, ...]
    calls: bool
    fits: Callable[[Holding], bool]
    text: str


def _is_next(h: Holding) -> bool:
    return h.trump == h.situation.upcard_suit.next


def _cannot_cross(h: Holding) -> bool:
    """Say whether both suits of this colour fall short of what the rule for crossing asks."""
    both = (h, holding(h.situation, Call.naming(h.trump.next)))
    return not any(len(each.trumps) >= 3 and each.trumps[0].rank in ("", "J", "A") for each in both)


def _backed(h: Holding) -> bool:
    return len(h.trumps) == 2 and len(h.bowers) + len(h.aces) >= 2


def _has_right(h: Holding) -> bool:
    return any(card.is_right_bower(h.trump) for card in h.bowers)


def _bare(h: Holding) -> bool:
    return len(h.trumps) == 2 and not h.bowers and not h.aces


def _waits(h: Holding) -> bool:
    other = second_suit(h)
    return other is not None and other.likely >= h.likely


_AGAINST, _LATE, _ANY = (0, 2), (4, 5, 6, 7), tuple(range(8))
_BACKED = "two trumps are usually a call with both bowers, a bower and a side ace, or two side aces"

# The first that fits is given.
MAXIMS = (
    Maxim(
        _ANY,
        True,
        lambda h: len(h.trumps) >= 4,
        "Four trumps are nearly always a call, even low ones and from any seat.",
    ),
    Maxim(
        _AGAINST,
        True,
        lambda h: h.likely >= 3 and not _waits(h),
        "Order against the dealer with about three tricks in your own hand, "
        "unless you have as good a suit for round 2.",
    ),
    Maxim(
        (0,),
        True,
        lambda h: len(h.trumps) == 3 and (_has_right(h) or bool(h.aces)) and not second_suit(h),
        "From seat 1, order on three trumps with the right bower or a side ace, "
        "if you have no call waiting in round 2.",
    ),
    Maxim(
        _AGAINST,
        False,
        lambda h: len(h.trumps) <= 2,
        "Ordering gives the dealer a trump: with two or fewer of your own, usually pass.",
    ),
    Maxim(
        _AGAINST,
        False,
        is_bare_order,
        "Against the dealer, three trumps are often too few without a side ace or both bowers.",
    ),
    Maxim(
        (1,),
        True,
        lambda h: len(h.trumps) == 3,
        "With the upcard going to partner, three trumps are usually a call.",
    ),
    Maxim(
        (3,),
        True,
        lambda h: len(h.trumps) == 3,
        "As dealer, counting the upcard, three trumps are usually a call.",
    ),
    Maxim(
        _LATE, True, lambda h: len(h.trumps) == 3, "In round 2, three trumps are usually a call."
    ),
    Maxim(
        (1,),
        True,
        lambda h: _backed(h) and h.situation.upcard.rank != "J",
        f"From seat 2, {_BACKED}, unless a jack is turned up.",
    ),
    Maxim(
        (3,),
        True,
        lambda h: _backed(h) and not _waits(h),
        f"As dealer, counting the upcard, {_BACKED}, unless you have as good a suit for round 2.",
    ),
    Maxim(
        (3,),
        True,
        lambda h: len(h.trumps) == 2 and _has_right(h) and not h.other_jacks and not _waits(h),
        "As dealer, usually pick up with the right bower and a second trump, "
        "unless you have a jack or a suit for round 2.",
    ),
    Maxim(
        _AGAINST,
        True,
        lambda h: len(h.trumps) == 3 and _has_right(h) and h.likely >= 2.5 and not _waits(h),
        "Against the dealer, usually order on three trumps headed by the right bower, "
        "with the left or a side ace and no better suit to wait for.",
    ),
    Maxim(
        (1,),
        True,
        lambda h: (
            len(h.trumps) == 2
            and h.situation.upcard.rank != "J"
            and not (h.other_jacks or second_suit(h))
        ),
        "From seat 2, two trumps are usually an order when you have no jack or suit for round 2.",
    ),
    Maxim((5, 6, 7), True, _backed, f"In round 2, once seat 1 has passed, {_BACKED}."),
    Maxim(
        (1, 3),
        True,
        lambda h: len(h.trumps) == 2 and h.likely >= 1.5 and not (h.other_jacks or _waits(h)),
        "On the dealer’s side, two trumps with a bower or a side ace are usually worth a call "
        "when you have no jack or better suit for round 2.",
    ),
    Maxim((4,), True, lambda h: _is_next(h) and len(h.trumps) == 2, CASES["Call next"]),
    Maxim(
        (5, 6),
        True,
        lambda h: len(h.trumps) == 2 and h.likely >= 1.5,
        "In round 2, from seat 2 or 3, two trumps with a bower or a side ace are usually a call.",
    ),
    Maxim(
        (1,),
        False,
        lambda h: len(h.trumps) <= 1,
        "From seat 2, with one trump or none, usually pass and let partner decide.",
    ),
    Maxim(
        (3,),
        False,
        lambda h: len(h.trumps) <= 1,
        "As dealer, one trump is seldom enough, even the right bower.",
    ),
    Maxim(
        (1, 3, 7),
        False,
        _bare,
        "Two trumps with no bower and no side ace are usually a pass from this seat.",
    ),
    Maxim(
        (1, 3),
        False,
        lambda h: len(h.trumps) == 2 and _waits(h) and not _has_right(h),
        "With two trumps short of the right bower, and as good a suit for round 2, usually pass.",
    ),
    Maxim(
        (4,),
        False,
        lambda h: not _is_next(h) and len(h.trumps) <= 2 and _cannot_cross(h),
        CASES["Crossing is hard from seat 1"],
    ),
    Maxim(
        (4,),
        False,
        lambda h: _is_next(h) and h.likely <= 1 and bool(h.other_jacks),
        "Pass a very thin next when you hold a jack of the other colour to defend with.",
    ),
    Maxim(
        (5, 6, 7),
        False,
        lambda h: len(h.trumps) <= 1,
        "After seat 1 has passed in round 2, one trump is seldom a call.",
    ),
    Maxim(
        (7,),
        True,
        lambda h: len(h.trumps) == 2 and h.likely >= 1.5 and _is_next(h),
        "After seven passes, the dealer can call next on two trumps with a bower or a side ace.",
    ),
    Maxim((7,), False, lambda h: h.likely <= 1.5, CASES["Throw it in"]),
)


def rule_for(cause: Cause | None, c: Contest) -> str | None:
    """Return a rule that is about this hand and favours the better call, if there is one."""
    s, plain = c.situation, c.partnered
    passes = Call.PASS in (c.better, c.worse)
    is_bolder = c.worse.alone and plain.better == plain.worse
    h = holding(s, c.worse if c.better is Call.PASS or is_bolder else c.better)
    if cause and cause.idea in ("call-next", "cross", "read-passes") and not passes:
        if s.seat < 3:
            return f"{_TIE}: next from seat 1, and the other colour from seat 2."
        if _is_next(h):
            return f"{_TIE}: opponents with the jacks for next would often have called by now."
        return f"{_TIE}: a partner who passes up next is more likely to help in the other colour."
    if cause and cause.heading in CASES:
        about = holding(s, c.worse) if cause.idea == "losers" else h
        if cause.heading not in _FITS or _FITS[cause.heading](about):
            return CASES[cause.heading]
    elif cause and cause.idea in _ONE_WAY:
        return IDEAS[cause.idea].rule
    calls = c.better is not Call.PASS
    fitting = (m for m in MAXIMS if s.position in m.positions and m.calls == calls and m.fits(h))
    if not passes:
        return None
    if maxim := next(fitting, None):
        return maxim.text
    if calls and 3 <= s.position <= 6 and is_thin(h) and they_score_after_a_pass(s):
        if s.score[1] == s.rules.target - 1:
            return CASES["Nothing to lose"]
        return None if h.other_jacks or h.aces[1:] else _DEFEND
    return None
