"""Why one call beats another, as a club player would say it, with the figures that show it."""

from tutor.coach import supports
from tutor.coach.evidence import Evidence
from tutor.coach.phrases import doing, percent, sentence, signed
from tutor.coach.weighing import Option
from tutor.game import Call, View


def reasons(better: Evidence, worse: Evidence) -> tuple[str, ...]:
    """Return the main comparison and, if the deals bear one out, its weightiest cause."""
    good, bad, view = better.option, worse.option, better.view
    if good.call == bad.call:
        main, offers = _discard_beats_discard(better, worse), supports.for_discard(better, worse)
    elif bad.call is Call.PASS:
        main, offers = _call_beats_pass(good, bad, view), supports.for_calling(better, worse)
    elif good.call is Call.PASS:
        main, offers = _pass_beats_call(good, bad, view), supports.for_passing(better, worse)
    elif better.trump == worse.trump:
        main, offers = _alone_or_not(good, bad, view), supports.for_company(better, worse)
    else:
        main, offers = _suit_beats_suit(good, bad, view), supports.for_suit(better, worse)
    support = max(offers, default=None)
    return tuple(map(sentence, (main, support[1]) if support else (main,)))


def _game_chances(good: Option, bad: Option, view: View) -> str:
    return (
        f"at this score {doing(good.call, view)} wins the game {good.win:.1%} of the time, "
        f"and {doing(bad.call, view)} {bad.win:.1%}"
    )


def _call_beats_pass(call: Option, passing: Option, view: View) -> str:
    name, lone_march = doing(call.call, view), passing.outcomes[-4]
    if call.points < passing.points:
        if lone_march >= 0.02 and view.score[1] + 2 < view.rules.target <= view.score[1] + 4:
            return (
                f"{name} is euchred {percent(call.euchred)} of the time, but that costs only 2: "
                f"after a pass a loner wins them the game {percent(lone_march)} of the time"
            )
        return _game_chances(call, passing, view)
    scoring = sum(share for net, share in passing.outcomes.items() if net > 0)
    if passing.outcomes[0] == 1:
        instead = "a pass throws the deal in"
    elif 1 - call.euchred > scoring + 0.03:
        instead = f"after a pass your side scores only {percent(scoring)} of the time"
    else:
        instead = f"a pass averages {signed(passing.points)} points to its {signed(call.points)}"
    march = f" and takes all five tricks in {percent(call.march)}" if call.call.alone else ""
    return f"{name} scores in {percent(1 - call.euchred)} of deals{march}, while {instead}"


def _pass_beats_call(passing: Option, call: Option, view: View) -> str:
    name = doing(call.call, view)
    if passing.points < call.points:
        return _game_chances(passing, call, view)
    if call.euchred >= 1 / 3:
        return f"{name} is euchred {percent(call.euchred)} of the time, and a euchre costs 2 points"
    return (
        f"{name} scores {percent(1 - call.euchred)} of the time and averages "
        f"{signed(call.points)} points, but a pass averages {signed(passing.points)}"
    )


def _alone_or_not(good: Option, bad: Option, view: View) -> str:
    alone, together = (good, bad) if good.call.alone else (bad, good)
    need = view.rules.target - view.score[0]
    if need <= 2:
        return f"you need only {need}, so 4 points are no use: {_game_chances(good, bad, view)}"
    if good is alone:
        return (
            f"alone you take all five tricks {percent(alone.march)} of the time, for 4 points; "
            f"with your partner it is {percent(together.march)}, for only 2"
        )
    return (
        f"alone you take all five tricks {percent(alone.march)} of the time, "
        f"and with your partner {percent(together.march)}"
    )


def _suit_beats_suit(good: Option, bad: Option, view: View) -> str:
    first, second = doing(good.call, view), doing(bad.call, view)
    if good.euchred < bad.euchred - 0.02:
        made, other = percent(1 - good.euchred), percent(1 - bad.euchred)
        return f"{first} scores {made} of the time, and {second} {other}"
    if good.points < bad.points:
        return _game_chances(good, bad, view)
    return (
        f"{first} takes all five tricks {percent(good.march)} of the time and averages "
        f"{signed(good.points)} points; for {second} it is {percent(bad.march)} "
        f"and {signed(bad.points)}"
    )


def _discard_beats_discard(better: Evidence, worse: Evidence) -> str:
    good, bad = better.option.discard, worse.option.discard
    assert good is not None and bad is not None
    if worse.euchred - better.euchred > (better.march - worse.march) / 3:
        event, here, there = "are euchred", better.euchred, worse.euchred
    else:
        event, here, there = "take all five tricks", better.march, worse.march
    return (
        f"discard the {good.label} and you {event} {percent(here)} of the time; "
        f"discard the {bad.label} and it is {percent(there)}"
    )
