"""The rule to keep, worded for the seat, the round and the way that the verdict went."""

from tutor.coach.ideas.catalogue import IDEAS
from tutor.coach.ideas.contest import Cause, Contest
from tutor.coach.ideas.holding import Holding, holding
from tutor.coach.ideas.seats import second_suit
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
    "two trumps are usually enough.",
    "Crossing is hard from seat 1": "From seat 1, cross to the other colour only with "
    "a good hand: usually three trumps with a bower or an ace among them.",
    "Next is still open": "Late in round 2, two trumps in next are often enough: "
    "the opponents have refused that colour.",
    "Partner refused next": "When partner passes up next, expect more help in the other colour.",
    "Partner refused to cross": "When partner has passed twice, expect little help: "
    "a dealer needs more than usual to cross.",
    "Call before the dealer can": "Seat 3 has your side’s last call: "
    "two trumps are usually a better chance than leaving it to the dealer.",
    "Stick the dealer": "When the dealer must call, pass a thin hand and play for the euchre.",
    "Throw it in": "The dealer’s last pass costs nothing: call only if you expect to make it "
    "about two times in three.",
    "Call your longer suit": "Between two suits, usually name the one with more trumps.",
    "Call your higher trumps": "With equal length, name the suit in which your trumps rank higher.",
    "Keep the ace aside": "Between two like suits, name the one that leaves you a side ace.",
    "Too few trumps to go alone": "A loner must draw their trumps: with only two, "
    "usually take partner along.",
    "Trumps too low to go alone": "A loner must draw their trumps: "
    "without the top ones, usually take partner along.",
    "Worth a try alone": "When three tricks hardly need partner, a loner risks little: "
    "even a modest chance of all five pays for it.",
    "Nothing to lose": "When they need one point, a euchre costs nothing extra: "
    "call unless you defend better.",
    "One point wins": "When you need one point, ask only which call scores most often.",
    "Shut out their loner": "When their loner would win the game and a euchre would not, "
    "call thinner than usual.",
    "A euchre loses the game": "When a euchre would put them out, pass your borderline hands.",
    "Play for two": "When you need two points, a euchre is worth more than making trumps.",
    "No need to go alone": "Within two points of the game, a loner’s four points add nothing.",
    "Play safe": "When a euchre would put them out, take partner on a borderline loner.",
    "Go for the game": "When four points win the game and two do not, try a borderline loner.",
    "Behind, take the chance": "Well behind, try a borderline loner.",
}
_STRENGTH = ("bowers", "trust-partner", "count-tricks", "trumps", "side-aces", "pick-up", "upcard")
_CLOSE_LONER = (
    "A borderline loner trades a few more euchres for a chance of four points: "
    "being behind counts for it, and being ahead against it."
)


def rule_for(cause: Cause | None, c: Contest, close: bool) -> str | None:
    """Return the rule for a contest. A close one has the same rule whichever call was made."""
    s, plain = c.situation, c.partnered
    by_score = cause is not None and "score" in IDEAS[cause.idea].topics
    if close and plain.better == plain.worse and s.rules.target - s.score[0] > 2:
        return _CLOSE_LONER
    if cause and cause.heading in CASES and (by_score or not close or _two_suits(plain)):
        return CASES[cause.heading]
    if Call.PASS in (c.better, c.worse) and not by_score:
        calls = c.worse is Call.PASS
        if close or cause is None or cause.idea in _STRENGTH:
            h = holding(s, plain.better if calls else plain.worse)
            return what_it_takes(h, None if close else calls)
    if cause is None and _two_suits(plain):
        return "Between two suits, compare the number of trumps, then their height, then side aces."
    return IDEAS[cause.idea].rule if cause else None


def _two_suits(plain: Contest) -> bool:
    return plain.better != plain.worse and Call.PASS not in (plain.better, plain.worse)


def what_it_takes(h: Holding, calls: bool | None) -> str:
    """Return what a call takes from a seat, for a hand that `calls`, passes, or could do either."""
    s, count = h.situation, len(h.trumps)
    if count >= 4 and calls is not False:
        return "Four trumps are nearly always a call, even low ones and from any seat."
    if h.to_opponents:
        return _against_the_dealer(h, calls)
    if count >= 3 and calls:
        who = {1: "With the upcard going to partner", 3: "As dealer, counting the upcard"}
        return f"{who.get(s.position, 'In round 2')}, three trumps are usually a call."
    return _for_the_dealers_side(h, calls) if s.round == 1 else _in_round_2(h, calls)


def _against_the_dealer(h: Holding, calls: bool | None) -> str:
    if calls and h.likely >= 3:
        return "With three tricks in your own hand, you can order even against the dealer."
    if len(h.trumps) <= 2 and calls is False:
        return "Ordering gives the dealer a trump: with two or fewer of your own, usually pass."
    if h.likely < 2 and h.situation.score[0] > h.situation.score[1]:
        return "Only when well ahead is a weak order worth a thought: it shuts out their loner."
    if len(h.trumps) <= 2:
        return "Against the dealer, two trumps are an order only with top cards all round."
    return (
        "Against the dealer, three trumps are only borderline: order with high ones "
        "or side aces, and no better suit to wait for."
    )


def _in_round_2(h: Holding, calls: bool | None) -> str:
    s, count = h.situation, len(h.trumps)
    is_next = h.trump == s.upcard_suit.next
    if s.seat == 1 and is_next:
        if calls:
            return CASES["Call next"]
        if h.other_jacks or calls is None:
            return "Call a thin next with no defence; pass it with a jack of the other colour."
        if count >= 2:
            return "Next is a leaning, not a law: two trumps with little beside them can be a pass."
        return "Even next needs something of your own: one trump is often too little."
    if s.seat == 1:
        if calls is False:
            return CASES["Crossing is hard from seat 1"]
        if len(h.aces) + bool(h.bowers) >= 2:
            return "From seat 1, two trumps can cross with a bower and a side ace, or two aces."
        return "From seat 1, cross on a thin hand only when you have no defence against a call."
    if s.seat == 4:
        if calls:
            return "After seven passes nobody is strong, so the dealer can call a modest hand."
        return CASES["Throw it in"]
    if count <= 1:
        return "In round 2, one trump is seldom a call: it takes side aces and a poor defence."
    if calls:
        return "In round 2, two trumps are usually a call from seat 2 or 3: trust partner for one."
    return (
        "On a borderline hand in round 2, side aces count for calling; "
        "a jack of the other colour, or a colour that partner refused, for passing."
    )


def _for_the_dealers_side(h: Holding, calls: bool | None) -> str:
    count = len(h.trumps)
    other = second_suit(h)
    if calls is False and h.to_partner and h.situation.upcard.rank == "J":
        return CASES["Leave it to partner"]
    if calls is False and count >= 2 and other and other.likely > h.likely:
        return "With a borderline hand and a better suit for round 2, pass."
    if h.picks_up:
        if count <= 1 and not calls:
            return "As dealer, one trump is seldom enough, even the right bower."
        if calls and not (h.bowers or h.aces):
            return _DEFEND
        return (
            "As dealer, two trumps with the upcard are borderline: pick up with a bower, "
            "two side aces or one ace-high side suit, unless round 2 suits you better."
        )
    if count <= 1 and calls is False:
        return "From seat 2, with one trump or none, pass and let partner decide."
    if count <= 1:
        return "From seat 2, order on one trump only with side aces, or a partner who seldom calls."
    if calls and h.bowers and len(h.bowers) + len(h.aces) >= 2:
        return "From seat 2, usually order on both bowers, or on one with a trump and a side ace."
    return (
        "From seat 2, two trumps are borderline: order with a high one or a side ace, "
        "unless you would defend well in round 2."
    )
