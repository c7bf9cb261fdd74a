"""Reasons for a side-suit lead that lie in who may be out of a suit, and trump it."""

from collections.abc import Iterator

from tutor.ai.sim.trials import Integers
from tutor.coach.cards.causes import CardCause
from tutor.coach.cards.contest import CardContest
from tutor.coach.cards.evidence import Flags
from tutor.core.auction import DEALER
from tutor.core.cards import TRUMPS


def is_scarce(c: CardContest, few: int, many: int) -> bool:
    """Say whether one suit is so much shorter than another that a player would notice."""
    return c.left(few) < c.left(many) - (c.left(few) > 2)


def partner_lacks(c: CardContest, slot: int) -> bool:
    return not c.is_alone and c.known_void([c.partner], slot) is not None


def _partner_trumps(c: CardContest) -> Integers:
    """Return partner's extra trump tricks, in deals where only the better lead can be trumped."""
    good, bad = (c.evidence.can_trump([c.partner], slot) for slot in (c.good, c.bad))
    return c.more(TRUMPS, [c.partner]) * (good & ~bad)


def _only_bad_is_trumped(c: CardContest, seat: int) -> Flags:
    return c.evidence.can_trump([seat], c.bad) & ~c.evidence.can_trump([seat], c.good)


def who_trumps(c: CardContest) -> Iterator[CardCause]:
    bad = c.card(c.bad)
    trumped, other = (c.evidence.can_trump(c.opponents, slot) for slot in (c.bad, c.good))
    happens = trumped.astype(int) - other
    if (void := c.known_void(c.opponents, c.bad)) is not None and not c.lacks(void, c.good):
        is_over = partner_lacks(c, c.bad)
        over = "overtrump partner" if is_over and void == c.to_come[-1] else f"trump {bad}"
        why = f"{c.who(void)} has no {c.suit(c.bad)} left, so may {over}"
        if not c.left(c.bad):
            why = f"no {c.suit(c.bad)} are out, so an opponent may {over}"
        yield CardCause(
            "read-voids",
            f"{why}, but may have to follow to a {c.one(c.good)}"
            + ", which partner may trump" * partner_lacks(c, c.good),
            happens,
        )
    for seat in c.opponents:
        if void is None and c.has_thrown(seat, c.bad) and not c.has_thrown(seat, c.good):
            yield CardCause(
                "read-voids",
                f"{c.who(seat)} threw a {c.one(c.bad)} earlier, "
                f"so may have no more, and be ready to trump {bad}",
                happens * c.evidence.can_trump([seat], c.bad),
            )
    if c.is_winner(c.bad) and c.left(c.bad) < c.left(c.good):
        top = "though it is a winner, " * (not c.is_winner(c.good))
        hope = not c.is_alone and c.above(c.good) & c.may_hold(c.partner)
        if c.is_winner(c.good) or c.left(c.bad) <= 2:
            yield CardCause(
                c.case("read-voids", "lead-winner", "from-the-top"),
                f"{c.scarcer(c.bad, c.good)}, so {top}{bad} is the likelier to be trumped"
                + f", while partner may win a {c.one(c.good)}" * bool(hope),
                happens,
            )


def lead_for_partner(c: CardContest) -> Iterator[CardCause]:
    if c.is_alone or (c.is_winner(c.good) and c.left(c.good) > 1):
        return
    void = c.known_void([c.partner], c.good) is not None
    if void and not (c.bad >= 8 and c.lacks(c.partner, c.bad)):
        yield CardCause(
            "read-voids",
            f"partner has no {c.suit(c.good)} left, and so may win this trick with a trump"
            + f", should {c.card(c.good)} not be enough" * c.is_winner(c.good),
            _partner_trumps(c),
        )
    elif not void and c.has_thrown(c.partner, c.good) and not c.has_thrown(c.partner, c.bad):
        yield CardCause(
            "read-voids",
            f"partner threw a {c.one(c.good)} earlier, so may have no more, and be able to trump",
            _partner_trumps(c),
        )
    elif c.bad >= 8 and is_scarce(c, c.good, c.bad):
        yield from shorter_suit(c)


def shorter_suit(c: CardContest) -> Iterator[CardCause]:
    # Nobody leads a winner in the hope that partner will trump it.
    if c.lacks(c.partner, c.bad) or (c.is_winner(c.good) and c.left(c.good)):
        return
    case, trump = c.case("short-for-partner", "lead-to-loner"), "trump"
    if (void := c.known_void(c.opponents, c.good)) is not None:
        if c.to_come.index(void) > c.to_come.index(c.partner):
            return
        case, trump = "lead-through", f"overtrump {c.who(void)}, who has none"
    yield CardCause(
        case,
        f"{c.scarcer(c.good, c.bad)}, so partner is likelier to have no {c.suit(c.good)} "
        f"and be able to {trump}{f'; {c.card(c.bad)} may still win later' * c.is_winner(c.bad)}",
        _partner_trumps(c),
    )


def turned_down(c: CardContest) -> Iterator[CardCause]:
    turned = c.view.upcard.suit  # The Joker has none.
    is_that_suit = turned is not None and c.good >> 3 == turned ^ c.trump
    if c.is_alone or c.partner != DEALER or not is_that_suit or c.lacks(c.partner, c.good):
        return
    good, bad = (c.evidence.can_trump([c.partner], slot).sum() for slot in (c.good, c.bad))
    if good > bad:
        yield CardCause(
            "turned-down",
            f"partner turned down {c.suit(c.good)}, so is likelier to be short of them than of "
            f"{c.suit(c.bad)}, and may be able to trump",
            _partner_trumps(c),
        )


def void_behind_partner(c: CardContest) -> Iterator[CardCause]:
    last = c.to_come[-1]
    if c.is_alone or last == c.partner or c.known_void([last], c.bad) is None:
        return
    if not c.lacks(last, c.good):
        yield CardCause(
            "void-behind",
            f"{c.who(last)} plays after partner and has no {c.suit(c.bad)} left, so may trump "
            f"or overtrump a {c.one(c.bad)}, but may have to follow to a {c.one(c.good)}",
            c.more(-1, c.side) * _only_bad_is_trumped(c, last),
        )


def who_overtrumps(c: CardContest) -> Iterator[CardCause]:
    """In a suit that is nearly gone, it matters who plays just before and just after partner."""
    first, last, gain = c.to_come[0], c.to_come[-1], c.more(TRUMPS, [c.partner])
    is_short = c.left(c.good) <= 2 and c.left(c.good) < c.left(c.bad)
    if is_short and first != c.partner and not c.lacks(first, 0):
        yield CardCause(
            "lead-through",
            f"{c.scarcer(c.good, c.bad)}, so {c.who(first)} may well have to trump a "
            f"{c.one(c.good)} before partner, who can then overtrump or save a trump",
            gain
            * c.evidence.can_trump([first], c.good)
            * c.evidence.can_trump([c.partner], c.good),
        )
    if is_scarce(c, c.bad, c.good) and last != c.partner and not c.lacks(last, c.good):
        yield CardCause(
            "void-behind",
            f"{c.scarcer(c.bad, c.good)}, so {c.who(last)}, who plays after partner, is likelier "
            f"to trump or overtrump a {c.one(c.bad)}, and to have to follow to a {c.one(c.good)}",
            gain * _only_bad_is_trumped(c, last),
        )
