"""Why one side suit, or one card of it, is the better lead. The most telling cause comes first."""

from collections.abc import Iterator

from tutor.ai.sim.club_play import SIDE_ACES
from tutor.coach.cards.causes import CardCause
from tutor.coach.cards.contest import CardContest, lane_of, listed, number
from tutor.coach.cards.void_leads import (
    is_scarce,
    lead_for_partner,
    partner_lacks,
    shorter_suit,
    turned_down,
    void_behind_partner,
    who_overtrumps,
    who_trumps,
)
from tutor.core.cards import TRUMPS, count, highest

_BY_RULE = ("lead-winner", "from-the-top", "lead-to-loner")


def which_side_card(c: CardContest) -> Iterator[CardCause]:
    if c.good >> 3 == c.bad >> 3:
        yield from _in_one_suit(c)
        return
    for causes in (_last_ace, who_trumps, _winner_first, lead_for_partner, from_a_sequence):
        yield from causes(c)
    yield from _what_is_left(c)
    yield from _who_else_wins(c)
    yield from _for_later(c)
    if c.defends and c.left(c.good) < c.left(c.bad) and not c.is_winner(c.bad):
        yield from shorter_suit(c)
    yield from turned_down(c)
    yield from void_behind_partner(c)
    yield from _frees_partner(c)
    yield from _partners_suit(c)
    yield from _only_a_trump(c)
    if not c.is_alone and not c.lacks(c.partner, 0):
        yield from who_overtrumps(c)


def _only_a_trump(c: CardContest) -> Iterator[CardCause]:
    if not c.is_winner(c.good) or c.is_winner(c.bad):
        return
    fact = (
        f"{c.standing(c.good)}, so only a trump can take it, "
        f"while {c.card(c.bad)} may also lose to {c.any_of(c.above(c.bad))}"
    )
    wins = c.takes(c.good, c.good)
    if c.by_rule("lead-winner") and c.known_void(c.opponents, c.good) is None:
        yield CardCause(c.rule, fact, wins | c.evidence.can_trump(c.opponents, c.good))
    yield CardCause("only-a-trump", fact, wins * c.may_beat(c.above(c.bad)))


def _frees_partner(c: CardContest) -> Iterator[CardCause]:
    """Against a loner each defender can keep only one card for the last trick."""
    top = highest(c.hand & lane_of(c.bad))
    if c.faces_loner and count(c.above(top)) < min(count(c.above(c.good)), 2):
        yield CardCause(
            "help-partner-keep",
            f"you can guard {c.suit(top)} yourself with {c.card(top)}, and once {c.suit(c.good)} "
            "have been tried, partner is freer to keep a stopper in another suit",
            c.more(~TRUMPS & ~lane_of(c.good), c.side),
        )


def _partners_suit(c: CardContest) -> Iterator[CardCause]:
    """Yield the cue, if there is one, that partner's winner is likelier in the better suit."""
    tops = [c.above(slot) & c.may_hold(c.partner) for slot in (c.good, c.bad)]
    if c.is_alone or not tops[0]:
        return
    led = {trick.cards[0][1].slot(c.trump) >> 3 for trick in c.view.tricks}
    if c.lacks(c.partner, c.bad):
        cue = f"partner has no {c.suit(c.bad)} and may have no trump for them"
    elif not tops[1]:
        cue = f"partner can have nothing higher in {c.suit(c.bad)}"
    elif c.bad >> 3 in led and c.good >> 3 not in led:
        cue = f"{c.suit(c.bad)} have had a round already"
    elif c.has_thrown(c.partner, c.bad) and not c.has_thrown(c.partner, c.good):
        cue = f"partner threw a {c.one(c.bad)} earlier, so is less likely to have a winner there"
    else:
        return
    yield CardCause(
        "partners-suit",
        f"{cue}, while in {c.suit(c.good)} partner may hold {c.cards(1 << highest(tops[0]))}, "
        "which can win only if that suit is led",
        c.more(lane_of(c.good), [c.partner]),
    )


def _in_one_suit(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    if c.good > c.bad and (between := c.above(c.bad) & ~c.above(c.good)):
        yield CardCause(
            c.case("top-of-suit", *_BY_RULE),
            f"{c.standing(c.good)}, while {bad} can lose to {c.cards(between, 'or')}"
            + " as well" * bool(c.above(c.good)),
            c.may_beat(between),
        )
    elif c.good < c.bad:
        risk = f"lose to {c.any_of(c.above(c.bad))}" if c.above(c.bad) else "be trumped"
        yield CardCause(
            c.case("force-out", "lead-short") if c.above(c.bad) else "live-card",
            f"{bad} may {risk} if you lead it now; let {good} go first, and it may win later",
            c.more(1 << c.bad),
        )


def _last_ace(c: CardContest) -> Iterator[CardCause]:
    if c.rule == "lead-to-loner" and c.hand & SIDE_ACES == 1 << c.bad and not c.play.gone:
        yield CardCause(
            c.rule,
            f"{c.card(c.bad)} is your only side ace, so keep it to the end, "
            f"where it stops a loner whose last card is a {c.one(c.bad)}",
            (c.gap != 0) & (not c.medium_errs),
        )


def cash_it(c: CardContest) -> Iterator[CardCause]:
    """A winner is never said to be safest now if an opponent is known to lack its suit."""
    if not c.is_winner(c.good) or c.takes(c.good, c.good).mean() < 0.3:
        return
    case, top, wins = c.case("cash-now", *_BY_RULE), c.standing(c.good), c.more(1 << c.good)
    voids = [s for s in c.opponents if c.lacks(s, c.good) and not c.lacks(s, 0)]
    if voids:
        if all(c.let_a_trick_go(s) and c.evidence.holds([s], TRUMPS).mean() < 0.3 for s in voids):
            yield CardCause(
                "read-voids",
                f"{top}; {listed(map(c.who, voids))} cannot follow, "
                "but passed up a chance to trump earlier, so probably cannot trump it",
                wins,
            )
        return
    if not c.contested:
        top = f"{c.no_trumps_against} and {top}"
    # A round of trumps makes a winner safer, so against that only the other risk is a reason.
    later = "it may be trumped, or " * (c.contested and c.bad >= 8) + "its suit may never be led"
    now = "so cash it while you have the lead" if c.medium_agrees else "and here it cannot wait"
    yield CardCause(case, f"{top}, {now}: if you lose the lead, {later}", wins)
    if c.bad >= 8:
        yield CardCause(
            case,
            f"{top} and should keep you on lead, "
            f"while {c.card(c.bad)} may lose to {c.any_of(c.above(c.bad))}",
            c.takes(c.good, c.good) - c.takes(c.bad, c.bad),
        )


def _winner_first(c: CardContest) -> Iterator[CardCause]:
    if not c.is_winner(c.bad):
        yield from cash_it(c)


def from_a_sequence(c: CardContest) -> Iterator[CardCause]:
    second, above = c.backed_by(c.good), c.above(c.good)
    if second is None:
        return
    good, kept = c.card(c.good), c.card(second)
    happens = c.more(c.hand & lane_of(c.good))
    if count(above) == 1:
        fact = f"{good} may force out {c.cards(above)}, and so set up {kept} as a winner"
        yield CardCause("force-out", fact, happens)
    elif not above and c.bad >= 8 and c.is_winner(c.bad) and c.backed_by(c.bad) is None:
        yield CardCause(
            "live-card",
            f"if {good} is trumped you still hold {kept}, "
            f"while {c.card(c.bad)} is your one winner in {c.suit(c.bad)}",
            c.more(c.side_winners),
        )


def _what_is_left(c: CardContest) -> Iterator[CardCause]:
    """Yield causes that lie in the hand that each lead leaves."""
    good, bad, top = c.card(c.good), c.card(c.bad), highest(c.hand & lane_of(c.bad))
    if c.trumps and c.length(c.good) == 1 < c.length(c.bad) and c.left(c.good) > 1:
        yield CardCause(
            c.case("empty-suit", "lead-short"),
            f"{good} is your only {c.one(c.good)}, so once it is gone you can trump that suit",
            c.more(c.trumps),
        )
    if c.guarded_by(c.bad) is not None:
        yield CardCause(
            "keep-guard",
            f"keep {bad} to play under {c.cards(c.above(top))}, "
            f"and {c.card(top)} is then the top {c.one(top)}",
            c.more(1 << top),
        )
    small = c.hand & lane_of(c.bad) & ~(1 << c.bad)
    if small and c.guarded_by(highest(small)) == c.bad and c.backed_by(c.bad) is None:
        yield CardCause(
            "keep-guard",
            f"if you wait, {c.cards(small)} can go under "
            f"{c.cards(c.above(top))}, and {bad} may win the next {c.one(top)}",
            c.more(1 << top),
        )
    if c.is_winner(top) and not c.is_winner(c.bad) and c.contested:
        yield CardCause(
            "not-under-ace",
            f"{bad} leads away from your {c.bare(top)}, "
            f"which is likelier to be trumped on a second round of {c.suit(top)}",
            c.more(1 << top),
        )
    kept = c.more(1 << c.bad)
    for seat in c.opponents if count(c.hand) == 2 else ():
        if c.lacks(seat, c.good) and not c.lacks(seat, c.bad):
            yield CardCause(
                "live-card",
                f"{c.who(seat)} has no {c.suit(c.good)} left but may hold a {c.one(c.bad)}, "
                f"so {bad} is the card to keep for the last trick",
                kept * c.evidence.holds([seat], lane_of(c.bad)),
            )
    if c.is_winner(c.bad):
        if c.contested and c.has_entry and count(c.trumps) > 1:
            held = f"{number(count(c.trumps))} trumps"
            held += f" headed by {c.card(highest(c.trumps))}" * c.is_winner(highest(c.trumps))
            yield CardCause(
                "ace-can-wait",
                f"a side winner is usually led at once, but with {held} you can expect the lead "
                f"back, and {bad} is less likely to be trumped once trumps have fallen",
                kept,
            )
    elif count(c.above(c.bad)) < min(count(c.above(c.good)), 3):
        yield CardCause(
            "let-them-lead",
            f"{c.standing(c.bad)}, so it may win later if you keep it, "
            f"while {good} is a likely loser whenever you play it",
            kept,
        )


def _for_later(c: CardContest) -> Iterator[CardCause]:
    other = c.hand & lane_of(c.good) & ~(1 << c.good)
    if other and 0 < count(over := c.above(highest(other))) <= 2 - c.is_winner(c.good):
        entry = ", and you have a trump to win back the lead" * c.has_entry
        yield CardCause(
            "set-up-suit",
            f"a round of {c.suit(c.good)} may bring out {c.cards(over, 'or')} "
            f"and help to set up your {c.bare(highest(other))}{entry}",
            c.more(other) * c.evidence.holds({*c.opponents, *c.side}, over),
        )
    if 0 < count(c.above(c.bad)) <= 2:
        yield CardCause(
            "let-them-lead",
            f"{c.card(c.bad)} may lose to {c.any_of(c.above(c.bad))} if you lead it, "
            "and has a better chance if you keep it for a later trick",
            c.more(c.hand & lane_of(c.bad)),
        )


def _who_else_wins(c: CardContest) -> Iterator[CardCause]:
    maker, good = c.play.maker, c.card(c.good)
    them = "the loner" if c.faces_loner else "the opponents"
    forces = c.known_void([maker], c.good) is not None and not c.lacks(maker, c.bad)
    if c.defends and forces and c.trumps:
        yield CardCause(
            "force-trump",
            f"{c.who(maker)} has no {c.suit(c.good)} left, so must spend a trump to win this "
            "trick, which leaves fewer to draw your side’s",
            c.more(TRUMPS, c.side),
        )
    elif c.defends and c.trumps and is_scarce(c, c.good, c.bad) and not c.lacks(maker, 0):
        yield CardCause(
            "force-trump",
            f"{c.scarcer(c.good, c.bad)}, so {c.who(maker)} is likelier to have to spend a trump "
            f"on a {c.one(c.good)}, which leaves fewer to draw yours",
            c.more(c.trumps) * c.evidence.can_trump([maker], c.good),
        )
    if count(c.above(c.good)) < count(c.above(c.bad)) and c.known_void(c.opponents, c.good) is None:
        yield CardCause(
            c.case("best-chance", "from-the-top"),
            f"{c.nearer_top(c.good, c.bad)}, so {good} is the likelier to win this trick",
            c.takes(c.good, c.good) - c.takes(c.bad, c.bad),
        )
    may_lose = c.above(c.good) or c.faces_loner
    if may_lose and count(c.above(c.good)) < min(count(c.above(c.bad)), 2):
        yield CardCause(
            "cost-them",
            f"{c.nearer_top(c.good, c.bad)}, so {good} is likelier to cost {them} a trump, "
            f"which helps {'your own' if c.is_alone else 'your side’s'} trumps",
            c.more(TRUMPS, c.side) * c.evidence.can_trump(c.opponents, c.good),
        )
    if c.is_alone or c.is_winner(c.good):
        return
    if count(c.above(c.good)) < count(c.above(c.bad)) and count(c.above(c.good)) <= 2:
        yield CardCause(
            "cost-them",
            f"{good} is high enough to force out {c.cards(c.above(c.good), 'or')}, "
            f"which may set up a {c.one(c.good)} in partner’s hand",
            c.more(lane_of(c.good), [c.partner]) * c.may_beat(c.above(c.good)),
        )
    if is_scarce(c, c.bad, c.good) and c.contested and not c.faces_loner:
        trumped, other = (c.evidence.can_trump(c.opponents, slot) for slot in (c.bad, c.good))
        though = f"though partner has no {c.suit(c.bad)}, " * partner_lacks(c, c.bad)
        yield CardCause(
            "short-for-them",
            f"{c.scarcer(c.bad, c.good)}, so {though}"
            f"a {c.one(c.bad)} lead is likelier to let an opponent win with a small trump",
            trumped.astype(int) - other,
        )
