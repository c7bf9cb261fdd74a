"""Notes beside a verdict: what Medium's count misses, and what the score and the table change."""

from tutor.coach.counting import Count, count_hand
from tutor.coach.ideas.catalogue import IDEAS
from tutor.coach.ideas.choosing import cause_of
from tutor.coach.ideas.contest import Cause, Contest, Reach
from tutor.coach.ideas.scores import is_sacrifice
from tutor.coach.options import Weighing
from tutor.coach.phrases import players_of, sentence, to_do, with_partner
from tutor.game import Call, Situation


def count_note(s: Situation, hard: Weighing, medium: Count, idea: str) -> str | None:
    """Return what Medium's count misses, if its call is a miss and the verdict's idea is why."""
    if not hard.grade(medium.call).is_miss:
        return None
    cause = cause_of(Contest(s, hard.call, medium.call), hard.option(medium.call).loss)
    # The count is a measure of strength, so a cause as broad as that is nothing that it misses.
    if not cause or cause.idea != idea or cause.reach >= Reach.STRENGTH:
        return None
    # The score is not why Medium differs if its call is not the best at the other score either.
    there = cause.without.situation
    rivals = (Contest(there, option.call, medium.call) for option in hard.options)
    if there.score != s.score and any(rival.gap > 0 for rival in rivals):
        return None
    misses = "gives too little weight to" if _counts(cause, medium) else "cannot see"
    would = f"Medium would {to_do(medium.call, hard.view)}"
    return sentence(f"{would}: its count {misses} {IDEAS[idea].subject}")


def _counts(cause: Cause, medium: Count) -> bool:
    """Say whether the count changes at all when a cause is taken away."""
    counts = count_hand(cause.without.situation), medium
    return len({(each.call, each.total, each.alone_total) for each in counts}) > 1


def _differ(one: Weighing, other: Weighing) -> bool:
    return one.grade(other.call).is_miss or other.grade(one.call).is_miss


def score_note(now: Weighing, level: Weighing) -> str | None:
    """Return the call at 0–0, if the score changes it."""
    if not _differ(now, level):
        return None
    return sentence(f"the score changes the call: at 0–0 Hard would {_rather(level, now)}")


def _rather(one: Weighing, other: Weighing) -> str:
    """Return one weighing's call, in words that tell it from the other's."""
    return to_do(one.call, one.view) + with_partner(one.call, other.call)


def table_note(s: Situation, bold: Weighing, mild: Weighing) -> str | None:
    """Return each table's call, if either is a miss at the other."""
    c = Contest(s, bold.call, mild.call)
    if not _differ(bold, mild) or is_idle_loner(c):
        return None
    text = ", ".join(
        f"{_rather(at, other)} among {players_of(at.table)} players"
        for at, other in ((bold, mild), (mild, bold))
    )
    why = _table_effect(c, bold, mild)
    return sentence(f"{text}: {why}" if why else text)


def is_tables_choice(c: Contest) -> bool:
    """Say whether the table can explain a choice: whether to call or go alone, but not the suit."""
    return len({c.better.suit, c.worse.suit} - {None}) < 2 and not is_idle_loner(c)


def is_idle_loner(c: Contest) -> bool:
    """Say whether two calls differ only in going alone, at a score where that earns no more."""
    plain = c.partnered
    return plain.better == plain.worse and c.situation.need <= 2


def _table_effect(c: Contest, bold: Weighing, mild: Weighing) -> str | None:
    """Return why bold players favour the better call, and the others the worse."""
    s, kind = c.situation, players_of(mild.table)
    if c.better is Call.PASS:
        if s.position == 1:
            return f"a bold partner picks up without being told, and a {kind} player needs the push"
        if s.position in (0, 2):
            defends = c.holding(c.worse).likely >= 2
            return "a bold dealer picks up thin hands, which you can euchre" if defends else None
        if c.worse.alone:
            euchres_more = bold.option(c.better).points > mild.option(c.better).points
            defends = euchres_more and s.position < 7 and c.holding(c.worse).likely >= 2
            return "bold players call thin hands, which you can euchre" if defends else None
        return f"{kind} players pass better hands, so you can expect more help from partner"
    if c.worse is Call.PASS:
        if is_sacrifice(c.holding(c.better)):
            return f"{kind} players go alone less often, so there is less to shut out"
        if s.position == 0:
            return f"{kind} players turn more cards down, which gives you first call in round 2"
        if s.position == 7:
            return f"a {kind} player may have passed a hand that euchres you"
        return f"bold opponents call if you do not, and {kind} players may have passed good trumps"
    if c.worse == f"{c.better} alone" and mild.option(c.worse).march > bold.option(c.worse).march:
        return f"a loner takes all five more often against {kind} players"
    return None
