"""Why one call beats another, as a club player would say it.

The first sentence gives the main figures. Each rule after it offers a second sentence, with a
weight, only when the imagined deals bear it out; the heaviest is used.
"""

from collections.abc import Iterator

from tutor.coach.evidence import Evidence
from tutor.coach.phrases import doing, percent, sentence, signed
from tutor.coach.weighing import Option
from tutor.game import SEATS, Call, Suit, View, partner, team

Offers = Iterator[tuple[float, str]]


def reasons(better: Evidence, worse: Evidence) -> tuple[str, ...]:
    """Return one or two sentences on why one call does better than another."""
    if worse.option.call is Call.PASS:
        main, offers = _call_beats_pass(better, worse), _for_calling(better, worse)
    elif better.option.call is Call.PASS:
        main, offers = _pass_beats_call(better, worse), _for_passing(better, worse)
    elif better.trump == worse.trump:
        main, offers = _alone_or_not(better, worse), _for_company(better, worse)
    else:
        main, offers = _suit_beats_suit(better, worse), _for_suit(better, worse)
    support = max(offers, default=None)
    return tuple(map(sentence, (main, support[1]) if support else (main,)))


def _euchred(option: Option) -> float:
    return option.outcomes[-2]


def _march(option: Option) -> float:
    return option.outcomes[2] + option.outcomes[4]


def _opponents(view: View) -> list[int]:
    return [seat for seat in SEATS if team(seat) != team(view.seat)]


def _call_beats_pass(call: Evidence, passing: Evidence) -> str:
    view, ours, theirs = call.view, call.option, passing.option
    lone_march = theirs.outcomes[-4]
    if ours.points < theirs.points and lone_march >= 0.02 and view.score[1] + 2 < view.rules.target:
        return (
            f"{doing(ours.call, view)} is euchred {percent(_euchred(ours))} of the time, but that "
            f"costs only 2: after a pass they score 4 with a loner {percent(lone_march)} of the time"
        )
    scoring = sum(share for net, share in theirs.outcomes.items() if net > 0)
    if theirs.outcomes[0] == 1:
        instead = "a pass throws the deal in"
    elif 1 - _euchred(ours) > scoring + 0.03:
        instead = f"after a pass your side scores only {percent(scoring)} of the time"
    else:
        instead = (
            f"a pass averages {signed(theirs.points)} points against its {signed(ours.points)}"
        )
    march = f" and takes all five tricks in {percent(_march(ours))}" if ours.call.alone else ""
    made = percent(1 - _euchred(ours))
    return f"{doing(ours.call, view)} scores in {made} of deals{march}, while {instead}"


def _for_calling(call: Evidence, passing: Evidence) -> Offers:
    view = call.view
    theirs = passing.made_by(*_opponents(view))
    if theirs.share >= 0.4 and theirs.points < call.option.points:
        yield (
            theirs.share * (1 - theirs.scoring),
            f"pass, and the opponents make trumps {percent(theirs.share)} of the time; "
            f"you euchre them in only {percent(theirs.scoring)} of those deals"
            if theirs.scoring < 0.25
            else f"pass, and the opponents get to choose trumps {percent(theirs.share)} of the time",
        )
    if view.seat == 2 and call.option.call is Call.ORDER:
        if (share := call.wins_a_trick(view.upcard)) >= 0.5:
            card = view.upcard.label
            yield share, f"your partner gets the {card}, a trick {percent(share)} of the time"
    assert call.trump is not None
    for card in call.hand:
        uncounted = not card.is_trump(call.trump) and card.rank != "A"
        if uncounted and (share := call.wins_a_trick(card)) >= 0.4:
            yield (
                share + 0.15,
                (
                    f"Medium counts nothing for your {card.label}, "
                    f"but it wins a trick {percent(share)} of the time"
                ),
            )
    if view.round == 2 and not call.option.call.alone:
        if (share := call.partner_holds_a_bower()) >= 0.45:
            yield (
                share + 0.1,
                (
                    f"after these passes your partner holds a bower in {call.trump.word} "
                    f"{percent(share)} of the time"
                ),
            )


def _pass_beats_call(passing: Evidence, call: Evidence) -> str:
    ours, name = call.option, doing(call.option.call, call.view)
    if _euchred(ours) >= 1 / 3:
        return (
            f"{name} is euchred {percent(_euchred(ours))} of the time, "
            "and each euchre gives away 2 points"
        )
    if passing.option.points > ours.points:
        return (
            f"{name} scores {percent(1 - _euchred(ours))} of the time and averages "
            f"{signed(ours.points)} points, but a pass averages {signed(passing.option.points)}"
        )
    return (
        f"{name} is euchred {percent(_euchred(ours))} of the time, which at this score leaves you "
        f"a {ours.win:.1%} chance of the game, against {passing.option.win:.1%} after a pass"
    )


def _for_passing(passing: Evidence, call: Evidence) -> Offers:
    view, instead = call.view, call.option.points
    theirs = passing.made_by(*_opponents(view))
    if theirs.share >= 0.3 and theirs.scoring >= 0.25:
        yield (
            theirs.share * theirs.scoring * 2.5,
            (
                f"if you pass, the opponents make trumps {percent(theirs.share)} of the time, "
                f"and you euchre them in {percent(theirs.scoring)} of those deals"
            ),
        )
    for suit in Suit:
        later = passing.made_by(view.seat, suit=suit)
        if later.share >= 0.15 and later.points > max(instead, 0) + 0.2:
            yield (
                later.share * (later.points - instead) * 1.5,
                (
                    f"you have a better suit: {percent(later.share)} of the time you get to call "
                    f"{suit.word} in round 2, and that scores in {percent(later.scoring)} of those deals"
                ),
            )
    helped = passing.made_by(partner(view.seat))
    if helped.share >= 0.25 and helped.points > max(instead, 0) + 0.2:
        yield (
            helped.share * (helped.points - instead) * 0.6,
            (
                f"if you pass, your partner makes trumps {percent(helped.share)} of the time, "
                f"and your side scores in {percent(helped.scoring)} of those deals"
            ),
        )
    if view.round == 1 and view.seat in (1, 3):
        if (share := call.wins_a_trick(view.upcard)) >= 0.35:
            yield (
                share,
                (
                    f"the {view.upcard.label} goes to the dealer, "
                    f"and wins a trick for the opponents {percent(share)} of the time"
                ),
            )
    assert call.trump is not None
    for card in call.hand:
        counted = card.is_trump(call.trump) or card.rank == "A"
        if counted and (share := call.wins_a_trick(card)) <= 0.45:
            yield 0.65 - share, f"your {card.label} wins a trick only {percent(share)} of the time"


def _alone_or_not(better: Evidence, worse: Evidence) -> str:
    alone, together = sorted((better.option, worse.option), key=lambda o: not o.call.alone)
    view = better.view
    if better.option is alone:
        return (
            f"alone you take all five tricks {percent(_march(alone))} of the time, for 4 points; "
            f"with your partner it is {percent(_march(together))}, for only 2"
        )
    if (need := view.rules.target - view.score[0]) <= 2:
        return (
            f"you need only {need}, so a loner's 4 points are no use: with your partner you win the "
            f"game {together.win:.1%} of the time, and alone {alone.win:.1%}"
        )
    return (
        f"alone you take all five tricks {percent(_march(alone))} of the time, "
        f"and with your partner {percent(_march(together))}"
    )


def _for_company(better: Evidence, worse: Evidence) -> Offers:
    alone, together = sorted((better, worse), key=lambda each: not each.option.call.alone)
    risk, shared_risk = _euchred(alone.option), _euchred(together.option)
    if better is alone:
        if risk - shared_risk < 0.1:
            yield 1.0, f"the risk is small: alone you are euchred in {percent(risk)} of deals"
        return
    if risk - shared_risk >= 0.04:
        yield (
            4 * (risk - shared_risk),
            (
                f"without your partner you are euchred in {percent(risk)} of deals, "
                f"up from {percent(shared_risk)}"
            ),
        )
    if (share := together.partner_wins_a_trick()) >= 0.4:
        yield share / 2, f"your partner wins a trick {percent(share)} of the time"


def _suit_beats_suit(better: Evidence, worse: Evidence) -> str:
    first, second = (doing(each.option.call, better.view) for each in (better, worse))
    made, other = 1 - _euchred(better.option), 1 - _euchred(worse.option)
    if made > other + 0.02:
        return f"{first} scores {percent(made)} of the time, and {second} {percent(other)}"
    return (
        f"{first} takes all five tricks {percent(_march(better.option))} of the time and averages "
        f"{signed(better.option.points)} points; for {second} it is "
        f"{percent(_march(worse.option))} and {signed(worse.option.points)}"
    )


def _for_suit(better: Evidence, worse: Evidence) -> Offers:
    assert better.trump is not None and worse.trump is not None
    if not better.option.call.alone:
        here, there = better.partner_holds_a_bower(), worse.partner_holds_a_bower()
        if here - there >= 0.1:
            yield (
                here - there,
                (
                    f"after these passes your partner holds a bower in {better.trump.word} "
                    f"{percent(here)} of the time, but in {worse.trump.word} {percent(there)}"
                ),
            )
    for card in better.hand:
        here, there = better.wins_a_trick(card), worse.wins_a_trick(card)
        if here - there >= 0.3:
            yield (
                (here - there) / 2,
                (
                    f"your {card.label} wins a trick {percent(here)} of the time with "
                    f"{better.trump.word} as trumps, and {percent(there)} with {worse.trump.word}"
                ),
            )
