"""A finished deal, stepped through with all four hands face up."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.game import Deal, Trick, View
from tutor.game.game import for_seat, turns
from tutor.web import commentary


def number_in(params: Mapping[str, str], name: str, default: int = 0) -> int:
    """Return the number of a deal or a move from an address."""
    text = params.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 5 else default


class Replay:
    """`step` counts the moves shown so far. It is drawn by the `replay` macro."""

    def __init__(self, deal: Deal, south: int, step: int = 0) -> None:
        self.south = south
        self._turns = list(turns(deal))
        self._states = [*(before for before, _ in self._turns), deal]
        self.last = len(self._turns)
        self.step = max(0, min(step, self.last))

    def go(self, where: str) -> None:
        steps = {"first": 0, "back": self.step - 1, "on": self.step + 1, "last": self.last}
        self.step = max(0, min(steps.get(where, self.step), self.last))

    @property
    def deal(self) -> Deal:
        return self._states[self.step]

    @property
    def view(self) -> View:
        view = self.deal.view(self.south)
        (us, them), (ours, theirs) = view.score, for_seat(self.south, self.deal.points)
        return replace(view, score=(us + ours, them + theirs))

    @property
    def lying(self) -> Trick | None:
        """The trick that the latest move finished."""
        return self.deal.tricks[-1] if self.deal.plays and not self.deal.trick else None

    @property
    def news(self) -> str:
        if self.step == 0:
            return "The cards as they were dealt."
        said = [commentary.move(*self._turns[self.step - 1], self.south, face_up=True)]
        if self.deal.is_over:
            said.append(commentary.outcome(self.deal, self.south))
        elif self.lying:
            said.append(commentary.trick_won(self.lying, self.south))
        return " ".join(said)
