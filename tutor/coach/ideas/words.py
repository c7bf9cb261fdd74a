"""Cards, colours and small numbers as a player says them."""

from collections.abc import Iterable

from tutor.game import Card, Suit

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def listed(words: Iterable[str]) -> str:
    *rest, last = words
    return f"{', '.join(rest)} and {last}" if rest else last


def the(cards: Iterable[Card]) -> str:
    """Return cards as in "the J♥, 9♥ and A♠"."""
    return "the " + listed(card.label for card in cards)


def counted(number: int, thing: str) -> str:
    return f"{NUMBERS[number]} {thing}{'' if number == 1 else 's'}"


def tricks(number: float) -> str:
    """Return a count of tricks that may end in a half.

    >>> tricks(0.5), tricks(1), tricks(2.5)
    ('half a trick', 'one trick', 'two and a half tricks')
    """
    if number % 1 == 0:
        return counted(int(number), "trick")
    return f"{NUMBERS[int(number)]} and a half tricks" if number > 1 else "half a trick"


def colour(suit: Suit) -> str:
    return "red" if suit.is_red else "black"


def other_colour(suit: Suit) -> str:
    return "black" if suit.is_red else "red"
