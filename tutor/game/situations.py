"""A bidding problem: one hand, to bid after everyone before it has passed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tutor.game.actions import Call
from tutor.game.cards import Card, Hand, Suit
from tutor.game.deal import five_cards
from tutor.game.rules import STANDARD, Rules, Score, whole_number
from tutor.game.view import SEATS, Phase, View
from tutor.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Situation:
    """Build one with `situation`, which checks it. The score is (us, them)."""

    hand: Hand
    upcard: Card
    seat: int
    round: int
    score: Score
    rules: Rules

    def _repr_html_(self) -> str:
        from tutor.draw.notebook import situation_html

        return situation_html(self)

    @classmethod
    def from_view(cls, view: View) -> Situation:
        if view.phase is not Phase.BID or view.to_act != view.seat:
            raise Refusal(f"it is not seat {view.seat}'s turn to bid")
        return situation(view.hand, view.upcard, view.seat, view.round, view.score, view.rules)

    @property
    def position(self) -> int:
        return 4 * (self.round - 1) + self.seat - 1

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

    def with_suits(self, suits: Sequence[Suit]) -> Situation:
        """Return the same problem with clubs, diamonds, hearts and spades renamed to `suits`."""
        hand = Hand(renamed(card, suits) for card in self.hand)
        return replace(self, hand=hand, upcard=renamed(self.upcard, suits))


# The eight renamings of the suits that keep each colour together, and so change nothing.
SYMMETRIES = tuple(
    (clubs, diamonds, diamonds.next, clubs.next)
    for clubs in Suit
    for diamonds in Suit
    if diamonds.is_red != clubs.is_red
)


def renamed(card: Card, suits: Sequence[Suit]) -> Card:
    return card if card.suit is None else Card(f"{card.rank}{suits[card.suit]}")


def situation(
    hand: str | Iterable[str],
    upcard: str,
    seat: int = 1,
    round: int = 1,
    score: Score = (0, 0),
    rules: Rules = STANDARD,
) -> Situation:
    """Return a bidding problem, or raise a Refusal that names what is impossible about it.

    >>> situation("JH JD AH 9C", upcard="TH")
    Traceback (most recent call last):
    tutor.refusal.Refusal: a hand needs 5 cards, found 4 in 'AH JH JD 9C'
    """
    if not isinstance(rules, Rules):
        raise Refusal(f"rules must be a tutor.Rules, not {rules!r}")
    turned = Card(upcard)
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
