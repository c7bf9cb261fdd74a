"""The computer players. A choice depends on nothing but the seat's view and the player's seed."""

from dataclasses import dataclass
from typing import ClassVar

from tutor.ai.hunches import hunches
from tutor.ai.imagination import Imagination
from tutor.ai.model import seeded
from tutor.ai.racing import Effort, duel, with_partner_if_level
from tutor.ai.seats import lineup_for, move_of
from tutor.ai.sim.chance import Chance, below, uniform
from tutor.ai.sim.club_count import club_call, club_discard
from tutor.ai.sim.club_play import THROW_LOSER, club_card
from tutor.ai.sim.easy import CARELESS, easy_call
from tutor.ai.sim.habits import habit_call
from tutor.ai.sim.playout import DOUBT
from tutor.ai.tables import Table
from tutor.core.tricks import legal_cards
from tutor.game import Action, Call, Card, Phase, Suit, View
from tutor.refusal import Refusal

# Opponents may be people, so once trumps are made their bids are read more loosely.
PLAY_DOUBT = 0.12


@dataclass(frozen=True)
class Player:
    seed: int = 0

    def act(self, view: View) -> Action:
        """Return this player's action, on the view's own turn."""
        if not isinstance(view, View):
            raise Refusal("a player takes one seat's view, such as deal.view(deal.to_act)")
        legal = view.legal_actions()
        if not legal:
            raise Refusal(f"it is not seat {view.seat}'s turn")
        if len(legal) == 1:
            return legal[0]
        if not view.hand:  # Naming a Joker's trumps unseen: one suit is as good as another.
            return Call.naming(Suit(below(self._chance(view), 4)))
        return self._choose(view, legal)

    def _choose(self, view: View, legal: tuple[Action, ...]) -> Action:
        raise NotImplementedError

    def _chance(self, view: View) -> Chance:
        return seeded(
            self.seed, view.hand, view.upcard, view.score, len(view.bids), len(view.plays)
        )


def card_by_rule(view: View) -> tuple[Card, int]:
    """Return Medium's card or discard, and the place in `club_play.RULES` of the rule behind it."""
    assert view.play is not None and view.trump is not None
    trump, house = view.trump, view.rules.house
    hand = view.hand.slots(trump)
    if view.phase is Phase.DISCARD:
        slot, rule = club_discard(hand, view.play.upcard, house), THROW_LOSER
    else:
        slot, rule = club_card(view.play, hand, view.unseen, legal_cards(view.play, hand))
    return view.hand.in_slots(1 << slot, trump)[0], rule


class Medium(Player):
    """Counts the hand, and plays by the rules of play."""

    def _choose(self, view: View, legal: tuple[Action, ...]) -> Action:
        if view.phase is not Phase.BID:
            return card_by_rule(view)[0]
        house, need = view.rules.house, view.rules.target - view.score[0]
        call, _ = club_call(view.position, view.hand.mask, view.upcard.code, house, need)
        return Call.from_code(call, view.upcard)


class Easy(Medium):
    """Calls with three trumps, and often plays whatever legal card comes to hand."""

    def _choose(self, view: View, legal: tuple[Action, ...]) -> Action:
        if view.phase is Phase.BID:
            call = easy_call(view.position, view.hand.mask, view.upcard.code, view.rules.house)
            return Call.from_code(call, view.upcard)
        chance = self._chance(view)
        if view.phase is Phase.PLAY and uniform(chance) < CARELESS:
            return legal[below(chance, len(legal))]
        return super()._choose(view, legal)


class Club(Medium):
    """Bids as ordinary people do, and plays by rules of thumb."""

    TABLE: ClassVar[Table] = "club"

    def _choose(self, view: View, legal: tuple[Action, ...]) -> Action:
        if view.phase is not Phase.BID:
            return super()._choose(view, legal)
        lineup, chance = lineup_for(view, self.TABLE), self._chance(view)
        call = habit_call(lineup, view.position, view.hand.mask, view.upcard.code, chance)
        return Call.from_code(call, view.upcard)


class Timid(Club):
    """Passes more than a club player, and seldom goes alone."""

    TABLE: ClassVar[Table] = "timid"


class Hard(Player):
    """Starts from the networks' hunches, and tries the plausible actions in imagined deals."""

    EFFORT: ClassVar[Effort] = Effort(sureness=2.2, slack=0.01, first=150, playouts=7000)
    IMPLAUSIBLE: ClassVar[float] = 0.5  # Points behind the best hunch.

    def _choose(self, view: View, legal: tuple[Action, ...]) -> Action:
        rough = hunches(view)
        floor = max(rough.values()) - self.IMPLAUSIBLE
        actions = {move_of(view, action): action for action in legal if rough[action] > floor}
        moves = list(actions)
        if len(moves) == 1:
            return actions[moves[0]]
        # It bids as at the strong table. With the cards it allows for opponents who are Medium.
        bidding = view.phase is Phase.BID
        doubt = DOUBT if bidding else PLAY_DOUBT
        imagined = Imagination(view, self.seed, doubt=doubt, patience=200, strangers=not bidding)
        best = duel(imagined, moves, self.EFFORT, {move: rough[actions[move]] for move in moves})
        return actions[with_partner_if_level([imagined], best, moves)]


LEVELS: dict[str, type[Player]] = {
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    "club": Club,
    "timid": Timid,
}


def player(level: str, seed: int = 0) -> Player:
    """Return a computer player: easy, medium or hard, or one from the club or timid table."""
    if (kind := LEVELS.get(str(level).strip().lower())) is None:
        raise Refusal(f"level must be easy, medium or hard, or club or timid, not {level!r}")
    return kind(seed)
