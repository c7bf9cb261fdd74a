"""One player's turns in a written deal, each graded on what that player could see."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor import ai
from tutor.coach.cards import analyze_card
from tutor.coach.counting import count_hand
from tutor.coach.equals import equal_cards
from tutor.coach.grades import Grade
from tutor.coach.ideas.evidence import Evidence
from tutor.coach.ideas.explanation import explain_call
from tutor.coach.options import Weighing
from tutor.coach.weighing import weigh_bid
from tutor.core.tricks import is_settled
from tutor.game import DEALER, Action, Call, Deal, Phase, Situation, View
from tutor.game.cards import with_labels
from tutor.game.histories import shortage
from tutor.game.transcript import WrittenDeal, known_hand, steps, unseen_cards

WHATEVER_THE_DISCARD = "The discard was not recorded, and this holds whichever card it was."


class Reason(NamedTuple):
    heading: str
    sentences: tuple[str, ...]
    idea: str | None = None  # A key of `IDEAS` for a bid, and otherwise of `CARD_IDEAS`.


@dataclass(frozen=True, slots=True)
class Decision:
    """A turn that had more than one legal answer."""

    deal: int  # from 1
    move: int  # how many moves of that deal came before
    view: View  # A dealer's has no `discard` if that was not recorded.
    action: Action
    best: Action
    grade: Grade
    reason: Reason
    chance: float  # to win the game, after the best action
    cost: float  # how much of that the action gave up; 0 unless it is a miss
    cost_error: float

    @property
    def situation(self) -> Situation | None:
        """The bidding problem, if this was one."""
        return Situation.from_view(self.view) if self.view.phase is Phase.BID else None

    @property
    def is_whole(self) -> bool:
        """Whether the view has all that the player knew, and so can be asked again."""
        return not lacks_discard(self.view)

    @property
    def lost(self) -> float:
        """The points that count as lost: none for what was too close to call."""
        return self.grade.loss if self.grade.is_miss else 0.0


class Turn(NamedTuple):
    move: int
    view: View
    action: Action


def turns_of(written: WrittenDeal, seat: int) -> Iterator[Turn | str]:
    """Yield each of a seat's turns, or the reason why it cannot be graded.

    The naming of a Joker's trumps is no turn, since it is done blind.
    """
    if (deal := written.deal) is None:
        yield "Nothing in this deal is graded."
        return
    for move, (before, action) in enumerate(steps(deal)):
        if before.to_act != seat or (deal.upcard.is_joker and before.play is None):
            continue
        if written.trusted and not written.trusted[seat - 1]:
            yield "Nothing in this deal is graded, since the hands cannot be trusted."
        elif written.trusted and move >= written.trusted[seat - 1]:
            yield "Nothing is graded from the revoke on."
        elif known_hand(before, seat, deal) is None or action is None:
            yield _why_unknown(deal, before, seat)
        elif (view := before.view(seat)).plays and (fault := shortage(view)):
            # With tricks missing, a revoke may show only in that no deal fits.
            trick, why = len(view.tricks) + 1, with_labels(fault)
            yield f"Nothing is graded from trick {trick} on, since no deal fits: {why}."
            return
        else:
            yield Turn(move, view, action)


def _why_unknown(deal: Deal, before: Deal, seat: int) -> str:
    if seat == deal.sitting_out:
        return "The bidding is not graded: partner went alone, so this hand was never seen."
    if seat == DEALER and deal.has_discarded and not deal.discard:
        if len(deal.dealt[seat - 1]) == 5:
            return "The discard was not recorded, so neither it nor the cards after it are graded."
        if sum(player == seat for player, _ in deal.plays) == 5:
            what = "bid and the discard are" if deal.position == 3 else "discard is"
            return f"The {what} not graded: the card that was discarded was not recorded."
    return "Nothing in this deal is graded, since not all five cards of the hand were recorded."


def decision(number: int, turn: Turn, deal: Deal, table: ai.Company) -> Decision | str:
    """Grade a turn, or say why it cannot be graded."""
    view = turn.view
    if not lacks_discard(view):
        return _graded(number, turn, table)
    # The dealer knew one card that we do not. A grade stands only if it holds for them all.
    is_indifferent = (view.play and is_settled(view.play)) or len(equal_cards(view)) == 1
    views = [replace(view, discard=card) for card in unseen_cards(deal)]
    possible = [each for each in views if not shortage(each)]
    found: list[Decision] = []
    for each in possible[: 1 if is_indifferent else None]:
        found.append(_graded(number, turn._replace(view=each), table))
        if found[-1].grade.is_miss != found[0].grade.is_miss:
            return (
                f"The card in trick {len(view.tricks) + 1} is not graded: "
                "its grade depends on the discard, which was not recorded."
            )
    pick = min if found[0].grade.is_miss else max
    nearest = pick(found, key=lambda each: each.grade.loss)
    reason = nearest.reason._replace(sentences=(nearest.reason.sentences[0], WHATEVER_THE_DISCARD))
    if any(each.reason.sentences[0] != reason.sentences[0] for each in found):
        verdict = "a miss" if nearest.grade.is_miss else "sound"
        reason = Reason("", (f"It is {verdict}, whichever card was discarded.",))
    return replace(nearest, view=view, reason=reason)


def lacks_discard(view: View) -> bool:
    return view.seat == DEALER and view.has_discarded and view.discard is None


def _graded(number: int, turn: Turn, table: ai.Company) -> Decision:
    weighing, reason = _judged(turn.view, turn.action, table)
    grade = weighing.grade(turn.action)
    best, chosen = weighing.option(weighing.best), weighing.option(turn.action)
    cost = max(best.win - chosen.win, 0.0) if grade.is_miss else 0.0
    error = cost * grade.error / grade.loss if grade.is_miss else 0.0
    return Decision(number, *turn, weighing.best, grade, reason, best.win, cost, error)


def _judged(view: View, action: Action, table: ai.Company) -> tuple[Weighing, Reason]:
    if isinstance(action, Call):
        s = Situation.from_view(view)
        weighing = weigh_bid(s, 0, table)
        bid = explain_call(action, weighing, count_hand(s), Evidence(s, 0, table))
        return weighing, Reason(bid.heading, bid.sentences, bid.idea.key if bid.idea else None)
    analysis = analyze_card(view, 0, table)
    card = analysis.explain(action)
    return analysis.hard, Reason(card.heading, card.sentences, card.idea.key if card.idea else None)
