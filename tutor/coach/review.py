"""A game looked back on: each of South's decisions graded, and the result split three ways.

Everything is measured in South's chance to win the game, which runs from about a half to 0 or 1.

cards      what the chance gained or lost between the shuffle and South's first turn in each deal
decisions  what South's misses gave up, judged on what South could see; close calls cost nothing
luck       the rest: where the unseen cards lay, and how the other three bid and played
"""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from tutor import ai, coach
from tutor.game import DEALER, Action, Deal, Game, Phase, Score, Situation, View, partner
from tutor.game.game import turns
from tutor.game.record import Record
from tutor.refusal import Refusal

if TYPE_CHECKING:
    import pandas as pd

    from tutor.coach import Grade


@dataclass(frozen=True, slots=True)
class Decision:
    """One of South's turns that had more than one legal answer."""

    deal: int  # from 1
    move: int  # how many moves of that deal came before
    view: View
    action: Action
    best: Action
    grade: Grade
    chance: float  # to win the game, after the best action
    cost: float  # how much of that the action gave up; 0 unless it is a miss
    cost_error: float

    @property
    def situation(self) -> Situation | None:
        """The bidding problem, if this was one."""
        return Situation.from_view(self.view) if self.view.phase is Phase.BID else None


@dataclass(frozen=True, slots=True)
class DealReview:
    """One deal, with the chance to win before the shuffle, at South's first turn, and after."""

    number: int
    deal: Deal
    seat: int
    score: Score  # (us, them) once it was over
    before: float
    dealt: float
    after: float
    choices: tuple[Decision, ...]

    @property
    def cards(self) -> float:
        return self.dealt - self.before

    @property
    def decisions(self) -> float:
        return -sum(choice.cost for choice in self.choices)

    @property
    def luck(self) -> float:
        return self.after - self.dealt - self.decisions


@dataclass(frozen=True, slots=True)
class Review:
    """`start + cards + luck + decisions` is `end`: 1 for a win and 0 for a loss."""

    game: Game
    deals: tuple[DealReview, ...]

    def __repr__(self) -> str:
        parts = f"cards {self.cards:+.0%}, luck {self.luck:+.0%}, decisions {self.decisions:+.0%}"
        return f"<Review {self.start:.0%} to {self.end:.0%}: {parts}>"

    @property
    def start(self) -> float:
        return self.deals[0].before

    @property
    def end(self) -> float:
        return self.deals[-1].after

    @property
    def cards(self) -> float:
        return sum(deal.cards for deal in self.deals)

    @property
    def luck(self) -> float:
        return sum(deal.luck for deal in self.deals)

    @property
    def decisions(self) -> float:
        return sum(deal.decisions for deal in self.deals)

    @property
    def decisions_error(self) -> float:
        """The standard error of `decisions`, from the sampling of imagined deals."""
        return math.hypot(*(choice.cost_error for choice in self.choices))

    @property
    def choices(self) -> list[Decision]:
        """Every decision, the costliest first."""
        made = [choice for deal in self.deals for choice in deal.choices]
        return sorted(made, key=lambda choice: (-choice.cost, -choice.grade.loss))

    @property
    def misses(self) -> list[Decision]:
        return [choice for choice in self.choices if choice.grade.is_miss]

    def to_frame(self) -> pd.DataFrame:
        """Return a row for each decision: `loss` is in points, and `cost` in chance to win."""
        import pandas as pd

        columns = ["deal", "phase", "hand", "action", "best", "grade", "loss", "error", "cost"]
        rows = [
            (
                c.deal,
                *map(str, (c.view.phase, c.view.hand, c.action, c.best, c.grade.label)),
                *(c.grade.loss, c.grade.error, c.cost),
            )
            for c in self.choices
        ]
        return pd.DataFrame(rows, columns=columns)


def review(game: Game | Record, table: ai.Company | None = None) -> Review:
    """Review the finished deals of a game from South's chair.

    A record names its opponents, and is judged against them with Hard as partner. A bare game
    does not, and is judged at "any" table. A `table` that is given overrules either.
    """
    if isinstance(game, Record):
        return review(game.game, table or ai.Players(game.opponents))
    company = table or "any"
    numbers = [number for number, deal in enumerate(game.deals, 1) if deal.is_over]
    if not numbers:
        raise Refusal("there is nothing to review until a deal has been finished")
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        return Review(
            game, tuple(pool.map(lambda number: _deal_review(game, number, company), numbers))
        )


class _Turn(NamedTuple):
    move: int
    view: View
    action: Action


def _deal_review(game: Game, number: int, table: ai.Company) -> DealReview:
    deal, seat = game.deals[number - 1], game.seat_in(number)
    own = list(_turns_of(deal, seat))
    choices = tuple(
        _decision(number, turn, table) for turn in own if len(turn.view.legal_actions()) > 1
    )
    # A partner who goes alone straight away leaves South no turn: then it is partner's cards.
    first = own[0] if own else next(_turns_of(deal, partner(seat)))
    if choices and choices[0].move == first.move:
        dealt = choices[0].chance
    else:
        dealt = max(option.win for option in coach.weigh(first.view, table=table).options)
    before, after = _chance_after(game, number - 1), _chance_after(game, number)
    return DealReview(number, deal, seat, game.score_after(number), before, dealt, after, choices)


def _turns_of(deal: Deal, seat: int) -> Iterator[_Turn]:
    """Yield a seat's turns, but not the naming of a Joker's trumps, which is done blind."""
    for move, (before, action) in enumerate(turns(deal)):
        if before.to_act == seat and (view := before.view(seat)).hand:
            yield _Turn(move, view, action)


def _decision(number: int, turn: _Turn, table: ai.Company) -> Decision:
    weighing = coach.weigh(turn.view, table=table)
    grade = weighing.grade(turn.action)
    best, chosen = weighing.option(weighing.best), weighing.option(turn.action)
    cost = max(best.win - chosen.win, 0.0) if grade.is_miss else 0.0
    error = cost * grade.error / grade.loss if grade.is_miss else 0.0
    return Decision(number, *turn, weighing.best, grade, best.win, cost, error)


def _chance_after(game: Game, deals: int) -> float:
    """Return South's chance to win once so many deals are over, before the next is shuffled."""
    score = game.score_after(deals) if deals else game.score_before(1)
    if max(score) >= game.rules.target:
        return float(score[0] > score[1])
    return ai.win_chance(score, game.seat_in(deals + 1) in (DEALER, partner(DEALER)), game.rules)
