import random
from itertools import combinations

import numpy as np
import pytest

from tutor.ai import Players, compiled, player
from tutor.ai.imagination import Imagination
from tutor.ai.model import seeded
from tutor.ai.seats import known_of, lineup_for, move_of
from tutor.ai.sim import trials
from tutor.ai.sim.imagine import CHOOSE, bids_likelihood
from tutor.ai.sim.playout import DOUBT
from tutor.game import Card, Deal, Hand, Phase, shuffled_deal, situation
from tutor.game.rules import EVERY_HOUSE


@pytest.mark.parametrize("table", ["strong", "club", "timid", Players("easy")], ids=str)
def test_every_imagined_deal_replays_to_the_very_view_it_came_from(table):
    chance = random.Random(3)
    for number, rules in enumerate(EVERY_HOUSE if table == "strong" else EVERY_HOUSE[::5]):
        deal = shuffled_deal(f"imagine {number}", rules)
        while not deal.is_over:
            view = deal.view(deal.to_act)
            for *hands, laid in Imagination(view, 0, table).deals(4).tolist() if view.hand else ():
                other = Deal.from_hands([Hand.from_mask(h) for h in hands], deal.upcard, rules)
                for _, action in deal.history:
                    if other.phase is Phase.DISCARD:
                        action = other.hand(4).in_slots(1 << laid, deal.trump)[0]
                    other = other.apply(action)
                assert other.view(view.seat) == view
            sensible = chance.random() < 0.7
            legal = view.legal_actions()
            deal = deal.apply(player("medium").act(view) if sensible else chance.choice(legal))


def share_holding(deals, seat, card):
    return (deals[:, seat - 1] >> Card(card).code & 1).mean()


def test_before_any_bid_each_seat_holds_an_unseen_card_5_times_in_18():
    deals = Imagination(situation("9C TC QC KC AC", "9H").view(), 0).deals(30_000)
    for seat in (2, 3, 4):
        assert share_holding(deals, seat, "JH") == pytest.approx(5 / 18, abs=0.012)


def test_passes_shape_the_deals_as_plain_weighting_does():
    view = situation("9C TC QS KS AD", "9H", seat=4).view()
    lineup, known, chance = lineup_for(view), known_of(view), random.Random(0)
    hidden = [1 << card.code for card in view.rules.pack if card not in view.hand.plus("9H")]
    weights = {}
    for seat in range(3):
        unread = np.zeros(CHOOSE[-1, 5])
        hands, _, fits = compiled.weigh_hands(lineup, known, seat, DOUBT, unread, seeded(0))
        weights[seat] = dict(zip(hands, fits, strict=True))
    assert set(weights[0]) == {sum(cards) for cards in combinations(hidden, 5)}
    some = sum(hidden[:5])
    assert weights[1][some] == bids_likelihood(lineup, known, 1, some, DOUBT)
    total = with_right = 0
    for _ in range(40_000):
        chance.shuffle(hidden)
        hands = [sum(hidden[start : start + 5]) for start in (0, 5, 10)]
        weight = weights[0][hands[0]] * weights[1][hands[1]] * weights[2][hands[2]]
        total += weight
        with_right += weight * (hands[1] >> Card("JH").code & 1)
    share = share_holding(Imagination(view, 0).deals(40_000), 2, "JH")
    assert share == pytest.approx(with_right / total, abs=0.015)
    assert share < 5 / 18 - 0.04  # A partner with the right bower would often have ordered.


@pytest.mark.parametrize("table", ["strong", "club", "timid", Players("easy"), Players("medium")])
def test_compiled_and_plain_code_agree(table):
    view = situation("JH AH 9H KS 9C", "TH", seat=2).view()
    deals = Imagination(view, 0, table).deals(15)
    results = np.zeros((2, len(deals), 4), np.int64)
    for run, out in zip((trials.try_move, compiled.try_move), results, strict=True):
        move = move_of(view, view.legal_actions()[0])
        run(lineup_for(view, table), known_of(view), move, deals, True, seeded(1), out)
    assert results[0].any() and (results[0] == results[1]).all()
