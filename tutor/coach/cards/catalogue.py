"""The ideas of card play: Medium's rules, and the ideas by which Hard departs from them."""

from dataclasses import dataclass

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
        "A round of trumps first makes your side winners safer.",
    ),
    (
        "keep-trump",
        "Keep a trump in hand",
        "A trump that is kept can win a later trick, and the lead with it.",
    ),
    (
        "force-out",
        "Force out the higher card",
        "Make the opponents spend their high card on one that you can spare.",
    ),
    (
        "let-partner",
        "Give partner a chance",
        "When partner may win the trick, a card that you save can win another.",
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
