"""The deals that the networks learn from."""

import math

from tutor.ai.sim.bid_net import bid_features, bid_head
from tutor.ai.sim.card_net import card_features, liking
from tutor.ai.sim.chance import Chance, below, draw, uniform
from tutor.ai.sim.imagine import Floats
from tutor.ai.sim.lineup import OUTCOMES, Lineup
from tutor.ai.sim.network import ONE
from tutor.ai.sim.playout import UNCHOSEN, Hands, bid_out, deal_to, in_play, lay_away, play_out
from tutor.ai.sim.trials import Integers
from tutor.ai.training.gradients import Learner, activate, pass_back, predict, push
from tutor.core.auction import (
    DEALER,
    NOBODY,
    PASS,
    POSITIONS,
    first_position,
    legal_calls,
    legal_discards,
)
from tutor.core.cards import JOKER, count, lowest
from tutor.core.tricks import Play, after, begin, is_settled, legal_cards, net_points

# The share of deals played under a random call. Learners make those too, and need them valued.
WILD_CALLS = 0.12
# Late positions are slow to reach and rarely met, so they are studied less.
STUDIED = (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7)
SHARE, VALUE = range(2)


def result_of(
    lineup: Lineup, position: int, call: int, dealt: Hands, upcard: int, seat: int
) -> int:
    """Return a seat's net points once the auction has ended with a call."""
    if call == PASS:
        return 0
    play = begin(position, call, upcard, lineup.house)
    hands = in_play(play, dealt, call >> 1)
    discard = lay_away(lineup, play, hands[DEALER], UNCHOSEN)
    return net_points(play_out(lineup, play, hands, discard, False), seat)


def study_choice(
    lineup: Lineup,
    learner: Learner,
    play: Play,
    hands: Hands,
    discard: int,
    entropy: float,
    notes: Floats,
    chance: Chance,
) -> int:
    """Play every choice out on the true deal, climb the policy gradient, and return a choice."""
    discarding = play.taken == 1 and discard == 0
    seat = DEALER if discarding else play.turn
    hand, laid_away = hands[seat] & ~(play.gone | discard), hands[seat] & discard
    legal = (
        legal_discards(hand, play.upcard, lineup.house) if discarding else legal_cards(play, hand)
    )
    if count(legal) == 1:
        return lowest(legal)
    total = mean = 0.0
    for slot in range(32):
        if legal >> slot & 1:
            start, gone = (play, 1 << slot) if discarding else (after(play, slot), discard)
            points = net_points(play_out(lineup, start, hands, gone, False), seat)
            logit = liking(lineup, play, hand, laid_away, slot) / ONE
            notes[slot, SHARE], notes[slot, VALUE] = math.exp(logit), points - entropy * logit
            total += notes[slot, SHARE]
            mean += notes[slot, SHARE] * notes[slot, VALUE]
    chosen, left = UNCHOSEN, uniform(chance)
    for slot in range(32):
        if legal >> slot & 1:
            share = notes[slot, SHARE] / total
            slope = share * (notes[slot, VALUE] - mean / total)
            if abs(slope) > 1e-4:
                rows = card_features(play, hand, laid_away, lineup.house, slot)
                activate(learner, rows)
                push(learner, 0, slope)
                pass_back(learner, rows)
            if left >= 0:
                chosen = slot
            left -= share
    return chosen


def study_cards(
    lineup: Lineup, learner: Learner, deals: int, entropy: float, notes: Floats, chance: Chance
) -> None:
    """Add up the card network's gradient over some deals."""
    for _ in range(deals):
        dealt, upcard = deal_to(lineup, 0, NOBODY, chance)
        position, call = bid_out(lineup, first_position(upcard), dealt, upcard, chance)
        if call == PASS or (upcard != JOKER and uniform(chance) < WILD_CALLS):
            position = below(chance, POSITIONS)
            call = lowest(draw(chance, legal_calls(position, upcard, lineup.house) & 0xFF, 1))
        play = begin(position, call, upcard, lineup.house)
        hands = in_play(play, dealt, call >> 1)
        discard = 0
        while not is_settled(play):
            slot = study_choice(lineup, learner, play, hands, discard, entropy, notes, chance)
            if play.taken and not discard:
                discard = 1 << slot
            else:
                play = after(play, slot)


def study_bids(lineup: Lineup, learner: Learner, deals: int, chance: Chance) -> None:
    """Add up the bid network's gradient: the squared error of each outcome's chance."""
    for _ in range(deals):
        position = STUDIED[below(chance, len(STUDIED))]
        seat = position & 3
        dealt, upcard = deal_to(lineup, position, seat, chance)
        for _ in range(3000):
            if upcard != UNCHOSEN:
                break
            dealt, upcard = deal_to(lineup, position, seat, chance)
        if upcard in (UNCHOSEN, JOKER):
            continue
        for call in range(PASS + 1):
            if legal_calls(position, upcard, lineup.house) >> call & 1:
                last, made = position, call
                if call == PASS:
                    last, made = bid_out(lineup, position + 1, dealt, upcard, chance)
                points = result_of(lineup, last, made, dealt, upcard, seat)
                rows = bid_features(lineup, position, dealt[seat], upcard, call)
                activate(learner, rows)
                for n in range(len(OUTCOMES)):
                    head = bid_head(position, call) * len(OUTCOMES) + n
                    push(learner, head, (points == OUTCOMES[n]) - predict(learner, head))
                pass_back(learner, rows)


def count_outcomes(
    lineup: Lineup, deals: int, shuffle: Chance, chance: Chance, seen: Integers
) -> None:
    """Count how often the dealer's team nets each number of points, from -4 up."""
    for _ in range(deals):
        dealt, upcard = deal_to(lineup, 0, NOBODY, shuffle)
        position, call = bid_out(lineup, first_position(upcard), dealt, upcard, chance)
        seen[4 + result_of(lineup, position, call, dealt, upcard, DEALER)] += 1
