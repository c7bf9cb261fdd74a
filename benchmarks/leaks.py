"""Does the tutor find a planted leak within 60 hands? A simulation, not evidence about people.

A simulated learner sees Hard's values through noise, now and then calls at random, and may have one
leak. It sits at the real drills page, 20 seconds a hand, so repeats use up some of its 60 hands.
"""

import math
import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import islice
from unittest.mock import patch

import click
from tqdm import tqdm

from tutor.ai import warm_up
from tutor.coach import Analysis, Problem, analyze, problems
from tutor.game import STANDARD, Call, Card, Situation
from tutor.practising.drill import DrillPage
from tutor.progress import drills
from tutor.progress.drills import Drill
from tutor.progress.journal import Journal
from tutor.progress.trials import lean_of
from tutor.web.bid import Bid
from tutor.web.memory import MemorySession

HANDS = 60
NOISE = (0.05, 0.20)  # The range of learners' standard errors, in points, in judging each call.
CARELESS = (0.20, 0.60)
LAPSES = 0.03

# A leak is an idea and a lean: the wrong calls that go against it look this many points better.
BLINDNESS = 0.6
PLANTED: dict[str, int | None] = {
    "pick-up": -1,
    "call-next": -1,
    "loner": -1,
    "upcard": 1,
    "none": None,
    "none, careless": None,
}

analysed = cache(analyze)
dealt = cache(Drill.deal)
telling = cache(drills.telling_hand)


@cache
def practice_hand(seed: int) -> Situation:
    _, second = islice(problems(seed, STANDARD), 2)  # A stream's first is always from round 1.
    return second.situation


def pull(analysis: Analysis, call: Call, planted: str) -> float:
    """Return what the planted leak adds to a call's worth in the learner's eyes."""
    idea = analysis.explain(call).idea if analysis.grade(call).is_miss else None
    goes_against = idea is not None and idea.key == planted
    return BLINDNESS * (goes_against and lean_of(call, analysis.hard.call) == PLANTED[planted])


def choose(
    analysis: Analysis, planted: str, noise: float, rng: random.Random
) -> tuple[Call, Card | None]:
    s = analysis.situation
    seen = {
        o.call: rng.gauss(-o.loss, noise) + pull(analysis, o.call, planted)
        for o in analysis.hard.options
    }
    call = max(seen, key=seen.__getitem__)
    if rng.random() < LAPSES:
        call = rng.choice(list(seen))
    if s.seat != 4 or not call.is_order:
        return call, None
    return call, max(s.hand, key=lambda card: rng.gauss(-analysis.grade(call, card).loss, noise))


def named_by_hand(planted: str, seed: str, pool: int, practice: bool) -> list[str | None]:
    """Return the leak that the tutor names first after each hand."""
    rng, session = random.Random(seed), MemorySession()
    journal = session.shared(Journal)
    noise = rng.uniform(*(CARELESS if "careless" in planted else NOISE))
    now = datetime(2027, 1, 1, tzinfo=UTC)
    journal.now = lambda: now
    unseen = rng.sample(range(pool), pool) * math.ceil(2 * HANDS / pool)

    def from_pool(drill, seed, rules, table) -> Problem:
        return dealt(drill, unseen.pop(), rules, table)

    def telling_from_pool(idea, lean, seed, rules, table) -> Problem:
        return telling(idea, lean, unseen.pop(), rules, table)

    named = []
    with (
        patch.object(Drill, "deal", from_pool),
        patch.object(drills, "telling_hand", telling_from_pool),
        patch.object(Bid, "work_out", lambda bid: analysed(bid.situation)),
        patch.object(Analysis, "flip", None),  # Slow to find, and no learner here reads it.
        patch("secrets.randbits", rng.getrandbits),
    ):
        page = DrillPage(session, {"mode": "tutor"})
        for _ in range(HANDS):
            now += timedelta(seconds=20)
            if practice:
                analysis = analysed(practice_hand(rng.randrange(15 * pool)))
                journal.record(analysis, *choose(analysis, planted, noise, rng))
            else:
                session.settle()
                call, discard = choose(page.bid.worked_out, planted, noise, rng)
                page.on_bid(call)
                if discard:
                    page.on_discard(discard)
                page.on_next()
            named.append(next((leak.idea.key for leak in journal.progress.leaks), None))
    return named


def share(count: int, total: int) -> str:
    part = count / total
    return f"{part:.1%} ± {math.sqrt(part * (1 - part) / total):.1%}"


@click.command(help=__doc__)
@click.option("--learners", default=200, show_default=True, help="Of each kind.")
@click.option("--pool", default=100, show_default=True, help="Hands of each kind, shared by all.")
@click.option("--seed", default=0, show_default=True)
@click.option("--practice", is_flag=True, help="Deal ordinary practice hands, with no adapting.")
def main(learners: int, pool: int, seed: int, practice: bool) -> None:
    warm_up(print)
    print(
        f"{'Planted leak':<14}{'first at hand 60':>20}{'other at hand 60':>20}{'other, ever':>20}"
    )
    for planted in PLANTED:
        seen: Counter[str] = Counter()
        for number in tqdm(range(learners), desc=planted, leave=False, disable=None):
            named = named_by_hand(planted, f"{seed}/{planted}/{number}", pool, practice)
            seen["found"] += named[-1] == planted
            seen["other"] += named[-1] not in (planted, None)
            seen["ever"] += bool(set(named) - {planted, None})
        found, other, ever = (share(seen[key], learners) for key in ("found", "other", "ever"))
        print(f"{planted:<14}{'' if 'none' in planted else found:>20}{other:>20}{ever:>20}")
    print("± is one standard error over learners.")


if __name__ == "__main__":
    main()
