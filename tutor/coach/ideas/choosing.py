"""Find the idea that really separates two calls, by taking each possible cause away in turn."""

from functools import lru_cache

from tutor.coach.ideas import colours, loners, scores, seats, strength
from tutor.coach.ideas.catalogue import IDEAS, Idea
from tutor.coach.ideas.contest import Cause, Causes, Contest, Reach, glance
from tutor.coach.ideas.discards import discard_tested
from tutor.coach.ideas.holding import holding
from tutor.game import Call, Situation

# A cause must close this share of a gap: over half, as the network's figures are rough.
ACCOUNTS = 0.65
FELT = 0.08  # The points that a cause must be worth, however small the gap.
CLEARLY = 0.15  # A gap that is a mistake by itself.
THINKABLE = 0.55  # A call that costs less than this is one that a learner might consider.
MARCHES = 0.12  # A loner that takes all five tricks less often than this tempts nobody.
DAUNTING = 0.35  # A loner tempts as little as another call that is this much worse.
# A longer suit tempts as much as another call that is that much better.
_EVIDENT = (
    *("No trumps, no call", "One trump is too few", "Leave it to partner", "No need to go alone"),
    *("Call your longer suit", "Call your higher trumps", "Keep the ace aside"),
    *("Partner gets the upcard", "Better in defence", "Passing is no safer", "A sacrifice"),
    *("A side ace tips it", "Side aces tip it", "Too little against the dealer"),
)


def _possible(c: Contest) -> Causes:
    s = c.situation
    yield from scores.causes(c)
    good, bad = (None if call is Call.PASS else c.holding(call) for call in (c.better, c.worse))
    if good and bad:
        if good.trump != bad.trump:
            yield from strength.between_suits(c, good, bad)
            # The passes only break a tie: where the cards favour a suit, they are the reason.
            shorter = len(bad.trumps) - len(good.trumps)
            is_higher = good.likely > bad.likely or (good.has_right and not bad.has_right)
            is_level = shorter == 1 or (shorter == 0 and not is_higher)
            if good.trump.is_red != bad.trump.is_red and is_level:
                yield from list(colours.for_calling(c, good)) or colours.against_calling(c, bad)
        if good.call.alone and not bad.call.alone:
            yield from loners.for_alone(c, good)
        if bad.call.alone and not good.call.alone:
            yield from loners.against_alone(c, bad)
    elif good:
        yield from strength.for_calling(c, good)
        yield from seats.for_calling(c, good)
        if s.round == 2 and good.likely <= 2 and good.certain < 2:
            yield from colours.for_calling(c, good)
    elif bad:
        if bad.call.alone:
            yield from loners.against_alone(c, bad)
        yield from strength.against_calling(c, bad)
        yield from seats.against_calling(c, bad)
        if s.round == 2:
            yield from colours.against_calling(c, bad)


@lru_cache(maxsize=256)
def tried(c: Contest) -> list[tuple[float, Cause]]:
    """Return each cause, with the points by which taking it away narrows the gap."""
    gap = c.gap
    return [(gap - cause.without.gap, cause) for cause in _possible(c) if cause.without.is_legal]


def _heart(c: Contest) -> Contest:
    """Return the contest without its loners, if it is mostly the suit or the pass that is wrong."""
    plain = c.partnered
    differs = plain != c and plain.better != plain.worse and plain.is_legal
    return plain if differs and plain.gap >= min(c.gap / 2, CLEARLY) else c


def largest_cause(c: Contest, least: float = FELT) -> Cause | None:
    """Return the cause that moves a gap most, whether or not it accounts for it."""
    moved, cause = max(tried(_heart(c)), key=lambda each: each[0], default=(0.0, None))
    return cause if moved >= least else None


def evident_cause(c: Contest) -> Cause | None:
    """Return a cause that speaks for the better call on its face, however little it moves."""
    causes = (cause for _, cause in tried(_heart(c)))
    return next((cause for cause in causes if cause.heading in _EVIDENT), None)


def cause_of(c: Contest, gap: float | None = None) -> Cause | None:
    """Return the cause that accounts for a gap, which is the network's own unless one is given.

    Of the narrowest causes that do, it is the one that moves the gap most. A loner in a suit that
    should not be called at all is explained by what is wrong with the suit.
    """
    gap = c.gap if gap is None else gap
    heart = _heart(c)
    if heart != c and c.worse.alone:
        return _accounting(heart, heart.gap) or _accounting(c, gap)
    return _accounting(c, gap) or (_accounting(heart, heart.gap) if heart != c else None)


def _accounting(c: Contest, gap: float) -> Cause | None:
    def accounts(moved: float, cause: Cause) -> bool:
        # A broad cause stands in only once no narrow one will do, so half is enough for it.
        share = ACCOUNTS if cause.reach < Reach.STRENGTH else 0.55
        return moved >= max(share * gap, FELT)

    enough = [(cause.reach, -moved, cause) for moved, cause in tried(c) if accounts(moved, cause)]
    return min(enough, key=lambda each: each[:2])[2] if enough else None


def pulls(c: Contest) -> set[str]:
    """Return the keys of all the ideas that favour the better call, however little they decide."""
    return {cause.idea for moved, cause in tried(c) if moved >= FELT}


def _is_hopeless(s: Situation, call: Call) -> bool:
    """Say whether a call is a loner that no one would consider."""
    if not call.alone:
        return False
    outcomes = glance(s, call).outcomes
    return outcomes[4] < 0.03 and outcomes[-2] > 0.15


def tempting(s: Situation, best: Call, losses: dict[Call, float]) -> list[Call]:
    """Return the other calls, the most tempting first."""

    lengths: dict[Call, int] = {
        call: len(holding(s, call).trumps) for call in losses if call is not Call.PASS
    }

    def is_far_fetched(call: Call) -> bool:
        if call is Call.PASS or (call.trump(s.upcard) == best.trump(s.upcard) and not call.alone):
            return False
        if call.alone and (best is Call.PASS or glance(s, call).outcomes[4] < MARCHES):
            return losses[call] >= FELT or best is Call.PASS
        return lengths[call] < max(lengths.values()) and losses[call] >= FELT

    def distance(call: Call) -> tuple[bool, bool, float]:
        bolder = call.alone and not best.alone and losses[call] >= FELT
        longer = not call.alone and lengths.get(call, 0) > lengths.get(best, 5)
        lure = DAUNTING * (longer - bolder)
        return _is_hopeless(s, call), is_far_fetched(call), losses[call] - lure

    return sorted((call for call in losses if call != best), key=distance)


def contests(s: Situation) -> list[Contest]:
    """Return the best call at a glance against each other call, the most tempting first."""
    worths = {call: glance(s, call).worth for call in s.legal_calls()}
    best = max(worths, key=lambda call: worths[call] - FELT * _is_hopeless(s, call))
    losses = {call: worths[best] - worth for call, worth in worths.items()}
    return [Contest(s, best, call) for call in tempting(s, best, losses)]


def idea_between(situation: Situation, better: str, worse: str) -> Idea | None:
    """Return the idea that makes one call better than another; None for several small things."""
    view = situation.view()
    cause = cause_of(Contest(situation, Call(view.checked(better)), Call(view.checked(worse))))
    return IDEAS[cause.idea] if cause else None


def idea_of(situation: Situation) -> Idea | None:
    """Return the idea that sets the best call, at a glance, above the most tempting other."""
    cause = cause_of(contests(situation)[0])
    return IDEAS[cause.idea] if cause else None


@lru_cache(maxsize=64)
def ideas_of(situation: Situation) -> tuple[str, ...]:
    """Return the keys of the ideas that a hand tests, the leading one first.

    They are the ideas for the best call over each that might be considered, and any against it.
    """
    first, *rest = contests(situation)
    live = [first, *(c for c in rest if c.gap < THINKABLE or c.worse is Call.PASS)]
    causes = [cause_of(c) for c in live]
    if first.gap < THINKABLE:
        causes.append(cause_of(Contest(situation, first.worse, first.better), 0.0))
    keys = [cause.idea for cause in causes if cause]
    if situation.position == 3 and (first.better.is_order or first.gap < THINKABLE):
        keys.append(discard_tested(situation).key)
    return tuple(dict.fromkeys(keys))
