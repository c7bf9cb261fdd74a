"""Play a deal to its end. Each seat's choice is handed only that seat's cards."""

from tutor.ai.sim.bid_net import best_call, preference
from tutor.ai.sim.card_net import learned_card
from tutor.ai.sim.chance import Chance, below, draw, uniform
from tutor.ai.sim.club_count import club_call, club_discard
from tutor.ai.sim.club_play import club_card
from tutor.ai.sim.easy import careless_card, easy_call
from tutor.ai.sim.habits import habit_call
from tutor.ai.sim.lineup import EASY, MEDIUM, STRONG, Lineup, style_of
from tutor.core.auction import DEALER, PASS, POSITIONS, legal_calls, legal_discards, pack
from tutor.core.cards import JOKER, lowest, to_slots
from tutor.core.sight import unseen
from tutor.core.tricks import Play, after, is_finished, is_settled, legal_cards

Hands = tuple[int, int, int, int]

UNCHOSEN = -1
# How far, in points, a strong player's judgement of a call strays from the network's.
DOUBT = 0.05


def choose_call(lineup: Lineup, position: int, hand: int, upcard: int, chance: Chance) -> int:
    if upcard == JOKER:
        return 2 * below(chance, 4)
    style = style_of(lineup, position & 3)
    if style == EASY:
        return easy_call(position, hand, upcard, lineup.house)
    if style == MEDIUM:
        return club_call(position, hand, upcard, lineup.house, lineup.needs[position & 1])[0]
    if style != STRONG:
        return habit_call(lineup, position, hand, upcard, chance)
    legal = legal_calls(position, upcard, lineup.house)
    if not legal >> PASS & 1:
        return best_call(lineup, position, hand, upcard, legal)[0]
    passing, rival = preference(lineup, position, hand, upcard, PASS, DOUBT)
    return PASS if uniform(chance) < passing else rival


def bid_out(
    lineup: Lineup, start: int, dealt: Hands, upcard: int, chance: Chance
) -> tuple[int, int]:
    """Return the position and call that end the auction; the call is PASS for a throw-in."""
    for position in range(start, POSITIONS):
        call = choose_call(lineup, position, dealt[position & 3], upcard, chance)
        if call != PASS:
            return position, call
    return POSITIONS, PASS


def deal_to(lineup: Lineup, position: int, free: int, chance: Chance) -> tuple[Hands, int]:
    """Return a random deal in which all pass up to a position, but for the seat that is `free`.

    The upcard comes back as UNCHOSEN if this try failed.
    """
    pile = pack(lineup.house)
    upcard = lowest(draw(chance, pile, 1))
    pile ^= 1 << upcard
    hands = (0, 0, 0, 0)
    for seat in range(4):
        hand = draw(chance, pile, 5)
        pile ^= hand
        hands = (hands[1], hands[2], hands[3], hand)
        for earlier in range(seat, 0 if seat == free else position, 4):
            if choose_call(lineup, earlier, hand, upcard, chance) != PASS:
                return hands, UNCHOSEN
    return hands, upcard


def in_play(play: Play, dealt: Hands, trump: int) -> Hands:
    """Return the hands as slots. The dealer's has the upcard, if taken, and still the discard."""
    return (
        to_slots(dealt[0], trump),
        to_slots(dealt[1], trump),
        to_slots(dealt[2], trump),
        to_slots(dealt[DEALER], trump) | play.taken << play.upcard,
    )


def lay_away(lineup: Lineup, play: Play, six: int, chosen: int) -> int:
    """Return the dealer's discard as a mask: the slot already chosen, or else the dealer's own."""
    if not play.taken:
        return 0
    if chosen != UNCHOSEN:
        return 1 << chosen
    if style_of(lineup, DEALER) != STRONG:
        return 1 << club_discard(six, play.upcard, lineup.house)
    return 1 << learned_card(lineup, play, six, 0, legal_discards(six, play.upcard, lineup.house))


def play_out(lineup: Lineup, play: Play, hands: Hands, discard: int, to_the_end: bool) -> Play:
    """Return the table once the points are settled, or after all five tricks."""
    while not (is_finished(play) if to_the_end else is_settled(play)):
        own = hands[play.turn]
        hand = own & ~(play.gone | discard)
        choices = legal_cards(play, hand)
        if not choices & (choices - 1):
            slot = lowest(choices)
        elif style_of(lineup, play.turn) != STRONG:
            slot = club_card(play, hand, unseen(play, own, lineup.house), choices)[0]
            if style_of(lineup, play.turn) == EASY:
                slot = careless_card(own, play.gone, choices, slot)
        else:
            slot = learned_card(lineup, play, hand, own & discard, choices)
        play = after(play, slot)
    return play
