"""Causes that lie in the score. Most are taken away by going back to 0–0."""

from tutor.coach.ideas.contest import Cause, Causes, Contest, Reach, glance
from tutor.coach.ideas.holding import Holding
from tutor.coach.ideas.strength import (
    brings,
    euchre_chance,
    is_thin,
    low_side_cards,
    named,
    trumps_of,
    winners,
)
from tutor.coach.ideas.words import counted, the
from tutor.game import Call, Card, Score

_SLIGHT = 0.15  # A hopeless order that costs less than this is tempting as a donation.
_BORDERLINE = 0.1  # A call that costs more than this at 0–0 is wrong for its cards, not the score.


def donating_scores(target: int) -> list[Score]:
    """Scores at which we are nearly out, and their loner would win but their euchre would not."""
    return [(target - ours, target - theirs) for ours in (1, 2) for theirs in (3, 4)]


def causes(c: Contest) -> Causes:
    s = c.situation
    we, they = (s.rules.target - points for points in s.score)
    blocks = they in (3, 4) and s.position in (0, 2)
    if c.worse is Call.PASS and not blocks:
        yield from _sacrifice(c, c.holding(c.better))
    if s.score == (0, 0):
        return
    level = c.at(score=(0, 0))
    yield from _stopped(c)
    if c.better is Call.PASS and we <= 2 and they > 4 and c.gap < _SLIGHT:
        yield from _too_early(c, c.holding(c.worse))
    if blocks and we <= 2 and c.worse is Call.PASS and glance(s, c.better).outcomes[-2] > 0.5:
        fact = (
            f"they need {counted(they, 'point')}, so a loner would win them the game, "
            "and you risk two on purpose to shut it out"
        )
        h = c.holding(c.better)
        if not h.guarded and len(h.aces) < 2:
            fact += f", since you hold {brings(h)} against it"
        yield Cause("donate", Reach.SCORE, "Donate", fact, level)
    elif found := _what_is_needed(c, we, they):
        yield Cause("points-needed", Reach.SCORE, *found, level)


def is_sacrifice(h: Holding) -> bool:
    """Say whether an order expects to be euchred, and can only be meant to shut out a loner."""
    s = h.situation
    if s.rules.target - s.score[1] <= 2:
        return False  # A euchre would end the game as surely as a loner.
    return h.to_opponents and h.likely <= 1 and euchre_chance(h) > 0.6


def loner_at_stake(h: Holding) -> str:
    """Return the loner that a sacrifice shuts out, by what it would do at this score."""
    s = h.situation
    wins = s.rules.target - s.score[1] <= 4
    return "a loner that would win them the game" if wins else "a loner worth four"


def _sacrifice(c: Contest, h: Holding) -> Causes:
    if is_sacrifice(h) and not h.guarded and len(h.aces) < 2:
        fact = (
            f"you hold {brings(h)}, so you could hardly stop a loner, "
            "and an order gives up two points rather than risk four"
        )
        yield Cause("donate", Reach.ANY_HAND, "A sacrifice", fact, c.with_low_upcard(h))


def _too_early(c: Contest, h: Holding) -> Causes:
    s = c.situation
    if is_sacrifice(h):
        fact = (
            f"with {trumps_of(h)} an order gives up two points on purpose, "
            f"and at {s.score[0]}–{s.score[1]} even their loner would not win the game"
        )
        later = c.at(score=(s.score[0], s.rules.target - 3))
        yield Cause("donate", Reach.SCORE, "Too early to donate", fact, later)


def stopper(c: Contest) -> tuple[str, tuple[Card, ...]] | None:
    """Return why a pass need not fear a loner at a donating score, and the cards that stop it."""
    s = c.situation
    tempts = s.position in (0, 2) and s.score in donating_scores(s.rules.target)
    if not tempts or c.better is not Call.PASS:
        return None
    h = c.holding(c.worse)
    if h.likely > 2:
        return None
    if h.sure:
        top = "right bower" if h.sure[0].is_right_bower(h.trump) else h.sure[0].label
        fact, stoppers = f"your {top} already stops a loner in {h.trump.word}", h.trumps[:2]
    elif h.guarded:
        fact = f"your guarded {named(h, h.trumps[:1])[4:]} should stop a loner in {h.trump.word}"
        stoppers = h.trumps[:2]
    elif len(h.aces) >= 2:
        fact, stoppers = f"{the(h.aces)} give you a fair chance to stop a loner", h.aces
    else:
        return None
    return f"{fact}, so there is no need to order just to shut one out", stoppers


def _stopped(c: Contest) -> Causes:
    if not (found := stopper(c)):
        return
    fact, stoppers = found
    h = c.holding(c.worse)
    bare = c.swapping(stoppers, low_side_cards(h))
    for without in (c.lowering(h, stoppers), bare):
        yield Cause("loner-stopped", Reach.SCORE, "No need to donate", fact, without)


def _what_is_needed(c: Contest, we: int, they: int) -> tuple[str, str] | None:
    """Return a heading and a fact, if what a side needs favours the better call."""
    s = c.situation
    ours, theirs = (f"only {counted(min(need, 5), 'point')}" for need in (we, they))
    good, bad = (glance(s, call).outcomes for call in (c.better, c.worse))
    if c.worse is Call.PASS:
        if c.at(score=(0, 0)).gap >= 2 * _BORDERLINE:
            return None  # The cards are reason enough.
        if they == 1 and s.position < 7:
            return "Nothing to lose", (
                f"they need {theirs}, so any score of theirs ends the game, "
                "and a euchre is no worse than letting them score"
            )
        if we == 1 and good[-2] < 0.5:
            afford = "; you can afford a euchre" if they > 4 else ""
            return "One point wins", (
                f"you need {ours}, so three tricks win the game before they can name trumps{afford}"
            )
        if they in (3, 4) and we <= they and bad[-4] >= 0.03:
            return "Shut out their loner", (
                f"they need {theirs}, so a loner would win them the game, and a euchre would not"
            )
    elif c.better is Call.PASS:
        if c.at(score=(0, 0)).gap >= _BORDERLINE or len(c.holding(c.worse).trumps) < 2:
            return None
        h = c.holding(c.worse)
        can_fail = h.certain < 3
        if can_fail and (they == 2 or (they == 1 and s.position == 7)):
            fact = f"they need {theirs}, so a euchre would end the game"
            thin = f", and a call on {winners(h)} is often euchred" * is_thin(h)
            return "A euchre loses the game", fact + thin
        if we == 2 and good[2] + good[4] > bad[2] + bad[4] and s.position < 7:
            return "Play for two", (
                f"you need {ours}: euchring them wins the game, and three or four tricks do not"
            )
    elif c.worse.alone and not c.better.alone and we <= 2:
        wins = "three tricks win" if we == 1 else "all five tricks win"
        return "No need to go alone", (
            f"you need {ours}, so {wins} the game with partner too, and a loner earns nothing extra"
        )
    if c.worse == f"{c.better} alone" and they - we >= 3 and c.at(score=(0, 0)).gap <= 0:
        return "Ahead, keep partner", (
            f"leading {s.score[0]}–{s.score[1]}, you gain less from a loner’s four points "
            "than you would at 0–0, and a euchre lets them back in"
        )
    if c.better.alone and not c.worse.alone and we > 2 and c.at(score=(0, 0)).gap <= 0:
        if we <= 4:
            return "Go for the game", f"you need {ours}, so all five tricks alone win the game now"
        if we - they >= 3:
            return "Behind, take the chance", (
                f"trailing {s.score[0]}–{s.score[1]}, you can risk more for a big score"
                + ", though a euchre would end the game" * (they <= 2)
            )
    return None
