"""The three levels. A choice depends on nothing but the seat's view and the player's seed."""

from dataclasses import dataclass
from typing import ClassVar

from tutor.ai.hunches import hunches
from tutor.ai.imagination import Imagination
from tutor.ai.model import seeded
from tutor.ai.racing import Effort, duel, with_partner_if_level
from tutor.ai.seats import move_of
from tutor.ai.sim.chance import Chance, below, uniform
from tutor.ai.sim.club_count import club_call, club_discard
from tutor.ai.sim.club_play import club_card
from tutor.ai.sim.playout import DOUBT
from tutor.core.sight import unseen
from tutor.game import DEALER, Action, Call, Hand, Phase, Suit, View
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


class Medium(Player):
    """Counts the hand, and plays by rules of thumb."""

    def _choose(self, view: View, legal: tuple[Action, ...]) -> Action:
        house = view.rules.house
        if view.play is None or (trump := view.trump) is None:
            need = view.rules.target - view.score[0]
            call, _ = club_call(view.position, view.hand.mask, view.upcard.code, house, need)
            return Call.from_code(call, view.upcard)
        hand = view.hand.slots(trump)
        if view.phase is Phase.DISCARD:
            slot = club_discard(hand, view.play.upcard, house)
        else:
            own = hand | (1 << view.discard.slot(trump) if view.discard else 0)
            choices = Hand(legal).slots(trump)
            slot, _ = club_card(view.play, hand, unseen(view.play, own, house), choices)
        return view.hand.in_slots(1 << slot, trump)[0]


class Easy(Medium):
    """Calls with three trumps, and often plays whatever legal card comes to hand."""

    CARELESS: ClassVar[float] = 0.6

    def _choose(self, view: View, legal: tuple[Action, ...]) -> Action:
        if view.phase is Phase.BID:
            return self._call(view, [Call(call) for call in legal])
        chance = self._chance(view)
        if view.phase is Phase.PLAY and uniform(chance) < self.CARELESS:
            return legal[below(chance, len(legal))]
        return super()._choose(view, legal)

    def _call(self, view: View, legal: list[Call]) -> Call:
        picks_up = view.seat == DEALER and view.round == 1
        hand = view.hand.plus(view.upcard) if picks_up else view.hand
        held = {
            call: len(hand.trumps(trump))
            for call in legal
            if (trump := call.trump(view.upcard)) is not None
        }
        call = max(held, key=lambda call: (held[call], not call.alone))
        enough = held[call] >= (4 if call.alone else 3)
        return call if enough or Call.PASS not in legal else Call.PASS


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
        # It bids as its verdicts do. With the cards it allows for opponents who are club players.
        bidding = view.phase is Phase.BID
        doubt = DOUBT if bidding else PLAY_DOUBT
        imagined = Imagination(view, self.seed, doubt=doubt, patience=200, strangers=not bidding)
        best = duel(imagined, moves, self.EFFORT, {move: rough[actions[move]] for move in moves})
        return actions[with_partner_if_level(imagined, best, moves)]


LEVELS: dict[str, type[Player]] = {"easy": Easy, "medium": Medium, "hard": Hard}


def player(level: str, seed: int = 0) -> Player:
    """Return a computer player: easy, medium or hard."""
    if (kind := LEVELS.get(str(level).strip().lower())) is None:
        raise Refusal(f"level must be easy, medium or hard, not {level!r}")
    return kind(seed)
