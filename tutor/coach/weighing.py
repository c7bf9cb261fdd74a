"""Hard's figures for every action open to a seat."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

import numpy as np

from tutor.ai import Table
from tutor.ai.imagination import Imagination
from tutor.ai.players import PLAY_DOUBT
from tutor.ai.racing import (
    Effort,
    Mean,
    duel,
    mean_of,
    measure,
    overall_gap,
    paired_gap,
    points,
    with_partner_if_level,
    worths,
)
from tutor.ai.seats import move_of
from tutor.ai.sim.minds import OUTCOMES
from tutor.ai.sim.trials import Move
from tutor.ai.stakes import UNIT
from tutor.coach.grades import INACCURACY, MISTAKE, Grade, label_for
from tutor.coach.phrases import doing, sentence, to_do
from tutor.core.auction import legal_discards
from tutor.game import DEALER, SYMMETRIES, Action, Call, Card, Hand, Phase, Situation, Suit, View
from tutor.game.situations import renamed
from tutor.refusal import Refusal

CARD_EFFORT = Effort(sureness=6, slack=0.07, first=300, playouts=12_000)
DISCARD_EFFORT = Effort(sureness=4, slack=0.06, first=200, playouts=4500)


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
        checked = self.view.checked(action)
        return next(option for option in self.options if option.action == checked)

    def grade(self, action: str, discard: str | None = None) -> Grade:
        """Grade an action. With a dealer's discard, the two losses are added."""
        chosen = self.option(action)
        laid = _discard_option(chosen, Card(discard)) if discard else None
        if laid and laid.action == chosen.discard:
            laid = None
        loss = chosen.loss + (laid.loss if laid else 0)
        error = math.hypot(chosen.loss_error, laid.loss_error if laid else 0)
        label = "best" if chosen.action == self.best and not laid else label_for(loss, error)
        text = self._sentence(chosen, laid, label == "close", loss)
        return Grade(label, loss, error, chosen.action, self.best, sentence(text))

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
        if chosen.action != self.best:
            return f"{yours} costs {cost}: Hard would {best}"
        rivals = [o for o in self.ranked[1:] if label_for(o.loss, o.loss_error) == "close"]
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


def _option(imagined: Imagination, action: Action, move: Move, gap: Mean) -> Option:
    nets = points(imagined, move)
    counts = np.bincount(nets + 4, minlength=9)
    outcomes = {net: int(counts[net + 4]) / len(nets) for net in OUTCOMES}
    stakes = imagined.stakes
    win = math.fsum(outcomes[net] * win for net, win in zip(OUTCOMES, stakes.wins, strict=True))
    win_error = mean_of(worths(imagined, move)).error * stakes.point
    loss = max(gap.value, 0.0)
    return Option(
        action, *mean_of(nets * UNIT), win, win_error, loss, gap.error, len(nets), outcomes
    )


def _beside(imagined: Imagination, moves: Mapping[Action, Move], best: Move) -> tuple[Option, ...]:
    """Return options whose figures are the best move's, less their gaps in the very same deals.

    A card that was dropped early saw few deals. Its own mean would mostly show their luck.
    """
    options = []
    for action, move in moves.items():
        gap = Mean(0.0, 0.0) if move == best else paired_gap(imagined, best, move)
        option, top = _option(imagined, action, move, gap), _option(imagined, action, best, gap)
        behind = mean_of((points(imagined, best, option.deals) - points(imagined, move)) * UNIT)
        win = min(max(top.win - option.loss * imagined.stakes.point, 0.0), 1.0)
        options.append(replace(option, points=top.points - behind.value, win=win))
    return tuple(options)


def _discard_moves(view: View, call: Call) -> dict[Action, Move]:
    if not (view.seat == DEALER and call.is_order):
        return {}
    six, trump = view.hand.plus(view.upcard), view.upcard.suit
    assert trump is not None
    choices = Hand.from_mask(legal_discards(six.mask, view.upcard.code, view.rules.house))
    moves: dict[Action, Move] = {}
    # Touching cards are equals, and the lowest of them stands for all.
    for _, suit in groupby(view.rules.pack.arranged(trump)[::-1], lambda c: c.suit_under(trump)):
        lowest = None
        for card in suit:
            if card in choices:
                lowest = lowest or card
                moves[card] = move_of(view, call, lowest)
            else:
                lowest = None
    return moves


def _call_moves(imagined: Imagination) -> dict[Call, Move]:
    """Return each legal call as a move, a dealer's order with its best discard."""
    view, moves = imagined.view, {}
    for call in map(Call, view.legal_actions()):
        discards = list(dict.fromkeys(_discard_moves(view, call).values()))
        moves[call] = duel(imagined, discards, DISCARD_EFFORT) if discards else move_of(view, call)
    return moves


def _call_options(
    imagined: Imagination, moves: Mapping[Call, Move], best: Move
) -> Iterator[Option]:
    for call, move in moves.items():
        gap = Mean(0.0, 0.0) if move == best else overall_gap(imagined, best, move)
        discards = _discard_moves(imagined.view, call)
        laid = next((Card(card) for card in discards if discards[card] == move), None)
        option = _option(imagined, call, move, gap)
        yield replace(option, discard=laid, discards=_beside(imagined, discards, move))


def _renamed(option: Option, suits: Sequence[Suit]) -> Option:
    action = option.action
    if isinstance(action, Card):
        action = renamed(action, suits)
    elif action.suit is not None:
        action = Call.naming(suits[action.suit], action.alone)
    return replace(
        option,
        action=action,
        discard=renamed(option.discard, suits) if option.discard else None,
        discards=tuple(_renamed(discard, suits) for discard in option.discards),
    )


def weigh_bid(situation: Situation, seed: int = 0, table: Table = "strong") -> Weighing:
    """Weigh every call. Renaming a problem's suits leaves its figures exactly the same."""
    forms = {suits: situation.with_suits(suits) for suits in SYMMETRIES}
    suits = min(forms, key=lambda suits: (forms[suits].upcard.code, forms[suits].hand.mask))
    imagined = Imagination(forms[suits].view(), seed, table)
    moves = _call_moves(imagined)
    tried = list(moves.values())
    best = with_partner_if_level(imagined, measure(imagined, tried), tried)
    back = [Suit(suits.index(suit)) for suit in Suit]
    options = [_renamed(option, back) for option in _call_options(imagined, moves, best)]
    call, view = options[tried.index(best)].action, situation.view()
    legal = view.legal_actions()
    options.sort(key=lambda option: legal.index(option.action))
    return Weighing(view, call, tuple(options), max(option.deals for option in options))


def weigh(view: View, seed: int = 0) -> Weighing:
    """Weigh any decision: a bid, a discard or a card."""
    if view.phase is Phase.BID:
        return weigh_bid(Situation.from_view(view), seed)
    moves = {action: move_of(view, action) for action in view.legal_actions()}
    if not moves:
        raise Refusal(f"it is not seat {view.seat}'s turn")
    imagined = Imagination(view, seed, doubt=PLAY_DOUBT, patience=500)
    best = duel(imagined, list(moves.values()), CARD_EFFORT)
    deals = len(imagined.results(best, max(imagined.tried(best), 1500)))
    action = next(action for action in moves if moves[action] == best)
    return Weighing(view, action, _beside(imagined, moves, best), deals)


def settling(situation: Situation, seed: int = 0) -> Iterator[tuple[Option, ...]]:
    """Yield every call's figures after 10, 20, 50, 100 and so on up to 20,000 imagined deals."""
    imagined = Imagination(situation.view(), seed)
    moves = _call_moves(Imagination(situation.view(), seed))
    for deals in (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000):
        best = max(moves.values(), key=lambda move: int(worths(imagined, move, deals).sum()))
        yield tuple(
            _option(imagined, call, move, paired_gap(imagined, best, move))
            for call, move in moves.items()
        )
