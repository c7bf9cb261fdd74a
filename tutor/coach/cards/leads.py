"""Why to lead a trump, and which. Each function yields causes, the most telling first."""

from collections.abc import Iterator
from itertools import chain

from tutor.ai.sim.trials import Integers
from tutor.coach.cards.causes import CardCause
from tutor.coach.cards.contest import CardContest, listed, number
from tutor.coach.cards.evidence import Flags
from tutor.coach.cards.figure import is_about_the_march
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
    if c.medium_agrees and not c.defends:
        return _by_rule(c)
    return chain(_as_defender(c) if c.defends else _as_makers(c), _for_a_side_card(c))


def _for_a_side_card(c: CardContest) -> Iterator[CardCause]:
    if (void := c.known_void(c.opponents, c.bad)) is not None:
        yield CardCause(
            "waiting-trump",
            f"{c.who(void)} has no {c.suit(c.bad)} left and may trump {c.card(c.bad)} now, "
            "but may not be able to after a round of trumps",
            c.more(1 << c.bad) * c.evidence.can_trump([void], c.bad),
        )
    if not c.side_winners and not c.is_alone:
        seldom = "a defender seldom leads trumps, but " * c.defends
        yield CardCause(
            "for-partner",
            f"{seldom}you have no side winner and must play for partner to hold one; "
            "a round of trumps may draw the one that would take it",
            c.more(~TRUMPS, [c.partner]) * (_drawn(c) > 0),
        )


def _free_round(c: CardContest) -> Iterator[CardCause]:
    yield CardCause(
        c.case("count-trumps", "cash-first", "from-the-top"),
        f"{c.no_trumps_against}, so {c.card(c.good)} is a sure trick, and leading it first "
        f"may make an opponent throw the card that would beat {c.card(c.bad)}",
        c.more(c.hand & ~TRUMPS),
    )
    if not c.is_alone:
        yield CardCause(
            c.case("cash-trump", "cash-first"),
            f"{c.no_trumps_against}, so {c.card(c.good)} is a sure trick, and leading it first "
            "makes the others throw a card before you choose a side suit",
            c.more(~TRUMPS, c.side),
        )


def _protects(c: CardContest) -> int:
    """Return the side winner that a round of trumps helps most."""
    winners = (slot for slot in range(32) if c.side_winners >> slot & 1)
    return max(winners, key=lambda slot: (c.more(1 << slot).sum(), slot))


def _sets_up(c: CardContest) -> Iterator[CardCause]:
    """Only a card that one or two can beat is set up by a single round."""
    top = c.backed_by(c.good) if c.good == highest(c.trumps) else highest(c.trumps)
    rounds = 2 if c.backed_by(c.good) is not None else min(count(c.trumps) - 1, 2)
    if top is not None and c.threats(top) and count(c.above(top)) <= rounds:
        yield CardCause(
            "force-out",
            f"{c.card(c.good)} may force out {c.any_of(c.threats(top))}, "
            f"and so {'help to ' * (count(c.above(top)) > 1)}set up {c.card(top)}",
            # Not that card's own tricks: it may only have changed places with its equal.
            c.more(c.trumps) * c.evidence.holds(c.opponents, c.above(top)),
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
            f"and it may be {'a trump, or ' * c.contested}the one that would beat {bad}",
            c.more(~TRUMPS, c.side),
        )


def _drawn(c: CardContest) -> Integers:
    """Return how many fewer tricks the opponents' trumps take after the better card."""
    return -c.more(TRUMPS, c.opponents)


def _by_rule(c: CardContest) -> Iterator[CardCause]:
    """Only a hand that meets one of Medium's rules is told outright to draw trumps."""
    yield from _sure_first(c)
    held, top = f"{number(count(c.trumps))} trumps", highest(c.trumps)
    if c.is_winner(top):
        held = f"{held} headed by {c.card(top)}" if count(c.trumps) > 1 else "the top trump"
    why = f"you are the maker, with {held}{' and a side winner' * bool(c.side_winners)},"
    if c.is_alone or not c.is_maker:
        why = "you are alone" if c.is_alone else "partner made trumps"
    draw = f"{why} and {c.still_out(0)}, so draw the opponents’ trumps before"
    if c.is_maker and not c.is_alone and count(c.above(top)) > 3:
        draw = f"{why} so lead one for partner to win, and draw some of the opponents’ before"
    if c.side_winners:
        protected = f"{draw} one can take {c.card(_protects(c))}"
        yield CardCause(c.rule, protected, c.more(c.side_winners))
    if c.is_alone and c.threats(c.bad) and c.length(c.bad) == 1:
        yield CardCause(
            c.rule,
            f"going alone, lead trumps before the doubtful {c.bare(c.bad)}: "
            "a defender may meanwhile throw the card that beats it",
            c.more(1 << c.bad) * c.may_beat(c.above(c.bad)),
        )
    yield CardCause(c.rule, f"{draw} they can use them on side suits", _drawn(c))
    yield from _sets_up(c)
    if c.is_alone and c.threats(c.bad) and c.length(c.bad) > 1:
        yield CardCause(
            c.rule,
            f"going alone, lead trumps and winners before the doubtful {c.bare(c.bad)}: "
            "by then the cards that beat it may have gone",
            c.more(1 << c.bad) * c.may_beat(c.above(c.bad)),
        )


def _needs_the_rest(c: CardContest) -> Iterator[CardCause]:
    """Yield the reason where one more lost trick decides who takes three."""
    if (c.play.made if c.defends else c.play.lost) != 2:
        return
    stake = "a euchre needs every trick left" if c.defends else "one more lost trick is a euchre"
    yield CardCause(
        "need-the-rest",
        f"{stake}{_hope(c)}; a round of trumps first may draw one that would "
        + (f"take {c.card(_protects(c))}" if c.side_winners else "trump a side suit"),
        _drawn(c) * (c.evidence.points(c.good) > 0),
    )


def _hope(c: CardContest) -> str:
    """Return, as a last clause, what must be so for the side to take every trick that is left."""
    top = highest(c.trumps)
    if not c.threats(top):
        return f", and no opponent can beat {c.card(top)}"
    best = highest(c.threats(top))
    if c.shown >> best + 1 and c.partner == DEALER:
        return f", so you must count on partner’s {c.bare(highest(c.shown))}"
    shared = not c.is_alone and c.may_hold(c.partner) >> best & 1
    several = count(c.threats(top)) > 1
    if shared and several and c.play.maker == c.partner:
        return ", so trust partner, who made trumps, to beat any higher trump of theirs"
    if shared and several:
        return ", so you must hope that partner can beat any higher trump of theirs"
    higher = f"{c.cards(c.threats(top))} {'are' if several else 'is'}"
    return f", so you must hope that {higher} buried{' or with partner' * shared}"


def _for_the_march(c: CardContest) -> Iterator[CardCause]:
    if c.play.lost or not is_about_the_march(c):
        return
    aim = "with the point safe you can play" if c.play.made >= 3 else "this lead plays"
    first = f"{aim} for all five tricks{_hope(c)}; a round of trumps first may"
    yield CardCause(
        "for-the-march",
        f"{first} draw one that would trump a side suit",
        _drawn(c) * c.marches,
    )
    yield CardCause(
        "for-the-march",
        f"{first} make an opponent throw the card that would beat {c.card(c.bad)}",
        c.more(1 << c.bad) * c.marches * c.may_beat(c.above(c.bad)),
    )


def _as_makers(c: CardContest) -> Iterator[CardCause]:
    """Yield what makes a trump right on a hand where it usually is not."""
    good, above = c.card(c.good), c.above(highest(c.trumps))
    gain, happens = "trump a side suit", _drawn(c)
    if c.side_winners and c.more(c.side_winners).sum() > 0:
        gain, happens = f"take {c.card(_protects(c))}", c.more(c.side_winners)
    draws = f"may draw one that an opponent would use to {gain}"
    if c.partner == DEALER and c.shown & above and not c.above(highest(c.shown)):
        fact = f"partner picked up {c.cards(c.shown)}, the top trump, so the round is safe and"
        yield CardCause("towards-partner", f"{fact} {draws}", happens)
    yield from _needs_the_rest(c)
    yield from _for_the_march(c)
    if c.is_winner(c.good):
        fact = f"{c.standing(c.good)}, so it keeps the lead, and {draws}"
        yield CardCause("count-trumps", fact, happens)
    yield from _sets_up(c)
    if c.is_alone or c.lacks(c.partner, 0):
        if all(not c.lacks(seat, 0) for seat in c.opponents) and c.left(0) > 1:
            none = "partner has no trumps to lose, and " * (not c.is_alone)
            fact = f"{none}{good} may pull two of the opponents’ that could win separately"
            yield CardCause("two-for-one", fact, happens * _both_hold_trumps(c))
    elif over := above & c.may_hold(c.partner):
        cue = f"this lead plays for partner to hold {c.any_of(over)}, and then"
        if not c.is_maker:
            cue = "partner made trumps and probably holds a higher one, so"
        elif c.shown & over:
            cue = f"partner picked up {c.cards(c.shown)}, so"
        yield CardCause(
            "count-trumps",
            "you cannot draw trumps by yourself, but " * c.is_maker + f"{cue} a trump lead {draws}",
            happens * c.evidence.holds([c.partner], over),
        )
    if count(above) == 1:
        fact = f"{c.standing(c.good)}, so here it is worth leading a trump: it {draws}"
        yield CardCause("count-trumps", fact, happens * (c.above(c.good) == above))
    if not c.side_winners and count(c.above(c.bad)) <= 2:
        yield CardCause(
            "trumps-first",
            f"{c.card(c.bad)} may yet win a trick, but is likelier to after a round of trumps, "
            f"which may draw one or make an opponent throw {c.any_of(c.above(c.bad))}",
            c.more(1 << c.bad),
        )
    if not c.is_alone and c.threats(c.good) and count(c.above(c.good)) <= 2:
        theirs = "a trump in partner’s hand"
        if c.partner == DEALER and c.shown & TRUMPS & (1 << c.good) - 1:
            theirs = f"{c.cards(c.shown)} that partner picked up"
        yield CardCause(
            "force-out",
            f"to beat {good} an opponent must spend {c.any_of(c.threats(c.good))}, "
            f"which helps to set up {theirs}",
            c.more(TRUMPS, [c.partner]) * c.may_beat(c.above(c.good)),
        )


def _both_hold_trumps(c: CardContest) -> Flags:
    first, second = (c.evidence.holds([seat], TRUMPS) for seat in c.opponents)
    return first & second


def _two_for_one(c: CardContest) -> Iterator[CardCause]:
    met = {
        c.standing(c.good): c.is_winner(c.good),
        f"you hold {number(count(c.trumps))} of them": count(c.trumps) > 2,
        f"neither maker can follow to a {c.one(c.bad)}": all(
            c.lacks(s, c.bad) for s in c.opponents
        ),
        "partner has none to lose": c.lacks(c.partner, 0),
        f"you have {number(count(c.side_winners))} side winners": count(c.side_winners) > 1,
    }
    cues = [cue for cue, is_met in met.items() if is_met]
    if c.play.maker ^ 2 == DEALER and c.shown & TRUMPS:
        # That is so of every order from seat 2, and is no cue without a trump to spare.
        if not cues and count(c.trumps) == 2 and count(c.above(highest(c.trumps))) > 1:
            cues.append("both of yours may be drawn anyway")
        elif not cues and count(c.above(c.good)) > 3:
            cues.append("yours is small and likely to be drawn anyway")
        cues += [f"the maker’s partner picked up {c.cards(c.shown)}"] * bool(cues)
    helps = c.side_winners and c.more(c.side_winners).sum() > 0
    safer = f"; that also makes {c.cards(c.side_winners)} safer" if helps else ""
    if cues:
        yield CardCause(
            "two-for-one",
            f"a defender seldom leads trumps, but here {listed(cues[:2])}, so a trump lead may "
            f"pull one from each opponent, which could otherwise win separate tricks{safer}",
            _drawn(c) * _both_hold_trumps(c),
        )


def _as_defender(c: CardContest) -> Iterator[CardCause]:
    yield from _sure_first(c)
    good, seldom = c.card(c.good), "a defender seldom leads trumps, but"
    is_top = c.is_winner(c.good)
    if c.side_winners and count(c.trumps) > 2 and not c.faces_loner:
        yield CardCause(
            "strong-defence",
            f"{seldom} with {number(count(c.trumps))} of them you can afford a round, "
            f"and it may draw the one that would trump {c.card(_protects(c))}",
            c.more(c.side_winners),
        )
    if is_top and (c.left(0) == 1 or c.lacks(c.partner, 0)):
        cue = c.still_out(0) if c.left(0) == 1 else "partner has no trumps to lose"
        yield CardCause(
            "top-trump-defence",
            f"{seldom} {c.standing(c.good)} and {cue}, "
            "so it can draw one that would otherwise be used on a side suit",
            _drawn(c),
        )
    yield from _needs_the_rest(c)
    if is_top and c.side_winners:
        yield CardCause(
            "trumps-first",
            f"{seldom} here {good} keeps the lead, "
            f"and may draw the trump that would take {c.card(_protects(c))}",
            c.more(c.side_winners),
        )
    if not c.faces_loner:
        yield from _two_for_one(c)
    if is_top:
        yield CardCause(
            "count-trumps",
            f"{seldom} here {c.standing(c.good)}, so it keeps the lead, "
            "and may draw one that would trump a side suit",
            _drawn(c),
        )
    if c.side_winners and c.left(0) <= 2:
        yield CardCause(
            "count-trumps",
            f"{seldom} here {c.still_out(0)}, "
            f"and a round may draw the one that would take {c.card(_protects(c))}",
            c.more(c.side_winners),
        )
    if count(c.trumps) > 2 or c.backed_by(c.good) is not None:
        yield from (cause._replace(fact=f"{seldom} {cause.fact}") for cause in _sets_up(c))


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
        if case in ("draw-trumps", "cash-first") and c.is_winner(c.good):
            case = "top-trump-first"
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
    case, kept = "small-trump-first", c.more(1 << c.bad)
    made_by_partner = c.play.maker == c.partner and c.may_hold(c.partner) & c.above(c.bad)
    if c.threats(c.bad) and count(c.above(c.bad)) <= 2 and not made_by_partner:
        # A small trump forces nothing out, so only the risk to the big one is claimed.
        risk = f"{bad} may fall to {c.any_of(c.threats(c.bad))} if you lead it"
        if c.threats(c.bad) & c.shown:
            risk = f"the dealer picked up {c.cards(c.shown)}, which beats {bad} if you lead it"
        yield CardCause(
            case,
            f"{risk}; let {good} go first, and {bad} has a better chance later",
            kept * c.may_beat(c.above(c.bad)),
        )
    # With one trick to go, a second one matters only to a march.
    needs_two = c.tricks_won < 2 or is_about_the_march(c)
    if not c.is_alone and needs_two and (over := c.may_hold(c.partner) & c.above(c.good)):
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
