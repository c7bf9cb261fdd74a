"""Why one call beats another, as a club player would say it, with the figures that show it."""

from tutor.coach import supports
from tutor.coach.evidence import Evidence
from tutor.coach.options import Option
from tutor.coach.phrases import apart, doing, often, sentence
from tutor.game import Call, View
from tutor.text.numbers import percent_in_words, signed

CLEAR = 0.02  # The least gap, in a share or in points, that a reason may rest on.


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


def _wins_now(option: Option, view: View) -> float:
    need = view.rules.target - view.score[0]
    return sum(share for net, share in option.outcomes.items() if net >= need)


def _loses_now(option: Option, view: View) -> float:
    need = view.rules.target - view.score[1]
    return sum(share for net, share in option.outcomes.items() if -net >= need)


def _by_the_score(good: Option, bad: Option, view: View) -> str:
    """Say why average points mislead: by how often this very deal ends the game, if it can."""
    first, second = doing(good.call, view), doing(bad.call, view)
    wins = _wins_now(good, view), _wins_now(bad, view)
    losses = _loses_now(bad, view), _loses_now(good, view)
    gained, saved = wins[0] - wins[1], losses[0] - losses[1]
    if gained >= max(saved - CLEAR, CLEAR):
        return (
            f"{first} wins the game on this very deal {often(wins[0])}, "
            f"against {percent_in_words(wins[1])} for {second}"
        )
    if saved >= CLEAR:
        return (
            f"{second} loses the game on this very deal {often(losses[0])}, "
            f"against {percent_in_words(losses[1])} for {first}"
        )
    if not (chances := apart(good.win, bad.win, 1)):
        return f"at this score the game hardly hangs on it, but {first} keeps the better chance"
    return (
        f"at this score {first} wins the game {chances[0]} of the time, "
        f"against {chances[1]} for {second}"
    )


def _points_mislead(good: Option, bad: Option) -> bool:
    """Whether it is mostly the score, and not average points, that sets two calls apart."""
    return good.points - bad.points < max(CLEAR, bad.loss / 2)


def _averages(good: Option, bad: Option, view: View) -> str:
    return (
        f"{doing(good.call, view)} averages {signed(good.points)} points, "
        f"against {signed(bad.points)} for {doing(bad.call, view)}"
    )


def _call_beats_pass(call: Option, passing: Option, view: View) -> str:
    name = doing(call.call, view)
    if _points_mislead(call, passing):
        lone_march = passing.outcomes[-4]
        blocks = view.score[1] + 2 < view.rules.target <= view.score[1] + 4 and lone_march >= CLEAR
        if blocks and _wins_now(call, view) - _wins_now(passing, view) < lone_march:
            return (
                f"{name} is euchred {often(call.euchred)}, but that costs only 2: "
                f"after a pass a loner wins them the game {often(lone_march)}"
            )
        return _by_the_score(call, passing, view)
    if call.points <= -CLEAR:
        return (
            f"{name} is the lesser evil: it is euchred {often(call.euchred)} and averages "
            f"{signed(call.points)} points, but a pass averages {signed(passing.points)}"
        )
    scoring = sum(share for net, share in passing.outcomes.items() if net > 0)
    march = (
        f" and takes all five tricks in {percent_in_words(call.march)}" if call.call.alone else ""
    )
    made = f"{name} scores in {percent_in_words(1 - call.euchred)} of deals{march}"
    if passing.outcomes[0] == 1:
        return f"{made}, while a pass throws the deal in"
    if 1 - call.euchred > scoring + 0.1:
        return f"{made}, while after a pass your side scores in {percent_in_words(scoring)}"
    return f"{made}: it averages {signed(call.points)} points, and a pass {signed(passing.points)}"


def _pass_beats_call(passing: Option, call: Option, view: View) -> str:
    name = doing(call.call, view)
    if _points_mislead(passing, call):
        return _by_the_score(passing, call, view)
    risk = f"{name} is euchred {often(call.euchred)}"
    if _loses_now(call, view) >= _loses_now(passing, view) + CLEAR:
        return f"{risk}, and a euchre loses the game"
    if call.euchred >= 0.6 and not _loses_now(call, view):
        return f"{risk}, and a euchre costs 2 points"
    fares = risk if call.euchred >= 1 / 3 else f"{name} scores {often(1 - call.euchred)}"
    return (
        f"{fares} and averages "
        f"{signed(call.points)} points, while a pass averages {signed(passing.points)}"
    )


def _alone_or_not(good: Option, bad: Option, view: View) -> str:
    need = view.rules.target - view.score[0]
    if bad.call.alone and need <= 2:
        points = "1 point" if need == 1 else "2 points"
        return f"you need only {points}, so a loner gains nothing: {_by_the_score(good, bad, view)}"
    if _points_mislead(good, bad):
        return _by_the_score(good, bad, view)
    alone, pays = (good, "often enough") if good.call.alone else (bad, "too seldom")
    return (
        f"alone you take all five tricks {often(alone.march)}, {pays} to pay: "
        f"{_averages(good, bad, view)}"
    )


def _suit_beats_suit(good: Option, bad: Option, view: View) -> str:
    first, second = doing(good.call, view), doing(bad.call, view)
    if good.euchred < bad.euchred - CLEAR:
        made, other = often(1 - good.euchred), percent_in_words(1 - bad.euchred)
        return f"{first} scores {made}, against {other} for {second}"
    if _points_mislead(good, bad):
        return _by_the_score(good, bad, view)
    if good.march < bad.march + CLEAR:
        return _averages(good, bad, view)
    return (
        f"{first} takes all five tricks {often(good.march)} and averages "
        f"{signed(good.points)} points; for {second} it is {percent_in_words(bad.march)} "
        f"and {signed(bad.points)}"
    )


def _discard_beats_discard(better: Evidence, worse: Evidence) -> str:
    good, bad = better.option.discard, worse.option.discard
    assert good is not None and bad is not None
    if worse.euchred - better.euchred > (better.march - worse.march) / 3:
        event, here, there = "are euchred", better.euchred, worse.euchred
    else:
        event, here, there = "take all five tricks", better.march, worse.march
    if not (shares := apart(here, there)):
        return f"the {bad.label} is worth more to you than the {good.label}"
    return (
        f"discard the {good.label} and you {event} {shares[0]} of the time; "
        f"discard the {bad.label} and it is {shares[1]}"
    )
