"""Medium's card play: club players' rules of thumb. Each choice comes with the rule's code."""

from tutor.core.auction import NOBODY
from tutor.core.cards import (
    ACE,
    LEFT_BOWER,
    RIGHT_BOWER,
    TRUMPS,
    count,
    highest,
    holding,
    lowest,
)
from tutor.core.sight import others
from tutor.core.tricks import Play, players, takes_lead

(
    DRAW_TRUMPS,
    TRUMP_TO_MAKER,
    CASH_WINNER,
    LEAD_LOW,
    ONLY_TRUMPS,
    PARTNER_HAS_IT,
    CANNOT_WIN,
    GUARD_LEFT,
    WIN_CHEAPLY,
    PLAY_HIGH,
) = range(10)

BOTH_OPPONENTS = 5  # As `others` reports them.


def is_boss(slot: int, out: int) -> bool:
    """Say whether no unseen card of its lane is higher."""
    return holding(out, slot >> 3) >> (slot & 7) == 0


def least_useful(choices: int, hand: int, out: int) -> int:
    """Return the card to part with: a side loser, and a lone one if trumps can use the void."""
    best = 1 << 20
    while choices:
        slot = lowest(choices)
        choices &= choices - 1
        use = slot & 7
        if slot < 8:
            use += 100
        elif is_boss(slot, out):
            use += 20
        elif hand & TRUMPS and count(holding(hand, slot >> 3)) == 1:
            use -= ACE
        best = min(best, use * 32 + slot)
    return best & 31


def club_lead(play: Play, hand: int, out: int) -> tuple[int, int]:
    trumps, side = hand & TRUMPS, hand & ~TRUMPS
    if not side:
        return highest(trumps), ONLY_TRUMPS
    opponents_may_trump = (
        out & TRUMPS != 0 and others(play.voids, play.turn, 0) & BOTH_OPPONENTS != BOTH_OPPONENTS
    )
    if trumps and opponents_may_trump:
        top = highest(trumps)
        undrawn = count(play.gone & TRUMPS) < 2
        if play.turn == play.maker ^ 2 and undrawn:
            return top, TRUMP_TO_MAKER
        if play.turn == play.maker:
            if is_boss(top, out) and (undrawn or count(trumps) > 1 or play.idle != NOBODY):
                return top, DRAW_TRUMPS
            if count(trumps) >= 3:
                return lowest(trumps), DRAW_TRUMPS
    winner, followers = -1, -1
    for lane in range(1, 4):
        if holding(side, lane):
            top = 8 * lane + highest(holding(side, lane))
            if is_boss(top, out) and count(holding(out, lane)) > followers:
                winner, followers = top, count(holding(out, lane))
    if winner >= 0:
        return winner, CASH_WINNER
    return least_useful(side, hand, out), LEAD_LOW


def club_card(play: Play, hand: int, out: int, choices: int) -> tuple[int, int]:
    """Return Medium's card among the legal choices, and the rule that chose it."""
    if play.played == 0:
        return club_lead(play, hand, out)
    last = play.played + 1 == players(play)
    if play.winner == play.turn ^ 2 and (
        last or is_boss(play.best, out) or (play.best < 8 and play.led != 0)
    ):
        return least_useful(choices, hand, out), PARTNER_HAS_IT
    winning = 0
    rest = choices
    while rest:
        if takes_lead(play, lowest(rest)):
            winning |= rest & -rest
        rest &= rest - 1
    if not winning:
        return least_useful(choices, hand, out), CANNOT_WIN
    trumping = play.led != 0 and winning & TRUMPS != 0
    guarded_left = count(hand & TRUMPS) == 2 and hand >> LEFT_BOWER & 1 and out >> RIGHT_BOWER & 1
    if trumping and guarded_left and play.played == 1 and choices & ~TRUMPS:
        return least_useful(choices, hand, out), GUARD_LEFT
    if last or trumping or not is_boss(highest(winning), out):
        return lowest(winning), WIN_CHEAPLY
    return highest(winning), PLAY_HIGH
