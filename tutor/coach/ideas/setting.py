"""What a teacher adds to the main reason: the key cards, what a pass leads to, and the score."""

import re

from tutor.coach.ideas.contest import Contest, glance, they_score_after_a_pass
from tutor.coach.ideas.holding import Holding, holding
from tutor.coach.ideas.seats import second_suit
from tutor.coach.ideas.strength import THIN, brings, given, high_trumps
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
    if Call.PASS in (c.better, c.worse) and idea not in _ABOUT_A_PASS:
        after = pass_keeps(h) if c.better is Call.PASS else pass_risks(h)
        has_more = c.better is Call.PASS and s.round == 1 and second_suit(h)
        texts.append(after if idea != "stoppers" or has_more else None)
    texts.append(score_remark(c, said))
    return [text for text in texts if text]


def names_trumps(h: Holding, said: str) -> bool:
    by_name = bool(h.bowers) and high_trumps(h) in said and len(h.bowers) == len(h.trumps)
    return by_name or any(card.label in said for card in h.trumps)


def key_cards(h: Holding) -> str:
    where = given(h) or f"in {h.trump.word} "
    return f"{where}you hold {brings(h)}"


def pass_keeps(h: Holding) -> str | None:
    """Return what a hand can still do after a pass."""
    s = h.situation
    if s.position == 7:
        return "a pass throws the deal in at no cost"
    if s.round == 1 and (other := second_suit(h)):
        when = "you call first" if s.seat == 1 else "the call may come back to you"
        suit = other.trump.word + " (next)" * (other.trump == h.trump.next)
        return f"if it is turned down {when}, with {the(other.trumps)} for {suit}"
    if h.to_opponents and h.likely >= 1.5 and len(h.trumps) >= 2:
        return "if the dealer picks up instead, the same cards help to euchre them"
    if len(h.trumps) < 2 and s.round == 1 and not h.picks_up:
        return None
    if jacks := h.other_jacks:
        are = "is a bower" if len(jacks) == 1 else "are both bowers"
        return f"after a pass {the(jacks)} {are} if anyone calls {other_colour(h.trump)}"
    if h.aces:
        return f"after a pass {the(h.aces)} can still help, whoever names trumps"
    if s.position in (4, 5):
        return "after a pass your partner may still get to call"
    return None


def pass_risks(h: Holding) -> str | None:
    """Return what is wrong with a pass, for a call that is not plainly strong."""
    s = h.situation
    if s.position == 7:
        return "a pass would throw the deal in, and score nothing"
    if s.position == 1:
        return "if you pass, partner cannot know of your help and may turn it down"
    if h.to_opponents and h.likely < 2 and glance(s, h.call).outcomes[-2] > 0.5:
        return "being euchred costs two points, while a pass risks their loner for four"
    if not they_score_after_a_pass(s):
        is_spent = s.round == 1 and not second_suit(h)
        return "if it is turned down, you have no good suit for round 2" if is_spent else None
    risk = f"if you pass {'the dealer' if s.position == 6 else 'the opponents'} will probably score"
    if len(h.trumps) > 2 or h.likely > 2:
        return risk
    if s.position >= 3 and not h.other_jacks:
        risk = f"you have no {other_colour(h.trump)} jack to defend with, and {risk}"
    return "the call is thin, but " * (glance(s, h.call).outcomes[-2] >= THIN) + risk


def score_remark(c: Contest, said: str) -> str | None:
    """Return what the score means when a side needs a point or two, unless that has been said."""
    s = c.situation
    if re.search(r"need (only )?\w+ point|at this score", said):
        return None
    we, they = (s.rules.target - points for points in s.score)
    ours, theirs = (f"only {counted(min(need, 5), 'point')}" for need in (we, they))
    if c.worse.alone and not c.better.alone and c.better is not Call.PASS and we <= 2:
        return f"you need {ours}, so a loner’s extra points are no use"
    if they == 1 and s.position < 7 and c.partnered.better != c.partnered.worse:
        if c.better is Call.PASS:
            return f"they need {theirs}, so a euchre costs no extra, but a pass is still better"
        return (
            f"they need {theirs}, so a euchre costs no more than letting them make trumps and score"
        )
    if they <= 2 and (c.better is Call.PASS or (c.worse.alone and not c.better.alone)):
        return f"they need {theirs}, so being euchred would lose the game"
    if they <= 2 and (c.worse is Call.PASS or c.better.alone):
        return "being euchred would lose the game, but here the risk is worth taking"
    if we == 1 and c.worse is Call.PASS:
        return f"you need {ours}, so three tricks win the game"
    return None


def table_effect(c: Contest, bold: Weighing, cautious: Weighing) -> str | None:
    """Return why bold players favour the better call, and cautious ones the worse."""
    s = c.situation
    if c.better is Call.PASS:
        if s.position == 1:
            return "a bold partner picks up without being told, and a cautious one needs the push"
        if s.position in (0, 2):
            return "a bold dealer picks up thin hands, which you can euchre"
        return "a cautious partner may have passed cards that help you"
    if c.worse is Call.PASS:
        if s.position == 0:
            return "cautious players turn more cards down, which gives you first call in round 2"
        if s.position == 7:
            return "a cautious opponent may have passed a hand that euchres you"
        return "bold opponents punish a pass, while cautious ones may be sitting on good cards"
    if c.worse.alone and not c.better.alone:
        sweeps = cautious.option(c.worse).march > bold.option(c.worse).march
        return "a loner takes all five more often against cautious players" if sweeps else None
    if s.position == 0:
        return None
    return "a bold player’s pass shows a weak hand, while a cautious one’s may hide a bower"
