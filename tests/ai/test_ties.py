"""No player has a favourite suit, so no verdict can play on one."""

import random
from collections import Counter

import pytest

import tutor
from tutor.ai.imagination import Imagination
from tutor.ai.racing import points
from tutor.ai.seats import move_of
from tutor.ai.sim.ties import placed, suit_order
from tutor.game import Call, Card


def test_every_order_of_the_side_suits_is_as_common():
    chance, found = random.Random(0), Counter()
    for _ in range(6000):
        hand = sum(1 << slot for slot in chance.sample(range(30), 5))
        order = suit_order(hand, chance.getrandbits(30) & ~hand)
        found[tuple(sorted((8, 16, 24), key=lambda slot: placed(slot, order)))] += 1
    assert len(found) == 6 and all(880 < times < 1120 for times in found.values())


@pytest.mark.parametrize("table", ["strong", "club"])
@pytest.mark.parametrize("hand", ["JS JC AS 9H 9D", "JS 9S AS TH TD"])
def test_a_loner_does_as_well_with_either_of_two_like_cards(hand, table):
    view = tutor.situation(hand, upcard="KS", seat=4).view()
    moves = (move_of(view, Call("order alone"), Card(card)) for card in hand.split()[3:])
    at = Imagination(view, 0, table)
    heart, diamond = (points(at, move, 20_000).mean() for move in moves)
    assert abs(heart - diamond) < 0.05


def test_two_like_discards_share_their_figures():
    order = tutor.analyze(tutor.situation("JS JC AS QH QD", "9S", 4)).hard.option("order alone")
    assert {o.loss for o in order.discards if o.action in ("QH", "QD")} == {0}
