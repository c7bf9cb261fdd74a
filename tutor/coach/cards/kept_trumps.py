"""Why a side card is a better lead than a trump. The most telling cause comes first."""

from collections.abc import Iterator

import numpy as np

from tutor.coach.cards.causes import CardCause
from tutor.coach.cards.contest import CardContest, lane_of
from tutor.coach.cards.side_leads import cash_it, from_a_sequence
from tutor.coach.cards.void_leads import lead_for_partner
from tutor.core.cards import TRUMPS, count, highest


def not_a_trump(c: CardContest) -> Iterator[CardCause]:
    if not c.contested and not c.is_alone and not c.lacks(c.partner, 0):
        yield CardCause(
            "stop-drawing",
            f"{c.no_trumps_against}, so a trump lead could draw only partner’s; "
            "kept apart, yours and partner’s may each win a trick",
            np.maximum(c.more(TRUMPS, [c.partner]), c.more(TRUMPS, c.side)),
        )
    yield from lead_for_partner(c)
    is_sure = c.is_winner(c.bad) or not c.contested
    if is_sure and c.defends:
        yield from cash_it(c)
    yield from _sure_trump(c) if is_sure else _doubtful_trump(c)
    yield from cash_it(c)
    yield from from_a_sequence(c)
    yield from _two_chances(c)


def _two_chances(c: CardContest) -> Iterator[CardCause]:
    if c.tricks_won == 2 and not c.is_alone and c.above(c.good) & c.may_hold(c.partner):
        yield CardCause(
            "loser-first",
            f"one more trick gives your side three, so take two chances: partner may win a "
            f"{c.one(c.good)} now, and if not, {c.card(c.bad)} may still win later",
            c.more(lane_of(c.good), [c.partner]),
        )


def _apart(c: CardContest) -> Iterator[CardCause]:
    if c.is_alone or c.lacks(c.partner, 0) or count(c.trumps) > 2:
        return
    held = "is your only trump" if count(c.trumps) == 1 else "is one of only two trumps"
    may = "would probably" if c.evidence.holds([c.partner], TRUMPS).mean() > 0.7 else "may"
    why = f"{c.card(c.bad)} {held}, and leading it"
    if c.defends:
        why = f"a trump lead helps {'the loner' if c.faces_loner else 'the makers'}, for it"
    yield CardCause(
        "no-trump-to-loner" if c.faces_loner else "trumps-apart",
        f"{why} {may} pull one of partner’s too; "
        "kept apart, yours and partner’s may each win a trick",
        c.more(TRUMPS, c.side) * c.evidence.holds([c.partner], TRUMPS),
    )


def _sure_trump(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    sure = f"{bad} will win whenever you play it"
    if not c.is_winner(c.bad):
        sure = f"no opponent can beat {bad} whenever you play it"
    elif c.contested and not c.defends and not c.side_winners:
        gains = "little" if count(c.trumps) < 3 else "less than usual"
        sure = f"with no side winner to protect, drawing trumps gains {gains} here; {sure}"
    small = [slot for slot in range(8) if c.trumps >> slot & 1 and c.threats(slot)]
    if small and count(c.trumps) == 2:
        yield CardCause(
            "keep-trump",
            f"{sure}, but leading it leaves {c.card(small[0])} alone and open to "
            f"{c.any_of(c.threats(small[0]))}; "
            f"with both kept, {c.card(small[0])} may trump a side suit",
            c.more(1 << small[0]),
        )
    if not c.is_alone and not c.is_winner(c.good):
        yield CardCause(
            "loser-first",
            f"{sure}, and partner may be able to win a {c.one(c.good)} now, "
            "with a card that might be thrown away if you led trumps first",
            c.more(lane_of(c.good), [c.partner]) * (not c.side_winners and len(small) == 0),
        )
    if not c.is_alone and not c.lacks(c.partner, 0):
        yield CardCause(
            "trumps-apart",
            f"{sure}, but leading it may pull a trump from partner, who could win a trick with it"
            + f", perhaps by trumping {good}" * (not c.is_winner(c.good) and count(c.hand) < 4),
            c.more(TRUMPS, [c.partner]),
        )
    side = [slot for slot in range(8, 32) if c.hand >> slot & 1 and slot != c.good]
    if side:
        later = max(side, key=lambda slot: (c.more(1 << slot).sum(), slot))
        yield CardCause(
            "way-back",
            f"{sure}, so play {good} first and keep the trump to win back the lead, "
            f"which gives {c.card(later)} its chance",
            c.more(1 << later) * ~c.marches,
        )
    if small:
        yield CardCause(
            "keep-trump",
            f"{sure}, and your smaller trumps do better if you wait to trump with them",
            c.more(c.trumps),
        )


def _doubtful_trump(c: CardContest) -> Iterator[CardCause]:
    bad, top = c.card(c.bad), highest(c.trumps)
    rules = ("lead-winner", "lead-short", "from-the-top", "lead-to-loner")
    case = c.case("keep-trump", *rules)
    if case == "lead-to-loner":
        case = "no-trump-to-loner"
    is_safe = c.is_winner(c.good) and c.known_void(c.opponents, c.good) is None
    if case == "lead-winner" and not is_safe:
        case = "keep-trump"
    first = f"{c.standing(c.good)}, so lead that; " * (is_safe and c.medium >= 8)
    small = c.trumps & ~(1 << c.bad)
    is_guarded = small and c.guarded_by(highest(small)) == c.bad
    if is_guarded and c.backed_by(c.bad) is None and c.threats(c.bad):
        yield CardCause(
            c.case("keep-guard", *rules),
            f"{first}with both trumps kept, {c.cards(small)} can go under "
            f"{c.cards(c.above(c.bad))}, and {bad} is then the top trump",
            c.more(1 << c.bad) * c.may_beat(c.above(c.bad)),
        )
    if count(c.hand) - count(c.trumps) == 1 and count(c.hand) < 4 and c.threats(c.bad):
        yield CardCause(
            c.case("side-card-first", *rules),
            "you need only one more trick; "
            * (c.play.made == 2 and not c.defends)
            + f"{bad} may lose to {c.any_of(c.threats(c.bad))} if you lead it, but if a higher "
            f"trump is spent on {c.card(c.good)}, {bad} may win later",
            c.more(c.trumps) * c.evidence.can_trump(c.opponents, c.good, c.above(c.bad)),
        )
    if c.guarded_by(c.bad) is not None and c.threats(top):
        yield CardCause(
            "keep-guard",
            f"{bad} is the only guard for {c.card(top)} against {c.cards(c.above(top))}",
            c.more(1 << top) * c.may_beat(c.above(top)),
        )
    if over := c.threats(c.bad):
        known = over & c.shown
        if c.defends:
            risk = f"{bad} runs into {'the loner’s' if c.faces_loner else 'the makers’'} trumps"
            if known:
                risk = f"the dealer picked up {c.cards(known)}, and can beat {bad}"
        else:
            risk = f"{bad} may lose to {c.any_of(over)}"
            if known:
                risk = f"the dealer still holds {c.cards(known)}, and can beat {bad}"
            if c.rule == "trump-to-maker":
                first = "a trump is the usual lead to the maker, but "
            elif c.medium < 8:
                first = "drawing trumps is usual with this much, but "
                if count(c.trumps) == 2 and c.threats(top):
                    first = "two trumps without the top one are few to draw with here: "
            elif count(c.trumps) == 1 and c.is_maker:
                risk = f"one trump is too few to draw with, and {risk}"
            elif count(c.trumps) == 2 and c.is_maker and c.threats(top):
                risk = f"two trumps without the top one are few to draw with, and {risk}"
            elif not c.side_winners:
                risk = f"you have no side winner to protect by drawing trumps, and {risk}"
        yield CardCause(
            case,
            f"{first}{risk} if you lead it{_use(c)}",
            c.more(c.trumps) * c.may_beat(c.above(c.bad)),
        )
    yield from _apart(c)
    side = c.side_winners & ~(1 << c.good)
    if side and c.threats(c.bad):
        yield CardCause(
            case,
            f"{bad} may lose the lead to {c.any_of(c.threats(c.bad))} "
            f"before you have cashed {c.cards(c.side_winners)}",
            c.more(c.side_winners) * c.may_beat(c.above(c.bad)),
        )


def _use(c: CardContest) -> str:
    """Return what a kept trump can do."""
    if c.faces_loner and not c.play.lost:
        return "; kept, it may take the one trick that stops the march"
    rest = c.hand & ~(1 << c.good)
    gone = [c.suit(first) for first in (8, 16, 24) if c.left(first) and not rest & lane_of(first)]
    if not gone:
        return "; kept, it may win a later trick"
    if len(gone) == 3:
        return "; kept, it may win by trumping a side suit"
    have = "will have" if c.suit(c.good) in gone else "have"
    return f"; kept, it may trump {' or '.join(gone)}, of which you {have} none"
