"""Do verdicts name the real cause? For the best two calls of fresh practice hands.

The bid network chooses each idea. The check simulates: it plays both calls out in the situation
with the cause taken away, and compares their gap with the same simulation of the real one.
"""

import math
import random
import re
from collections import Counter
from dataclasses import replace
from time import process_time

import click

from benchmarks.sampling import practice_hands
from tutor.ai import warm_up
from tutor.ai.imagination import imaginations
from tutor.ai.racing import points, worths
from tutor.ai.seats import move_of
from tutor.ai.sim.lineup import OUTCOMES
from tutor.ai.sim.trials import POSITION
from tutor.ai.stakes import UNIT
from tutor.coach import Analysis, analyze
from tutor.coach.ideas.contest import Contest
from tutor.coach.phrases import doing
from tutor.game import Call
from tutor.web.verdict import advice, wording


def simulated_gap(contest: Contest, deals: int) -> float:
    """Return how far the better call leads, over so many deals at each of the two tables."""
    view, gaps = contest.situation.view(), []
    for at in imaginations(view, 1, "any"):
        better, worse = (move_of(view, call) for call in (contest.better, contest.worse))
        ahead = worths(at, better, deals)
        if not contest.euchres_pay:
            theirs = (at.results(better, deals)[:, POSITION] + view.seat) % 2 == 0
            ahead[theirs & (points(at, better, deals) > 0)] = at.stakes.worths[OUTCOMES.index(0)]
        gaps.append((ahead - worths(at, worse, deals)).mean() / UNIT)
    return float(sum(gaps) / len(gaps))


def is_about(call: Call, a: Analysis) -> bool:
    """Say whether the first sentence names the call, and holds no figure."""
    first = a.why(call)[0].lower()
    names = [doing(call, a.hard.view), *["going alone"] * call.alone]
    return any(name in first for name in names) and not re.search(r"%|\d\.\d", first)


def as_shown(a: Analysis, call: Call) -> str:
    """Return a problem and its verdict, in the words and order of the page."""
    s, told = a.situation, wording(a, call)
    lines = [
        f"\n{s.hand}, upcard {s.upcard}, seat {s.seat}, round {s.round}, "
        f"{s.score[0]}–{s.score[1]}: {call} ({a.grade(call).label}; best is {a.hard.call})",
        advice(a, call),
        f"{told.heading} {told.reason}",
        told.rule and f"Rule to keep: {told.rule}",
        *(f"- {note}" for note in told.notes),
        told.figures and f"Folded under “All the figures”: {' '.join(told.figures)}",
    ]
    return "\n".join(line for line in lines if line)


def share(name: str, found: list[bool]) -> None:
    rate = sum(found) / max(len(found), 1)
    error = 1.96 * math.sqrt(rate * (1 - rate) / max(len(found), 1))
    click.echo(f"{name}: {sum(found)} of {len(found)}, {rate:.1%} ± {error:.1%}")


def check_causes(verdicts: list[Analysis], deals: int) -> None:
    clear, close, failed = list[bool](), list[bool](), Counter[str]()
    for a in verdicts:
        told = a.explain(a.hard.ranked[1].call)
        if not told.idea or not told.without:
            continue
        real, without = Contest(a.situation, Call(told.better), Call(told.worse)), told.without
        # A cause that was found with the loners left out must still close the real calls' gap.
        if (without.better, without.worse) == (real.partnered.better, real.partnered.worse):
            without = replace(without, better=real.better, worse=real.worse)
        gap = simulated_gap(real, deals)
        closed = gap - simulated_gap(without, deals) >= abs(gap) / 2
        (close if told.close else clear).append(closed)
        failed[told.idea.key] += not closed
    share("Taking the cause away closes half of the gap", clear + close)
    share("  where the second call is a miss", clear)
    share("  where it is close", close)
    click.echo(f"  failures by idea: {dict(+failed)}")


@click.command(help=__doc__)
@click.option("--hands", default=500)
@click.option("--checked", default=500, help="Simulate the causes of the first so many.")
@click.option("--deals", default=2000, help="For each call at each table, in that check.")
@click.option("--read", default=0, help="Print so many explanations, chosen at random.")
@click.option("--seed", default="reasons")
def main(hands: int, checked: int, deals: int, read: int, seed: str) -> None:
    warm_up()
    verdicts = [analyze(s) for s in practice_hands(seed, hands)]
    cases = [(a, option.call) for a in verdicts for option in a.hard.ranked[:2]]
    start = process_time()
    share("Said, about the call, with no figure first", [is_about(c, a) for a, c in cases])
    click.echo(f"Explaining every call: {(process_time() - start) / hands * 1000:.1f} ms a hand")
    share("A named idea", [a.explain(call).idea is not None for a, call in cases])
    nexts = [
        a.explain(call)
        for a, call in cases
        if a.situation.position == 4 and a.hard.call.suit == a.situation.upcard_suit.next
    ]
    share("Seat 1 should call next, and it is said", ["next" in e.sentences[0] for e in nexts])
    share("  and next is the idea", [bool(e.idea and e.idea.key == "call-next") for e in nexts])
    check_causes(verdicts[:checked], deals)
    for a, call in random.Random(seed).sample(cases, min(read, len(cases))):
        click.echo(as_shown(a, call))


if __name__ == "__main__":
    main()
