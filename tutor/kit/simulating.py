"""`tutor.simulate`: the deals behind a verdict, a row for each."""

from functools import cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tutor.ai import checked_table
from tutor.ai.imagination import Imagination, imaginations
from tutor.ai.seats import move_of
from tutor.ai.sim.trials import CALL, POINTS, POSITION, WINNERS, Integers, Move
from tutor.ai.tables import tables_in
from tutor.coach.weighing import weigh_bid
from tutor.core.auction import PASS
from tutor.game import DEALER, SEATS, Call, Card, Hand, Situation, Suit, View, partner, team
from tutor.game.rules import whole_number
from tutor.kit.hands import as_situation
from tutor.web.bid import Bid

MAX_DEALS = 1_000_000


def simulate(
    situation: Situation | str,
    call: str,
    deals: int = 1000,
    seed: int = 0,
    table: str = "any",
    discard: str | None = None,
) -> pd.DataFrame:
    """Deal the unseen cards in ways that fit the passes, make a call, and play each deal out.

    One seed gives the same deals for every call, so two frames can be compared row by row.
    A dealer who picks up and names no discard makes Hard's.
    """
    s, company = as_situation(situation), checked_table(table)
    count = whole_number(deals, range(1, MAX_DEALS + 1), "deals")
    bid = Bid(s)
    bid.answer(Call(call), discard)
    assert bid.call
    if bid.must_discard or discard:
        weighing = weigh_bid(s, 0, company)
        weighing.grade(bid.call, discard)  # It refuses a discard that does not go with the call.
        bid.discard = bid.discard or weighing.option(bid.call).discard
    view = s.view()
    move = move_of(view, bid.call, bid.discard)
    tables = imaginations(view, seed, company, to_the_end=True)
    each = -(-count // len(tables))
    parts = [_columns(imagined, move, each) for imagined in tables]
    # The tables take turns, so that any run of rows is a fair sample.
    columns = {name: np.stack([p[name] for p in parts], 1).ravel()[:count] for name in parts[0]}
    names = np.resize(np.array(tables_in(company), object), count)
    return pd.DataFrame(columns | {"table": names}, pd.RangeIndex(1, count + 1, name="deal"))


def _columns(imagined: Imagination, move: Move, count: int) -> dict[str, NDArray[np.generic]]:
    view, results = imagined.view, imagined.results(move, count)
    hands, calls = imagined.deals(count), results[:, CALL]
    is_made = calls != PASS
    words = np.array([str(Call.from_code(code, view.upcard)) for code in range(PASS + 1)], object)
    return {
        "points": results[:, POINTS],
        "tricks": _tricks(view, hands, results) * is_made,
        "maker": (results[:, POSITION] % 4 + 1) * is_made,
        "call": words[calls],
        **{f"seat{seat}": _written(hands[:, seat - 1]) for seat in SEATS},
    }


def _tricks(view: View, hands: Integers, results: Integers) -> Integers:
    """Count the winning cards that the view's side held."""
    ours = hands[:, view.seat - 1] | hands[:, partner(view.seat) - 1]
    if team(view.seat) == team(DEALER):
        ours = ours | 1 << view.upcard.code
    trump, won = results[:, CALL] >> 1 & 3, np.zeros(len(hands), np.int64)
    for card in view.rules.pack:
        slots = np.array([card.slot(suit) for suit in Suit])[trump]
        won += (ours >> card.code) & (results[:, WINNERS] >> slots) & 1
    return won


def _written(masks: Integers) -> NDArray[np.object_]:
    """Write hands as `str(Hand)` does, a suit at a time."""
    text = np.full(len(masks), "", object)
    for suit in reversed(Suit):
        text += _suit_texts(suit)[masks >> 8 * suit & 0xFF]
    return np.array([hand[:-1] for hand in text], object)


@cache
def _suit_texts(suit: int) -> NDArray[np.object_]:
    hands: list[tuple[Card, ...]] = [Hand.from_mask(mask << 8 * suit) for mask in range(256)]
    return np.array(["".join(f"{card} " for card in hand) for hand in hands], object)
