"""Why one lead beats another. Each function yields causes that are true, the most telling first."""

from collections.abc import Iterator

from tutor.coach.cards.contest import CardCause, CardContest, listed, number
from tutor.coach.cards.side_leads import CLEAR, lead_for_partner, which_side_card
from tutor.core.auction import DEALER
from tutor.core.cards import TRUMPS, count, highest


def lead_causes(c: CardContest) -> Iterator[CardCause]:
    if c.good < 8:
        return _which_trump(c) if c.bad < 8 else _trump_first(c)
    return _not_a_trump(c) if c.bad < 8 else which_side_card(c)


def _no_trumps_against(c: CardContest) -> str:
    if not c.out & TRUMPS:
        return "no trumps are out"
    if c.faces_loner:
        return "the loner has no trumps left"
    return f"seats {listed(str(seat + 1) for seat in sorted(c.opponents))} have no trumps left"


def _trump_first(c: CardContest) -> Iterator[CardCause]:
    good, bad, sure = c.card(c.good), c.card(c.bad), c.is_winner(c.good) or not c.contested
    ours = c.play.lost if c.defends else c.play.made
    why_sure = c.standing(c.good) if c.is_winner(c.good) else _no_trumps_against(c)
    ace = c.bad if c.is_winner(c.bad) else highest(c.side_winners) if c.side_winners else None
    safer = (
        c.contested
        and ace is not None
        and c.evidence.wins(c.side_winners, c.good) > c.evidence.wins(c.side_winners, c.bad) + 0.03
    )
    draws = f"may draw a trump that could take {c.card(ace)}" if safer and ace else ""
    key = c.rule if c.medium < 8 else None
    if sure and (key == "cash-first" or not c.contested):
        first = "it" if c.is_winner(c.good) else good
        then = draws or "makes the others part with a card before you lead a side suit"
        idea = key if key in ("cash-first", "from-the-top") else "count-trumps"
        yield CardCause(idea, f"{why_sure}, and cashing {first} first {then}")
    if not c.contested:
        return
    if key == "trump-to-maker":
        yield CardCause(
            key,
            "partner made trumps, so help to draw the opponents’ "
            "before they can trump your side’s winners",
        )
    if key == "from-the-top":
        yield CardCause(key, f"{c.still_out(0)}, so draw trumps before you risk {bad}")
    if key == "draw-trumps":
        held = f"{number(count(c.trumps))} trumps"
        held += " (one is the top trump)" * c.is_winner(highest(c.trumps))
        extras = [held if count(c.trumps) > 1 else "the top trump"]
        extras += ["a side winner"] * bool(c.side_winners)
        yield CardCause(
            key, f"you are the maker, with {listed(extras)}, so draw the opponents’ trumps first"
        )
    if draws and c.defends:
        yield CardCause("trumps-first", f"a defender seldom leads trumps, but here it {draws}")
    elif draws:
        yield CardCause("trumps-first", f"{c.still_out(0)}, and a trump lead {draws}")
    if sure:
        gain = "takes your side’s third trick" if ours == 2 else "wins and keeps you on lead"
        yield CardCause(
            "count-trumps", f"{why_sure}, so it {gain}, and may draw an opponent’s trump"
        )
    if not c.defends and ours >= 3:
        yield CardCause(
            "count-trumps",
            f"the point is safe and {c.still_out(0)}, so for a march lead a trump before {bad}",
        )
    if not c.defends and not c.is_alone and not c.is_maker:
        yield CardCause(
            "count-trumps",
            f"{c.still_out(0)} and partner is the maker, so another round may clear the opponents’",
        )
    top = highest(c.trumps)
    if top != c.good and c.threats(top) and c.gain(1 << top) > 0.03:
        yield CardCause(
            "force-out",
            f"{good} may force out {c.any_of(c.threats(top))}, and help to set up {c.card(top)}",
        )
    if not c.defends:
        yield CardCause(
            "count-trumps",
            f"{c.still_out(0)}, and your side made them, so pull the opponents’ now, "
            "before they can trump with them",
        )
    if c.defends and not c.faces_loner:
        yield from _two_for_one(c)
    if c.evidence.wins(1 << c.good, c.bad) < 0.25 and c.evidence.wins(1 << c.bad, c.good) > (
        c.evidence.wins(1 << c.bad, c.bad) + 0.05
    ):
        yield CardCause(
            "live-card",
            f"{good} would seldom win a trick if you kept it, and {bad} wins more often "
            "when you wait with it",
        )


def _two_for_one(c: CardContest) -> Iterator[CardCause]:
    if any(c.evidence.holds(seat, TRUMPS) <= 0.5 for seat in c.opponents):
        return
    if c.evidence.holds(c.partner, TRUMPS) < 0.35:
        knows = "has no trumps" if c.lacks(c.partner, 0) else "probably has no trumps"
        yield CardCause("count-trumps", f"partner {knows}, so yours may draw two of the makers’")
    helper = c.play.maker ^ 2
    drawn, left = (c.evidence.tricks(TRUMPS, first, [helper]) for first in (c.good, c.bad))
    if drawn < left - CLEAR:
        held = f"picked up {c.cards(c.shown)}" if helper == DEALER and c.shown else "may hold one"
        yield CardCause(
            "count-trumps",
            f"the maker’s partner {held}, and a trump lead may pull a trump from both makers "
            "at once, before they can use them separately",
        )


def _not_a_trump(c: CardContest) -> Iterator[CardCause]:
    bad = c.card(c.bad)
    by_rule = c.medium >= 8
    if not c.contested and not c.is_alone and not c.lacks(c.partner, 0):
        idea = "draw-trumps" if c.is_maker and by_rule else "count-trumps"
        yield CardCause(idea, f"{_no_trumps_against(c)}, so a trump lead could draw only partner’s")
    if not c.contested and count(c.hand) > 2:
        idea = "draw-trumps" if c.is_maker and by_rule and not c.is_alone else "count-trumps"
        yield CardCause(
            idea, f"{_no_trumps_against(c)}, so keep {bad} to trump with and win back the lead"
        )
    if not c.contested:
        yield from lead_for_partner(c)
        return
    if c.is_alone and by_rule and count(c.trumps) == 1:
        yield CardCause(
            "from-the-top",
            f"{bad} is your last trump and {c.standing(c.bad)}, so keep it to trump with",
        )
    top = highest(c.trumps)
    if top != c.bad and c.is_winner(top) and c.threats(c.bad) and c.gain(1 << c.bad) > CLEAR:
        yield CardCause(
            c.rule if c.medium_agrees else "keep-trump",
            f"{bad} may lose to {c.any_of(c.threats(c.bad))} if you lead it, "
            f"and wins more often if you wait with it and {c.card(top)}",
        )
    if c.defends and not c.is_winner(c.bad):
        lead = f"{c.standing(c.good)}, while " if c.is_winner(c.good) else ""
        idea = c.rule if c.medium_agrees else "keep-trump"
        them = "the loner’s" if c.faces_loner else "the makers’"
        yield CardCause(
            idea, f"{lead}a lead into {them} trumps spends one that you could trump with"
        )
    yield from lead_for_partner(c)
    if not c.is_alone and count(c.trumps) == 1 and (not c.defends or count(c.hand) == 2):
        yield from _trumps_apart(c)
    if c.is_maker and not c.is_alone and by_rule:
        held = "is your only trump" if count(c.trumps) == 1 else "is one of only two trumps"
        yield CardCause(
            "keep-trump", f"{bad} {held}, too few to draw with, so keep it for trumping"
        )
    if c.is_winner(c.bad):
        use = "to win back the lead" if count(c.hand) > 2 else "for the last trick"
        yield CardCause(
            "keep-trump", f"{c.standing(c.bad)} and wins whenever you play it, so keep it {use}"
        )
    if c.by_rule("lead-winner"):
        yield CardCause(c.rule, f"{c.standing(c.good)}, while {c.standing(c.bad)}")
    if c.evidence.wins(c.trumps, c.good) > c.evidence.wins(c.trumps, c.bad) + 0.05 or (
        c.evidence.wins(1 << c.bad, c.good) > c.evidence.wins(1 << c.bad, c.bad) + 0.05
    ):
        first = f"{c.standing(c.good)}, and " * c.is_winner(c.good)
        yield CardCause(
            "keep-trump",
            f"{first}your trumps win more often if you keep them to trump with than if you lead one"
            if count(c.trumps) > 1
            else f"{first}{bad} wins more often if you keep it to trump with than if you lead it",
        )


def _trumps_apart(c: CardContest) -> Iterator[CardCause]:
    # With two cards left, a trick lost early ends the count of ours, so only partner's are told.
    seats = [c.partner] if count(c.hand) == 2 else [c.me, c.partner]
    apart, together = (c.evidence.tricks(TRUMPS, first, seats) for first in (c.good, c.bad))
    chance = c.evidence.holds(c.partner, TRUMPS)
    if (chance > 0.7 or count(c.hand) == 2) and apart > together + 0.05:
        may = "would probably" if chance > 0.7 else "may"
        yield CardCause(
            "keep-trump",
            f"{c.card(c.bad)} is your only trump, and leading it {may} pull one of "
            "partner’s too; kept apart, each may win a trick",
        )


def _which_trump(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    if c.good > c.bad:
        cheap = c.threats(c.bad) & ~c.above(c.good)
        if cheap and c.is_winner(c.good):
            idea = c.rule if c.medium_agrees else "count-trumps"
            threat = c.any_of(cheap)
            yield CardCause(
                idea, f"{good} wins and keeps the lead, while {bad} may lose to {threat}"
            )
        elif cheap:
            idea = c.rule if c.medium_agrees else "force-out"
            threat = c.cards(cheap, "or")
            yield CardCause(idea, f"{c.standing(c.good)}, while {bad} can lose to {threat} as well")
    elif not c.threats(c.bad):
        yield CardCause(
            "keep-trump",
            f"{good} draws a round of trumps too, and {bad} is still there to win a later trick",
        )
    elif c.defends and count(c.above(c.bad)) == 1:
        yield CardCause(
            "keep-trump",
            f"if you lead {bad} it may fall to {c.cards(c.above(c.bad))}, "
            f"but once that is played {bad} is the top trump",
        )
    else:
        idea = c.rule if c.medium_agrees else "force-out"
        yield CardCause(
            idea,
            f"{bad} may fall to {c.any_of(c.threats(c.bad))}, "
            "so spend the low trump and keep the high one for later",
        )
