"""Seeded games across every house rule, audited by a scorekeeper that shares no code with them."""

import itertools
import random
from collections import Counter

from tutor.game import Call, Deal, Game, Place, Rules
from tutor.game.rules import TARGETS

HOUSES = list(itertools.product([False, True], ["maker_left", "dealer_left"], *[[False, True]] * 3))
SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


def rules_for(number: int) -> Rules:
    """Every combination of house rule and game length comes up once in 352 games."""
    return Rules(*HOUSES[number % len(HOUSES)], target=TARGETS[number % len(TARGETS)])


def random_move(deal: Deal, chance: random.Random) -> str:
    """Any legal move, but with enough passes to reach round 2 and throw deals in."""
    legal = deal.legal_actions()
    return Call.PASS if Call.PASS in legal and chance.random() < 0.75 else chance.choice(legal)


def random_game(seed: int | str, rules: Rules) -> Game:
    game, chance = Game.start(seed, rules), random.Random(seed)
    while not game.is_over:
        deal = game.deal
        game = game.next_deal() if deal.is_over else game.apply(random_move(deal, chance))
    return game


def suit_and_strength(card: str, trump: str) -> tuple[str, int]:
    top = {"JK": 9, f"J{trump}": 8, f"J{SAME_COLOUR[trump]}": 7}
    return (trump, top[card]) if card in top else (card[1], "9TJQKA".index(card[0]))


def audited_points(deal: Deal) -> dict[int, int]:
    """Play a deal again from its cards and moves alone; return the points of seats 1 to 4."""
    rules, (maker, call) = deal.rules, deal.bids[-1]
    hands = {seat: set(hand) for seat, hand in enumerate(deal.dealt, 1)}
    assert len(set().union(*hands.values(), [deal.upcard])) == 21
    first = 3 if deal.upcard == "JK" else 0
    assert [seat for seat, _ in deal.bids] == [(first + n) % 4 + 1 for n in range(len(deal.bids))]
    if call == "pass":
        assert len(deal.bids) == 8 and not rules.stick_the_dealer and not deal.plays
        return dict.fromkeys(hands, 0)
    alone, in_round_1 = call.endswith("alone"), len(deal.bids) <= 4
    trump = deal.upcard[1] if call.startswith("order") else call[5]
    assert in_round_1 or trump != deal.upcard[1]
    assert alone or not (rules.partner_orders_alone and maker == 2 and in_round_1)
    if alone:
        del hands[(maker + 1) % 4 + 1]
    assert (deal.discard is not None) == (in_round_1 and 4 in hands)
    if deal.discard:
        assert rules.discard_upcard or deal.discard != deal.upcard
        hands[4].add(deal.upcard)
        hands[4].remove(deal.discard)
    leader = maker % 4 + 1 if alone and rules.loner_lead == "maker_left" else min(hands)
    plays, made = list(deal.plays), 0
    for _ in range(5):
        trick, plays = plays[: len(hands)], plays[len(hands) :]
        assert [seat for seat, _ in trick] == sorted(hands, key=lambda seat: (seat - leader) % 4)
        led, ranked = suit_and_strength(trick[0][1], trump)[0], []
        for seat, card in trick:
            suit, strength = suit_and_strength(card, trump)
            assert suit == led or all(suit_and_strength(c, trump)[0] != led for c in hands[seat])
            hands[seat].remove(card)
            ranked.append((suit == trump, suit == led, strength, seat))
        leader = max(ranked)[-1]
        made += leader % 2 == maker % 2
    assert not plays and not any(hands.values())
    makers = 0 if made < 3 else 1 if made < 5 else 4 if alone else 2
    return {seat: makers if seat % 2 == maker % 2 else 2 * (made < 3) for seat in range(1, 5)}


def audit(game: Game) -> Counter[str]:
    """Raise AssertionError at any illegal state or wrong score; count what the game held."""
    us = them = 0
    seen = Counter(games=1)
    for number, deal in enumerate(game.deals):
        assert max(us, them) < game.rules.target
        south = (Place.SOUTH - game.first_dealer - number - 1) % 4 + 1
        assert deal.view(south).score == (us, them)
        points = audited_points(deal)
        us, them = us + points[south], them + points[south % 4 + 1]
        seen["deals"] += 1
        seen["thrown in"] += deal.is_thrown_in
        seen["loners"] += deal.sitting_out is not None
        seen["Jokers turned up"] += deal.upcard.is_joker
    assert game.score == (us, them) and min(us, them) < game.rules.target <= max(us, them)
    return seen
