"""Audit many seeded games across every house rule."""

import time
from collections import Counter

import click
from tqdm import tqdm

from support.games import audit, random_game, rules_for
from tutor.game.record import Record


@click.command()
@click.option("--games", default=10_000, show_default=True)
def main(games: int) -> None:
    seen: Counter[str] = Counter()
    started = time.process_time()
    for number in tqdm(range(games), unit="game", disable=None):
        game = random_game(number, rules_for(number))
        seen += audit(game)
        if number % 13 == 0:
            assert Record.from_text(Record(game).to_text()).game == game
            seen["saved and loaded"] += 1
    for name, count in seen.items():
        print(f"{name:<18}{count:>9,}")
    print(f"No illegal state and no wrong score, in {time.process_time() - started:.0f} s of CPU")


if __name__ == "__main__":
    main()
