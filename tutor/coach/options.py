"""Hard's figures for the actions open to a seat, and the grade that they give each."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tutor.ai import Company
from tutor.coach.grades import INACCURACY, MATTERS, MISTAKE, Grade, label_for
from tutor.coach.phrases import doing, players_of, sentence, to_do
from tutor.game import Action, Call, Card, Hand, View
from tutor.refusal import Refusal


@dataclass(frozen=True)
class Option:
    """How one action fares. Points are net points for the seat's team in this deal."""

    action: Action
    points: float
    error: float  # Every error is one standard error.
    win: float  # The chance to win the game.
    win_error: float
    loss: float  # Points behind the best action, allowing for the score.
    loss_error: float
    deals: int
    outcomes: Mapping[int, float] = field(repr=False)  # The share of deals that net each score.
    discard: Card | None = None  # A dealer's best discard with this call, and all of them weighed.
    discards: tuple[Option, ...] = field(default=(), repr=False)
    equals: tuple[Card, ...] = ()  # The other cards that are as good wherever the rest lie.

    @property
    def call(self) -> Call:
        return Call(self.action)

    @property
    def euchred(self) -> float:
        """For a call that makes trumps, the share of deals in which it fails."""
        return self.outcomes[-2]

    @property
    def march(self) -> float:
        """For a call that makes trumps, the share of deals in which it takes all five tricks."""
        return self.outcomes[2] + self.outcomes[4]


@dataclass(frozen=True)
class Weighing:
    view: View = field(repr=False)
    best: Action
    options: tuple[Option, ...]  # In the order of the legal actions.
    deals: int
    table: Company = "strong"
    # At "any" table, the weighings at the strong and club tables. The options are their average.
    tables: Mapping[Company, Weighing] = field(default_factory=dict, repr=False)

    @property
    def call(self) -> Call:
        return Call(self.best)

    @property
    def discards(self) -> tuple[Option, ...]:
        """For a dealer in round 1, each discard after the better way of picking up."""
        orders = [option for option in self.ranked if option.discards]
        return orders[0].discards if orders else ()

    @property
    def discard(self) -> Card | None:
        return next((option.discard for option in self.ranked if option.discard), None)

    @property
    def ranked(self) -> list[Option]:
        return sorted(self.options, key=lambda option: (option.action != self.best, option.loss))

    def option(self, action: str) -> Option:
        """Return a legal action's figures, or name the rule that forbids it."""
        is_known = any(option.action == action for option in self.options)
        checked = action if is_known else self.view.checked(action)
        return next(option for option in self.options if option.action == checked)

    def grade(self, action: str, discard: str | None = None) -> Grade:
        """Grade an action. With a dealer's discard, the two losses are added.

        What is sound at one of `tables` is never a miss: its grade has that table's loss.
        """
        grade = self._own_grade(action, discard)
        if not grade.is_miss:
            return grade
        # Hard's own discard is never held against a call.
        usual = discard and Card(discard) == self.option(action).discard
        ways = (discard, None) if usual else (discard,)
        there = (at.grade(action, way) for at in self.tables.values() for way in ways)
        sound = min((g for g in there if not g.is_miss), key=lambda g: g.loss, default=None)
        if sound is None:
            return grade
        yours, best = doing(grade.action, self.view), to_do(self.best, self.view)
        if discard and not usual:
            yours += f" and {doing(Card(discard), self.view)}"
        if grade.action == self.best:
            best = to_do(self.option(action).discard or self.best, self.view)
        text = (
            f"{yours} is sound among {players_of(sound.table)} players; "
            f"not knowing the table, Hard would {best}"
        )
        return replace(sound, label="close", best=self.best, sentence=sentence(text))

    def _own_grade(self, action: str, discard: str | None) -> Grade:
        chosen = self.option(action)
        laid = _discard_option(chosen, Card(discard)) if discard else None
        if laid and laid.action == chosen.discard:
            laid = None
        loss = chosen.loss + (laid.loss if laid else 0)
        error = math.hypot(chosen.loss_error, laid.loss_error if laid else 0)
        is_best = self.best in (chosen.action, *chosen.equals)
        label = "best" if is_best and not laid else label_for(loss, error)
        text = self._sentence(chosen, laid, label == "close", loss)
        moved = self.option(self.best).win - (laid or chosen).win
        if label in ("mistake", "blunder") and moved < MATTERS:
            label, text = "inaccuracy", f"{text}, though it hardly moves the chance to win"
        return Grade(label, loss, error, chosen.action, self.best, sentence(text), table=self.table)

    def _sentence(self, chosen: Option, laid: Option | None, close: bool, loss: float) -> str:
        yours, best = doing(chosen.action, self.view), to_do(self.best, self.view)
        cost = f"about {loss:.2f} points a deal"
        in_points = self.option(self.best).points - (laid or chosen).points
        if self.view.score != (0, 0) and abs(loss - in_points) > MISTAKE:
            cost = f"about {loss:.2f} points, allowing for the score"
        if laid and chosen.discard and (chosen.action == self.best or laid.loss > chosen.loss):
            slip, better = doing(laid.action, self.view), f"the {chosen.discard.label}"
            if close:
                return f"{yours} is sound, and {slip} is about as good as {better}"
            if chosen.action == self.best:
                return f"{yours} is right, but {slip} and not {better} costs {cost}"
        if laid and not close and (laid.loss >= INACCURACY or laid.loss > chosen.loss):
            yours += f" and {doing(laid.action, self.view)}"
        if close:
            return f"{yours} is about as good as Hard’s choice, which is to {best}"
        if self.best in chosen.equals:
            return f"{yours} is as good as Hard’s choice, which is to {best}: they are equals"
        if chosen.action != self.best:
            return f"{yours} costs {cost}: Hard would {best}"
        others = [o for o in self.ranked[1:] if o.action not in chosen.equals]
        rivals = [o for o in others if label_for(o.loss, o.loss_error) == "close"]
        if rivals:
            rival = doing(rivals[0].action, self.view)
            return f"Hard would {best} too, though {rival} is about as good"
        return f"{yours} is the best {'call' if isinstance(self.best, Call) else 'choice'} here"


def _discard_option(order: Option, card: Card) -> Option:
    if not order.discards:
        raise Refusal(
            f"no discard goes with '{order.action}' here: only a dealer who picks up discards"
        )
    for option in order.discards:
        if option.action == card:
            return option
    choices = Hand(Card(option.action) for option in order.discards)
    raise Refusal(f"the dealer cannot lay away {card}: the choice is among {choices}")
