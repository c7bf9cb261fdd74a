"""A whole game: deal after deal, until one side reaches the target."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from tutor.drawn import Drawn
from tutor.game.actions import Action
from tutor.game.deal import Deal, shuffled_deal
from tutor.game.rules import STANDARD, Rules, Score
from tutor.game.view import team
from tutor.refusal import Refusal

WIN_BONUS = 100
MAX_SEED = 100


class Place(IntEnum):
    """A chair at the table. Seats move round with the deal; places stay. The learner is South."""

    SOUTH = 0
    WEST = 1
    NORTH = 2
    EAST = 3

    def __str__(self) -> str:
        return self.name.title()

    def after(self, steps: int) -> Place:
        """Return the place so many steps to the left."""
        return Place((self + steps) % 4)

    def seat(self, dealer: Place) -> int:
        """Return this place's seat, 1 to 4, when `dealer` deals."""
        return (self - dealer - 1) % 4 + 1


def for_seat(seat: int, pair: Score) -> Score:
    """Turn a deal's (seats 1 and 3, seats 2 and 4) into a seat's (us, them), or back again."""
    return pair[team(seat)], pair[1 - team(seat)]


def turns(deal: Deal) -> Iterator[tuple[Deal, Action]]:
    """Yield each action of a deal so far, with the deal as it stood just before."""
    before = Deal.from_hands(deal.dealt, deal.upcard, deal.rules, deal.score)
    for _, action in deal.history:
        yield before, action
        before = before.apply(action)


@dataclass(frozen=True, slots=True)
class Game(Drawn):
    """An immutable game: `apply` and `next_deal` return the next one.

    The seed fixes every deal's cards, whatever is bid. Scores are (South and North, West and
    East), and are read off the deals rather than kept, so that no deal can count twice.

    >>> game = Game.start("a seed", dealer=Place.EAST)
    >>> for _ in range(8):
    ...     game = game.apply("pass")
    >>> game.deal.is_thrown_in, game.score, game.next_deal().dealer
    (True, (0, 0), <Place.SOUTH: 0>)
    """

    seed: str
    first_dealer: Place
    deals: tuple[Deal, ...]

    @classmethod
    def start(
        cls,
        seed: str | int | None = None,
        rules: Rules = STANDARD,
        dealer: Place | None = None,
        score: Score = (0, 0),
    ) -> Game:
        """Return a game at its first bid. The seed cuts for the deal unless a dealer is named."""
        seed = secrets.token_hex(12) if seed is None else str(seed)
        if not 0 < len(seed) <= MAX_SEED or seed != " ".join(seed.split()):
            raise Refusal(f"a game's seed is 1 to {MAX_SEED} characters with no stray spaces")
        if not isinstance(rules, Rules):
            raise Refusal(f"rules must be a tutor.Rules, not {rules!r}")
        if dealer is None:
            dealer = Place(shuffled_deal(f"{seed}/cut").upcard.code >> 3)
        dealer = Place(dealer)
        score = for_seat(Place.SOUTH.seat(dealer), rules.checked_score(score))
        return cls(seed, dealer, (shuffled_deal(f"{seed}/1", rules, score),))

    def __repr__(self) -> str:
        us, them = self.score
        return f"<Game {us}–{them}, {'over after ' if self.is_over else ''}deal {len(self.deals)}>"

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def deal(self) -> Deal:
        """The deal on the table. It stays there, once over, until `next_deal`."""
        return self.deals[-1]

    @property
    def dealer(self) -> Place:
        return self.dealer_of(len(self.deals))

    @property
    def seat(self) -> int:
        """South's seat in the deal on the table."""
        return self.seat_in(len(self.deals))

    def dealer_of(self, number: int) -> Place:
        """Return who deals a deal; the first is number 1."""
        return self.first_dealer.after(number - 1)

    def seat_in(self, number: int) -> int:
        """Return South's seat in a deal."""
        return Place.SOUTH.seat(self.dealer_of(number))

    def score_before(self, number: int) -> Score:
        return for_seat(self.seat_in(number), self.deals[number - 1].score)

    def score_after(self, number: int) -> Score:
        deal = self.deals[number - 1]
        (odd, even), (odd_won, even_won) = deal.score, deal.points
        return for_seat(self.seat_in(number), (odd + odd_won, even + even_won))

    @property
    def score(self) -> Score:
        return self.score_after(len(self.deals))

    @property
    def to_act(self) -> Place | None:
        """Whose turn it is; None between deals and at the end."""
        seat = self.deal.to_act
        return None if seat is None else self.dealer.after(seat)

    @property
    def is_over(self) -> bool:
        return max(self.score) >= self.rules.target

    @property
    def is_won(self) -> bool:
        """Whether South and North have won."""
        return self.score[0] >= self.rules.target

    @property
    def leaderboard_score(self) -> int:
        return sum(leaderboard_parts(self.score, self.rules.target))

    def apply(self, action: str) -> Game:
        """Return the game after the player whose turn it is acts. An illegal action raises."""
        if self.is_over:
            raise Refusal("the game is over")
        return self.with_deal(self.deal.apply(action))

    def with_deal(self, deal: Deal) -> Game:
        """Return the game with another deal in place of the one on the table."""
        return replace(self, deals=(*self.deals[:-1], deal))

    def next_deal(self) -> Game:
        """Return the game once the next player has dealt."""
        deal = shuffled_deal(f"{self.seed}/{len(self.deals) + 1}", self.rules, self.next_score())
        return replace(self, deals=(*self.deals, deal))

    def next_score(self) -> Score:
        """Return the next deal's `score`, or say why there is no next deal yet."""
        if self.is_over:
            raise Refusal("the game is over")
        if not self.deal.is_over:
            raise Refusal(f"deal {len(self.deals)} is not finished: it is {self.to_act}'s turn")
        return for_seat(self.seat_in(len(self.deals) + 1), self.score)


def leaderboard_parts(score: Score, target: int = STANDARD.target) -> tuple[int, int, int]:
    """Return what our points, the points that they lack, and a win add to the leaderboard score.

    >>> leaderboard_parts((10, 6))
    (100, 40, 100)
    """
    us, them = score
    return 10 * us, 10 * max(target - them, 0), WIN_BONUS if us >= target else 0
