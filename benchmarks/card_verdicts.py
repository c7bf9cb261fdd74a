"""Verdicts on cards: their time, honesty and truth, and how many misses get a named idea."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, count, islice
from time import process_time

import click
import numpy as np

from benchmarks.sampling import interval, percentile, practice_hands
from tutor.ai import player, warm_up
from tutor.ai.racing import points
from tutor.coach import analyze
from tutor.coach.cards import CardAnalysis, analyze_card
from tutor.coach.cards.catalogue import BEAT_THE_RULES
from tutor.coach.cards.contest import CardContest
from tutor.coach.cards.evidence import CardEvidence
from tutor.coach.cards.explanation import causes
from tutor.coach.equals import equal_cards
from tutor.coach.weighing import card_moves, card_tables
from tutor.core.tricks import is_settled
from tutor.game import DEALER, Card, Deal, Hand, Phase, View, shuffled_deal, team

LONG_RUNS, LONG_RUN = 4, 5000


def choices(deal: Deal, level: str, seed: int) -> tuple[list[tuple[Deal, Card]], Deal]:
    """Play a deal out, Medium bidding for Easy. Return the real choices of card, and the end."""
    made = []
    while not deal.is_over:
        view = deal.view(deal.to_act)
        bidding = view.phase is Phase.BID
        action = player("medium" if bidding and level == "easy" else level, seed).act(view)
        if view.play and not is_settled(view.play) and len(equal_cards(view)) > 1:
            made.append((deal, Card(action)))
        deal = deal.apply(action)
    return made, deal


def moments(level: str, seed: str) -> Iterator[tuple[Deal, Card, Deal]]:
    """Yield one seat's choices in fresh deals, every second deal at a random score."""
    chance = random.Random(seed)
    for number in count():
        score = (chance.randrange(10), chance.randrange(10)) if number % 2 else (0, 0)
        made, end = choices(shuffled_deal(f"{seed}/{level}/{number}", score=score), level, number)
        seat = chance.randrange(4) + 1
        yield from ((deal, card, end) for deal, card in made if deal.to_act == seat)


def views(seed: str, number: int) -> list[View]:
    return [deal.view(deal.to_act) for deal, _, _ in islice(moments("club", seed), number)]


def share(part: int, whole: int) -> str:
    rate = part / whole
    return f"{rate:.1%} ± {1.96 * (rate * (1 - rate) / whole) ** 0.5:.1%} of {whole}"


def described(a: CardAnalysis, card: Card) -> str:
    view, told = a.view, a.explain(card)
    assert view.trump is not None and view.maker is not None
    tricks = [*(trick.cards for trick in view.tricks), view.trick]
    played = " | ".join(" ".join(f"{seat}:{c}" for seat, c in trick) for trick in tricks)
    side = "partner made" if team(view.seat) == team(view.maker) else "defending against"
    role = "the maker of" if view.seat == view.maker else side
    return (
        f"seat {view.seat} ({role} {view.trump.word}) "
        f"holds {' '.join(view.hand.arranged(view.trump))}; {view.upcard} up, "
        f"seat {view.maker} '{view.call}', score {view.score}"
        f"{f', discard {view.discard}' * bool(view.discard)}; {played}\n"
        f"  {card} ({a.grade(card).loss:.2f}) {told.heading} {' '.join(told.sentences)}"
        f"{f' Rule to keep: {told.rule}' * bool(told.rule)}"
    )


@click.group(help=__doc__)
def main() -> None:
    warm_up()


@main.command()
@click.option("--cases", default=200)
def time(cases: int) -> None:
    """Time a card's verdict with its reason, turn about with a bid's."""
    times = defaultdict(list)
    for view, situation in zip(views("time", cases), practice_hands("time", cases), strict=True):
        for name, case in (("card", view), ("bid", situation)):
            start = process_time()
            analyze(case).why()
            times[name].append(1000 * (process_time() - start))
    for name, taken in times.items():
        median, tail = percentile(taken, 0.5), percentile(taken, 0.99)
        click.echo(f"{name}: median {median:.0f} ms, 99th percentile {tail:.0f} ms")


@main.command()
@click.option("--cases", default=120)
@click.option("--seeds", default=8)
def honesty(cases: int, seeds: int) -> None:
    """Reseed verdicts: do their intervals hold a long run's value, and do their grades stay put?"""
    tally: Counter[str] = Counter()
    for view in views("honesty", cases):
        runs = [at for run in range(LONG_RUNS) for at in card_tables(view, 10_000 + run, "any")]
        moves = card_moves(view)
        verdicts = [analyze_card(view, seed) for seed in range(seeds)]
        for card, *_ in equal_cards(view):
            truth = np.mean([points(run, moves[card], LONG_RUN) for run in runs])
            for option in (verdict.hard.option(card) for verdict in verdicts):
                tally["intervals"] += 1
                tally["held"] += abs(option.points - truth) <= 1.96 * option.error
            for labels in combinations([verdict.grade(card).label for verdict in verdicts], 2):
                tally["choices"] += 1
                tally["unstable"] += "best" in labels and bool({"mistake", "blunder"} & {*labels})
    click.echo(f"95% intervals that hold: {share(tally['held'], tally['intervals'])}")
    click.echo(
        f"best on one seed, a mistake or worse on another: {tally['unstable']} "
        f"of {tally['choices']} (card, pair of seeds)"
    )


@main.command()
@click.option("--cases", default=2000)
@click.option("--level", default="hard", type=click.Choice(["hard", "club"]))
def truth(cases: int, level: str) -> None:
    """Set the points predicted for one card of each deal beside those that its table scores."""
    chance, misses = random.Random(0), defaultdict(list)
    for number in range(cases):
        made, end = choices(shuffled_deal(f"truth/{number}"), level, number)
        # The turn is drawn before the deal is seen: a deal's length says much about its result.
        turn = chance.randrange(6)
        if turn < len(made):
            deal, card = made[turn]
            view = deal.view(deal.to_act)
            hard = analyze_card(view, -1, "strong" if level == "hard" else "club").hard
            real = end.points[team(view.seat)] - end.points[1 - team(view.seat)]
            side = "makers" if team(view.seat) == team(deal.bids[-1][0]) else "defenders"
            for kind in (side, "all"):
                misses[kind].append(hard.option(card).points - real)
    for kind, found in sorted(misses.items()):
        click.echo(f"{kind}: predicted less real {interval(found)} ({len(found)} cards)")


@main.command()
@click.option("--cases", default=200)
def blind(cases: int) -> None:
    """Shuffle the cards that a seat has not seen, and count the verdicts that change."""
    chance, changed = random.Random(0), 0
    for deal, card, _ in islice(moments("easy", "blind"), cases):
        view = deal.view(deal.to_act)
        seen = {deal.upcard, *view.hand, *(played for _, played in deal.plays)}
        seen |= {deal.discard} if view.seat == DEALER else set()
        unseen = [each for each in deal.rules.pack if each not in seen]
        swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
        dealt = tuple(Hand(swap.get(each, each) for each in hand) for hand in deal.dealt)
        other = replace(deal, dealt=dealt, discard=swap.get(deal.discard, deal.discard))
        first, second = analyze_card(view), analyze_card(other.view(view.seat))
        changed += first != second or first.why(card) != second.why(card)
    click.echo(f"verdicts that changed: {changed} of {cases}")


@main.command()
@click.option("--deals", default=1000)
def exceptions(deals: int) -> None:
    """Follow each reason wherever its conditions are met, and count its gain over Medium's card."""
    gains = defaultdict(list)
    for number in range(deals):
        for deal, usual in choices(shuffled_deal(f"exceptions/{number}"), "medium", number)[0]:
            view, met = deal.view(deal.to_act), defaultdict(list)
            evidence = CardEvidence(card_tables(view, 0, "any"), card_moves(view))
            for card, *_ in (group for group in equal_cards(view) if usual not in group):
                c = CardContest(view, card, usual, evidence)
                gain = np.mean(evidence.points(c.good) - evidence.points(c.bad))
                for case in {cause.case for cause in causes(c)}:
                    met[case, "lead" if c.leads else "other"].append(gain)
            for key, found in met.items():
                gains[key].append(float(np.mean(found)))
    for (case, kind), found in sorted(gains.items()):
        if len(found) > 1:
            shown = ", shown as a rule" * (case in BEAT_THE_RULES)
            click.echo(f"{case} ({kind}{shown}): {interval(found)} in {len(found)} choices")


@main.command()
@click.option("--cases", default=200, help="Misses by each level.")
@click.option("--show", default=0, help="Print so many random explanations for each level.")
@click.option("--unnamed", is_flag=True, help="Print only misses with no idea.")
@click.option("--seed", default="ideas")
def ideas(cases: int, show: int, unnamed: bool, seed: str) -> None:
    """Count the misses in fresh deals that get a named idea. Medium's are the rules' exceptions."""
    for level in ("easy", "medium"):
        tried = ((analyze_card(d.view(d.to_act)), card) for d, card, _ in moments(level, seed))
        misses = list(islice(((a, c) for a, c in tried if a.grade(c).is_miss), cases))
        named = Counter(idea.key for a, card in misses if (idea := a.explain(card).idea))
        click.echo(f"{level}'s misses with a named idea: {share(named.total(), cases)}")
        click.echo(", ".join(f"{key} {times}" for key, times in named.most_common()))
        shown = [(a, card) for a, card in misses if not (unnamed and a.explain(card).idea)]
        for a, card in random.Random(seed).sample(shown, min(show, len(shown))):
            click.echo(described(a, card))


if __name__ == "__main__":
    main()
