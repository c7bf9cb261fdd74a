"""OpenSpiel's Euchre, kept in step with one of our deals, and its ISMCTS player."""

import pyspiel

from tutor.game import RANKS, Action, Call, Card, Deal, Suit

PASS, FIRST_SUIT, ALONE, PARTNERED = 24, 25, 29, 30
DEALER = 3


def _number(card: Card) -> int:
    assert card.suit is not None
    return RANKS.index(card.rank) * 4 + card.suit


class Mirror:
    """OpenSpiel's state for a deal. Its players 0 to 3 are seats 1 to 4.

    OpenSpiel asks "alone?" as a separate move after the discard, so that answer is held until due.
    """

    def __init__(self, deal: Deal) -> None:
        game = pyspiel.load_game("euchre", {"stick_the_dealer": deal.rules.stick_the_dealer})
        self.state = game.new_initial_state()
        self.upcard = deal.upcard
        self.alone = False
        self.state.apply_action(DEALER)
        for turn in range(20):
            self.state.apply_action(_number(deal.dealt[(DEALER + turn) % 4][turn // 4]))
        self.state.apply_action(_number(deal.upcard))

    @property
    def to_act(self) -> int:
        return int(self.state.current_player()) + 1

    def legal_actions(self) -> set[Action]:
        numbers = self.state.legal_actions()
        return {self._action(number, alone) for number in numbers for alone in (False, True)}

    def _action(self, number: int, alone: bool) -> Action:
        if number < PASS:
            return Card(f"{RANKS[number // 4]}{Suit(number % 4)}")
        if number == PASS:
            return Call.PASS
        return Call.from_code((number - FIRST_SUIT) * 2 + alone, self.upcard)

    def apply(self, action: Action) -> None:
        if isinstance(action, Card):
            self.state.apply_action(_number(action))
        elif (trump := action.trump(self.upcard)) is None:
            self.state.apply_action(PASS)
        else:
            self.alone = action.alone
            dealer_sits_out = action is Call.ORDER_ALONE and self.to_act == 2
            self.state.apply_action(FIRST_SUIT + trump)
            if dealer_sits_out:
                self.state.apply_action(self.state.legal_actions()[0])
        if ALONE in self.state.legal_actions():
            self.state.apply_action(ALONE if self.alone else PARTNERED)

    def ismcts(self, simulations: int, seed: int) -> Action:
        """Return the move that ISMCTS makes. A call's "alone?" gets a search of its own."""
        bot = ismcts_bot(simulations, seed)
        number = bot.step(self.state)
        if number <= PASS:
            return self._action(number, False)
        ahead = self.state.child(number)
        while ALONE not in ahead.legal_actions():
            ahead.apply_action(bot.step(ahead))
        return self._action(number, bot.step(ahead) == ALONE)


def ismcts_bot(simulations: int, seed: int) -> pyspiel.ISMCTSBot:
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    by_visits = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    return pyspiel.ISMCTSBot(seed, evaluator, 2.0, simulations, -1, by_visits, False, False)
