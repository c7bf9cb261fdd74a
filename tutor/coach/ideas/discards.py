"""Why one discard beats another, from the shapes that the two leave."""

from typing import NamedTuple

from tutor.coach.ideas.catalogue import IDEAS, Idea
from tutor.coach.ideas.holding import holding
from tutor.coach.ideas.words import counted, listed, the
from tutor.game import Call, Card, Situation


class Shape(NamedTuple):
    idea: str
    heading: str
    fact: str


def shape_left(s: Situation, better: Card, worse: Card) -> Shape | None:
    """Return what the better discard leaves that the worse does not, if anything shows."""
    good, bad = (holding(s, Call.ORDER, card) for card in (better, worse))
    if len(good.trumps) > len(bad.trumps):
        fact = f"the {worse.label} is a trump"
        fact += ", the left bower" * worse.is_left_bower(good.trump)
        fact += f", and keeping it leaves you {counted(len(good.trumps), 'trump')}"
        return Shape("discard-keep", "Keep your trumps", fact)
    if len(good.aces) > len(bad.aces) and better in bad.losers:
        fact = f"the {worse.label} is a likely trick, and the {better.label} is not"
        if len(good.voids) < len(bad.voids):
            fact = f"the {worse.label} is a likely trick, worth more than an empty suit"
        return Shape("discard-keep", "Keep your ace", fact)
    if len(good.voids) > len(bad.voids) and good.trumps:
        emptied = better.suit_under(good.trump).word
        suit = good.held(worse.suit_under(good.trump))
        if len(good.side_suits) == 1 and suit[0].rank == "A" and worse in good.losers:
            fact = (
                f"you stay in two suits, so you can trump {emptied}, "
                f"and the {suit[0].label} may set up the {worse.label}"
            )
            return Shape("discard-void", "Stay in two suits", fact)
        heading = "Stay in two suits" if len(good.side_suits) == 1 else "Empty a suit"
        fact = f"it leaves you no {emptied}, so you can trump the first lead of them"
        return Shape("discard-void", heading, fact)
    if len(good.trumps) < len(bad.trumps):
        return None
    ours, theirs = better.suit_under(good.trump), worse.suit_under(good.trump)
    if ours == theirs and len(good.above(worse)) < len(bad.above(better)):
        fact = f"both leave the same suits, and the {worse.label} is the higher card to keep"
        return Shape("discard-keep", "Keep the higher card", fact)
    if ours != theirs and len(good.above(worse)) < len(bad.above(better)):
        beaten = good.above(worse)
        who = f"only {the(beaten)} beats" if beaten else "nothing beats"
        fact = (
            f"{who} the {worse.label} in its suit, so it is likelier to win than the {better.label}"
        )
        if len(beaten) > 1:
            fact = f"fewer cards beat the {worse.label} in its suit than beat the {better.label}"
        return Shape("discard-keep", "Keep the likelier winner", fact)
    if theirs == good.trump.next and ours in good.voids and theirs in bad.voids:
        fact = (
            f"either empties a suit, but {theirs.word} are a card short without the left bower, "
            "so an opponent is likelier to trump over you there"
        )
        return Shape("discard-void", "Empty the longer suit", fact)
    return None


def what_is_left(s: Situation, discard: Card) -> str:
    """Return the shape that a discard leaves, as in "… leaves you"."""
    h = holding(s, Call.ORDER, discard)
    suit = discard.suit_under(h.trump)
    shape = [counted(len(h.trumps), "trump"), *([the(h.aces)] if h.aces else [])]
    return listed([*shape, f"no {suit.word}"] if suit in h.voids else shape)


def discard_idea(situation: Situation, better: str, worse: str) -> Idea | None:
    """Return the idea that makes one of a dealer's discards better than another."""
    shape = shape_left(situation, Card(better), Card(worse))
    return IDEAS[shape.idea] if shape else None


def discards_tested(s: Situation) -> tuple[Card, Card]:
    """Return the usual discard, and the one that another rule of thumb would choose."""
    h = holding(s, Call.ORDER)
    usual = next(card for card in s.hand.plus(s.upcard) if card not in h.cards)
    alone = [card for card in h.aces if len(h.held(card.suit_under(h.trump))) == 1]
    emptied = usual.suit_under(h.trump) in h.voids
    others = [*([] if emptied else alone), *h.spare, *h.trumps[::-1]]
    return usual, next(card for card in others if card != s.upcard)


def discard_tested(s: Situation) -> Idea:
    return discard_idea(s, *discards_tested(s)) or IDEAS["discard-keep"]
