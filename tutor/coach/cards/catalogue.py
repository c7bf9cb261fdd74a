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
        "When your side made trumps, a round of them first can make your side winners safer.",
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
        "Shut out the next player",
        "When an opponent after you may beat a low card, play a higher one.",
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
        "When this trick or the next lead matters most, win it now.",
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
        "two-for-one",
        "count-trumps",
        "Draw two trumps for one",
        "A defender seldom leads trumps. Think of it only when both makers are likely "
        "to hold them, and your side has little to lose by a round.",
    ),
    (
        "strong-defence",
        "trumps-first",
        "Strong in trumps, a defender can lead them",
        "A defender seldom leads trumps. Think of it with the top trump or three of them, "
        "and a side winner to protect.",
    ),
    (
        "for-the-march",
        "count-trumps",
        "Lead trumps for the march",
        "When the point looks safe and no trick is lost, "
        "lead trumps first and a doubtful card last.",
    ),
    (
        "stop-drawing",
        "count-trumps",
        "Stop when their trumps are gone",
        "When the opponents have no trumps, a trump lead draws only partner’s.",
    ),
    (
        "trumps-apart",
        "keep-trump",
        "Make your trumps separately",
        "A trump lead draws partner’s too. When there is little to protect, or few to draw, "
        "keep them for separate tricks.",
    ),
    (
        "way-back",
        "keep-trump",
        "Keep a way back in",
        "With side cards still to set up, the top trump can wait: it wins back the lead.",
    ),
    (
        "loser-first",
        "let-partner",
        "Let partner cover your loser",
        "When your trumps will win anyway and partner may take your loser, "
        "lead it before partner has to guess what to keep.",
    ),
    (
        "spare-loser",
        "keep-trump",
        "Throw a loser, and keep the trump",
        "When your trump should win later anyway and you hold a loser, "
        "think of throwing the loser instead of trumping.",
    ),
    (
        "overtrump",
        "keep-trump",
        "Do not be overtrumped",
        "When an opponent after you is likely to be out of the suit too, "
        "a small trump may be wasted.",
    ),
    (
        "force-trump",
        "force-out",
        "Make the maker trump",
        "Defending, a suit that the maker lacks costs the maker a trump, and may set up yours.",
    ),
    (
        "let-them-lead",
        "live-card",
        "Let that suit come to you",
        "A high card that can be beaten often does better when others lead its suit.",
    ),
    (
        "ace-can-wait",
        "trumps-first",
        "This winner can wait",
        "A side winner is usually led at once. "
        "It can wait if you hold the trumps to draw theirs and win back the lead.",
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
        "side-card-first",
        "keep-trump",
        "Side card first, trump last",
        "With two cards left and a trump that can be beaten, "
        "the side card may draw the higher trump.",
    ),
    (
        "towards-partner",
        "count-trumps",
        "Lead towards partner’s trumps",
        "When partner is known to hold a high trump, your trump lead lets it draw theirs.",
    ),
    (
        "cost-them",
        "force-out",
        "Make them pay for the trick",
        "A high side card that loses may still cost the opponents a trump or their best card.",
    ),
    (
        "throw-side-card",
        "throw-loser",
        "Keep your trumps",
        "When you cannot win the trick, or need not, throw a side card and keep your trumps.",
    ),
    (
        "set-up-suit",
        "force-out",
        "Set up your second card",
        "When only one or two cards beat your other card in a suit, a round of it may set that up.",
    ),
    (
        "idle-trump",
        "count-trumps",
        "Put an idle trump to work",
        "Late in the deal, a trump that has little chance to win can still draw one of theirs.",
    ),
    (
        "trump-high",
        "force-out",
        "Make them overtrump",
        "A trump that is overtrumped is not wasted if it costs a high one and "
        "so sets up partner’s.",
    ),
    (
        "cash-now",
        "best-chance",
        "Cash your winner",
        "A side winner is seldom safer than now: with each trick, "
        "more players run out of its suit.",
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
        "Make sure of the trick",
        "When partner’s card is not a winner and an opponent is still to play, usually trump it.",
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

CASES = CARD_IDEAS | {
    case: replace(CARD_IDEAS[key], name=name, rule=rule) for case, key, name, rule in _NARROWER
}
