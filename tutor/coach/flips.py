"""Find the smallest change to a problem that changes the right call."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from tutor.ai import Company
from tutor.coach.briefs import brief
from tutor.coach.dealing import estimate
from tutor.coach.phrases import sentence, to_do, with_partner
from tutor.game import DEALER, SEATS, Call, Card, Hand, Situation, Suit

MARGIN = 0.15  # How far behind the old call must look, at a glance, to be worth simulating.
CHECKED = 3
_JACK = "jack for the other colour"

_SEAT = "with the same cards"
# The words of each kind of change, and the ideas that it can show at work.
_SHOWS = {
    _SEAT: ("upcard", "pick-up", "third-seat", "call-next", "cross"),
    "(one more trump)": ("trumps", "count-tricks", "losers"),
    "(one trump fewer)": ("trumps", "count-tricks", "loner"),
    "(a higher trump)": ("bowers", "count-tricks", "losers"),
    "(a lower trump)": ("bowers", "count-tricks", "loner"),
    "(gaining a side ace)": ("side-aces", "count-tricks", "losers"),
    "(losing a side ace)": ("side-aces", "count-tricks", "loner"),
    f"{_JACK})": ("stoppers",),
}


class Flip(NamedTuple):
    situation: Situation
    call: Call
    text: str


def illustrates(flip: Flip, idea: str) -> bool:
    return any(words in flip.text.lower() and idea in ideas for words, ideas in _SHOWS.items())


def _distance(old: Card, new: Card, trump: Suit) -> int:
    before, after = old.slot(trump), new.slot(trump)
    changes_suit = before >> 3 != after >> 3
    return 2 * abs((before & 7) - (after & 7)) + 7 * changes_suit


def _meaning(old: Card, new: Card, trump: Suit) -> tuple[str, bool] | None:
    """Return what a change of card does to a hand, and whether that speaks for a call."""
    if old.is_trump(trump) != new.is_trump(trump):
        return ("one more trump", True) if new.is_trump(trump) else ("one trump fewer", False)
    if new.is_trump(trump):
        is_higher = new.slot(trump) > old.slot(trump)
        return "a higher trump" if is_higher else "a lower trump", is_higher
    for rank, name, helps in (("A", "side ace", True), ("J", _JACK, False)):
        if (old.rank == rank) != (new.rank == rank):
            gains = new.rank == rank
            return f"{'gaining' if gains else 'losing'} a {name}", gains == helps
    return None


def _why(s: Situation, call: Call, near: Situation, flipped: Call, trump: Suit) -> str | None:
    """Return what a change of card does, if that points the way that the call moved."""
    (old,), (new,) = set(s.hand) - set(near.hand), set(near.hand) - set(s.hand)
    before, after = call.trump(s.upcard), flipped.trump(s.upcard)
    ways = [(after, flipped.alone)] if before == after else [(after, True), (before, False)]
    for suit, is_bolder in ways:
        if suit is None or not (meaning := _meaning(old, new, suit)):
            continue
        words, helps = meaning
        # A jack to defend with bears only on whether to pass.
        if helps == is_bolder and (_JACK not in words or Call.PASS in (call, flipped)):
            is_plain = {before, after} <= {trump, None}
            return words if is_plain else f"{words} if {suit.word} are trumps"
    return None


def _neighbours(s: Situation, trump: Suit) -> Iterator[tuple[str, Situation]]:
    """Yield each change in words and the problem that it makes, the smallest first."""
    changes: list[tuple[int, str, int, Card | None, Card | None]] = []
    for seat in SEATS:
        if seat != s.seat:
            place = "as dealer" if seat == DEALER else f"from seat {seat}"
            changes.append((3 + 2 * abs(seat - s.seat), f"{_SEAT} {place}", seat, None, None))
    unseen = [card for card in s.rules.pack if card not in s.hand and card != s.upcard]
    for old, new in product(s.hand, unseen):
        change = f"with the {new.label} in place of the {old.label}"
        changes.append((_distance(old, new, trump), change, s.seat, old, new))
    for _, change, seat, out, into in sorted(changes):
        if not (out and into):
            yield change, replace(s, seat=seat)
        elif _meaning(out, into, trump):
            yield change, replace(s, hand=Hand(into if card == out else card for card in s.hand))


def nearest_flip(s: Situation, call: Call, trump: Suit, seed: int, table: Company) -> Flip | None:
    """Return a problem one card or one seat away in which simulation makes `call` a miss."""
    checked = 0
    for change, near in _neighbours(s, trump):
        rough = estimate(near)
        if call not in rough or max(rough.values()) - rough[call] < MARGIN + 0.1 * checked:
            continue
        is_moved, likely = near.seat != s.seat, max(rough, key=rough.__getitem__)
        if not (is_moved or _why(s, call, near, likely, trump)):
            continue
        there = brief(near, table, seed)
        why = None if is_moved else _why(s, call, near, there.call, trump)
        if call not in there.sound and (is_moved or why):
            partner = with_partner(there.call, call)
            change += f" ({why})" if why else ""
            text = sentence(f"{change}, Hard would {to_do(there.call, near.view())}{partner}")
            return Flip(near, there.call, text)
        if (checked := checked + 1) == CHECKED:
            break
    return None
