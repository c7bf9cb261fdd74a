"""A deal, stepped through with every hand that is known face up."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.game import SEATS, Deal, Hand, Trick, View
from tutor.game.game import for_seat
from tutor.game.transcript import known_hand, steps
from tutor.web import commentary


def number_in(params: Mapping[str, str], name: str, default: int = 0) -> int:
    """Return the number of a deal or a move from an address."""
    text = params.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 5 else default


class Replay:
    """`step` counts the moves shown so far. It is drawn by the `replay` macro."""

    def __init__(self, deal: Deal, south: int, step: int = 0) -> None:
        self.south = south
        self._turns = list(steps(deal))
        self._states = [*(before for before, _ in self._turns), deal]
        self.last = len(self._turns)
        self.step = max(0, min(step, self.last))

    def go(self, where: str) -> None:
        goals = {"first": 0, "back": self.step - 1, "on": self.step + 1, "last": self.last}
        self.step = max(0, min(goals.get(where, self.step), self.last))

    @property
    def deal(self) -> Deal:
        return self._states[self.step]

    @property
    def hands(self) -> list[Hand | None]:
        return [known_hand(self.deal, seat, self._states[-1]) for seat in SEATS]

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
        before, action = self._turns[self.step - 1]
        if action is None:
            return "The dealer’s discard was not recorded."
        said = [commentary.move(before, action, self.south, face_up=True)]
        if self.deal.is_over:
            said.append(commentary.outcome(self.deal, self.south))
        elif self.lying:
            said.append(commentary.trick_won(self.lying, self.south))
        return " ".join(said)
