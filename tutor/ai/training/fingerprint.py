"""A digest of what the networks are shown and what the rules pay, to catch a stale model."""

import hashlib
import random

import numpy as np
from numpy.typing import NDArray

from tutor.ai.model import Model
from tutor.ai.sim.bid_net import bid_features, bid_head
from tutor.ai.sim.card_net import card_features
from tutor.game import Call, Card, Rules, shuffled_deal


def fingerprint(model: Model) -> NDArray[np.uint8]:
    """Digest the features of every legal action, and the points, over fixed random deals."""
    digest = hashlib.sha256()
    chance = random.Random(0)
    for number in range(200):
        stick, lead, discard, alone, joker = (bool(number >> bit & 1) for bit in range(5))
        rules = Rules(stick, "dealer_left" if lead else "maker_left", discard, alone, joker)
        lineup = model.lineup(rules.house, (1 + number % 7, 1 + number % 6))
        deal = shuffled_deal(number, rules)
        while not deal.is_over:
            view = deal.view(deal.to_act)
            legal = view.legal_actions()
            for action in legal:
                if isinstance(action, Card):
                    assert view.play is not None and view.trump is not None
                    hand, slot = view.hand.slots(view.trump), action.slot(view.trump)
                    rows = card_features(view.play, hand, 0, rules.house, slot)
                else:
                    call = action.code(view.upcard)
                    rows = bid_features(
                        lineup, view.position, view.hand.mask, view.upcard.code, call
                    )
                    rows += (bid_head(view.position, call),)
                digest.update(repr(rows).encode())
            shy = Call.PASS in legal and chance.random() < 0.7
            deal = deal.apply(Call.PASS if shy else legal[int(chance.random() * len(legal))])
        digest.update(repr(deal.points).encode())
    return np.frombuffer(digest.digest(), np.uint8)
