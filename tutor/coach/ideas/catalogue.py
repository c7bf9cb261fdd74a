"""The ideas that decide Euchre bids. Verdicts, drills, topics and progress all read this list."""

from dataclasses import dataclass

from tutor.refusal import Refusal

# Positions are 0 to 7: round 1's four seats, then round 2's.
ANYWHERE = tuple(range(8))


@dataclass(frozen=True)
class Idea:
    key: str
    name: str
    rule: str
    lesson: str  # The key of the course's lesson.
    topics: tuple[str, ...]
    subject: str  # Completes "The count cannot see …".
    positions: tuple[int, ...] = ANYWHERE  # Where its drill deals hands.


# In the order of the course. Keys are stored, so they never change, and none is a topic's.
IDEAS = {
    idea.key: idea
    for idea in (
        Idea(
            "bowers",
            "High trumps",
            "Bowers win tricks by themselves; small trumps need company.",
            "bowers",
            ("counting",),
            "how high your trumps are",
        ),
        Idea(
            "trust-partner",
            "Trust partner for one",
            "Your side needs three tricks, and partner brings about one: "
            "more with the upcard, less against it.",
            "tricks",
            ("counting",),
            "the help that partner brings",
        ),
        Idea(
            "count-tricks",
            "Count your likely tricks",
            "A bower counts one; any other trump or side ace counts a half. "
            "Two is usually a call, but ordering against the dealer takes three or more.",
            "counting",
            ("counting",),
            "how these cards add up to tricks",
        ),
        Idea(
            "trumps",
            "Count your trumps",
            "Three trumps are often a call; in round 1, one or none is seldom enough.",
            "counting",
            ("counting",),
            "the number of your trumps",
        ),
        Idea(
            "side-aces",
            "A side ace",
            "An ace outside trumps often wins a trick, and can turn a pass into a call.",
            "counting",
            ("counting",),
            "what a side ace is worth here",
        ),
        Idea(
            "two-suits",
            "Two suits",
            "Small trumps win by trumping, so the fewer side suits you hold, the better.",
            "dealer",
            ("counting", "dealer"),
            "the shape of your hand",
        ),
        Idea(
            "pick-up",
            "The upcard is yours",
            "As dealer, judge the hand that you would hold after picking up and discarding.",
            "dealer",
            ("dealer",),
            "what the upcard adds to your hand",
            (3,),
        ),
        Idea(
            "discard-void",
            "Discard to empty a suit",
            "Keep trumps and aces, and then keep as few side suits as you can.",
            "dealer",
            ("dealer",),
            "the shape that a discard leaves",
            (3,),
        ),
        Idea(
            "discard-keep",
            "Keep your winners",
            "Emptying a suit is seldom worth a trump or an ace.",
            "dealer",
            ("dealer",),
            "which cards can win a trick",
            (3,),
        ),
        Idea(
            "upcard",
            "Who gets the upcard",
            "An order gives the dealer a trump: be bolder as their partner, warier against them.",
            "seats",
            ("seats",),
            "who gets the upcard",
            (0, 1, 2),
        ),
        Idea(
            "bower-up",
            "A bower is turned up",
            "A jack turned up is the right bower: count it as a trick for the dealer’s side.",
            "seats",
            ("seats", "dealer"),
            "what a turned-up bower does for the dealer",
            (0, 1, 2, 3),
        ),
        Idea(
            "euchre-them",
            "Pass to euchre them",
            "Strong in the dealer’s suit? A euchre pays two points, and making it usually one.",
            "seats",
            ("seats",),
            "your chance of euchring them",
            (0, 2),
        ),
        Idea(
            "wait",
            "Wait for a better suit",
            "Before you take the upcard’s suit, ask what you could call in round 2.",
            "next",
            ("seats", "dealer"),
            "the suit that you could call in round 2",
            (0, 1, 2, 3),
        ),
        Idea(
            "call-next",
            "Call next",
            "From seat 1, lean to next, the other suit of the colour turned down; "
            "seat 2 has no such reason to.",
            "next",
            ("next",),
            "what the turned-down card says about the jacks",
            (4, 5),
        ),
        Idea(
            "cross",
            "Cross the suit",
            "Naming the other colour takes a good hand from seat 1, and much less from seat 2.",
            "next",
            ("crossing",),
            "what the turned-down card says about the jacks",
            (4, 5),
        ),
        Idea(
            "loner",
            "Go alone on winners",
            "Go alone when three tricks are fairly safe and all five are within reach.",
            "alone",
            ("alone",),
            "how well this hand plays alone",
        ),
        Idea(
            "losers",
            "Count a loner’s losers",
            "A loner pays extra only for all five tricks: with likely losers, take partner along.",
            "alone",
            ("alone",),
            "the tricks that you could lose alone",
        ),
        Idea(
            "lead",
            "The lead against a loner",
            "Going alone can move the first lead, so ask who leads and when you play.",
            "alone",
            ("alone",),
            "who leads to the first trick",
            (4, 5),
        ),
        Idea(
            "third-seat",
            "Third seat needs strength",
            "Order from seat 3 only with a strong hand: your partner has already passed.",
            "passes",
            ("passes", "seats"),
            "what your partner’s pass says",
            (2,),
        ),
        Idea(
            "read-passes",
            "Read the passes",
            "Late in round 2, ask which colour each player has refused: its jacks are elsewhere.",
            "passes",
            ("passes", "next", "crossing"),
            "what the passes say about the jacks",
            (6, 7),
        ),
        Idea(
            "last-word",
            "The last word",
            "At the end of round 2, ask what a pass does: throw the deal in, or stick the dealer.",
            "passes",
            ("passes",),
            "what a pass does this late in the bidding",
            (6, 7),
        ),
        Idea(
            "points-needed",
            "Bid to the score",
            "Ask what each side needs: points past the end of the game are worth nothing.",
            "score",
            ("score",),
            "the score",
            (0, 1, 2, 3, 4),
        ),
        Idea(
            "donate",
            "Donate",
            "One point from winning, give up two points if their loner would win the game "
            "and you cannot stop it, above all when a jack is turned up.",
            "score",
            ("score",),
            "the danger of their loner at this score",
            (0, 2),
        ),
        Idea(
            "loner-stopped",
            "You already stop the loner",
            "Do not donate when you hold a trick against their loner.",
            "score",
            ("score",),
            "that you stop their loner",
            (0, 2),
        ),
        Idea(
            "stoppers",
            "You stop every suit, or none",
            "With jacks against their suits a pass is worth more; with no defence, less.",
            "hard",
            ("passes",),
            "how well you would defend",
            (0, 2, 3, 4, 5, 6),
        ),
    )
}


def find_idea(key: str) -> Idea:
    """Return the idea with a key or name, in any letter case."""
    for idea in IDEAS.values():
        if key.strip().lower() in (idea.key, idea.name.lower()):
            return idea
    raise Refusal(f"{key[:40]!r} is not an idea: choose from {', '.join(IDEAS)}")
