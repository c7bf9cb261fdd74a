"""Questions on the rules, for the lessons that deal no hand to bid."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count

from tutor.core import tricks
from tutor.course import customs
from tutor.game import STANDARD, Card, Deal, Hand, Phase, Suit, shuffled_deal


@dataclass(frozen=True)
class Question:
    trump: Suit | None  # None where the question is not about a deal
    text: str
    cards: tuple[Card, ...]
    answer: str
    reason: str
    choices: tuple[str, ...] = ()  # with none, the answer is one of the cards


def makers_points(taken: int, alone: bool = False) -> int:
    """Return the makers' points, less the defenders', for so many tricks.

    >>> makers_points(2), makers_points(4, alone=True), makers_points(5, alone=True)
    (-2, 1, 4)
    """
    play = tricks.begin(0, alone, 0, STANDARD.house)
    return tricks.net_points(play._replace(made=taken, lost=tricks.TRICKS - taken), 0)


def _labels(cards: tuple[Card, ...]) -> str:
    return " ".join(card.label for card in cards)


def _hand(rng: random.Random, *held: str) -> tuple[Card, ...]:
    """Return five cards in no order, so that their places give nothing away."""
    rest = [card for card in STANDARD.pack if card not in held]
    return tuple(rng.sample([*map(Card, held), *rng.sample(rest, 5 - len(held))], 5))


def _left_bower(rng: random.Random, trump: Suit) -> Question:
    jacks = tuple(Card(f"J{suit}") for suit in rng.sample(list(Suit), 4))
    left = next(card for card in jacks if card.is_left_bower(trump))
    reason = f"{left.label} is the other jack of the same colour as {trump.word}."
    return Question(trump, "Which card is the left bower?", jacks, left, reason)


def _highest(rng: random.Random, trump: Suit) -> Question:
    cards = _hand(rng, f"A{trump}", f"J{rng.choice(list(Suit))}")
    trumps = Hand(cards).trumps(trump).arranged(trump)
    reason = f"From the top, the trumps here run {_labels(trumps)}."
    return Question(trump, "Which is the highest trump here?", cards, trumps[0], reason)


def _how_many(rng: random.Random, trump: Suit) -> Question:
    cards = _hand(rng, f"J{trump.next}")
    trumps = Hand(cards).trumps(trump).arranged(trump)
    reason = f"The left bower counts, so this hand holds {_labels(trumps)} in trumps."
    text = "How many trumps are in this hand?"
    return Question(trump, text, cards, str(len(trumps)), reason, tuple("012345"))


def _deals(rng: random.Random, trump: Suit) -> Iterator[Deal]:
    """Yield each stage of the first trick, in deal after deal played at random."""
    while True:
        deal = shuffled_deal(rng.getrandbits(32))
        if deal.upcard.suit == trump:
            deal = deal.apply("order")
            while not deal.tricks:
                deal = deal.apply(rng.choice(deal.legal_actions()))
                if deal.phase is Phase.PLAY:
                    yield deal


def _winner(rng: random.Random, trump: Suit) -> Question:
    trick = next(deal.tricks[0] for deal in _deals(rng, trump) if deal.tricks)
    cards, best = tuple(card for _, card in trick.cards), dict(trick.cards)[trick.winner]
    reason = (
        f"{best.label} is the highest trump played."
        if best.is_trump(trump)
        else f"Nobody played a trump, and {best.label} is the highest card of the suit led."
    )
    return Question(trump, f"{cards[0].label} was led. Which card wins?", cards, best, reason)


def _follow(rng: random.Random, trump: Suit) -> Question:
    deal = next(d for d in _deals(rng, trump) if len(d.trick) == len(d.legal_actions()) == 1)
    led, only = deal.trick[0][1], Card(deal.legal_actions()[0])
    suit = led.suit_under(trump).word
    reason = f"You must follow suit, and {only.label} is your only card in {suit}."
    left = Card(f"J{trump.next}")
    if left in (led, *deal.hand(2)):
        reason += f" As the left bower, {left.label} belongs to {trump.word}."
    text = f"{led.label} is led. Which of your cards must you play?"
    return Question(trump, text, deal.hand(2), only, reason)


def _points(rng: random.Random, trump: Suit) -> Question:
    def said(net: int) -> str:
        return f"{abs(net)} to {'us' if net > 0 else 'them'}"

    taken, alone = rng.choice((2, 3, 4, 5, 5)), rng.random() < 0.5
    net = makers_points(taken, alone)
    text = f"You made them trumps{', alone,' * alone} and won {taken} tricks. Who scores what?"
    how = "You were euchred" if net < 0 else "That is a march" if taken == 5 else "That is enough"
    choices = tuple(map(said, (1, 2, 4, -1, -2)))
    return Question(trump, text, (), said(net), f"{how}: {said(net)}.", choices)


def _custom(
    asked: Sequence[tuple[str, str, Sequence[str], str]], rng: random.Random, _: Suit
) -> Question:
    text, answer, wrong, reason = rng.choice(asked)
    choices = rng.sample([answer, *wrong], len(wrong) + 1)
    return Question(None, text, (), answer, reason, tuple(choices))


def _phrase(phrases: Sequence[str], rng: random.Random, _: Suit) -> Question:
    said = rng.sample(phrases, 3)
    answer = rng.choice(said)
    # The meaning's first sentence only: the rest may quote a phrase.
    meaning = customs.PHRASES[answer].partition(". ")[0].rstrip(".")
    reason = f"“{answer}”: {customs.PHRASES[answer]}"
    return Question(None, f"What is said for this? {meaning}.", (), answer, reason, tuple(said))


def _pips(rng: random.Random, _: Suit) -> Question:
    shown = rng.randint(1, 3)
    text = f"All of your six shows, and {shown} of the pips on your four. What is your score?"
    reason = f"Count every pip that shows: 6 and {shown} make {6 + shown}."
    return Question(None, text, (), str(6 + shown), reason, tuple("1236789"))


def _renege(rng: random.Random, trump: Suit) -> Question:
    left, led = Card(f"J{trump.next}"), rng.choice((trump, trump.next))
    others = [card for card in STANDARD.pack if card.suit not in (trump, trump.next)]
    rest = rng.sample(others, 4)
    text = f"{Card(f'A{led}').label} is led, and you play {rest[0].label}. Is that a renege?"
    reason = f"{left.label} is the left bower, so it belongs to {trump.word}: " + (
        "you had to play it." if led == trump else f"you have no {led.word} to follow with."
    )
    cards = tuple(rng.sample([left, *rest], 5))
    return Question(trump, text, cards, "Yes" if led == trump else "No", reason, ("Yes", "No"))


_KINDS: dict[str, tuple[Callable[[random.Random, Suit], Question], ...]] = {
    "bowers": (_left_bower, _how_many, _highest),
    "tricks": (_winner, _follow, _points),
    "evening": (
        partial(_custom, customs.DEALING),
        # Each list leaves out a phrase that would answer another's question too.
        partial(_phrase, ("Pick it up", "I turn it down", "Alone", "We’re set")),
        _pips,
        _renege,
        partial(_custom, customs.MANNERS),
        partial(_phrase, ("I assist", "Pass", "Next", "We’re in the barn")),
    ),
}


def questions(lesson: str, seed: int) -> Iterator[Question]:
    """Yield a lesson's kinds of question in turn, for ever."""
    rng, kinds = random.Random(seed), _KINDS[lesson]
    for number in count():
        yield kinds[number % len(kinds)](rng, rng.choice(list(Suit)))
