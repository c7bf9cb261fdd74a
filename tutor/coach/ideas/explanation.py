"""Put a verdict's reason into words: the idea first, and then what supports it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.coach.counting import Count, count_hand
from tutor.coach.grades import BLUNDER, MATTERS, label_for
from tutor.coach.ideas.catalogue import IDEAS, Idea
from tutor.coach.ideas.choosing import cause_of, largest_cause, tempting
from tutor.coach.ideas.contest import Cause, Contest, Reach
from tutor.coach.ideas.discards import shape_left, what_is_left
from tutor.coach.ideas.evidence import Evidence
from tutor.coach.ideas.figures import CLEAR, discard_figure, figure
from tutor.coach.ideas.holding import holding
from tutor.coach.ideas.maxims import rule_for
from tutor.coach.ideas.scores import is_sacrifice
from tutor.coach.ideas.seats import against_calling
from tutor.coach.ideas.setting import is_idle_loner, key_cards, pass_keeps, pass_risks, setting
from tutor.coach.ideas.strength import THIN_ORDER, brings, is_thin, named
from tutor.coach.options import Option, Weighing
from tutor.coach.phrases import doing, players_of, sentence, to_do
from tutor.game import Action, Call, Card, Situation

SEVERAL = "Several small things"
DECIDED = 0.02  # With a smaller chance than this left to one side, the game is all but over.
LOPSIDED = 0.15  # With a smaller chance than this, a side is far behind.
SLIGHT = 0.02  # The points that a cause must be worth to be mentioned in a close call.
SMALL_THINGS = "no one idea decides it, but several small things add up"


@dataclass(frozen=True)
class Explanation:
    idea: Idea | None  # None where no one idea accounts for the gap.
    heading: str
    sentences: tuple[str, ...]  # The first is the idea, and the last is any `count_note`.
    better: Action  # The two calls, or the two discards, that are compared.
    worse: Action
    close: bool = False
    count_note: str | None = None
    without: Contest | None = None  # The two calls with the cause taken away, for checking.
    rule: str | None = None  # The rule to keep, worded for this seat and these two calls.


def _named(call: Call, other: Call, s: Situation) -> str:
    """Return a call as in "… beats passing", in words that tell it from the other."""
    is_next = s.position == 4 and call.suit == s.upcard_suit.next
    if is_next and call.suit is not None and not (other.suit == call.suit and call.alone):
        name = f"calling next ({call.suit.word}){' alone' * call.alone}"
    elif call.alone and other.suit == call.suit:
        return "going alone"
    else:
        name = doing(call, s.view())
    return name + " with partner" * (other == f"{call} alone")


def explain_call(call: Call, hard: Weighing, medium: Count, evidence: Evidence) -> Explanation:
    """Set a call against the best, or the best against the most tempting other."""
    s, best = evidence.situation, hard.call
    worse = call
    if call == best:
        worse = tempting(s, best, {option.call: option.loss for option in hard.options})[0]
    good, bad, contest = hard.option(best), hard.option(worse), Contest(s, best, worse)
    if not hard.grade(worse).is_miss:
        found = _close(contest, hard)
    else:
        cause = cause_of(contest, bad.loss)
        idea = IDEAS[cause.idea] if cause else None
        first, second = _named(best, worse, s), _named(worse, best, s)
        heading = cause.heading if cause else SEVERAL
        fact = cause.fact if cause else SMALL_THINGS
        lead = cause or largest_cause(contest)
        is_short = best is Call.PASS and len(holding(s, worse).trumps) <= 1
        if lead and not cause and is_short and lead.idea == "trumps":
            heading, fact = lead.heading, lead.fact
        elif lead and not cause:
            heading = "Several things" if bad.loss >= BLUNDER else SEVERAL
            fact = f"above all, {lead.fact}"
        if good.win - bad.win < MATTERS:
            texts = [f"{_hardly_matters(good.win)}, but {first} beats {second}: {fact}"]
        else:
            support = figure(cause.idea if cause else None, good, bad, evidence)
            more = setting(contest, cause.idea if cause else None, fact)
            texts = [f"{first} beats {second}: {fact}", *more, *filter(None, [support])]
        without = cause.without if cause else None
        said = tuple(map(sentence, texts))
        rule = rule_for(lead, contest)
        found = Explanation(idea, f"{heading}.", said, best, worse, without=without, rule=rule)
    if note := _count_note(s, hard, medium):
        return replace(found, sentences=(*found.sentences, note), count_note=note)
    return found


def _hardly_matters(win: float) -> str:
    if LOPSIDED < win < 1 - LOPSIDED:
        return "it hardly matters at this score"
    return f"you are so far {'behind' if win < 0.5 else 'ahead'} that it hardly matters"


def _close(c: Contest, hard: Weighing) -> Explanation:
    """Give the idea behind Hard's call, and then what pulls the other way."""
    s, best, worse = c.situation, c.better, c.worse
    first, second = _named(best, worse, s), _named(worse, best, s)
    wins = [hard.option(each).win for each in (best, worse)]
    if not DECIDED < wins[0] < 1 - DECIDED and wins[0] - wins[1] < MATTERS:
        text = f"the game is all but decided, so it hardly matters: {first} or {second} will do"
        cards = key_cards(holding(s, worse if best is Call.PASS else best))
        said = (sentence(text), sentence(cards))
        return Explanation(None, "It hardly matters.", said, best, worse, True)
    cause = cause_of(c, hard.option(worse).loss)
    lead = cause or largest_cause(c, least=SLIGHT) or _left_to_partner(c)
    fact = lead.fact if lead else _plain_fact(c)
    texts = [f"Hard leans to {first} over {second}: {fact}"]
    texts += setting(c, lead.idea if lead else None, fact)
    sound = [name for name, at in hard.tables.items() if not at.grade(worse).is_miss]
    other = f"{second} is about as good"
    are_split = {at.call for at in hard.tables.values()} == {best, worse}
    if are_split and len(sound) == 1 and not is_idle_loner(c):
        other = f"{second} is sound too"  # The note on the tables says where.
    elif 0 < len(sound) < len(hard.tables):
        other = f"{second} is sound too among {players_of(sound[0])} players"
    pull = _pull(Contest(s, worse, best))
    texts.append(f"{other}: {pull}" if pull and pull not in texts else other)
    return Explanation(
        IDEAS[cause.idea] if cause else None,
        f"Close: {lead.heading[0].lower()}{lead.heading[1:]}." if lead else "A close call.",
        tuple(map(sentence, texts)),
        best,
        worse,
        True,
        without=cause.without if cause else None,
        rule=rule_for(lead, c),
    )


def _left_to_partner(c: Contest) -> Cause | None:
    """Return the reason for passing a jack to partner, which holds however little it is worth."""
    if c.better is not Call.PASS or c.situation.position != 1:
        return None
    causes = against_calling(c, holding(c.situation, c.worse))
    return next((cause for cause in causes if cause.idea == "bower-up"), None)


def _plain_fact(c: Contest) -> str:
    """Return the cards, for a close call that no cause moves."""
    s = c.situation
    if c.better is Call.PASS:
        h = holding(s, c.worse)
        return pass_keeps(h) or f"you hold {brings(h)}"
    if c.worse == f"{c.better} alone":
        return "partner may save a trick that you would lose alone"
    h = holding(s, c.better)
    return f"in {h.trump.word} you hold {brings(h)}"


def _pull(c: Contest) -> str | None:
    """Return a fact that speaks for the second-best call, which is the better of this contest."""
    h = holding(c.situation, c.worse if c.better is Call.PASS else c.better)
    cause = cause_of(c, 0.0)
    if c.better is Call.PASS and not (cause and cause.reach <= Reach.SEAT):
        thin = f"a call on {named(h)} is often euchred" if h.trumps and is_thin(h) else None
        if reasons := list(filter(None, (thin, pass_keeps(h)))):
            return ", and ".join(reasons)
    if c.worse is Call.PASS and is_sacrifice(h):
        return "it shuts out a loner, which would cost four points to a euchre’s two"
    if cause:
        return cause.fact
    if c.better is not Call.PASS and c.worse is not Call.PASS and c.better.suit != c.worse.suit:
        return f"in {h.trump.word} you hold {brings(h)}"
    return pass_risks(h) if c.worse is Call.PASS else None


def _count_note(s: Situation, hard: Weighing, medium: Count) -> str | None:
    """Return what Medium's count misses, if it calls otherwise and one idea is why."""
    if medium.call == hard.call:
        return None
    cause = cause_of(Contest(s, hard.call, medium.call), hard.option(medium.call).loss)
    # The note would credit the number of trumps, which is not enough for a thin order.
    if not cause or cause.heading == THIN_ORDER:
        return None
    # The score is not why Medium differs if its call is not the best at the other score either.
    there = cause.without.situation
    rivals = (Contest(there, option.call, medium.call) for option in hard.options)
    if there.score != s.score and any(rival.gap > 0 for rival in rivals):
        return None
    misses = "gives too little weight to" if _counts(cause, medium) else "cannot see"
    would = f"Medium would {to_do(medium.call, hard.view)}"
    return sentence(f"{would}: its count {misses} {IDEAS[cause.idea].subject}")


def _counts(cause: Cause, medium: Count) -> bool:
    """Say whether the count changes at all when a cause is taken away."""
    there = count_hand(cause.without.situation)
    return (there.call, there.total, there.alone_total) != (
        medium.call,
        medium.total,
        medium.alone_total,
    )


def with_discard(told: Explanation, call: Call, discard: Card, hard: Weighing) -> Explanation:
    """Add a dealer's discard to the explanation of their call. It leads if it cost the more."""
    s, order = Situation.from_view(hard.view), hard.option(call)
    best, call_is_miss = order.discard, hard.grade(call).is_miss
    is_miss = hard.grade(call, discard).is_miss  # This refuses a discard that cannot be made.
    assert best is not None
    options = {option.action: option for option in order.discards}
    laid = options[discard]
    if discard == best:
        if call_is_miss:
            return told
        text = _right_discard(s, best, order.discards)
    elif not is_miss or (call_is_miss and label_for(laid.loss, laid.loss_error) == "close"):
        text = f"discarding the {discard.label} or the {best.label} is too close to call"
    else:
        shape = shape_left(s, best, discard)
        text = (
            f"discarding the {best.label} beats discarding the {discard.label}: "
            f"{shape.fact if shape else SMALL_THINGS}"
        )
        if not call_is_miss or laid.loss > order.loss:
            texts = filter(None, (text, discard_figure(options[best], laid)))
            said = (*map(sentence, texts), *told.sentences[:call_is_miss])
            idea, heading = (IDEAS[shape.idea], shape.heading) if shape else (None, SEVERAL)
            return Explanation(
                idea, f"{heading}.", said, best, discard, rule=idea.rule if idea else None
            )
    at = len(told.sentences) - bool(told.count_note)
    return replace(told, sentences=(*told.sentences[:at], sentence(text), *told.sentences[at:]))


def _right_discard(s: Situation, best: Card, options: Sequence[Option]) -> str:
    for rival in sorted(options, key=lambda option: option.loss):
        card = Card(rival.action)
        is_plain = card.rank != "A" and not card.is_trump(s.upcard_suit)
        if rival.loss >= CLEAR and is_plain and (shape := shape_left(s, best, card)):
            return f"the {best.label} is the right discard: {shape.fact}"
    return f"the {best.label} is the right discard: it leaves you {what_is_left(s, best)}"
