"""Why one side suit, or one card of it, is the better lead. The most telling cause comes first."""

from collections.abc import Iterator

from tutor.ai.sim.club_play import SIDE_ACES
from tutor.coach.cards.contest import CardCause, CardContest, lane_of, number
from tutor.core.cards import count, highest

CLEAR = 0.12  # A difference between two chances that is worth telling.


def lead_for_partner(c: CardContest) -> Iterator[CardCause]:
    if c.is_alone or c.is_winner(c.good):
        return
    chance = c.evidence.can_trump([c.partner], c.good >> 3)
    other = c.evidence.can_trump([c.partner], c.bad >> 3) if c.bad >= 8 else 0.0
    if c.lacks(c.partner, c.good) and chance > max(other + CLEAR, 0.3):
        yield CardCause("read-voids", f"partner has no {c.suit(c.good)} left, and may trump")
    elif c.bad >= 8 and chance > other + CLEAR and c.left(c.good) < c.left(c.bad):
        yield CardCause(
            "lead-to-loner" if c.by_rule("lead-to-loner") else "read-voids",
            f"{c.still_out(c.good)}, against {number(c.left(c.bad))} {c.suit(c.bad)}, "
            "so partner is likelier to be able to trump",
        )


def which_side_card(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    idea = c.rule if c.medium_agrees else None
    if c.good >> 3 == c.bad >> 3:
        if c.good > c.bad:
            beaten = c.cards(c.above(c.bad) & ~c.above(c.good), "or")
            idea = idea or ("best-chance" if c.is_winner(c.good) else "force-out")
            yield CardCause(idea, f"{c.standing(c.good)}, while {bad} can lose to {beaten}")
        elif c.evidence.wins(1 << c.bad, c.good) > c.evidence.wins(1 << c.bad, c.bad):
            yield CardCause(idea or "force-out", f"{bad} wins more often if {good} goes first")
        return
    lone_ace = c.hand & SIDE_ACES == 1 << c.bad
    if c.rule == "lead-to-loner" and lone_ace and not c.medium_errs and not c.play.gone:
        yield CardCause(
            c.rule,
            f"{bad} is your only side ace, so keep it to the end, "
            f"where it stops a loner whose last card is a {c.one(c.bad)}",
        )
    risk, safer = (c.evidence.can_trump(c.opponents, slot >> 3) for slot in (c.bad, c.good))
    void = [s for s in c.opponents if c.lacks(s, c.bad) and not c.lacks(s, 0)]
    if void and risk > safer + CLEAR:
        yield CardCause(
            "read-voids", f"{c.who(void[0])} has no {c.suit(c.bad)} left, and may trump"
        )
    holds_up = c.evidence.wins(1 << c.good, c.good)
    if c.is_winner(c.good) and not c.is_winner(c.bad) and holds_up > 0.3:
        key = idea or ("best-chance" if c.is_alone or c.faces_loner else "lead-winner")
        yield CardCause(
            key, f"{c.standing(c.good)}, while {c.standing(c.bad)}, so take your winner"
        )
    yield from lead_for_partner(c)
    at_risk = risk > safer + CLEAR / 2 and (
        c.is_winner(c.good) or (risk > 0.5 and c.left(c.bad) <= 2)
    )
    if c.is_winner(c.bad) and at_risk and c.left(c.bad) < c.left(c.good):
        fate = (
            f"against {number(c.left(c.good))} {c.suit(c.good)}, so {bad} is the likelier"
            if c.is_winner(c.good)
            else f"so {bad}, though the top card, is likely"
        )
        yield CardCause(idea or "read-voids", f"{c.still_out(c.bad)}, {fate} to be trumped")
    later, now = (c.evidence.wins(1 << c.bad, first) for first in (c.good, c.bad))
    if c.is_winner(c.bad) and later > now + 0.03 and c.contested:
        yield CardCause(
            "trumps-first", f"{bad} may be trumped now, and wins more often once trumps have fallen"
        )
    if c.is_alone and count(c.above(c.good)) < count(c.above(c.bad)):
        yield CardCause("from-the-top", f"{c.standing(c.good)}, while {c.standing(c.bad)}")
    empties = c.length(c.good) == 1 < c.length(c.bad) and c.left(c.good) > 1
    if empties and c.evidence.wins(c.trumps, c.good) > c.evidence.wins(c.trumps, c.bad) + 0.01:
        idea = "lead-short" if c.rule == "lead-short" and not c.medium_errs else "empty-suit"
        yield CardCause(idea, f"{good} is your only {c.one(c.good)}, so you can trump the next one")
    if (high := c.guarded_by(c.bad)) is not None and c.guarded_by(c.good) is None:
        yield CardCause(
            "keep-guard", f"{bad} guards {c.card(high)} against {c.cards(c.above(high))}"
        )
    yield from _from_a_sequence(c)
    forced = [s for s in c.opponents if c.lacks(s, c.good) and s == c.play.maker]
    if forced and c.evidence.can_trump(forced, c.good >> 3) > 0.6 and not c.lacks(forced[0], c.bad):
        yield CardCause(
            "force-out",
            f"{c.who(forced[0])} has no {c.suit(c.good)} left, so must spend a trump to win it",
        )
    if later > c.evidence.wins(1 << c.good, c.bad) + 0.04 and c.above(c.good):
        yield CardCause("lead-short" if c.by_rule("lead-short") else "live-card", _why_wait(c))
    if holds_up > now + CLEAR:
        if count(c.above(c.good)) < count(c.above(c.bad)):
            yield CardCause("best-chance", f"{c.standing(c.good)}, while {c.standing(c.bad)}")
        elif risk > safer + CLEAR:
            yield CardCause("read-voids", f"an opponent is likelier to trump a {c.one(c.bad)}")
    top = highest(c.hand & lane_of(c.bad))
    if c.is_winner(top) and not c.is_winner(c.bad) and c.contested:
        yield CardCause(
            "live-card",
            f"{bad} leads away from your {c.card(top).removeprefix('the ')}, "
            f"which is likelier to be trumped on a second round of {c.suit(top)}",
        )
    if not c.is_alone:
        held, other = (c.evidence.holds(c.partner, _top_out(c, slot)) for slot in (c.good, c.bad))
        if held > other + CLEAR:
            yield (
                CardCause(
                    "let-partner",
                    f"from the bids and cards so far, partner is likelier to hold "
                    f"the top {c.one(c.good)} than the top {c.one(c.bad)}",
                )
                if not c.is_winner(c.bad)
                else CardCause(
                    "let-partner",
                    f"partner may win a {c.one(c.good)} lead, and {bad} is kept for a later trick",
                )
            )


def _why_wait(c: CardContest) -> str:
    good, bad = c.card(c.good), c.card(c.bad)
    if c.is_winner(c.bad):
        usual = "a side winner is usually led at once, but"
        if count(c.trumps) > 1:
            held = f"{number(count(c.trumps))} trumps"
            return f"{usual} with {held} to win back the lead, you can let {good} go first"
        return f"{usual} here {bad} may still win if you keep it, and {good} is less likely to"
    if count(c.above(c.bad)) < count(c.above(c.good)):
        return (
            f"{c.standing(c.bad)}, so it is worth keeping for a later trick, "
            f"while {good} is a likely loser whenever you play it"
        )
    return f"kept in hand, {bad} is likelier than {good} to win a later trick"


def _from_a_sequence(c: CardContest) -> Iterator[CardCause]:
    second = c.backed_by(c.good)
    if second is None or c.gain(c.hand & lane_of(c.good)) < 0.03:
        return
    good, kept, above = c.card(c.good), c.card(second), c.above(c.good)
    if count(above) == 1:
        yield CardCause(
            "force-out", f"{good} may force out {c.cards(above)}, and so set up {kept} as a winner"
        )
    elif not above and c.is_winner(c.bad) and c.backed_by(c.bad) is None:
        yield CardCause(
            "live-card",
            f"if {good} is trumped you still hold {kept}, "
            f"while {c.card(c.bad)} is your one winner in {c.suit(c.bad)}",
        )


def _top_out(c: CardContest, slot: int) -> int:
    """Return the top card of a suit as a mask, if it is still out."""
    above = c.above(highest(c.hand & lane_of(slot)))
    return 1 << highest(above) if above else 0
