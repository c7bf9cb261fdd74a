"""A bidding problem: one hand, to bid after everyone before it has passed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tutor.drawn import Drawn
from tutor.game.actions import Call
from tutor.game.cards import Card, Hand, Suit
from tutor.game.deal import five_cards
from tutor.game.parts import read_round, read_score, read_seat, read_upcard
from tutor.game.reading import EXAMPLE, Ambiguous, Parts, read_position
from tutor.game.rules import STANDARD, Rules, Score, whole_number
from tutor.game.view import SEATS, Phase, View
from tutor.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Situation(Drawn):
    """Build one with `situation`, which checks it. The score is (us, them)."""

    hand: Hand
    upcard: Card
    seat: int
    round: int
    score: Score
    rules: Rules

    @classmethod
    def from_view(cls, view: View) -> Situation:
        if view.phase is not Phase.BID or view.to_act != view.seat:
            raise Refusal(f"it is not seat {view.seat}'s turn to bid")
        return situation(view.hand, view.upcard, view.seat, view.round, view.score, view.rules)

    @property
    def position(self) -> int:
        return 4 * (self.round - 1) + self.seat - 1

    @property
    def need(self) -> int:
        """The points that the bidder's side needs to win the game."""
        return self.rules.target - self.score[0]

    @property
    def upcard_suit(self) -> Suit:
        assert self.upcard.suit is not None
        return self.upcard.suit

    def view(self) -> View:
        passes = tuple((position % 4 + 1, Call.PASS) for position in range(self.position))
        return View(
            rules=self.rules,
            upcard=self.upcard,
            bids=passes,
            seat=self.seat,
            hand=self.hand,
            score=self.score,
        )

    def legal_calls(self) -> tuple[Call, ...]:
        return tuple(map(Call, self.view().legal_actions()))

    def with_suits(self, suits: Sequence[Suit | str]) -> Situation:
        """Return the same problem with clubs, diamonds, hearts and spades renamed to `suits`."""
        named = [Suit.of(suit) for suit in suits]
        hand = Hand(renamed(card, named) for card in self.hand)
        return replace(self, hand=hand, upcard=renamed(self.upcard, named))


# The eight renamings of the suits that keep each colour together, and so change nothing.
SYMMETRIES = tuple(
    (clubs, diamonds, diamonds.next, clubs.next)
    for clubs in Suit
    for diamonds in Suit
    if diamonds.is_red != clubs.is_red
)


def renamed(card: Card, suits: Sequence[Suit]) -> Card:
    return card if card.is_joker else Card.from_code(suits[card.code >> 3] * 8 + (card.code & 7))


def situation(
    hand: str | Iterable[str],
    upcard: str | None = None,
    seat: int | None = None,
    round: int | None = None,
    score: Score | str | None = None,
    rules: Rules | str = STANDARD,
) -> Situation:
    """Return a bidding problem, or raise a Refusal that names what is impossible about it.

    `hand` may tell the whole position, and the other arguments fill in what it leaves out. It is
    round 1 at 0-0 unless something says otherwise, and seat 1 if `hand` is only cards.

    >>> situation("S3, 9d up, I hold Jh Ah 9h Ks 9c, 8-7 them").score
    (7, 8)
    >>> situation("JH JD AH 9C", upcard="TH")
    Traceback (most recent call last):
    tutor.refusal.Refusal: a hand needs 5 cards, found 4 in 'AH JH JD 9C'
    """
    if isinstance(rules, str):
        rules = Rules.from_text(rules)
    if not isinstance(rules, Rules):
        raise Refusal(f"rules must be a tutor.Rules, not {rules!r}")
    given = {"upcard": upcard, "seat": seat, "round": round, "score": score}
    given = {name: value for name, value in given.items() if value is not None}
    return assembled(hand, given, rules, usual_seat=1)


def assembled(
    hand: str | Iterable[str], given: Mapping[str, Any], rules: Rules, usual_seat: int | None = None
) -> Situation:
    """Return the problem in a hand and the parts beside it. Bare cards may have a `usual_seat`."""
    beside = {name: _value(name, value) for name, value in given.items()}
    said = read_position(hand, beside | rules.changes) if isinstance(hand, str) else {"hand": hand}
    parts = {"seat": usual_seat} if usual_seat and said.keys() <= {"hand"} else {}
    known: Parts = {"hand": (), "round": 1, "score": (0, 0)} | parts | beside | said
    if missing := [name for name in ("upcard", "seat") if name not in known]:
        asked = " and ".join(_QUESTIONS[name] for name in missing)
        raise Ambiguous(f"no {' or '.join(missing)} is given: {asked}? Write as in '{EXAMPLE}'")
    place = (known[name] for name in ("hand", "upcard", "seat", "round", "score"))
    return _checked(rules.amended(said) if len(said) > 1 else rules, *place)


_QUESTIONS = {"upcard": "which card was turned up", "seat": "where do you sit"}
_READERS = {"upcard": read_upcard, "seat": read_seat, "round": read_round, "score": read_score}


def _value(name: str, value: Any) -> Any:
    if isinstance(value, str) or name == "upcard":
        return _READERS[name](value)
    return tuple(value) if isinstance(value, list) else value


def _checked(
    rules: Rules, hand: Iterable[str], turned: Card, seat: int, round: int, score: Score
) -> Situation:
    turned = Card(turned)
    if turned.is_joker and rules.joker:
        raise Refusal("when the Joker is the upcard nobody bids: the dealer names trumps unseen")
    return Situation(
        five_cards(hand, turned, rules),
        turned,
        whole_number(seat, SEATS, "seat"),
        whole_number(round, range(1, 3), "round"),
        rules.checked_score(score),
        rules,
    )
