"""A game looked back on from one chair: each decision graded, and the result split three ways.

The split is measured in that player's chance to win the game, which runs from about a half to 0
or 1.

cards      what the chance gained or lost between the shuffle and the player's first turn in a deal
decisions  what the player's misses gave up, judged on what they could see; close calls cost nothing
luck       the rest: where the unseen cards lay, how the other three played, and what is not graded
"""

from __future__ import annotations

import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

from tutor import ai, coach
from tutor.coach.decisions import Decision, Turn, decision, turns_of
from tutor.coach.losses import LossRate
from tutor.coach.parallel import on_all_cores
from tutor.drawn import Drawn
from tutor.egn import read_games
from tutor.game import DEALER, Deal, Game, Place, Score, partner
from tutor.game.record import Record
from tutor.game.transcript import Transcript, WrittenDeal, for_place
from tutor.refusal import Refusal

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = (
    *("deal", "phase", "hand", "action", "best", "grade", "loss", "error", "cost"),
    *("idea", "reason"),
)
Chair = tuple[Transcript, Place]


@dataclass(frozen=True, slots=True)
class DealReview:
    """One deal, with the chance to win before the shuffle, at the first turn, and after."""

    number: int
    written: WrittenDeal
    seat: int
    score: Score  # (us, them) once it was over
    before: float
    dealt: float
    after: float
    choices: tuple[Decision, ...]
    left_out: tuple[str, ...]  # What is not graded, and why.

    @property
    def deal(self) -> Deal | None:
        return self.written.deal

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
class Review(Drawn):
    """`start + cards + luck + decisions` is `end`: 1 for a win and 0 for a loss."""

    game: Transcript
    place: Place
    deals: tuple[DealReview, ...]

    def __repr__(self) -> str:
        parts = f"cards {self.cards:+.0%}, luck {self.luck:+.0%}, decisions {self.decisions:+.0%}"
        return f"<Review {self.start:.0%} to {self.end:.0%}: {parts}>"

    @property
    def player(self) -> str:
        return self.game.players[self.place]

    @property
    def score(self) -> Score:
        """The final score, this player's side first."""
        return self.deals[-1].score

    @property
    def has_chances(self) -> bool:
        """Whether the chance to win, and so the split, means anything for this game."""
        return any(d.written.counts and d.written.points is not None for d in self.deals)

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
        return sorted(made, key=lambda choice: (-choice.cost, -choice.lost, -choice.grade.loss))

    @property
    def misses(self) -> list[Decision]:
        return [choice for choice in self.choices if choice.grade.is_miss]

    @property
    def losses(self) -> list[float]:
        """The points lost in each deal, but for those in which nothing could be graded."""
        judged = (deal for deal in self.deals if deal.choices or not deal.left_out)
        return [sum(choice.lost for choice in deal.choices) for deal in judged]

    @property
    def lost(self) -> LossRate:
        """Points lost a deal."""
        return LossRate.of(self.losses)

    def to_frame(self) -> pd.DataFrame:
        """Return a row for each decision: `loss` is in points, and `cost` in chance to win."""
        import pandas as pd

        return pd.DataFrame(list(map(as_row, self.choices)), columns=list(COLUMNS))


def as_row(c: Decision) -> tuple[object, ...]:
    """Return a decision's cells under `COLUMNS`."""
    return (
        c.deal,
        *map(str, (c.view.phase, c.view.hand, c.action, c.best, c.grade.label)),
        *(c.grade.loss, c.grade.error, c.cost, c.reason.idea, " ".join(c.reason.sentences)),
    )


def review(
    game: Game | Record | Transcript | str | os.PathLike[str],
    table: ai.Company | None = None,
    *,
    player: str | int = 1,
) -> Review:
    """Review a game, or the path of a recorded one, for a player given by name or number from 1.

    In a game played here, 1 to 4 are South, West, North and East. A record's South is judged
    against the opponents that it names, with Hard as partner, and anyone else at "any" table.
    A `table` that is given overrules either.
    """
    transcript = _transcript_of(game)
    place = transcript.place_of(player)
    if isinstance(game, Record) and place is Place.SOUTH:
        table = table or ai.Players(game.opponents)
    return next(reviews([(transcript, place)], table or "any"))


def reviews(chairs: Sequence[Chair], table: ai.Company = "any") -> Iterator[Review]:
    """Yield the review from each chair, in order. Deals are shared among all the cores."""
    company = table if isinstance(table, ai.Players) else ai.checked_table(table)
    if not all(game.deals for game, _ in chairs):
        raise Refusal("there is nothing to review until a deal has been finished")
    jobs = [(game, place, n + 1) for game, place in chairs for n in range(len(game.deals))]
    done = on_all_cores(lambda job: _deal_review(*job, company), jobs)
    for game, place in chairs:
        yield Review(game, place, tuple(islice(done, len(game.deals))))


def _transcript_of(game: object) -> Transcript:
    if isinstance(game, str | os.PathLike):
        found = read_games(game)
        if len(found) > 1:
            raise Refusal(f"there are {len(found)} games in {game}: use tutor.review_many")
        return found[0]
    if isinstance(game, Game | Record):
        return Transcript.of(game.game if isinstance(game, Record) else game)
    if not isinstance(game, Transcript):
        raise Refusal(f"review takes a game, a record or a file’s path, not {game!r}")
    return game


def _deal_review(game: Transcript, place: Place, number: int, table: ai.Company) -> DealReview:
    written = game.deals[number - 1]
    seat = place.seat(written.dealer)
    own = list(turns_of(written, seat))
    found: list[Decision | str] = []
    for turn in own:
        if isinstance(turn, str):
            found.append(turn)
        elif written.deal and len(turn.view.legal_actions()) > 1:
            found.append(decision(number, turn, written.deal, table))
    choices = [each for each in found if isinstance(each, Decision)]
    left_out = tuple(dict.fromkeys(each for each in found if isinstance(each, str)))
    before, after = _chance_after(game, place, number - 1), _chance_after(game, place, number)
    # A partner who goes alone straight away leaves no turn: then it is partner's cards.
    first = own[0] if own else next(turns_of(written, partner(seat)), None)
    if not written.counts:
        dealt, choices = before, [replace(c, chance=before, cost=0, cost_error=0) for c in choices]
    elif not isinstance(first, Turn) or first.view.has_discarded:
        dealt = before
    elif choices and choices[0].move == first.move:
        dealt = choices[0].chance
    else:
        dealt = max(option.win for option in coach.weigh(first.view, table=table).options)
    score = for_place(place, written.end)
    return DealReview(number, written, seat, score, before, dealt, after, tuple(choices), left_out)


def _chance_after(game: Transcript, place: Place, deals: int) -> float:
    """Return the chance to win once so many deals are over, before the next is shuffled."""
    counted = [deal for deal in game.deals[:deals] if deal.counts]
    if not game.deals[0].counts:
        return 0.5
    score = for_place(place, counted[-1].end if counted else game.deals[0].start)
    if max(score) >= game.rules.target:
        return float(score[0] > score[1])
    dealer = game.deals[deals].dealer if deals < len(game.deals) else counted[-1].dealer.after(1)
    return ai.win_chance(score, place.seat(dealer) in (DEALER, partner(DEALER)), game.rules)
