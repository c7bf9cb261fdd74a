"""Time the notebook kit's experiments and widgets, warm."""

import click

import tutor
from benchmarks.timing import heading, show
from tutor.ai import warm_up


def three_trumps(s):
    suit = max(tutor.suits(s), key=lambda suit: tutor.trumps(s, suit))
    return tutor.call_for(s, suit) if tutor.trumps(s, suit) >= 3 else "pass"


@click.command()
@click.option("--runs", default=3, show_default=True)
def main(runs: int) -> None:
    warm_up()
    first, dealer = (tutor.situation("JH AH 9H KS 9C", "TH", seat) for seat in (1, 4))

    def simulate(s, call):
        return lambda run: tutor.simulate(s, call, 10_000, seed=run)

    def match(rule, level, deals):
        return lambda run: tutor.match(rule, level, deals, seed=run, progress=False)

    cases = {
        "simulate an order, 10,000 deals": simulate(first, "order"),
        "simulate a pass, 10,000 deals": simulate(first, "pass"),
        "simulate a dealer's order, 10,000 deals": simulate(dealer, "order"),
        "match three trumps against Medium, 5,000 deals": match(three_trumps, "medium", 5000),
        "match three trumps against Easy, 200 deals": match(three_trumps, "easy", 200),
        "match three trumps against Hard, 20 deals": match(three_trumps, "hard", 20),
        "make a quiz and answer it": lambda _: tutor.quiz(first).answer("pass"),
    }
    tutor.simulate(first, "order", 1), tutor.match(three_trumps, deals=1), tutor.quiz(first)
    heading()
    for name, work in cases.items():
        show(name, work, runs)


if __name__ == "__main__":
    main()
