"""The one sentence of figures that supports an idea. Each is said only if the deals bear it out."""

from math import comb

from tutor.coach.ideas.evidence import Evidence
from tutor.coach.ideas.holding import holding
from tutor.coach.ideas.seats import second_suit
from tutor.coach.options import Option
from tutor.coach.phrases import apart, doing, often
from tutor.game import Call, Situation, View
from tutor.text.numbers import percent_in_words

CLEAR = 0.03  # The least gap between two shares that a reason may rest on.


def figure(idea: str | None, good: Option, bad: Option, evidence: Evidence) -> str | None:
    s = evidence.situation
    view, own = s.view(), None
    if idea in ("call-next", "cross", "read-passes"):
        own = _bowers(good, bad, evidence)
    elif idea in ("wait", "euchre-them"):
        own = _after_a_pass(idea, bad, evidence)
    elif idea in ("donate", "loner-stopped"):
        own = _their_loner(good, bad, view)
    elif idea == "points-needed":
        own = _winning(good, bad, view)
    return own or _outcomes(good, bad, s)


def _bowers(good: Option, bad: Option, evidence: Evidence) -> str | None:
    s = evidence.situation
    called = bad if good.call is Call.PASS else good
    h, sign = holding(s, called.call), 1 if called is good else -1
    jacks = [card for card in h.free(h.trump) if card.rank == "J"]
    if not jacks:
        return None
    unseen, moves = len(s.rules.pack) - 6, []
    for who, steps, helps in (("partner holds", (2,), 1), ("an opponent holds", (1, 3), -1)):
        cards = 5 * len(steps)
        chance = 1 - comb(unseen - len(jacks), cards) / comb(unseen, cards)
        share = evidence.held_by(steps, jacks)
        moves.append(((share - chance) * helps * sign, who, share, chance))
    moved, who, share, chance = max(moves)
    if moved < 2 * CLEAR:
        return None
    what = f"the {jacks[0].label}" if len(jacks) == 1 else f"a bower in {h.trump.word}"
    usual = percent_in_words(chance)
    return f"after these passes {who} {what} {often(share)}, against {usual} by chance"


def _after_a_pass(idea: str, order: Option, evidence: Evidence) -> str | None:
    s = evidence.situation
    if idea == "euchre-them":
        taken, euchred = evidence.their_pick_up()
        if taken < 0.1 or euchred < 0.25:
            return None
        caught = percent_in_words(euchred)
        return f"they take it up {often(taken)}, and you euchre them in {caught} of those deals"
    other = second_suit(holding(s, order.call))
    if other is None:  # A dealer may wait only to defend against next.
        return None
    share, scoring = evidence.own_call(other.trump)
    if share < 0.1:
        return None
    return (
        f"you get to call {other.trump.word} {often(share)}, "
        f"and score in {percent_in_words(scoring)} of those deals"
    )


def _their_loner(good: Option, bad: Option, view: View) -> str | None:
    if good.call is Call.PASS:
        return f"{doing(bad.call, view)} is euchred {often(bad.euchred)}"
    lost = bad.outcomes[-4]
    return f"after a pass their loner ends the game {often(lost)}" if lost >= CLEAR else None


def _winning(good: Option, bad: Option, view: View) -> str | None:
    if not (chances := apart(good.win, bad.win)):
        return None
    return (
        f"{doing(good.call, view)} wins the game {chances[0]} of the time, "
        f"against {chances[1]} for {doing(bad.call, view)}"
    )


def _scoring(option: Option) -> float:
    return sum(share for net, share in option.outcomes.items() if net > 0)


def _outcomes(good: Option, bad: Option, s: Situation) -> str | None:
    view = s.view()
    first, second = doing(good.call, view), doing(bad.call, view)
    pays = s.need > 2
    if good.call is Call.PASS:
        return f"{second} is euchred {often(bad.euchred)}" if bad.euchred >= 0.35 else None
    h = holding(s, good.call, good.discard)
    if bad.call is not Call.PASS and good.call.alone != bad.call.alone and pays:
        alone, together = (good, bad) if good.call.alone else (bad, good)
        if good.call == f"{bad.call} alone" and len(h.sure) == 5:
            return "that is four points instead of two"
        only = "only " * (alone is bad and 0.005 <= alone.march < 0.2)
        march = f"alone you take all five tricks {only}{often(alone.march)}"
        if alone is bad and alone.euchred > together.euchred + CLEAR:
            return (
                f"{march}, and are euchred {percent_in_words(alone.euchred)}, "
                f"up from {percent_in_words(together.euchred)}"
            )
        if alone is good and alone.march >= 0.1:
            return march
        return None
    if _scoring(good) >= _scoring(bad) + CLEAR:
        scores = "always scores" if h.certain >= 3 else ""
        scores = scores or f"scores {often(_scoring(good))}"
        if bad.call is Call.PASS and s.position == 7:
            return f"{first} {scores}, while a pass throws the deal in"
        after = "after a pass" if bad.call is Call.PASS else f"for {second}"
        return f"{first} {scores}, against {percent_in_words(_scoring(bad))} {after}"
    if bad.call is not Call.PASS and good.march >= bad.march + CLEAR and pays:
        return (
            f"{first} takes all five tricks {often(good.march)}, "
            f"against {percent_in_words(bad.march)} for {second}"
        )
    return None


def discard_figure(good: Option, bad: Option) -> str | None:
    """Return what a worse discard costs. Its own deals may be few, so this is the paired loss."""
    cost = bad.loss - good.loss
    return f"that is worth about {cost:.2f} points a deal" if cost >= CLEAR else None
