"""Put a seat's view into the simulation's terms."""

from functools import lru_cache

import numpy as np

from tutor.ai.model import shipped
from tutor.ai.sim.lineup import Lineup
from tutor.ai.sim.playout import UNCHOSEN
from tutor.ai.sim.trials import Known, Move
from tutor.ai.stakes import Stakes, chance_to_win, stakes
from tutor.ai.tables import Company, styles_at
from tutor.core.tricks import begin
from tutor.game import DEALER, STANDARD, Action, Card, Phase, Rules, Score, View, team


def win_chance(score: Score, dealing: bool, rules: Rules = STANDARD) -> float:
    """Return our chance to win from (us, them), before the deal, if all four play as Hard."""
    us, them = (rules.target - points for points in score)
    return chance_to_win(shipped().wins[rules.house], us, them, dealing)


def stakes_for(view: View) -> Stakes:
    us, them = (view.rules.target - points for points in view.score)
    return stakes(shipped().wins[view.rules.house], us, them, team(view.seat) == team(DEALER))


@lru_cache(maxsize=512)
def lineup_at(rules: Rules, score: Score, seat: int, table: Company = "strong") -> Lineup:
    """Return the players that a seat imagines at one table."""
    needs = (rules.target - score[team(seat)], rules.target - score[1 - team(seat)])
    return shipped().lineup(rules.house, needs, styles_at(table, seat))


def lineup_for(view: View, table: Company = "strong") -> Lineup:
    return lineup_at(view.rules, view.score, view.seat, table)


def known_of(view: View) -> Known:
    shown = [0, 0, 0, 0]
    for seat, card in view.plays:
        shown[seat - 1] |= 1 << card.code
    held = view.hand.mask | shown[view.seat - 1] | (1 << view.discard.code if view.discard else 0)
    trump = view.trump
    return Known(
        seat=view.seat - 1,
        dealt=held & ~(1 << view.upcard.code),
        upcard=view.upcard.code,
        position=view.position,
        call=int(view.call.code(view.upcard)) if view.call else UNCHOSEN,
        play=view.play or begin(0, 0, 0, 0),
        discarded=int(view.has_discarded),
        discard=view.discard.slot(trump) if view.discard and trump is not None else UNCHOSEN,
        shown=(shown[0], shown[1], shown[2], shown[3]),
        plays=np.array([card.slot(trump) for _, card in view.plays if trump is not None], np.int64),
    )


def move_of(view: View, action: Action, discard: Card | None = None) -> Move:
    """Return an action as a move. A dealer's order may come with its discard."""
    if isinstance(action, Card):
        assert view.trump is not None
        slot = action.slot(view.trump)
        return Move(discard=slot) if view.phase is Phase.DISCARD else Move(card=slot)
    trump = action.trump(view.upcard)
    slot = discard.slot(trump) if discard and trump is not None else UNCHOSEN
    return Move(call=int(action.code(view.upcard)), discard=slot)
