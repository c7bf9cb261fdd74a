"""Put a card's verdict into words: the idea first, and then one figure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.coach.cards.catalogue import BEAT_THE_RULES, CASES, NO_RULE, CardIdea
from tutor.coach.cards.causes import SOME, CardCause, borne_out, what_is_seen
from tutor.coach.cards.contest import CardContest, listed
from tutor.coach.cards.evidence import CardEvidence
from tutor.coach.cards.figure import figure
from tutor.coach.cards.fitting import also_follows, title
from tutor.coach.cards.follows import follow_causes
from tutor.coach.cards.leads import lead_causes
from tutor.coach.grades import MATTERS
from tutor.coach.options import Weighing
from tutor.coach.phrases import players_of, sentence
from tutor.core.tricks import is_settled
from tutor.game import Card, Phase, View


@dataclass(frozen=True)
class RuleChoice:
    """Medium's card, and the rule that gave it."""

    best: Card
    idea: CardIdea
    fits: bool = True  # Whether the rule's name describes this card.

    @property
    def sentence(self) -> str:
        by = f"the rule “{self.idea.name}”" if self.fits else "its rules of thumb"
        return f"Medium chooses the {self.best.label}, by {by}."


@dataclass(frozen=True)
class CardExplanation:
    idea: CardIdea | None  # None where no idea accounts for the gap, or there is no gap.
    heading: str
    sentences: tuple[str, ...]  # The first is the idea, and the last is any `rule_note`.
    better: Card  # The two cards that are compared. They are the same if there is no choice.
    worse: Card
    close: bool = False
    rule_note: str | None = None  # Where Medium's card is a miss, or is the one asked about.
    rule: str | None = None  # The idea's rule, if these cards meet it.


def _verb(view: View) -> str:
    return "discarding" if view.phase is Phase.DISCARD else "playing" if view.trick else "leading"


def causes(contest: CardContest) -> Iterator[CardCause]:
    """Yield every reason whose conditions two cards meet, borne out or not."""
    return lead_causes(contest) if contest.leads else follow_causes(contest)


def _cause(contest: CardContest) -> CardCause | None:
    return borne_out(contest, causes(contest))


def _no_rule(contest: CardContest) -> str:
    part = borne_out(contest, causes(contest), SOME)
    return f"several things add up, and here is one: {part.fact}" if part else what_is_seen(contest)


def _rule_to_keep(contest: CardContest, case: str, card: Card) -> str | None:
    """Return a case's rule if a learner may keep it. Most exceptions hold for one hand only."""
    idea = CASES[case]
    if case in NO_RULE or title(idea, contest.view, card) != idea.name:
        return None
    # "Not one that an opponent may trump" would forbid the very card that is advised.
    opponent = contest.known_void(contest.opponents, contest.good)
    if case == "read-voids" and opponent is not None:
        return None
    is_mediums = contest.medium_agrees or (idea.lesson is not None and not contest.medium_errs)
    return idea.rule if is_mediums or case in BEAT_THE_RULES else None


def explain(
    card: Card, hard: Weighing, medium: RuleChoice, evidence: CardEvidence
) -> CardExplanation:
    """Set a card against the best, or the best against the most tempting other."""
    view, best = hard.view, Card(hard.best)
    equals = hard.option(card).equals
    alike = listed(f"the {each.label}" for each in (card, *equals))
    rivals = [Card(o.action) for o in hard.ranked if o.action != card and o.action not in equals]
    assert view.play is not None
    if not rivals:
        said = f"{alike} is the only card that you may play"
        if equals:
            said = f"{alike} are equals: no card that matters lies between them"
        heading = "Equal cards." if equals else "No choice."
        return CardExplanation(None, heading, (sentence(said),), card, card, True)
    if is_settled(view.play):
        said = "the points for this deal are settled, so any card will do"
        return CardExplanation(None, "Nothing at stake.", (sentence(said),), card, card, True)
    if best in (card, *equals):
        misses = [rival for rival in rivals if hard.grade(rival).is_miss]
        better, worse = card, medium.best if medium.best in misses else (misses or rivals)[0]
    else:
        better, worse = best, card
    if hard.grade(worse).is_miss:
        found = _miss(better, worse, hard, medium, evidence, may_swap=worse == card)
    else:
        found = _close(card, better, worse, hard, evidence)
    more = [sentence(f"{alike} are equals here")] if equals else []
    # "The lowest card that wins" would otherwise seem to forbid the highest of equal winners.
    twins = hard.option(found.better).equals
    if twins and found.better != card and found.idea == CASES["win-cheaply"] and not found.close:
        labels = listed(f"the {twin.label}" for twin in twins)
        more.append(sentence(f"{labels} would do as well as the {found.better.label}"))
    note = _rule_note(card, found, hard, medium)
    return replace(
        found, sentences=(*found.sentences, *more, *filter(None, [note])), rule_note=note
    )


def _miss(
    better: Card,
    worse: Card,
    hard: Weighing,
    medium: RuleChoice,
    evidence: CardEvidence,
    may_swap: bool,
) -> CardExplanation:
    view, aside = hard.view, ""
    contest = CardContest(view, better, worse, evidence)
    cause = _cause(contest)
    # Medium's card has the surer reason, so it is named if Hard's is no better or has none.
    grade = hard.grade(medium.best)
    is_near = not grade.is_miss and hard.option(medium.best).loss < hard.option(worse).loss / 3
    if may_swap and is_near and not contest.medium_agrees and (grade.label == "best" or not cause):
        by_rule = CardContest(view, medium.best, worse, evidence)
        if found := _cause(by_rule):
            contest, better, cause, aside = by_rule, medium.best, found, ", like Hard’s choice,"
    fact = cause.fact if cause else _no_rule(contest)
    noun = _verb(view).removesuffix("ing")
    text = f"the {better.label}{aside} is a better {noun} than the {worse.label}: {fact}"
    idea = CASES[cause.case] if cause else None
    heading = title(idea, view, better) if idea else "No simple rule"
    if hard.option(hard.best).win - hard.option(worse).win < MATTERS:
        text = f"at this score it hardly matters to who wins, but {text}"
    said = (sentence(text), sentence(figure(contest, hard.option(worse).loss)))
    rule = _rule_to_keep(contest, cause.case, better) if cause else None
    return CardExplanation(idea, f"{heading}.", said, better, worse, rule=rule)


def _close(
    card: Card, better: Card, worse: Card, hard: Weighing, evidence: CardEvidence
) -> CardExplanation:
    view, other = hard.view, worse if card == better else better
    heading = "A close choice."
    text = f"it is close between {_verb(view)} the {card.label} and the {other.label}"
    split = [name for name, at in hard.tables.items() if at.grade(worse).is_miss]
    if depends := len(split) == 1:
        sound = next(name for name in hard.tables if name not in split)
        heading = "It depends on the table."
        text = (
            f"{_verb(view)} the {worse.label} is sound among {players_of(sound)} players, "
            f"but not among {players_of(split[0])} ones"
        )
    for first, second in ((better, worse), (worse, better)):
        contest = CardContest(view, first, second, evidence)
        # Between close cards only Medium's own rule is quoted: a finer cause could be chance.
        cause = _cause(contest) if contest.medium_agrees else None
        if cause and CASES[cause.case].key == contest.rule and not (depends and first == worse):
            said = sentence(f"{text}; for the {first.label}, {cause.fact}")
            idea = CASES[cause.case]
            rule = _rule_to_keep(contest, cause.case, first)
            return CardExplanation(idea, heading, (said,), better, worse, True, rule=rule)
    ending = "" if depends else ": they come to about the same over the ways the cards may lie"
    return CardExplanation(None, heading, (sentence(text + ending),), better, worse, True)


def _rule_note(card: Card, told: CardExplanation, hard: Weighing, medium: RuleChoice) -> str | None:
    grade = hard.grade(medium.best)
    if grade.label == "best" or not (grade.is_miss or card == medium.best):
        return None
    # A better card against a loner keeps a better stopper, so it is no exception to that rule.
    named = medium.fits and not (grade.is_miss and medium.idea.key == "keep-stopper")
    named = named and not (grade.is_miss and also_follows(medium.idea, hard.view, told.better))
    source = f"rule, “{medium.idea.name}”," if named else "rule of thumb"
    rule = f"Medium’s {source} gives the {medium.best.label}"
    if not grade.is_miss:
        return f"{rule}, which is sound."
    if medium.best not in (told.worse, *hard.option(told.worse).equals):
        return f"{rule}, but on this hand that is a miss."
    return f"{rule} and is usually right: this hand is an exception."
