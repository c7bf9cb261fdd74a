"""Which way each cause pushes, by its heading. These hold whatever else is in the hand."""

_JACK_UP = "A jack turned up is the right bower"
_LONER = "A loner pays extra only for all five tricks"
_TRY = "When three tricks hardly need partner, a loner risks little"
_LENGTH = "Length wins tricks: each extra trump is a reason to call, even a small one."
_ACE = "A side ace is often a trick: let it tip a borderline hand into a call."
_WAIT = "The better your suit for round 2, the less reason to take the upcard’s suit now."
_NO_BOWER = (
    "Count how high your trumps are as well as how many: "
    "with no bower, lean to passing a borderline hand."
)
_THREE = (
    "Three trumps are a better order against the dealer when they outrank the upcard, "
    "when you lead, or when you have nothing for round 2."
)
_COUNT = (
    "Count one trick for a bower and a half for any other trump or side ace: "
    "the nearer to three, the safer the call."
)

LEANINGS = {
    # The cards
    "A side ace tips it": _ACE,
    "Side aces tip it": _ACE,
    "No side ace": "Trumps need help: with no side ace, lean to passing a borderline hand.",
    "Bowers win tricks": "Bowers win tricks by themselves: "
    "count each as a whole trick, and any other trump as a half.",
    "Your trumps are too low": _NO_BOWER,
    "No bower": _NO_BOWER,
    "Length in trumps": _LENGTH,
    "Top trumps": "The top trumps win whatever partner holds, so they make a call safe.",
    "Three good trumps": _THREE,
    "A thin order": _THREE,
    "Count your tricks": _COUNT,
    "Not enough tricks": "You need three tricks and partner brings about one: "
    "unless you can see two of your own, lean to passing.",
    "Too little against the dealer": "An order gives the dealer a trump, so count on little "
    "from partner: look for three tricks in your own hand.",
    "Trust your partner": "You need not see all three tricks in your own hand: "
    "partner brings about one.",
    "One trump is too few": "With a single trump you depend on partner for most of three tricks: "
    "lean to passing.",
    "No trumps, no call": "With no trumps you depend on partner for nearly everything: "
    "lean to passing.",
    "Two suits play well": "With only one side suit you can trump the other two, "
    "so your trumps are worth more than usual.",
    "Too many suits": "With all four suits and no side ace you cannot trump early: "
    "lean to passing a borderline hand.",
    "Passing is no safer": "With no side ace and no jack of the other colour you defend badly, "
    "so call a little thinner than usual.",
    "Better in defence": "A jack of the other colour is a bower if they call that colour: "
    "with one, lean to passing a borderline hand.",
    # Two suits
    "Call your longer suit": _LENGTH,
    "Call your higher trumps": "Between two suits, weigh how high the trumps are "
    "as well as how many: a bower counts double.",
    "Keep the ace aside": "An ace can win as a side card too: "
    "when two suits are close, lean to the one that leaves it outside trumps.",
    # The upcard and the seat
    "Take the bower": f"{_JACK_UP}, a trick for the dealer’s side: "
    "count it before you judge your hand.",
    "Make sure of the bower": "Order a jack to partner only for fear that they turn it down: "
    "the more of its suit you hold, the likelier that is.",
    "Do not give them the bower": f"{_JACK_UP}: order it to an opponent only with "
    "more than you would usually need.",
    "Leave it to partner": "Be slow to order a jack to partner: "
    "they usually take it anyway, unless their hand is too weak for it.",
    "Partner gets the upcard": "From seat 2, count the upcard as your side’s trump: "
    "you can order on less than seat 1 or 3 can.",
    "The dealer gets the upcard": "An order gives the dealer a trump and a discard: "
    "from seat 1 or 3 you need about a trick more than the dealer’s side does.",
    "Count the upcard as yours": "As dealer, judge the hand that you would hold after picking up "
    "and discarding: you can call on less than seat 1 or 3 can.",
    "Third seat needs strength": "From seat 3, order only on a strong hand: "
    "partner has passed, and the dealer gains a trump.",
    "Pass to euchre them": "Good cards in the dealer’s suit also defend: "
    "a euchre pays two points and making it usually one, so lean to passing a borderline order.",
    "Wait for next": _WAIT,
    "Ready for next": "Your left bower is the right bower in next: "
    "with it and more of its own suit, lean to turning down a thin hand.",
    "Wait for your suit": _WAIT,
    "Call before the dealer can": "From seat 3 in round 2, a pass leaves the choice to the dealer: "
    "lean to calling a borderline hand.",
    "Stick the dealer": "When the dealer must call, lean to passing a thin hand, "
    "and play for the euchre.",
    "Throw it in": "The dealer’s last pass costs nothing, so a call needs more here: "
    "it should make about two times in three.",
    # The passes
    "Call next": "From seat 1, lean to next, the other suit of the colour turned down: "
    "it needs less than any other call.",
    "Little help in next": "Next is seat 1’s call: from seat 2, expect little help "
    "in the colour that partner turned down.",
    "Cross the suit": "From seat 2, lean to the colour that partner did not turn down: "
    "their help is likelier there.",
    "Crossing is hard from seat 1": "From seat 1, the other colour needs a better hand than next "
    "does: it is where the dealer’s side is likely to be strong.",
    "Next is still open": "With a jack of the colour turned down, seat 1 usually calls next: "
    "when they pass it up, the dealer can lean to next.",
    "Partner refused next": "When partner passes up next, expect less help in that colour "
    "and more in the other.",
    "Partner refused to cross": "When your partner in seat 2 passes up the other colour, "
    "expect little help in it: you need more than usual to call it.",
    # Loners
    "It cannot lose": "With five certain tricks, go alone: it pays four points instead of two.",
    "Go alone": "With five trumps partner has little to add: lean to going alone.",
    "No side losers": "Side cards that cannot be beaten in their suit leave partner little to add: "
    "they can tip a borderline loner.",
    "Worth a try alone": f"{_TRY}: even a modest chance of all five can pay for it.",
    "A thin loner": "Two trumps are seldom a loner: they need a bower, with aces on the side.",
    "You cannot be euchred": "With three certain tricks a loner risks no euchre: "
    "even a modest chance of all five can pay for it.",
    "The lead helps a loner": "Going alone can change who leads: "
    "a good place in the first trick can tip a borderline loner.",
    "Alone, for the lead": "This is an exception: within two points of the game you usually "
    "keep partner, unless going alone gains you a better place in the first trick.",
    "Keep the lead": "From seat 1, going alone gives up the first lead: "
    "count that against a borderline loner.",
    "They have a stopper": "Be slow to go alone into an upcard that beats all your trumps.",
    "Too few trumps to go alone": "A loner must draw their trumps: "
    "the fewer you hold, the more you need partner.",
    "A loner wants a bower": "A loner must draw their trumps: "
    "without a bower, lean to taking partner.",
    "The fifth card is too low": "With four high trumps a loner turns on the fifth card: "
    "the higher it is, the more reason to go alone.",
    "Too many losers": f"{_LONER}: each side loser is a reason to take partner.",
    "Take your partner": f"{_LONER}: each loser, and each high trump that you cannot draw, "
    "is a reason to take partner.",
    # The score
    "Donate": "Donate only when their loner would win the game and a euchre would not: "
    "it pays best when you are one point from winning and cannot stop a loner.",
    "A sacrifice": "This is a rare exception: a hopeless order is usually worth its two points "
    "only when their loner would win the game.",
    "Too early to donate": "Give away two points on purpose only when you are nearly out, "
    "and their loner would win the game but a euchre would not.",
    "No need to donate": "Donate only when you cannot stop their loner: "
    "with a likely trick against it, lean to passing.",
    "Nothing to lose": "When they need one point, a euchre costs nothing extra: "
    "call thinner than usual.",
    "One point wins": "When you need one point, a bare three tricks are as good as any score: "
    "lean to calling a borderline hand.",
    "Shut out their loner": "When their loner would win the game and a euchre would not, "
    "call thinner than usual.",
    "A euchre loses the game": "When a euchre would put them out and a pass may not, "
    "lean to passing a borderline hand.",
    "Play for two": "When you need two points, euchring them wins the game and a plain make "
    "does not: lean to passing a borderline hand.",
    "No need to go alone": "Within two points of the game, a loner’s four points add nothing.",
    "Go for the game": "When four points win the game and two do not, try a borderline loner.",
    "Ahead, keep partner": "When you are well ahead, four points are worth less risk: "
    "take partner on a borderline loner.",
    "Behind, take the chance": "When you trail, four points are worth more risk: "
    "try a borderline loner.",
}
