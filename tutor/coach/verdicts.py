"""One way in to the verdict on any decision."""

from typing import overload

from tutor.ai import Table
from tutor.coach import analysis
from tutor.coach.analysis import Analysis
from tutor.coach.cards import CardAnalysis, analyze_card
from tutor.game import Phase, Situation, View
from tutor.game import situation as read_situation
from tutor.game.positions import Position
from tutor.refusal import Refusal


@overload
def analyze(situation: Situation | str, seed: int = 0, table: Table = "any") -> Analysis: ...
@overload
def analyze(
    situation: Position | View, seed: int = 0, table: Table = "any"
) -> Analysis | CardAnalysis: ...
def analyze(
    situation: Situation | str | Position | View, seed: int = 0, table: Table = "any"
) -> Analysis | CardAnalysis:
    """Return the verdict on a bid, a discard or a card, among "strong", "club" or "timid" players.

    At "any" table Hard advises what does best over strong and club players together, and what is
    sound among either is never a miss.
    """
    if isinstance(situation, str):
        situation = read_situation(situation)
    if isinstance(situation, Situation):
        return analysis.analyze(situation, seed, table)
    if not isinstance(situation, Position | View):
        raise Refusal(
            f"analyze takes a tutor.situation(...) or a tutor.position(...), not {situation!r}"
        )
    view = situation if isinstance(situation, View) else situation.view()
    if view.phase is Phase.BID:
        return analysis.analyze(Situation.from_view(view), seed, table)
    return analyze_card(view, seed, table)
