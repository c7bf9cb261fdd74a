"""Put a verdict's reason into words: the idea first, and then what supports it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.ai import win_chance
from tutor.coach.counting import Count
from tutor.coach.grades import MATTERS, label_for
from tutor.coach.ideas.asides import count_note, is_idle_loner, is_tables_choice
from tutor.coach.ideas.catalogue import IDEAS, Idea
from tutor.coach.ideas.choosing import FELT, cause_of, evident_cause, largest_cause, tempting
from tutor.coach.ideas.contest import Contest, Reach
from tutor.coach.ideas.discards import shape_left, what_is_left
from tutor.coach.ideas.evidence import Evidence
from tutor.coach.ideas.figures import CLEAR, discard_figure, figure
from tutor.coach.ideas.maxims import rule_for
from tutor.coach.ideas.scores import is_sacrifice, loner_at_stake
from tutor.coach.ideas.setting import cards_at_issue, names_cards, pass_keeps, pass_risks, support
from tutor.coach.ideas.strength import is_thin, named
from tutor.coach.options import Option, Weighing
from tutor.coach.phrases import doing, players_of, sentence, with_partner
from tutor.game import DEALER, Action, Call, Card, Situation, team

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
        name = f"{doing(call, s.view())} (next)"
    elif call.alone and other.suit == call.suit:
        return "going alone"
    else:
        name = doing(call, s.view())
    return name + with_partner(call, other)


def explain_call(
    call: Call, hard: Weighing, medium: Count, evidence: Evidence, discard: Card | None = None
) -> Explanation:
    """Set a call against the best, or the best against the most tempting other.

    A dealer's hand is described as it is after the discard, which is Hard's unless one is given.
    """
    s, best = evidence.situation, hard.call
    good, worse = hard.option(best), call
    twin = next((o.call for o in hard.ranked[1:] if replace(o, action=best) == good), None)
    if call == best:
        losses = {option.call: option.loss for option in hard.options if option.call != twin}
        worse = tempting(s, best, losses)[0]
    elif call == twin:
        told = explain_call(best, hard, medium, evidence)
        same = f"{doing(call, s.view())} and {doing(best, s.view())} are the same"
        first = sentence(f"{same}: you hold the same ranks in each suit")
        return replace(told, heading="Either suit.", sentences=(first, *told.sentences), close=True)
    bad = hard.option(worse)
    c = Contest(s, best, worse, discard=discard or good.discard or bad.discard)
    close = not hard.grade(worse).is_miss
    cause = cause_of(c, bad.loss)
    lead = cause or largest_cause(c, SLIGHT if close else FELT) or evident_cause(c)
    fact = lead.fact if lead else cards_at_issue(c)
    first, second = _named(best, worse, s), _named(worse, best, s)
    if close:
        heading = f"Close: {lead.heading[0].lower()}{lead.heading[1:]}" if lead else "A close call"
        reason = f"Hard leans to {first} over {second}: {fact}"
    else:
        heading = lead.heading if lead else SEVERAL
        reason = f"{first} beats {second}: {fact}"
    cards = None if names_cards(c, fact) else cards_at_issue(c)
    texts = [reason, cards, *support(c, lead)[: 1 if close else 2]]
    if close:
        texts.append(_other_side(c, hard, second))
    if good.win - bad.win < MATTERS and not (close and DECIDED < good.win < 1 - DECIDED):
        texts.append(_hardly_matters(s, good.win))
    elif not close:
        texts.append(figure(cause.idea if cause else None, good, bad, evidence))
    note = count_note(s, hard, medium, cause.idea) if cause and not close else None
    return Explanation(
        IDEAS[cause.idea] if cause else None,
        f"{heading}.",
        (*map(sentence, filter(None, texts)), *filter(None, [note])),
        best,
        worse,
        close,
        note,
        cause.without if cause else None,
        rule_for(lead, c, close),
    )


def _hardly_matters(s: Situation, win: float) -> str:
    """Say why the choice barely moves the chance to win: the score, or else these cards."""
    before = win_chance(s.score, team(s.seat) == team(DEALER), s.rules)
    if not LOPSIDED < before < 1 - LOPSIDED:
        side = "behind" if before < 0.5 else "ahead"
        return f"you are so far {side} that the choice hardly matters to the game"
    if not LOPSIDED < win < 1 - LOPSIDED:
        return f"these cards will probably {'lose' if win < 0.5 else 'win'} the game anyway"
    return "it hardly matters to the game at this score"


def _other_side(c: Contest, hard: Weighing, name: str) -> str | None:
    """Return how the second call of a close pair stands, and what speaks for it."""
    if is_idle_loner(c) and c.worse.alone:
        return f"{name} costs little with these cards, but gains nothing"
    pull = None if is_idle_loner(c) else _pull(c.reversed)
    because = f": {pull}" if pull else ""
    sound = [table for table, at in hard.tables.items() if not at.grade(c.worse).is_miss]
    if not 0 < len(sound) < len(hard.tables):
        return f"{name} is about as good{because}"
    if {at.call for at in hard.tables.values()} == {c.better, c.worse} and is_tables_choice(c):
        return pull and f"{name} is sound too{because}"  # The note on the tables says where.
    return f"{name} is sound too among {players_of(sound[0])} players{because}"


def _pull(c: Contest) -> str | None:
    """Return a fact that speaks for the second-best call, which is the better of this contest."""
    h = c.holding(c.worse if c.better is Call.PASS else c.better)
    cause = cause_of(c, 0.0)
    if c.better is Call.PASS and is_sacrifice(h) and not (cause and cause.reach is Reach.SCORE):
        return "an order nearly always gives away two points, and most deals bring no loner"
    if c.better is Call.PASS and not (cause and cause.reach <= Reach.SEAT):
        thin = f"a call on {named(h)} is often euchred" if h.trumps and is_thin(h) else None
        if reasons := list(filter(None, (thin, pass_keeps(h)))):
            return ", and ".join(reasons)
    if c.worse is Call.PASS and is_sacrifice(h):
        return f"you expect to be euchred, for two points, but it shuts out {loner_at_stake(h)}"
    # To call the hand too weak, or to count on partner, would deny the verdict's own reason.
    denies = cause and cause.reach >= Reach.STRENGTH and c.better is Call.PASS
    if cause and not denies and cause.idea != "trust-partner":
        return cause.fact
    return pass_risks(h) if c.worse is Call.PASS else None


def sound_discard(hard: Weighing, call: Call, discard: Card | None) -> Card | None:
    """Return a discard if it is no miss with this call."""
    laid = next((o for o in hard.option(call).discards if o.action == discard), None)
    if laid is None:
        return None
    is_close = label_for(laid.loss, laid.loss_error) == "close"
    return discard if is_close or not hard.grade(call, discard).is_miss else None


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
