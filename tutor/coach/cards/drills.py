"""Deal moments of play that have one clear answer, which a rule of play gives."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count, cycle
from typing import NamedTuple

from tutor.ai import Table, player
from tutor.ai.hunches import hunches
from tutor.ai.players import card_by_rule
from tutor.coach.cards.analysis import CardAnalysis, analyze_card
from tutor.coach.cards.catalogue import RULES_OF_PLAY, CardIdea
from tutor.coach.equals import equal_cards
from tutor.core.tricks import is_settled
from tutor.game import STANDARD, Card, Deal, Phase, Rules, View, shuffled_deal, team
from tutor.refusal import Refusal

CLEAR = 0.07  # Points by which the answer beats every card that is not its equal.
_PATIENCE = 20_000  # Deals in a row that may hold no such moment.


@dataclass(frozen=True)
class CardTopic:
    key: str
    name: str
    ideas: tuple[str, ...]
    fits: Callable[[View], bool]
    turns: int = 16  # How many of a deal's cards can be such a moment. The last trick has none.

    def only(self, *ideas: str) -> "CardTopic":
        return replace(self, ideas=ideas)


def _defends(view: View) -> bool:
    return view.maker is not None and team(view.maker) != team(view.seat)


_FOLLOWING = ("third-high", "win-cheaply", "partners-trick", "throw-loser")
CARD_TOPICS = {
    topic.key: topic
    for topic in (
        CardTopic(
            "opening-lead",
            "The opening lead",
            ("lead-winner", "trump-to-maker", "draw-trumps", "lead-short", "lead-to-loner"),
            lambda view: not view.plays,
            turns=1,
        ),
        CardTopic("following", "Playing to a trick", _FOLLOWING, lambda view: not view.sitting_out),
        CardTopic(
            "makers",
            "Playing as makers",
            ("draw-trumps", "trump-to-maker", "cash-first", "lead-winner", *_FOLLOWING),
            lambda view: not view.sitting_out and not _defends(view),
        ),
        CardTopic(
            "defending",
            "Defending",
            ("lead-winner", "second-low", *_FOLLOWING, "lead-short", "guard-left"),
            lambda view: not view.sitting_out and _defends(view),
        ),
        CardTopic(
            "loner-play",
            "Loners, from both sides",
            ("from-the-top", "lead-to-loner", "cash-first", "keep-stopper"),
            lambda view: view.sitting_out is not None,
        ),
    )
}


class CardProblem(NamedTuple):
    deal: Deal  # At the learner's turn, to be played on.
    analysis: CardAnalysis
    idea: CardIdea


_RULES = {idea.key: idea for idea in RULES_OF_PLAY}


def find_card_topic(key: str) -> CardTopic:
    """Return a topic, or one of Medium's rules as a topic by itself."""
    if key in _RULES:
        return CardTopic(key, _RULES[key].name, (key,), lambda _: True)
    if key not in CARD_TOPICS:
        keys = ", ".join([*CARD_TOPICS, *_RULES])
        raise Refusal(f"{str(key)[:40]!r} is not a topic of card play: choose from {keys}")
    return CARD_TOPICS[key]


def card_problems(
    topic: str | CardTopic, seed: int | str, rules: Rules = STANDARD, table: Table = "any"
) -> Iterator[CardProblem]:
    """Yield problems for ever, for one rule of play or for each of a topic's rules in turn."""
    group = topic if isinstance(topic, CardTopic) else find_card_topic(topic)
    deals = (shuffled_deal(f"cards/{group.key}/{seed}/{number}", rules) for number in count())
    return (_next(deals, _RULES[key], group, table) for key in cycle(group.ideas))


def _next(deals: Iterator[Deal], idea: CardIdea, topic: CardTopic, table: Table) -> CardProblem:
    for _, start in zip(range(_PATIENCE), deals, strict=False):
        for deal, view in _moments(start, idea, topic.turns):
            if topic.fits(view) and _is_promising(view):
                analysis = analyze_card(view, table=table)
                if _is_clear(analysis, idea):
                    return CardProblem(deal, analysis, idea)
    raise Refusal(f"under these rules “{idea.name}” hardly ever decides a card")


def _moments(deal: Deal, idea: CardIdea, turns: int) -> Iterator[tuple[Deal, View]]:
    """Yield the turns at which four Mediums use a rule, while points are at stake."""
    medium = player("medium")
    while len(deal.plays) < turns and not (is_settled(deal.play) if deal.play else deal.is_over):
        view = deal.view(deal.to_act)
        if view.phase is not Phase.PLAY:
            deal = deal.apply(medium.act(view))
            continue
        card, rule = card_by_rule(view)
        if RULES_OF_PLAY[rule] == idea:
            yield deal, view
        deal = deal.apply(card)


def _is_promising(view: View) -> bool:
    """Say whether the card network too likes Medium's card by far, which spares most verdicts."""
    card, groups = card_by_rule(view)[0], equal_cards(view)
    if len(groups) == 1:
        return False
    rough = hunches(view)
    rivals = (rough[group[0]] for group in groups if card not in group)
    return rough[card] - max(rivals) > CLEAR / 2


def _is_clear(analysis: CardAnalysis, idea: CardIdea) -> bool:
    others = [Card(group[0]) for group in analysis.groups[1:]]
    grades = [analysis.grade(card) for card in others]
    return (
        analysis.grade(analysis.medium.best).label == "best"
        and all(grade.is_miss and grade.loss >= CLEAR for grade in grades)
        and (told := analysis.explain().idea) is not None
        and told.key == idea.key
    )
