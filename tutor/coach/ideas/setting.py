"""What a teacher adds to the main reason: the key cards, the score, and what a pass leads to."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.coach.ideas import colours
from tutor.coach.ideas.choosing import cause_of
from tutor.coach.ideas.contest import Cause, Contest, Reach, they_score_after_a_pass
from tutor.coach.ideas.holding import Holding, holding
from tutor.coach.ideas.scores import is_sacrifice, loner_at_stake, stopper
from tutor.coach.ideas.seats import in_next, may_euchre, second_suit, waits
from tutor.coach.ideas.strength import (
    brings,
    defending_jacks,
    every_jack,
    given,
    in_round_2,
    is_bare_order,
    is_thin,
    named,
)
from tutor.coach.ideas.words import counted, other_colour, the
from tutor.game import Call, Card

# The ideas whose own fact is what a pass leads to.
_ABOUT_A_PASS = ("wait", "euchre-them", "last-word", "donate", "loner-stopped", "stoppers")


def _hands(c: Contest) -> list[Holding]:
    """Return the hand in each suit at issue, the better call's first."""
    plain = c.partnered
    calls = dict.fromkeys(call for call in (plain.better, plain.worse) if call is not Call.PASS)
    return [c.holding(call) for call in calls]


def cards_at_issue(c: Contest) -> str:
    first, *others = _hands(c)
    where = given(first) or f"in {first.trump.word} "
    rival = "".join(f"; in {h.trump.word}, {brings(h)}" for h in others)
    return f"{where}you hold {brings(first)}{rival}"


def names_cards(c: Contest, said: str) -> bool:
    """Say whether a text already gives the trumps of each suit at issue."""

    def names(h: Holding, card: Card) -> bool:
        is_bower = card.rank == "J" and "both bowers" in said
        return is_bower or named(h, [card]).removeprefix("the ") in said

    return all(
        all(names(h, card) for card in h.trumps)
        if h.trumps
        else "no trumps" in said or f"{h.trump.word} none" in said
        for h in _hands(c)
    )


def support(c: Contest, lead: Cause | None) -> list[str]:
    """Return what else speaks for the better call, the most telling first."""
    return [text for text in _support(c, lead) if text and not (lead and text == lead.fact)]


def _support(c: Contest, lead: Cause | None) -> Iterator[str | None]:
    s, idea = c.situation, lead.idea if lead else None
    h = c.holding(c.worse if c.better is Call.PASS else c.better)
    # Choosing between two calls leaves open why a thin hand calls at all.
    is_open = is_thin(h) if c.better.suit != c.worse.suit else is_sacrifice(h)
    if c.better is not Call.PASS and is_open and Call.PASS in s.legal_calls():
        c = replace(c, worse=Call.PASS)
    if not (lead and (lead.reach is Reach.SCORE or "you need only" in lead.fact)):
        yield stops[0] if (stops := stopper(c)) else _score_remark(c)
    if c.better is not Call.PASS and (c.better.alone or c.better.suit != c.worse.suit):
        yield _buried_bower(h)
    if c.worse is Call.PASS:
        if c.better.alone and (alone := cause_of(replace(c, worse=c.partnered.better))):
            yield f"it is worth going alone: {alone.fact}"
        if s.position in (4, 5) and h.likely <= 2 and h.certain < 2:
            yield from (cause.fact for cause in colours.for_calling(c, h))
        yield pass_risks(h) if idea not in _ABOUT_A_PASS else None
    elif c.better is Call.PASS:
        if s.position == 1 and s.upcard.rank == "J" and idea == "wait":
            yield "if partner takes the jack anyway, your cards help just as much"
        elif idea == "stoppers":
            yield _second_call(h)
        elif idea not in _ABOUT_A_PASS:
            yield pass_keeps(h)
        elif idea == "wait" and s.seat > 1:
            yield every_jack(h)
        if s.position == 4 and not h.is_next:
            yield _poor_next(holding(s, Call.naming(s.upcard_suit.next)))


def _buried_bower(h: Holding) -> str | None:
    """Return what a turned-down jack does for a call of next, if it lifts a plain trump."""
    s = h.situation
    plain = [card for card in h.trumps if card not in h.bowers]
    if not (h.is_next and s.upcard.rank == "J" and plain and len(h.above(plain[0])) <= 2):
        return None
    higher = h.above(plain[0])
    beats = f"only {named(h, higher)} can beat" if higher else "no opponent can beat"
    buried = f"the turned-down {s.upcard.label} is the left bower in {h.trump.word}"
    return f"{buried} and out of play, so {beats} your {plain[0].label}"


def _poor_next(h: Holding) -> str | None:
    """Return why seat 1 does not make its usual call, if too few trumps are why."""
    if len(h.trumps) > 1:
        return None
    held = f"only {in_round_2(h)}" if h.trumps else "no trumps"
    return f"for next ({h.trump.word}) you hold {held}"


def _second_call(h: Holding) -> str | None:
    s = h.situation
    other = second_suit(h) if s.round == 1 else None
    if not other:
        return None
    # From a later seat the call seldom comes back, so only a strong suit is worth a word.
    is_strong = len(other.trumps) >= 3 or len(other.bowers) == 2
    if not (s.seat == 1 or is_strong or (len(h.trumps) >= 2 and waits(h))):
        return None
    when = "you call first" if s.seat == 1 else "the call may come back to you"
    suit = other.trump.word + " (next)" * other.is_next
    turned = "you turn it down" if s.seat == 4 else "it is turned down"
    return f"if {turned} {when}, with {in_round_2(other)} for {suit}"


def pass_keeps(h: Holding) -> str | None:
    """Return what a hand can still do after a pass."""
    s = h.situation
    if s.position == 7:
        return "a pass throws the deal in at no cost"
    later, other = _second_call(h), second_suit(h) if s.round == 1 else None
    is_strong = other is not None and len(other.trumps) >= 3
    if s.position not in (0, 2) and not is_strong and (jacks := every_jack(h)):
        return jacks
    if may_euchre(h):
        defence = "if the dealer picks up, the same cards help to euchre them"
        return f"{defence}; {later}" if later else defence
    if later or h.to_opponents:
        return later
    if len(h.trumps) < 2 and s.round == 1 and not h.picks_up:
        return None
    if h.other_jacks:
        return f"after a pass {defending_jacks(h)}"
    return f"{the(h.aces)} can also win in defence" if len(h.aces) >= 2 else None


def pass_risks(h: Holding) -> str | None:
    """Return what is wrong with a pass, for a call that is not plainly strong."""
    s = h.situation
    if h.likely >= 3 or s.position == 7:
        return None
    if s.position == 1:
        return "if you pass, partner cannot know of your help and may turn it down"
    if is_sacrifice(h):
        return f"an order will probably cost two points, but it shuts out {loner_at_stake(h)}"
    is_spent = s.round == 1 and not (second_suit(h) or h.other_jacks or len(in_next(h).trumps) >= 2)
    if not they_score_after_a_pass(s):
        return (
            "there is little to wait for: you have no good suit for round 2" if is_spent else None
        )
    if (len(h.trumps) > 2 or h.likely > 2) and not is_bare_order(h):
        return None
    risk = f"if you pass {'the dealer' if s.position == 6 else 'the opponents'} will probably score"
    if s.position >= 3 and not h.other_jacks and len(h.aces) < 2:
        risk = f"you have no {other_colour(h.trump)} jack to defend with, and {risk}"
    elif is_spent:
        risk = f"you have no good suit for round 2, and {risk}"
    return "the call is thin, but " * is_thin(h) + risk


def _score_remark(c: Contest) -> str | None:
    """Return what a side's need of a point or two means, if that favours the better call."""
    s = c.situation
    we, they = (s.rules.target - points for points in s.score)
    ours, theirs = (f"only {counted(min(need, 5), 'point')}" for need in (we, they))
    if c.better is Call.PASS:
        h = c.holding(c.worse)
        # On one point they need no euchre, so it is a special risk only where a pass is safe.
        is_fatal = they == 2 or (they == 1 and s.position == 7)
        if is_fatal and h.certain < 3 and len(h.trumps) >= 2:
            return f"they need {theirs}, so being euchred would lose the game"
        if we == 1 and h.to_opponents and h.likely >= 1.5:
            return f"you need {ours}, but euchring the dealer wins the game too"
    elif c.worse is Call.PASS:
        if they == 1 and s.position < 7 and is_thin(c.holding(c.better)):
            return f"they need {theirs}, so a euchre is no worse than letting them score"
        if they == 1 and s.position == 7 and c.holding(c.better).certain < 3:
            return f"they need {theirs}, so a euchre loses the game, but a pass hands them the deal"
        if they == 2 and is_thin(c.holding(c.better)):
            return (
                f"they need {theirs}, so a euchre loses the game, "
                "yet you still win it more often by calling than by passing"
            )
    elif we <= 2 and c.worse.alone and not c.better.alone:
        return f"you need {ours}, so a loner’s extra points are no use"
    if we <= 2 and c.better.alone:
        return f"you need {ours}, so four points are no more use than two"
    return None
