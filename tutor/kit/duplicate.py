"""Duplicate deals: each is bid and played twice, with the two sides in each other's seats."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tutor.ai import LEVELS, Player, Players, player, warm_up
from tutor.ai.model import seeded
from tutor.ai.players import Easy, Medium
from tutor.ai.seats import known_of, lineup_at
from tutor.ai.sim.playout import UNCHOSEN
from tutor.ai.sim.trials import POINTS, Move
from tutor.game import Call, Deal, Rules, Situation, shuffled_deal, team
from tutor.refusal import Refusal

Rule = Callable[[Situation], str]
Entrant = Rule | Player | str


@dataclass(frozen=True)
class Pair:
    """A pair: both bid by `rule`, and `cards` discards and plays for them."""

    name: str
    rule: Rule
    cards: Player

    @classmethod
    def of(cls, entrant: Entrant, rival: Entrant, seed: int) -> "Pair":
        """A function plays its cards as its rival does, so that only the bidding is compared."""
        if callable(entrant):
            name = getattr(entrant, "__name__", "<").partition("<")[0] or "Your rule"
            return cls(name, entrant, _player("medium" if callable(rival) else rival, seed))
        level = _player(entrant, seed)
        name = next((name for name, kind in LEVELS.items() if kind is type(level)), "your player")
        return cls(name.capitalize(), lambda s: level.act(s.view()), level)

    def bid(self, s: Situation, legal: tuple[Call, ...]) -> Call:
        try:
            said = self.rule(s)
        except Exception as error:
            raise Refusal(f"{self.name} raised {error!r} on {_written(s)}") from error
        if isinstance(said, str) and said in legal:
            return Call(said)
        try:
            return Call(s.view().checked(Call(said)))
        except Refusal as fault:
            raise Refusal(
                f"{self.name} returned {said!r} on {_written(s)}\n{fault}\n"
                f"The legal calls there: {', '.join(legal)}"
            ) from None


class Parting(NamedTuple):
    """The first turn at which the two sides bid the same hand differently."""

    situation: Situation
    call: Call
    other: Call


class DealPoints(NamedTuple):
    """The first side's net points in seats 1 and 3, and then in seats 2 and 4."""

    odd: int
    even: int
    parting: Parting | None


class Duplicate:
    def __init__(self, first: Pair, second: Pair, rules: Rules, seed: int) -> None:
        warm_up()
        from tutor.ai import compiled

        self._sides, self._rules, self._seed = (first, second), rules, seed
        self._try_move = compiled.try_move
        self._legal: dict[tuple[int, int], tuple[Call, ...]] = {}
        self._known = known_of(shuffled_deal(0, rules).view(1))
        self._by_rule = all(
            isinstance(side.cards, Medium) and not isinstance(side.cards, Easy)
            for side in self._sides
        )
        self._lineup = lineup_at(rules, (0, 0), 1, Players("medium", "medium", "medium"))
        self._chance = seeded(seed)

    def play(self, number: int) -> DealPoints:
        deal, (first, second) = self._deal(number), self._sides
        there, back = self._auction(deal, first, second), self._auction(deal, second, first)
        odd = self._net(deal, there, first, second)
        is_alike = there == back and first.cards == second.cards
        even = -odd if is_alike else -self._net(deal, back, second, first)
        for position, calls in enumerate(zip(there, back, strict=False)):
            if calls[0] != calls[1]:
                own, other = calls[position % 2], calls[1 - position % 2]
                return DealPoints(odd, even, Parting(self._situation(deal, position), own, other))
        return DealPoints(odd, even, None)

    def _deal(self, number: int) -> Deal:
        """Nobody bids when the Joker is turned up, so that deal is shuffled again."""
        deal = shuffled_deal(seed := f"match/{self._seed}/{number}", self._rules)
        while deal.upcard.is_joker:
            deal = shuffled_deal(seed := f"{seed}+", self._rules)
        return deal

    def _situation(self, deal: Deal, position: int) -> Situation:
        round, seat = divmod(position, 4)
        return Situation(deal.dealt[seat], deal.upcard, seat + 1, round + 1, (0, 0), self._rules)

    def _auction(self, deal: Deal, *sides: Pair) -> list[Call]:
        calls: list[Call] = []
        for position in range(8):
            s = self._situation(deal, position)
            if (key := (position, deal.upcard.code >> 3)) not in self._legal:
                self._legal[key] = s.legal_calls()
            calls.append(sides[position % 2].bid(s, self._legal[key]))
            if calls[-1] is not Call.PASS:
                break
        return calls

    def _net(self, deal: Deal, calls: list[Call], *sides: Pair) -> int:
        """Return what seats 1 and 3 net after an auction."""
        if calls[-1] is Call.PASS:
            return 0
        if self._by_rule:
            return self._net_by_rule(deal, calls)
        for call in calls:
            deal = deal.apply(call)
        while (seat := deal.to_act) is not None:
            deal = deal.apply(sides[team(seat)].cards.act(deal.view(seat)))
        return deal.points[0] - deal.points[1]

    def _net_by_rule(self, deal: Deal, calls: list[Call]) -> int:
        """The simulation plays Medium's very cards, and far faster."""
        known = self._known._replace(upcard=deal.upcard.code, position=len(calls) - 1)
        hands = np.array([[*(hand.mask for hand in deal.dealt), UNCHOSEN]], np.int64)
        move, results = Move(call=int(calls[-1].code(deal.upcard))), np.empty((1, 4), np.int64)
        self._try_move(self._lineup, known, move, hands, False, self._chance, results)
        return int(results[0, POINTS])


def _player(level: Player | str, seed: int) -> Player:
    return level if isinstance(level, Player) else player(level, seed)


def _written(s: Situation) -> str:
    """Return the code that makes a situation again."""
    rules = f", rules={s.rules.to_text()!r}" if s.rules.changes else ""
    return (
        f'tutor.situation("{s.hand}", upcard="{s.upcard}", seat={s.seat}, round={s.round}{rules})'
    )
