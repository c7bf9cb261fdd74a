"""Medium's card play: the rules of play, and nothing else. Each choice comes with its rule.

A *winner* is a card that no unseen card of its suit can beat.
"""

from tutor.ai.sim.ties import PLACED, placed, suit_order
from tutor.core.auction import NOBODY
from tutor.core.cards import ACE, LEFT_BOWER, TRUMPS, count, highest, holding, lowest
from tutor.core.sight import others
from tutor.core.tricks import Play, next_seat, players

# Each rule's key, name and wording, in the order of the codes below. Keys are stored by users.
RULES = (
    (
        "draw-trumps",
        "Draw trumps, then stop",
        "As maker, count your trumps, plus one for the top trump and one for a side winner: "
        "on a total of three, lead trumps, and stop when it is less or the opponents have none.",
    ),
    (
        "trump-to-maker",
        "Lead a trump to the maker",
        "When partner made trumps, lead your best trump, unless trumps have had a round.",
    ),
    (
        "cash-first",
        "Winners before the last loser",
        "With a sure trump and one loser at most, lead the trump first and the loser last.",
    ),
    (
        "lead-winner",
        "Lead a side winner",
        "Unless you are drawing trumps, lead an ace or other side winner, "
        "from the suit with most cards unseen.",
    ),
    (
        "lead-short",
        "Lead short or low",
        "With no winner to lead, keep your trumps: "
        "lead a lone side card if you could then trump its suit, and otherwise your lowest.",
    ),
    (
        "second-low",
        "Second hand low",
        "Second to play, follow low unless you hold the suit’s winner, "
        "and do not spend a sure trump on a card that may yet be beaten.",
    ),
    (
        "guard-left",
        "Guard the left bower",
        "Defending with the left bower and one other trump, "
        "second to play, trump only a suit’s winner.",
    ),
    (
        "third-high",
        "Play high to win",
        "With an opponent still to come, follow high if you hold the suit’s winner, "
        "or if you are third: third hand high.",
    ),
    (
        "win-cheaply",
        "Take the trick, cheaply",
        "Unless it is partner’s trick, trump when you cannot follow and win when you are last, "
        "with the lowest card that does.",
    ),
    (
        "partners-trick",
        "Leave partner’s trick alone",
        "Do not trump or overtake partner’s winner, or a card that you cannot improve on.",
    ),
    (
        "throw-loser",
        "Throw a loser",
        "When you cannot win or need not, keep trumps and winners, "
        "and throw a lone side card if you hold a trump, or else your lowest.",
    ),
    (
        "from-the-top",
        "Alone, play from the top",
        "Alone, lead trumps from the top and then your best side cards, saving a last small trump "
        "until you have three tricks; with most of the trumps, trump high.",
    ),
    (
        "lead-to-loner",
        "Save one ace against a loner",
        "Against a loner, lead an ace only if you hold two; "
        "otherwise lead high in the aceless side suit with fewest cards unseen.",
    ),
    (
        "keep-stopper",
        "Keep what can stop the loner",
        "Against a loner, throw suits that the loner cannot hold, and keep your highest cards.",
    ),
)
(
    DRAW_TRUMPS,
    TRUMP_TO_MAKER,
    CASH_FIRST,
    LEAD_WINNER,
    LEAD_SHORT,
    SECOND_LOW,
    GUARD_LEFT,
    THIRD_HIGH,
    WIN_CHEAPLY,
    PARTNERS_TRICK,
    THROW_LOSER,
    FROM_THE_TOP,
    LEAD_TO_LONER,
    KEEP_STOPPER,
) = range(len(RULES))

BOTH_OPPONENTS = 5  # As `others` reports them.
SIDE_ACES = 1 << (8 + ACE) | 1 << (16 + ACE) | 1 << (24 + ACE)


def beaten_by(slot: int, out: int) -> int:
    """Return how many unseen cards of its lane are higher."""
    return count(holding(out, slot >> 3) >> (slot & 7))


def is_winner(slot: int, out: int) -> bool:
    return holding(out, slot >> 3) >> (slot & 7) == 0


def winners(hand: int, out: int) -> int:
    """Return the winners in a hand."""
    under = out | out >> 1 & 0x7F7F7F7F
    under |= under >> 2 & 0x3F3F3F3F
    return hand & ~(under | under >> 4 & 0x0F0F0F0F)


def opponents_may_trump(play: Play, out: int) -> bool:
    return out & TRUMPS != 0 and others(play.voids, play.turn, 0) & BOTH_OPPONENTS != BOTH_OPPONENTS


def is_alone(play: Play) -> bool:
    """Say whether the seat to play is playing alone."""
    return play.idle == play.turn ^ 2


def faces_loner(play: Play) -> bool:
    return play.idle != NOBODY and play.turn != play.maker


def is_last(play: Play) -> bool:
    """Say whether no opponent of the seat to play is still to play to this trick."""
    partner_next = next_seat(play.turn, play.idle) == play.turn ^ 2
    return play.played + 1 + partner_next >= players(play)


def least_useful(choices: int, hand: int, out: int) -> int:
    """Return the card to part with: a side loser, and a lone one if trumps can use the void."""
    best, order = 1 << 20, suit_order(hand, out)
    while choices:
        slot = lowest(choices)
        choices &= choices - 1
        use = slot & 7
        if slot < 8:
            use += 100
        elif is_winner(slot, out):
            use += 20
        elif hand & TRUMPS and count(holding(hand, slot >> 3)) == 1:
            use -= ACE
        best = min(best, use * PLACED + placed(slot, order))
    return best & 31


def least_stopping(play: Play, choices: int, out: int) -> int:
    """Return the card that is least likely to take a trick from a loner."""
    best, order = 1 << 20, suit_order(choices, out)
    while choices:
        slot = lowest(choices)
        choices &= choices - 1
        use = slot & 7
        if slot < 8:
            use += 100
        elif play.voids >> (4 * play.maker + (slot >> 3)) & 1 or not holding(out, slot >> 3):
            use -= 20
        elif is_winner(slot, out):
            use += 20
        best = min(best, use * PLACED + placed(slot, order))
    return best & 31


def top_card(side: int, out: int) -> int:
    """Return the side card that fewest can beat, from the suit with most cards unseen."""
    best, order = -1, suit_order(side, out)
    for lane in range(1, 4):
        if holding(side, lane):
            top = 8 * lane + highest(holding(side, lane))
            merit = (8 - beaten_by(top, out)) * 8 + count(holding(out, lane))
            best = max(best, merit * PLACED + placed(top, order))
    return best & 31


def top_of_scarcest(side: int, out: int) -> int:
    """Return the top card of the side suit with fewest cards unseen."""
    best, order = -1, suit_order(side, out)
    for lane in range(1, 4):
        if holding(side, lane):
            rank = highest(holding(side, lane))
            merit = (8 - count(holding(out, lane))) * 8 + rank
            best = max(best, merit * PLACED + placed(8 * lane + rank, order))
    return best & 31


def drawing_count(hand: int, out: int) -> int:
    """Return the trumps in a hand, plus one for the top trump and one for a side winner."""
    sure = winners(hand, out)
    return count(hand & TRUMPS) + (sure & TRUMPS != 0) + (sure & ~TRUMPS != 0)


def club_lead(play: Play, hand: int, out: int) -> tuple[int, int]:
    trumps, side, sure = hand & TRUMPS, hand & ~TRUMPS, winners(hand, out)
    contested = opponents_may_trump(play, out)
    if trumps:
        top = highest(trumps)
        if not contested:
            sure |= trumps
        is_top = sure & TRUMPS != 0
        if is_top and count(hand & ~sure) <= 1:
            return top, CASH_FIRST
        if is_alone(play):
            needed = is_top and (contested or play.made == 2)
            if count(trumps) > 1 or needed or play.made >= 3:
                return top, FROM_THE_TOP
        elif contested and play.turn == play.maker and drawing_count(hand, out) >= 3:
            # Of touching top trumps one can be spared to force out a higher one.
            touching = count(trumps) > 2 and beaten_by(highest(trumps ^ 1 << top), out) == (
                beaten_by(top, out)
            )
            return top if is_top or touching else lowest(trumps), DRAW_TRUMPS
        elif contested and play.turn == play.maker ^ 2 and count(play.gone & TRUMPS) < 2:
            return top, TRUMP_TO_MAKER
        if not side:
            return (top, LEAD_WINNER) if is_top else (lowest(trumps), LEAD_SHORT)
    if is_alone(play):
        return top_card(side, out), FROM_THE_TOP
    if faces_loner(play) and not play.lost:
        aces = side & SIDE_ACES
        if not play.gone and count(aces) == 1:
            other_suits = side & ~(0xFF << (lowest(aces) & 24))
            if other_suits:
                return top_of_scarcest(other_suits, out), LEAD_TO_LONER
        return top_card(side, out) if sure & side else top_of_scarcest(side, out), LEAD_TO_LONER
    if sure & side:
        return top_card(side, out), LEAD_WINNER
    return least_useful(side, hand, out), LEAD_SHORT


def club_trump(play: Play, hand: int, out: int, winning: int, spare: int) -> tuple[int, int]:
    """Return the card for a seat that could trump, with an opponent still to play."""
    if is_alone(play):
        if count(winning) > max(count(out & TRUMPS), 2):
            # The top trump is kept for drawing those still out, and the next too if it is a winner.
            winning ^= 1 << highest(winning)
            if is_winner(highest(winning), out):
                winning ^= 1 << highest(winning)
            return highest(winning), FROM_THE_TOP
    elif play.played == 1 and spare >= 8 and not winners(1 << play.best | 1 << spare, out):
        if is_winner(lowest(winning), out):
            return spare, SECOND_LOW
        guarded = count(winning) == 2 and highest(winning) == LEFT_BOWER
        if guarded and beaten_by(LEFT_BOWER, out) == 1 and (play.turn ^ play.maker) & 1:
            return spare, GUARD_LEFT
    return lowest(winning), WIN_CHEAPLY


def club_card(play: Play, hand: int, out: int, choices: int) -> tuple[int, int]:
    """Return Medium's card among the legal choices, and the rule that chose it."""
    if play.played == 0:
        return club_lead(play, hand, out)
    if faces_loner(play):
        spare, thrown = least_stopping(play, choices, out), KEEP_STOPPER
    else:
        spare, thrown = least_useful(choices, hand, out), THROW_LOSER
    above = -2 << play.best & 0xFF << (play.best & 24)
    winning = choices & (above if play.best < 8 else above | TRUMPS)
    if not winning:
        return spare, thrown
    last, top = is_last(play), highest(winning)
    trumping = play.led != 0 and top < 8
    if play.winner == play.turn ^ 2:
        no_better = not trumping and beaten_by(top, out) == beaten_by(play.best, out)
        if last or no_better or is_winner(play.best, out) or (play.best < 8 and play.led != 0):
            return spare, PARTNERS_TRICK
    if last:
        return lowest(winning), WIN_CHEAPLY
    if trumping:
        return club_trump(play, hand, out, winning, spare)
    if play.played == 1 and play.idle == NOBODY and not is_winner(top, out):
        return spare, SECOND_LOW
    return top, FROM_THE_TOP if is_alone(play) else THIRD_HIGH
