"""What the networks make of a choice at a glance, with no simulation."""

from collections.abc import Iterable

import numpy as np

from tutor.ai.loading import is_ready
from tutor.ai.model import seeded
from tutor.ai.seats import lineup_at, lineup_for
from tutor.ai.sim import trials
from tutor.ai.sim.card_net import learned_card, liking
from tutor.ai.sim.network import ONE
from tutor.ai.sim.playout import UNCHOSEN
from tutor.ai.tables import Company
from tutor.game import SEATS, Action, Call, Card, Deal, Hand, Phase, Rules, Score, View, team

# Training leaves a card's log-odds at about its worth in points divided by this.
_POINTS_PER_LOG_ODDS = 0.01
# How often each position is practised: the four seats in round 1, then in round 2.
PRACTISED = (17, 18, 13, 22, 13, 8, 5, 4)


def hunches(view: View) -> dict[Action, float]:
    """Return each legal action's rough worth in points. Only differences mean anything."""
    lineup, actions = lineup_for(view), view.legal_actions()
    if view.phase is Phase.BID:
        calls = np.array([Call(call).code(view.upcard) for call in actions], np.int64)
        rate = trials.rate_calls
        if is_ready():
            from tutor.ai.compiled import rate_calls as rate
        worths = rate(lineup, view.position, view.hand.mask, view.upcard.code, calls)
        return dict(zip(actions, map(float, worths), strict=True))
    assert view.play is not None and view.trump is not None
    hand, laid_away = view.hand.slots(view.trump), view.laid_away
    return {
        card: liking(lineup, view.play, hand, laid_away, Card(card).slot(view.trump))
        * (_POINTS_PER_LOG_ODDS / ONE)
        for card in actions
    }


def card_at_a_glance(view: View) -> Card:
    """Return the card or discard that an imagined strong player chooses."""
    assert view.play is not None and view.trump is not None
    hand, choices = (Hand(cards).slots(view.trump) for cards in (view.hand, view.legal_actions()))
    slot = learned_card(lineup_for(view), view.play, hand, view.laid_away, choices)
    return view.hand.in_slots(1 << slot, view.trump)[0]


def interest(worths: Iterable[float]) -> float:
    """Return the chance of keeping a hand for practice: toss-ups and obvious hands teach little."""
    second, best = sorted(worths)[-2:]
    return 0.35 if best - second < 0.08 else 1.0 if best - second < 0.5 else 0.05


def deal_reaching(
    position: int, seed: object, rules: Rules, score: Score, table: Company
) -> Deal | None:
    """Return a random deal in which a table's players pass up to a position, if they ever do.

    The score is (us, them) for the seat that bids there. Any machine finds the same deal, compiled
    or not.
    """
    seat = SEATS[position % 4]
    find = trials.find_deal
    if is_ready():
        from tutor.ai.compiled import find_deal as find
    hands, upcard = find(lineup_at(rules, score, seat, table), position, seeded(seed))
    if upcard == UNCHOSEN:
        return None
    return deal_after_passes(hands, Card.from_code(upcard), position, rules, score)


def deal_after_passes(
    hands: tuple[int, ...], upcard: Card, position: int, rules: Rules, score: Score
) -> Deal:
    first = team(SEATS[position % 4])
    dealt = [Hand.from_mask(hand) for hand in hands]
    deal = Deal.from_hands(dealt, upcard, rules, (score[first], score[1 - first]))
    for _ in range(position):
        deal = deal.apply(Call.PASS)
    return deal
