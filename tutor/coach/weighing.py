"""Hard's figures for every action open to a seat."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from tutor.ai import Company
from tutor.ai.imagination import Imagination, imaginations
from tutor.ai.players import PLAY_DOUBT
from tutor.ai.racing import (
    Effort,
    Mean,
    best_of,
    duel,
    mean_of,
    mean_points,
    mean_worth,
    measure,
    overall_gap,
    paired_gap,
    points,
    pooled,
)
from tutor.ai.seats import move_of
from tutor.ai.sim.lineup import OUTCOMES
from tutor.ai.sim.trials import Move
from tutor.ai.stakes import UNIT
from tutor.ai.tables import tables_in
from tutor.coach.equals import equal_cards
from tutor.coach.grades import INACCURACY, label_for
from tutor.coach.options import Option, Weighing
from tutor.core.auction import legal_discards
from tutor.core.cards import PACK, holding
from tutor.game import DEALER, SYMMETRIES, Action, Call, Card, Hand, Phase, Situation, Suit, View
from tutor.game.situations import renamed
from tutor.refusal import Refusal

# One imagination for each table. Every figure is the average of theirs.
Tables = Sequence[Imagination]

CARD_EFFORT = Effort(sureness=6, slack=0.07, first=300, playouts=12_000)
FACE_UP_DEALS = (16, 120)  # The second only if the first leaves a loss unproved.
DISCARD_EFFORT = Effort(sureness=4, slack=0.06, first=100, playouts=4500)


def _option(tables: Tables, action: Action, move: Move, gap: Mean) -> Option:
    outcomes, deals = dict.fromkeys(OUTCOMES, 0.0), 0
    for at in tables:
        deals += (tried := at.tried(move))
        for net, times in zip(OUTCOMES, at.tally(move, tried), strict=True):
            outcomes[net] += times / (tried * len(tables))
    stakes = tables[0].stakes
    win = math.fsum(outcomes[net] * win for net, win in zip(OUTCOMES, stakes.wins, strict=True))
    win_error = pooled(mean_worth(at, move) for at in tables).error * stakes.point
    mean, loss = pooled(mean_points(at, move) for at in tables), max(gap.value, 0.0)
    return Option(action, *mean, win, win_error, loss, gap.error, deals, outcomes)


def _paired(tables: Tables, best: Move, move: Move) -> Mean:
    return Mean(0.0, 0.0) if move == best else pooled(paired_gap(at, best, move) for at in tables)


def _beside(tables: Tables, moves: Mapping[Action, Move], best: Move) -> tuple[Option, ...]:
    """Return options whose figures are the best move's, less their gaps in the very same deals.

    A card that was dropped early saw few deals. Its own mean would mostly show their luck.
    """
    options, top = [], _option(tables, Call.PASS, best, Mean(0.0, 0.0))
    for action, move in moves.items():
        option = _option(tables, action, move, _paired(tables, best, move))
        level = pooled(mean_points(at, best, at.tried(move)) for at in tables).value
        behind = level - option.points
        win = min(max(top.win - option.loss * tables[0].stakes.point, 0.0), 1.0)
        error = pooled(Mean(0.0, _error_beside(at, best, move)) for at in tables).error
        options.append(replace(option, points=top.points - behind, error=error, win=win))
    return tuple(options)


def _error_beside(at: Imagination, best: Move, move: Move) -> float:
    """Return the error of the best move's points, less a move's gap in its own fewer deals."""
    deals = at.tried(move)
    own = mean_points(at, move).error
    if move == best or deals >= at.tried(best):
        return own
    gap = mean_of((points(at, best, deals) - points(at, move)) * UNIT).error
    shared = deals / at.tried(best)
    return math.sqrt(own * own * shared + gap * gap * (1 - shared))


def _best_overall(tables: Tables, leaders: Sequence[Move], moves: Sequence[Move]) -> Move:
    """Return the move that trails each table's leader least, tried as often as they were."""
    led = list(zip(tables, leaders, strict=True))
    if len(set(leaders)) == 1:
        return leaders[0]
    best = min(moves, key=lambda m: math.fsum(paired_gap(at, top, m).value for at, top in led))
    for at, leader in led:
        at.results(best, at.tried(leader))
    return best


def _discard_moves(view: View, call: Call) -> Mapping[Action, Move]:
    return _dealers_moves(view, call) if view.seat == DEALER and call.is_order else {}


@lru_cache(maxsize=64)
def _dealers_moves(view: View, call: Call) -> Mapping[Action, Move]:
    six, trump = view.hand.plus(view.upcard), view.upcard.suit
    assert trump is not None
    choices = Hand.from_mask(legal_discards(six.mask, view.upcard.code, view.rules.house))
    moves: dict[Action, Move] = {}
    # Touching cards are equals, and the lowest of them stands for all.
    for _, suit in groupby(view.rules.pack.arranged(trump)[::-1], lambda c: c.suit_under(trump)):
        lowest = None
        for card in suit:
            if card in choices:
                lowest = lowest or card
                moves[card] = move_of(view, call, lowest)
            else:
                lowest = None
    for card in choices:
        if (twin := _first_twin(view, card.suit)) is not None:
            moves[card] = moves[Card(f"{card.rank}{twin}")]
    return moves


def _first_twin(view: View, suit: Suit | None) -> Suit | None:
    """Return one suit for both of the other colour, if the hand is the same in each."""
    turned, cards = view.upcard.suit, view.hand.mask & PACK
    if suit is None or turned is None or suit.is_red == turned.is_red:
        return None
    return min(suit, suit.next) if holding(cards, suit) == holding(cards, suit.next) else None


def _call_moves(tables: Tables) -> dict[Call, Move]:
    """Return each legal call as a move, a dealer's order with its best discard over the tables."""
    view, moves = tables[0].view, {}
    for call in map(Call, view.legal_actions()):
        twin = _first_twin(view, call.suit)
        moves[call] = move_of(view, call if twin is None else Call.naming(twin, call.alone))
        if discards := list(dict.fromkeys(_discard_moves(view, call).values())):
            leaders = [duel(at, discards, DISCARD_EFFORT) for at in tables]
            moves[call] = _lowest_alike(tables, _best_overall(tables, leaders, discards), discards)
    return moves


def _lowest_alike(tables: Tables, best: Move, discards: Sequence[Move]) -> Move:
    """Return the lowest discard of the best one's suit, unless it is a miss beside it.

    Laying away the queen from king, queen and nine can lead by a hair, and is no habit to teach.
    """
    suit = (move for move in discards if move.discard >> 3 == best.discard >> 3)
    low = min(suit, key=lambda move: move.discard)
    for at in tables:
        at.results(low, at.tried(best))
    return low if _paired(tables, best, low).value < INACCURACY else best


def _call_options(tables: Tables, moves: Mapping[Call, Move], best: Move) -> Iterator[Option]:
    for call, move in moves.items():
        gap = Mean(0.0, 0.0)
        if move != best:
            gap = pooled(overall_gap(at, best, move) for at in tables)
        option = _option(tables, call, move, gap)
        if discards := _discard_moves(tables[0].view, call):
            laid = next(Card(card) for card in discards if discards[card] == move)
            option = replace(option, discard=laid, discards=_beside(tables, discards, move))
        yield option


def renamed_call(call: Call, suits: Sequence[Suit]) -> Call:
    return call if call.suit is None else Call.naming(suits[call.suit], call.alone)


def _renamed(option: Option, suits: Sequence[Suit]) -> Option:
    action = option.action
    return replace(
        option,
        action=renamed(action, suits) if isinstance(action, Card) else renamed_call(action, suits),
        discard=renamed(option.discard, suits) if option.discard else None,
        discards=tuple(_renamed(discard, suits) for discard in option.discards),
    )


def usual_suits(situation: Situation) -> tuple[Suit, ...]:
    """Return the renaming under which a problem is simulated, whatever its suits are called."""

    def codes(suits: Sequence[Suit]) -> tuple[int, int]:
        upcard, *hand = (renamed(card, suits).code for card in (situation.upcard, *situation.hand))
        return upcard, sum(1 << code for code in hand)

    return min(SYMMETRIES, key=codes)


def weigh_bid(situation: Situation, seed: int = 0, table: Company = "any") -> Weighing:
    """Weigh every call. Renaming a problem's suits leaves its figures exactly the same."""
    usual = situation.with_suits(usual_suits(situation))
    return weigh_calls(situation, imaginations(usual.view(), seed, table), table)


def weigh_calls(situation: Situation, tables: Tables, table: Company) -> Weighing:
    """Weigh every call, in deals that are imagined under `usual_suits`."""
    suits, view = usual_suits(situation), situation.view()
    back, legal = [Suit(suits.index(suit)) for suit in Suit], view.legal_actions()
    moves = _call_moves(tables)
    tried = list(moves.values())
    measure(tables, tried)

    def weighed(name: Company, tables: Tables) -> Weighing:
        best = best_of(tables, tried)
        options = [_renamed(option, back) for option in _call_options(tables, moves, best)]
        call = max(o.call for o, move in zip(options, tried, strict=True) if move == best)
        options.sort(key=lambda option: legal.index(option.action))
        return Weighing(view, call, tuple(options), max(option.deals for option in options), name)

    each = {name: weighed(name, [at]) for name, at in zip(tables_in(table), tables, strict=True)}
    return each.popitem()[1] if len(each) == 1 else replace(weighed("any", tables), tables=each)


def card_tables(view: View, seed: int, table: Company) -> Tables:
    names = tables_in(table)
    return [Imagination(view, seed, name, doubt=PLAY_DOUBT, patience=500) for name in names]


def card_moves(view: View) -> dict[Action, Move]:
    """Return each legal card as a move. Equals share one, and so share their figures."""
    moves = {card: move_of(view, group[0]) for group in equal_cards(view) for card in group}
    return {card: moves[Card(card)] for card in view.legal_actions()}


def _checked(tables: Tables, best: Move, move: Move, option: Option) -> Option:
    """Put a card's whole loss in doubt if it is the better card when all play on perfectly.

    Then the loss may come from a later slip that the imagined players make after this card.
    """
    if label_for(option.loss, option.loss_error) == "close":
        return option
    for deals in FACE_UP_DEALS:
        gaps = (at.face_up(best, deals) - at.face_up(move, deals) for at in tables)
        gap = pooled(mean_of(each * UNIT) for each in gaps)
        if gap.value > 2 * gap.error:
            return option
    return option if gap.value >= 0 else replace(option, loss_error=option.loss)


def weigh_cards(tables: Tables, table: Company) -> Weighing:
    """Weigh every card or discard, in the deals of `card_tables`."""
    view = tables[0].view
    moves, groups = card_moves(view), equal_cards(view)
    firsts = {moves[group[0]]: group[0] for group in groups}
    equals: dict[Action, tuple[Card, ...]] = {
        card: tuple(other for other in group if other != card) for group in groups for card in group
    }

    def weighed(name: Company, tables: Tables, best: Move) -> Weighing:
        deals = sum(len(at.results(best, max(at.tried(best), 1500))) for at in tables)
        options = [replace(o, equals=equals[o.action]) for o in _beside(tables, moves, best)]
        if view.tricks:  # At the first trick, solving is slow and the unseen cards decide too much.
            options = [_checked(tables, best, moves[o.action], o) for o in options]
        return Weighing(view, firsts[best], tuple(options), deals, name)

    tried = list(firsts)
    leaders = [duel(at, tried, CARD_EFFORT) for at in tables]
    each = {
        name: weighed(name, [at], leader)
        for name, at, leader in zip(tables_in(table), tables, leaders, strict=True)
    }
    if len(each) == 1:
        return each.popitem()[1]
    return replace(weighed("any", tables, _best_overall(tables, leaders, tried)), tables=each)


def weigh(view: View, seed: int = 0, table: Company = "any") -> Weighing:
    """Weigh any decision: a bid, a discard or a card."""
    if view.phase is Phase.BID:
        return weigh_bid(Situation.from_view(view), seed, table)
    if not view.legal_actions():
        raise Refusal(f"it is not seat {view.seat}'s turn")
    return weigh_cards(card_tables(view, seed, table), table)


def settling(
    situation: Situation, seed: int = 0, table: Company = "any"
) -> Iterator[tuple[Option, ...]]:
    """Yield every call's figures after 10, 20, 50, 100 and so on up to 20,000 imagined deals."""
    tables, scratch = (imaginations(situation.view(), seed, table) for _ in range(2))
    moves = _call_moves(scratch)
    for deals in (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000):
        totals = {
            move: pooled(mean_worth(at, move, deals // len(tables)) for at in tables).value
            for move in moves.values()
        }
        best = max(totals, key=totals.__getitem__)
        yield tuple(
            _option(tables, call, move, _paired(tables, best, move)) for call, move in moves.items()
        )
