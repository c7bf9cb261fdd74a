"""The ideas of card play: Medium's rules, and the ideas by which Hard departs from them."""

from dataclasses import dataclass, replace

from tutor.ai.sim import club_play


@dataclass(frozen=True)
class CardIdea:
    key: str  # Stored by users, so it never changes.
    name: str
    rule: str

    @property
    def lesson(self) -> str | None:
        """The key of the lesson that teaches it. Only Medium's rules have one."""
        return next((key for key, (_, rules) in PLAY_LESSONS.items() if self.key in rules), None)


# Each lesson's title and rules, by its key.
PLAY_LESSONS = {
    "opening-lead": ("The opening lead", ("lead-winner", "lead-short", "trump-to-maker")),
    "following": (
        "Playing to a trick",
        ("win-cheaply", "partners-trick", "third-high", "throw-loser"),
    ),
    "makers": ("Playing as makers", ("draw-trumps", "cash-first")),
    "defending": ("Defending", ("second-low", "guard-left")),
    "loner-play": ("Loners, from both sides", ("from-the-top", "lead-to-loner", "keep-stopper")),
}


# In the order of `club_play`'s codes.
RULES_OF_PLAY = tuple(CardIdea(*row) for row in club_play.RULES)

_FURTHER = (
    (
        "count-trumps",
        "Know when to lead trumps",
        "Count the trumps and note who has none: it tells you whether a trump lead will help.",
    ),
    (
        "read-voids",
        "Watch who can trump",
        "Lead a suit that partner may trump, and not one that an opponent may.",
    ),
    (
        "trumps-first",
        "Trumps before side winners",
        "When your side is strong in trumps, a round of them can make your side winners safer.",
    ),
    (
        "keep-trump",
        "Keep a trump in hand",
        "Unless you are strong enough to draw trumps, a trump often does more if you wait with it.",
    ),
    (
        "force-out",
        "Force out the higher card",
        "When few cards beat your best in a suit, another of the suit may force them out.",
    ),
    (
        "let-partner",
        "Give partner a chance",
        "When partner has a good chance to win the trick, a card that you save can win another.",
    ),
    (
        "play-high",
        "Go higher than usual",
        "Go higher than you need only if an opponent after you is likely to beat the lower card.",
    ),
    (
        "high-enough",
        "Play just high enough",
        "When a lower card will probably do the work, keep the higher for another trick.",
    ),
    (
        "best-chance",
        "Lead your best chance",
        "When this trick matters most, lead the card that is likeliest to win it.",
    ),
    (
        "empty-suit",
        "Empty a suit",
        "Part with your only card of a suit, so that a small trump can win when it is led.",
    ),
    (
        "take-trick",
        "Take the trick on offer",
        "Win the trick now if your card may not win a later one, or if you need the lead.",
    ),
    (
        "keep-guard",
        "Keep a high card guarded",
        "A high card that can be beaten needs a small one beside it, to play under the best.",
    ),
    (
        "live-card",
        "Keep the card that can still win",
        "Keep the card that is likelier to take a trick, which is not always the higher.",
    ),
)

CARD_IDEAS = {idea.key: idea for idea in (*RULES_OF_PLAY, *(CardIdea(*row) for row in _FURTHER))}

# Narrower cases of an idea, each with the cue by which to know it: case, idea, name and rule.
_NARROWER = (
    (
        "strong-defence",
        "trumps-first",
        "Strong in trumps, a defender can lead them",
        "A defender seldom leads trumps. Think of it with three of them and a side winner.",
    ),
    (
        "top-trump-defence",
        "count-trumps",
        "Draw with the top trump",
        "Defending with the top trump, think of leading it when partner has none, "
        "or only one is out.",
    ),
    (
        "need-the-rest",
        "count-trumps",
        "Needing every trick, trumps first",
        "When you need every trick that is left, think of leading your trump first.",
    ),
    (
        "stop-drawing",
        "count-trumps",
        "Stop when their trumps are gone",
        "When the opponents have no trumps, a trump lead draws only partner’s.",
    ),
    (
        "top-trump-first",
        "draw-trumps",
        "Draw trumps from the top",
        "When you are drawing trumps and hold the top one, lead that first.",
    ),
    (
        "not-under-ace",
        "lead-winner",
        "Do not lead low from a winner",
        "A side suit seldom goes round twice, so do not lead a low card from under its winner.",
    ),
    (
        "no-trump-to-loner",
        "lead-to-loner",
        "Do not lead trumps to a loner",
        "Against a loner, lead a side suit and keep your trumps.",
    ),
    (
        "towards-partner",
        "count-trumps",
        "Lead towards partner’s trumps",
        "When partner is known to hold the top trump, a trump lead lets it draw theirs.",
    ),
    (
        "throw-side-card",
        "throw-loser",
        "Keep your trumps",
        "When you cannot win the trick, or need not, throw a side card and keep your trumps.",
    ),
    (
        "cash-now",
        "best-chance",
        "Cash your winner",
        "Unless you are drawing trumps, cash a side winner before players run out of its suit.",
    ),
    (
        "top-of-suit",
        "best-chance",
        "Lead the higher card",
        "If you lead a side suit to win the trick, lead your best card in it.",
    ),
    (
        "trump-in",
        "win-cheaply",
        "Do not leave it to a beatable card",
        "When partner’s card is not a winner and an opponent is still to play, usually trump it.",
    ),
    (
        "beat-the-loner",
        "win-cheaply",
        "Beat the loner’s card",
        "When you can beat a loner’s card, do it cheaply: do not leave the trick to partner.",
    ),
    (
        "follow-low",
        "throw-loser",
        "Play low when you cannot win",
        "When you cannot take the trick, keep the higher card of the suit.",
    ),
    (
        "under-partner",
        "partners-trick",
        "Spend no more than you must",
        "When your side has the trick whatever you play, play your lowest.",
    ),
)

# Cases that are true of a hand, but would lose points as a habit: case, idea and name.
_WITHOUT_RULE = (
    ("two-for-one", "count-trumps", "Two trumps for one"),
    ("waiting-trump", "count-trumps", "Draw the trump that is waiting"),
    ("for-partner", "count-trumps", "Draw trumps for partner’s winners"),
    ("only-a-trump", "best-chance", "Only a trump can beat it"),
    ("for-the-march", "count-trumps", "Trumps first, for the march"),
    ("trumps-apart", "keep-trump", "Make your trumps separately"),
    ("way-back", "keep-trump", "Keep a way back in"),
    ("loser-first", "let-partner", "Let partner cover your loser"),
    ("spare-loser", "keep-trump", "Throw a loser, and keep the trump"),
    ("trump-can-wait", "keep-trump", "The top trump can wait"),
    ("overtrump", "keep-trump", "Do not be overtrumped"),
    ("force-trump", "force-out", "Make the maker trump"),
    ("let-them-lead", "live-card", "Let that suit come to you"),
    ("ace-can-wait", "trumps-first", "This winner can wait"),
    ("side-card-first", "keep-trump", "Side card first, trump later"),
    ("cost-them", "force-out", "Make them pay for the trick"),
    ("set-up-suit", "force-out", "Set up your second card"),
    ("trump-high", "force-out", "Make them overtrump"),
    ("shut-out", "play-high", "Shut out a smaller trump"),
    ("small-trump-first", "high-enough", "Keep the bigger trump"),
    ("cash-trump", "count-trumps", "Cash the sure trump first"),
    ("lead-through", "read-voids", "Let partner trump after them"),
    ("short-for-partner", "read-voids", "Partner may be able to trump"),
    ("short-for-them", "read-voids", "An opponent may be able to trump"),
    ("turned-down", "read-voids", "The suit that partner turned down"),
    ("void-behind", "read-voids", "Mind who plays after partner"),
    ("overtake", "take-trick", "Overtake to get the lead"),
    ("partners-suit", "let-partner", "Find partner’s winner"),
    ("help-partner-keep", "live-card", "Show partner what to keep"),
    ("keep-for-partner", "read-voids", "Keep a suit that partner can trump"),
)

NO_RULE = {case: replace(CARD_IDEAS[key], name=name) for case, key, name in _WITHOUT_RULE}

CASES = (
    CARD_IDEAS
    | NO_RULE
    | {case: replace(CARD_IDEAS[key], name=name, rule=rule) for case, key, name, rule in _NARROWER}
)

# The cases whose card beats Medium's on average, wherever their conditions are met: see
# `benchmarks.card_verdicts exceptions`. Only these give a rule to keep against Medium's card.
BEAT_THE_RULES = frozenset(
    {"stop-drawing", "strong-defence", "top-trump-defence", "towards-partner", "need-the-rest"}
)
