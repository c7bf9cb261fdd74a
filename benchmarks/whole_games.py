"""Whole games in Python: played, saved, loaded and reviewed."""

import sys

import click

import tutor
from benchmarks.timing import heading, process, show
from tutor.ai import warm_up
from tutor.game import Game

FIRST_REVIEW = "import sys, tutor; tutor.review(tutor.Record.from_text(sys.argv[1]).game)"


def played(seed: int, level: str = "medium") -> Game:
    game, bot = Game.start(seed), tutor.player(level)
    while not game.is_over:
        deal = game.deal
        game = game.next_deal() if deal.is_over else game.apply(bot.act(deal.view(deal.to_act)))
    return game


@click.command(help=__doc__)
@click.option("--games", "count", default=1, show_default=True, help="Games for Medium to play.")
@click.option("--simulated", default=1, show_default=True, help="Games to review, and for Hard.")
def main(count: int, simulated: int) -> None:
    warm_up()
    games, texts = [], []
    heading()
    show(f"{count:,} played by four Mediums", lambda _: games.extend(map(played, range(count))))
    show(f"{count:,} saved", lambda _: texts.extend(tutor.Record(g).to_text() for g in games))
    show(f"{count:,} loaded", lambda _: [tutor.Record.from_text(text) for text in texts])
    show("1 loaded and reviewed, cold", process(sys.executable, "-c", FIRST_REVIEW, texts[0]))
    few = games[:simulated]
    show(f"{len(few):,} reviewed, warm", lambda _: [tutor.review(game) for game in few])
    seeds = range(simulated)
    show(f"{simulated:,} played by four Hards", lambda _: [played(n, "hard") for n in seeds])


if __name__ == "__main__":
    main()
