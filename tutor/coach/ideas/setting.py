"""What a teacher adds to the main reason: the key cards, what a pass leads to, and the score."""

import re

from tutor.coach.ideas import colours
from tutor.coach.ideas.contest import Contest, they_score_after_a_pass
from tutor.coach.ideas.holding import Holding, holding
from tutor.coach.ideas.scores import is_sacrifice, stopper
from tutor.coach.ideas.seats import second_suit
from tutor.coach.ideas.strength import brings, given, in_round_2, is_bare_order, is_thin, named
from tutor.coach.ideas.words import counted, other_colour, the
from tutor.coach.options import Weighing
from tutor.game import Call

# The ideas whose own fact is what a pass leads to.
_ABOUT_A_PASS = ("wait", "euchre-them", "last-word", "donate", "loner-stopped")


def setting(c: Contest, idea: str | None, said: str) -> list[str]:
    """Return whichever of the three bear on a contest, and have not been `said`."""
    s = c.situation
    h = holding(s, c.worse if c.better is Call.PASS else c.better)
    texts: list[str | None] = []
    if h.trumps and not names_trumps(h, said):
        texts.append(key_cards(h))
    if s.position == 4 and c.worse is Call.PASS and h.likely <= 2 and "turned down" not in said:
        texts += [cause.fact for cause in colours.for_calling(c, h) if h.certain < 2]
    if Call.PASS in (c.better, c.worse) and idea not in _ABOUT_A_PASS:
        after = pass_keeps(h) if c.better is Call.PASS else pass_risks(h)
        has_more = after is not None and "turned down" in after and c.better is Call.PASS
        texts.append(after if idea != "stoppers" or has_more else None)
    elif Call.PASS not in (c.better, c.worse) and c.better.suit != c.worse.suit:
        # Naming the better of two suits leaves open why a thin hand calls at all.
        texts.append(pass_risks(h) if is_thin(h) else None)
    if s.position == 4 and c.better is Call.PASS and h.trump != s.upcard_suit.next:
        texts.append(_poor_next(holding(s, Call.naming(s.upcard_suit.next))))
    if idea != "loner-stopped" and (stops := stopper(c)):
        texts.append(stops[0])
    texts.append(score_remark(c, said))
    return [text for text in texts if text and text != said]


def _poor_next(h: Holding) -> str | None:
    """Return why seat 1 does not make its usual call, if too few trumps are why."""
    if len(h.trumps) > 1:
        return None
    held = f"only {in_round_2(h)}" if h.trumps else "no trumps"
    return f"for next ({h.trump.word}) you hold {held}"


def names_trumps(h: Holding, said: str) -> bool:
    return named(h, h.trumps[:1])[4:] in said or "both bowers" in said or named(h)[4:] in said


def key_cards(h: Holding) -> str:
    where = given(h) or f"in {h.trump.word} "
    return f"{where}you hold {brings(h)}" + f", with {counted(h.certain, 'sure trick')}" * (
        h.certain >= 3
    )


def pass_keeps(h: Holding) -> str | None:
    """Return what a hand can still do after a pass."""
    s = h.situation
    if s.position == 7:
        return "a pass throws the deal in at no cost"
    other = second_suit(h) if s.round == 1 else None
    # From a later seat the call seldom comes back, so only a strong suit is worth a word.
    if other and (s.seat == 1 or len(other.trumps) >= 3 or len(other.bowers) == 2):
        when = "you call first" if s.seat == 1 else "the call may come back to you"
        suit = other.trump.word + " (next)" * (other.trump == h.trump.next)
        return f"if it is turned down {when}, with {in_round_2(other)} for {suit}"
    if h.to_opponents and h.likely >= 1.5 and len(h.trumps) >= 2:
        return "if the dealer picks up instead, the same cards help to euchre them"
    if len(h.trumps) < 2 and s.round == 1 and not h.picks_up:
        return None
    if jacks := h.other_jacks:
        are = "is a bower" if len(jacks) == 1 else "are both bowers"
        return f"after a pass {the(jacks)} {are} if anyone calls {other_colour(h.trump)}"
    if len(h.aces) >= 2:
        return f"{the(h.aces)} can also win in defence"
    return None


def pass_risks(h: Holding) -> str | None:
    """Return what is wrong with a pass, for a call that is not plainly strong."""
    s = h.situation
    if h.likely >= 3 or s.position == 7:
        return None
    if s.position == 1:
        return "if you pass, partner cannot know of your help and may turn it down"
    if is_sacrifice(h):
        return "an order gives up two points on purpose, to shut out a loner worth four"
    if not they_score_after_a_pass(s):
        is_spent = s.round == 1 and not second_suit(h)
        return "if it is turned down, you have no good suit for round 2" if is_spent else None
    risk = f"if you pass {'the dealer' if s.position == 6 else 'the opponents'} will probably score"
    if (len(h.trumps) > 2 or h.likely > 2) and not is_bare_order(h):
        return None
    if s.position >= 3 and not h.other_jacks:
        risk = f"you have no {other_colour(h.trump)} jack to defend with, and {risk}"
    return "the call is thin, but " * (is_thin(h)) + risk


def score_remark(c: Contest, said: str) -> str | None:
    """Return what the score means when a side needs a point or two, unless that has been said."""
    s = c.situation
    if re.search(r"need (only )?\w+ point|at this score", said):
        return None
    we, they = (s.rules.target - points for points in s.score)
    ours, theirs = (f"only {counted(min(need, 5), 'point')}" for need in (we, they))
    h = holding(s, c.better if c.worse is Call.PASS or c.better.alone else c.worse)
    if we <= 2 and c.better.alone:
        return f"you need {ours}, so four points are no more use than two"
    if we <= 2 and c.worse.alone and c.better is not Call.PASS:
        return f"you need {ours}, so a loner’s extra points are no use"
    can_fail = h.certain < 3
    if they == 1 and s.position < 7 and c.worse is Call.PASS and can_fail:
        return (
            f"they need {theirs}, so a euchre is no worse than letting them make trumps and score"
        )
    is_safer = c.better is Call.PASS or (c.worse.alone and not c.better.alone)
    # On one point they need no euchre, so it is a special risk only where a pass is quite safe.
    is_fatal = they == 2 or (they == 1 and (s.position == 7 or c.better is not Call.PASS))
    if is_fatal and is_safer and can_fail and len(h.trumps) >= 2:
        return f"they need {theirs}, so being euchred would lose the game"
    if we == 1 and c.worse is Call.PASS:
        return f"you need {ours}, so three tricks win the game"
    return None


def is_idle_loner(c: Contest) -> bool:
    """Say whether two calls differ only in going alone, at a score where that earns no more."""
    s, plain = c.situation, c.partnered
    return plain.better == plain.worse and s.rules.target - s.score[0] <= 2


def table_effect(c: Contest, bold: Weighing, cautious: Weighing) -> str | None:
    """Return why bold players favour the better call, and cautious ones the worse."""
    s = c.situation
    if c.better is Call.PASS:
        if s.position == 1:
            return "a bold partner picks up without being told, and a cautious one needs the push"
        if s.position in (0, 2):
            if holding(s, c.worse).likely < 1.5:
                return None
            return "a bold dealer picks up thin hands, which you can euchre"
        return "a cautious partner passes better hands, so you can expect more help"
    if c.worse is Call.PASS:
        if s.position == 0:
            return "cautious players turn more cards down, which gives you first call in round 2"
        if s.position == 7:
            return "a cautious opponent may have passed a hand that euchres you"
        return "bold opponents call if you do not, while cautious ones may have passed good trumps"
    if c.worse.alone and not c.better.alone:
        sweeps = cautious.option(c.worse).march > bold.option(c.worse).march
        return "a loner takes all five more often against cautious players" if sweeps else None
    if s.round == 1 or c.partnered.better == c.partnered.worse:
        return None
    return "a bold player’s pass shows a weak hand, while a cautious one’s may hide a bower"
