"""Why to lead a trump, and which. Each function yields causes, the most telling first."""

from collections.abc import Iterator

import numpy as np

from tutor.coach.cards.causes import CardCause
from tutor.coach.cards.contest import CardContest, number
from tutor.coach.cards.kept_trumps import not_a_trump
from tutor.coach.cards.side_leads import which_side_card
from tutor.core.auction import DEALER
from tutor.core.cards import TRUMPS, count, highest


def lead_causes(c: CardContest) -> Iterator[CardCause]:
    if c.good >= 8:
        return not_a_trump(c) if c.bad < 8 else which_side_card(c)
    if c.bad < 8:
        return _higher_trump(c) if c.good > c.bad else _lower_trump(c)
    if not c.contested:
        return _free_round(c)
    return _as_defender(c) if c.defends else _as_makers(c)


def _free_round(c: CardContest) -> Iterator[CardCause]:
    yield CardCause(
        c.case("count-trumps", "cash-first", "from-the-top"),
        f"{c.no_trumps_against}, so {c.card(c.good)} is a sure trick, and leading it first "
        f"may make an opponent throw the card that would beat {c.card(c.bad)}",
        c.more(c.hand & ~TRUMPS),
    )


def _protects(c: CardContest) -> int:
    """Return the side winner that a round of trumps helps most."""
    winners = (slot for slot in range(32) if c.side_winners >> slot & 1)
    return max(winners, key=lambda slot: (c.more(1 << slot).sum(), slot))


def _sets_up(c: CardContest) -> Iterator[CardCause]:
    """Only a card that one or two can beat is set up by a single round."""
    top = c.backed_by(c.good) if c.good == highest(c.trumps) else highest(c.trumps)
    if top is not None and c.threats(top) and count(c.above(top)) <= min(count(c.trumps) - 1, 2):
        yield CardCause(
            "force-out",
            f"{c.card(c.good)} may force out {c.any_of(c.threats(top))}, "
            f"and so {'help to ' * (count(c.above(top)) > 1)}set up {c.card(top)}",
            c.more(1 << top) * c.evidence.holds(c.opponents, c.above(top)),
        )


def _sure_first(c: CardContest) -> Iterator[CardCause]:
    if not c.is_winner(c.good):
        return
    sure, bad = f"{c.standing(c.good)}, so cash it first", c.card(c.bad)
    if c.side_winners and c.by_rule("cash-first"):
        yield CardCause(
            c.rule,
            f"{sure}: it may draw a trump that could take {c.card(_protects(c))}",
            c.more(c.side_winners),
        )
    if c.by_rule("cash-first") and not c.is_winner(c.bad):
        yield CardCause(
            c.rule,
            f"{sure}: the opponents must part with a card, "
            f"and it may be the one that would beat {bad}",
            c.more(~TRUMPS, c.side),
        )


def _for_the_march(c: CardContest) -> Iterator[CardCause]:
    if c.is_alone or c.medium_agrees or np.mean(c.evidence.points(c.good) < 0) > 0.1:
        return
    bad, above = c.card(c.bad), c.above(highest(c.trumps))
    hope = "no trick is lost yet"
    if above and c.threats(highest(c.trumps)) >> highest(above):
        hope = f"a march needs {c.card(highest(above))} to be buried or with partner"
    first = f"the point looks safe, and {hope}, so lead trumps first"
    yield CardCause(
        "for-the-march",
        f"{first}, to draw any that an opponent could use on a side suit",
        -c.more(TRUMPS, c.opponents) * c.marches,
    )
    yield CardCause(
        "for-the-march",
        f"{first}, and an opponent may throw the card that would beat {bad}",
        c.more(1 << c.bad) * c.marches * c.may_beat(c.above(c.bad)),
    )


def _right_to_draw(c: CardContest) -> tuple[str, str]:
    """Return the case, and the cue, for a trump lead by the makers."""
    case = c.case("count-trumps", "draw-trumps", "trump-to-maker", "from-the-top")
    top, held = highest(c.trumps), f"{number(count(c.trumps))} trumps"
    if c.is_alone:
        return case, f"you are alone and {c.still_out(0)}"
    if not c.is_maker:
        return case, f"partner made trumps and {c.still_out(0)}"
    if c.is_winner(top):
        held = f"{held} headed by {c.card(top)}" if count(c.trumps) > 1 else "the top trump"
    elif c.partner == DEALER and c.shown & c.above(top) and not c.medium_agrees:
        return "towards-partner", f"partner picked up {c.cards(c.shown)}, which may win this round"
    elif count(c.trumps) + bool(c.side_winners) < 3:
        none = ", and partner has none to lose" * c.lacks(c.partner, 0)
        return case, f"your side made trumps and {c.still_out(0)}{none}"
    held += " and a side winner" * bool(c.side_winners)
    return case, f"you are the maker, with {held}, and {c.still_out(0)}"


def _as_makers(c: CardContest) -> Iterator[CardCause]:
    yield from _sure_first(c)
    yield from _for_the_march(c)
    case, why = _right_to_draw(c)
    if c.side_winners:
        yield CardCause(
            "trumps-first" if case == "count-trumps" else case,
            f"{why}, so draw the opponents’ trumps before one can take {c.card(_protects(c))}",
            c.more(c.side_winners),
        )
    if not c.medium_agrees:
        yield from _sets_up(c)
    yield CardCause(
        case,
        f"{why}, so draw the opponents’ trumps before they can use them on side suits",
        -c.more(TRUMPS, c.opponents),
    )
    yield from _sets_up(c)
    yield from _late_in_the_deal(c)


def _as_defender(c: CardContest) -> Iterator[CardCause]:
    yield from _sure_first(c)
    seldom, helper = "a defender seldom leads trumps, but", c.play.maker ^ 2
    if c.side_winners and (c.is_winner(c.good) or count(c.trumps) > 2):
        held = "the top trump" if c.is_winner(c.good) else f"{number(count(c.trumps))} of them"
        yield CardCause(
            "strong-defence",
            f"{seldom} with {held} you can afford a round, "
            f"and it may draw the one that would trump {c.card(_protects(c))}",
            c.more(c.side_winners),
        )
    if not c.faces_loner:
        theirs = -c.more(TRUMPS, c.opponents)
        both = c.evidence.holds([helper], TRUMPS) & c.evidence.holds([c.play.maker], TRUMPS)
        if helper == DEALER and c.shown & TRUMPS:
            yield CardCause(
                "two-for-one",
                f"{seldom} the maker’s partner picked up {c.cards(c.shown)}, so both makers "
                "probably hold one, and a trump lead pulls two at once that could win separately",
                theirs * both,
            )
        if all(c.lacks(seat, c.bad) for seat in c.opponents):
            yield CardCause(
                "two-for-one",
                f"{seldom} both makers are out of {c.suit(c.bad)} and could use their trumps "
                "separately, and a trump lead may make two fall together",
                theirs * both,
            )
        if c.lacks(c.partner, 0):
            yield CardCause(
                "two-for-one",
                f"{seldom} partner has none left, so yours may draw two of the makers’",
                theirs * both,
            )
    if c.is_winner(c.good) and count(c.trumps) > 1:
        yield CardCause(
            "count-trumps",
            f"{seldom} {c.standing(c.good)} and you have another behind it, "
            "so you can draw the makers’ before they trump with them",
            -c.more(TRUMPS, c.opponents),
        )
    if count(c.trumps) > 2 or c.backed_by(c.good) is not None:
        yield from _sets_up(c)
    yield from _late_in_the_deal(c)


def _late_in_the_deal(c: CardContest) -> Iterator[CardCause]:
    ours = c.more(~TRUMPS, c.side) * c.evidence.holds(c.opponents, TRUMPS)
    drawn = "could otherwise take one of your side’s high cards"
    if c.left(0) <= 2 or c.is_winner(c.good):
        cue = c.standing(c.good) if c.is_winner(c.good) else c.still_out(0)
        yield CardCause("count-trumps", f"{cue}, so a trump lead may draw one that {drawn}", ours)
    if c.takes(c.good, c.bad).mean() < 0.35 and count(c.hand) < 4:
        yield CardCause(
            "idle-trump",
            f"{c.card(c.good)} would seldom win if you kept it, "
            f"so use it to draw a trump that {drawn}",
            ours,
        )


def _higher_trump(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    if cheap := c.threats(c.bad) & ~c.above(c.good):
        fact = f"{c.standing(c.good)}, while {bad} can lose to {c.cards(cheap, 'or')} as well"
        if c.is_winner(c.good):
            fact = (
                f"{good} wins, keeps the lead and may draw a trump that beats {bad}, "
                f"which if led now may lose to {c.any_of(cheap)}"
            )
        case = c.case("best-chance", "draw-trumps", "trump-to-maker", "from-the-top", "cash-first")
        yield CardCause(case, fact, c.may_beat(cheap))
    if not c.is_alone and (between := c.may_hold(c.partner) & c.above(c.bad) & ~c.above(c.good)):
        yield CardCause(
            c.case("best-chance", "draw-trumps", "trump-to-maker", "cash-first"),
            f"{good} can win the trick by itself, while after {bad} "
            f"partner may have to spend {c.any_of(between)}",
            c.more(between, [c.partner]),
        )


def _lower_trump(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    case, kept = c.case("high-enough", "draw-trumps"), c.more(1 << c.bad)
    if c.threats(c.bad) and count(c.above(c.bad)) <= 2:
        then = "is then the top trump" if count(c.above(c.bad)) == 1 else "may win a later round"
        yield CardCause(
            c.case("force-out", "draw-trumps"),
            f"{bad} may fall to {c.any_of(c.threats(c.bad))} if you lead it; "
            f"let {good} draw that out, and {bad} {then}",
            kept * c.may_beat(c.above(c.bad)),
        )
    if not c.is_alone and (over := c.may_hold(c.partner) & c.above(c.good)):
        yield CardCause(
            case,
            f"partner may win this round with {c.any_of(over)}, "
            f"and {bad} is then still there to win another",
            c.more(TRUMPS, c.side) * c.evidence.holds([c.partner], over),
        )
    yield CardCause(
        case,
        f"{good} draws a round of trumps too, and {bad} is still there to win a later one",
        c.more(c.trumps),
    )
