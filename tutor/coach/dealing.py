"""Deal bidding problems, after passes that the players of a table would really make."""

import random
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from tutor.ai import Table, warm_up
from tutor.ai.hunches import PRACTISED, deal_after_passes, deal_reaching, hunches, interest
from tutor.ai.imagination import Imagination
from tutor.ai.tables import tables_in
from tutor.game import SEATS, STANDARD, Call, Deal, Rules, Score, Situation
from tutor.game.rules import whole_number
from tutor.refusal import Refusal

_FAILURES = 40  # Searches in a row that may find no deal.


class Problem(NamedTuple):
    deal: Deal  # At the learner's turn to bid.
    situation: Situation
    estimate: dict[Call, float]


def estimate(situation: Situation) -> dict[Call, float]:
    """Return each call's rough worth in points at this score, at once. For choosing hands only."""
    return {Call(call): worth for call, worth in hunches(situation.view()).items()}


def _problem(deal: Deal) -> Problem:
    situation = Situation.from_view(deal.view(deal.to_act))
    return Problem(deal, situation, estimate(situation))


def problem_for(situation: Situation, seed: int = 0, table: Table = "any") -> Problem:
    """Return a whole deal around a given hand."""
    s, tables = situation, tables_in(table)
    hands = tuple(Imagination(s.view(), seed, tables[seed % len(tables)]).deals(1)[0, :4].tolist())
    return _problem(deal_after_passes(hands, s.upcard, s.position, s.rules, s.score))


def problems(
    seed: int | str,
    rules: Rules = STANDARD,
    seat: int | None = None,
    round: int | None = None,
    score: Score | None = (0, 0),
    decisions: bool = True,
    table: Table = "any",
) -> Iterator[Problem]:
    """Yield problems for ever. `score=None` varies the score; `decisions=False` skips no hand.

    At "any" table, the earlier passes of each problem are those of strong or of club players.
    """
    tables = tables_in(table)
    seats = SEATS if seat is None else [whole_number(seat, SEATS, "seat")]
    rounds = (1, 2) if round is None else (whole_number(round, range(1, 3), "round"),)
    fixed = None if score is None else rules.checked_score(score)
    chance = random.Random(f"problems/{seed}")
    failures = 0
    for number in count():
        # A hand from round 1 is quick to find uncompiled, so a page's first need not wait.
        open_now = [4 * (r - 1) + s - 1 for r in (rounds if number else rounds[:1]) for s in seats]
        position = chance.choices(open_now, [PRACTISED[p] for p in open_now])[0]
        if number or position > 3:
            warm_up()
        at = fixed or (chance.randrange(rules.target), chance.randrange(rules.target))
        passers = chance.choice(tables)
        while True:
            if (deal := deal_reaching(position, chance.random(), rules, at, passers)) is None:
                failures += 1
                break
            problem = _problem(deal)
            if not decisions or chance.random() < interest(problem.estimate.values()):
                failures = 0
                yield problem
                break
        if failures == _FAILURES:
            raise Refusal("at that score, these players hardly ever let the bid get that far")
