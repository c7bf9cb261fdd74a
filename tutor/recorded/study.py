"""Many reviews together: how much each player loses, and to which ideas."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from tutor import ai
from tutor.coach.cards import CARD_IDEAS
from tutor.coach.decisions import Decision
from tutor.coach.ideas import IDEAS
from tutor.coach.losses import LossRate
from tutor.coach.review import COLUMNS, Chair, Review, as_row, reviews
from tutor.egn import read_games
from tutor.game import Phase, Place
from tutor.game.transcript import Transcript
from tutor.refusal import Refusal
from tutor.text.files import csv_bytes

if TYPE_CHECKING:
    import pandas as pd

HEADER = ("game", "player", *COLUMNS)
_NO_IDEA = {Phase.BID: "Other bids", Phase.DISCARD: "Other discards", Phase.PLAY: "Other cards"}


class CostlyIdea(NamedTuple):
    key: str | None  # None for the misses that no one idea accounts for.
    name: str
    rule: str
    is_bid: bool
    misses: tuple[tuple[Review, Decision], ...]  # The costliest first.

    @property
    def points(self) -> float:
        return sum(miss.lost for _, miss in self.misses)


@dataclass(frozen=True)
class Study:
    reviews: tuple[Review, ...]

    def __repr__(self) -> str:
        return f"<Study of {len(self.reviews)} reviews: {self.lost} points lost a deal>"

    @property
    def players(self) -> dict[str, Study]:
        """Each player's own part, by name."""
        found = defaultdict(list)
        for review in self.reviews:
            found[review.player].append(review)
        return {name: Study(tuple(own)) for name, own in found.items()}

    @property
    def lost(self) -> LossRate:
        """Points lost a deal."""
        return LossRate.of([loss for review in self.reviews for loss in review.losses])

    @property
    def choices(self) -> list[tuple[Review, Decision]]:
        """Every decision with its game's review, the most points lost first."""
        made = [(review, choice) for review in self.reviews for choice in review.choices]
        return sorted(made, key=lambda each: -each[1].lost)

    @property
    def misses(self) -> list[tuple[Review, Decision]]:
        return [(review, choice) for review, choice in self.choices if choice.grade.is_miss]

    @property
    def ideas(self) -> list[CostlyIdea]:
        """The ideas behind the misses, the costliest first, and then the misses that have none."""
        found = defaultdict(list)
        for review, miss in self.misses:
            found[_idea_of(miss)].append((review, miss))
        ideas = [CostlyIdea(*idea, tuple(misses)) for idea, misses in found.items()]
        return sorted(ideas, key=lambda idea: (idea.key is None, -idea.points))

    def to_frame(self) -> pd.DataFrame:
        """Return a row for each decision, the most points lost first."""
        import pandas as pd

        return pd.DataFrame(self._rows(), columns=list(HEADER))

    def to_csv(self) -> bytes:
        rows = ([round(c, 4) if isinstance(c, float) else c for c in row] for row in self._rows())
        return csv_bytes(HEADER, rows)

    def _rows(self) -> list[tuple[object, ...]]:
        return [(r.game.source, r.player, *as_row(choice)) for r, choice in self.choices]


def _idea_of(miss: Decision) -> tuple[str | None, str, str, bool]:
    is_bid, key = miss.view.phase is Phase.BID, miss.reason.idea
    if key is None:
        return None, _NO_IDEA[miss.view.phase], "", is_bid
    idea = IDEAS[key] if is_bid else CARD_IDEAS[key]
    return key, idea.name, idea.rule, is_bid


def chairs_of(games: Sequence[Transcript], player: str | int | None) -> list[Chair]:
    """Return a player's chair in each game that they played in, or for None every chair."""
    if player is None:
        return [(game, place) for game in games for place in Place]
    own = [game for game in games if game.places_of(player)]
    if not own and len(games) > 1:
        names = list(dict.fromkeys(name for game in games for name in game.players))
        listed = ", ".join(names[:20]) + " and others" * (len(names) > 20)
        raise Refusal(f"no player is called {str(player)[:64]!r}: these games have {listed}")
    return [(game, game.place_of(player)) for game in own or games]


def study(chairs: Sequence[Chair], table: ai.Table, progress: bool) -> Study:
    """Review from some chairs. The progress bar shows only where someone can see it."""
    from tqdm.auto import tqdm

    hidden = None if progress and len(chairs) > 1 else True
    return Study(
        tuple(tqdm(reviews(chairs, table), total=len(chairs), unit="game", disable=hidden))
    )


def review_many(
    games: str | os.PathLike[str] | Iterable[str | os.PathLike[str] | Transcript],
    player: str | int | None = None,
    table: ai.Table = "any",
    progress: bool = True,
) -> Study:
    """Review a file, a folder, a zip or a list of games, for one player or else for everyone."""
    given = [games] if isinstance(games, str | os.PathLike | Transcript) else list(games)
    found = [game for game in given if isinstance(game, Transcript)]
    paths = [path for path in given if not isinstance(path, Transcript)]
    if paths or not found:
        found += read_games(*paths)
    return study(chairs_of(found, player), table, progress)
