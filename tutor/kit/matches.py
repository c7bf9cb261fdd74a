"""`tutor.match`: a bidding rule or a level against another, in duplicate."""

import math
from dataclasses import dataclass
from functools import cached_property

import pandas as pd
from tqdm.auto import tqdm

from tutor.coach import estimate
from tutor.drawn import Drawn
from tutor.game import Call, Rules
from tutor.game.rules import whole_number
from tutor.kit.duplicate import DealPoints, Duplicate, Entrant, Pair, Parting
from tutor.kit.hands import as_rules
from tutor.refusal import Refusal
from tutor.text.numbers import margin, plural, signed

MAX_DEALS = 1_000_000
FEWEST_TO_TELL = 30  # With fewer deals, the error itself is too rough to name a winner by.
_PARTING = ["hand", "upcard", "seat", "round", "call", "other"]


@dataclass(frozen=True, repr=False)
class Match(Drawn):
    """Every figure is for the `first` side."""

    first: str
    second: str
    rules: Rules
    results: tuple[DealPoints, ...]

    def __repr__(self) -> str:
        return f"<Match: {self.first} against {self.second}, {self.figure}>"

    @property
    def deals(self) -> int:
        return len(self.results)

    @property
    def points(self) -> float:
        """Net points a deal."""
        return float(self._frame["points"].mean())

    @property
    def error(self) -> float:
        """One standard error of `points`."""
        spread = float(self._frame["points"].std()) if self.deals > 1 else math.inf
        return spread / math.sqrt(self.deals)

    @property
    def figure(self) -> str:
        spread = f" ± {margin(self.error)}" if self.deals > 1 else ""
        length = plural(self.deals, "duplicate deal")
        return f"{signed(self.points)}{spread} points a deal over {length}"

    @property
    def finding(self) -> str:
        """Who won, if the 95% margin can tell."""
        if self.deals < FEWEST_TO_TELL or abs(self.points) <= 1.96 * self.error:
            return f"Too close to call between {self.first} and {self.second}"
        return f"{self.first} {'beats' if self.points > 0 else 'loses to'} {self.second}"

    def to_frame(self) -> pd.DataFrame:
        """Return a row for each duplicate deal, with the first hand that was bid differently."""
        return self._frame.copy()

    def differences(self) -> pd.DataFrame:
        """Return each way in which the bidding parted, and its share of `points`, worst first."""
        parted = self._frame.dropna(subset="call")
        kinds = [_difference(r.parting) for r in self.results if r.parting]
        groups = parted.assign(difference=kinds).groupby("difference")["points"]
        found = pd.DataFrame({"deals": groups.size(), "points": groups.sum() / self.deals})
        return found.sort_values("points")

    def worst(self, count: int = 5) -> pd.DataFrame:
        """Return the hands on which the first side's call costs most.

        One deal's points are mostly luck, so `cost` is the bid network's estimate of what the call
        gives up on average against the other side's.
        """
        costs = self._costs[self._costs > 0].nlargest(count)
        found = self._frame.loc[costs.index, [*_PARTING, "points"]]
        return found.assign(cost=costs)

    @cached_property
    def _frame(self) -> pd.DataFrame:
        rows = [((r.odd + r.even) / 2, r.odd, r.even, *_cells(r.parting)) for r in self.results]
        index = pd.RangeIndex(1, self.deals + 1, name="deal")
        frame = pd.DataFrame(rows, index, ["points", "seats13", "seats24", *_PARTING])
        return frame.astype({"seat": "Int64", "round": "Int64"})

    @cached_property
    def _costs(self) -> "pd.Series[float]":
        costs = {}
        for number, result in enumerate(self.results, 1):
            if parting := result.parting:
                worths = estimate(parting.situation)
                costs[number] = worths[parting.other] - worths[parting.call]
        return pd.Series(costs, dtype=float).rename_axis("deal")


def match(
    first: Entrant,
    second: Entrant = "medium",
    deals: int = 1000,
    seed: int = 0,
    rules: Rules | str | None = None,
    progress: bool = True,
) -> Match:
    """Play each deal twice, with the sides in each other's seats, so that the cards' luck cancels.

    A side is a level's name, or a function from a situation to a call. A function only bids: its
    cards are played as its rival plays them, or as Medium does if both are functions.
    """
    if isinstance(second, int):
        raise Refusal(f"the second argument is the rival: for a length, write deals={second}")
    count, house = whole_number(deals, range(1, MAX_DEALS + 1), "deals"), as_rules(rules)
    sides = Pair.of(first, second, seed), Pair.of(second, first, seed)
    duplicate = Duplicate(*sides, house, seed)
    hidden = None if progress else True  # By default, it shows only where someone can see it.
    with tqdm(range(count), unit="deal", disable=hidden) as numbers:
        results = tuple(map(duplicate.play, numbers))
    return Match(sides[0].name, sides[1].name, house, results)


def _cells(parting: Parting | None) -> tuple[object, ...]:
    if parting is None:
        return (None,) * len(_PARTING)
    s = parting.situation
    return str(s.hand), str(s.upcard), s.seat, s.round, str(parting.call), str(parting.other)


def _difference(parting: Parting) -> str:
    s, call, other = parting
    if Call.PASS in (call, other):
        did = (
            "Passed where the other called"
            if call is Call.PASS
            else "Called where the other passed"
        )
        return f"{did}, round {s.round}"
    if call.suit != other.suit:
        return "Named another suit"
    return "Went alone where the other did not" if call.alone else "Missed the other’s loner"
