"""Games against the real computer players, for the tests and the benchmarks."""

from dataclasses import replace
from datetime import date
from functools import cache

from tutor.ai import player
from tutor.game import Place
from tutor.play.computers import computer_move
from tutor.play.daily import daily_record

DAY = date(2026, 3, 14)


def finished(record, south="medium", others=computer_move):
    """Play a record to the end of its game, with a level in South's chair."""
    while not (game := record.game).is_over:
        if game.deal.is_over:
            game = game.next_deal()
        elif game.to_act is Place.SOUTH:
            game = game.apply(player(south, seed=1).act(game.deal.view(game.seat)))
        else:
            game = game.apply(others(record))
        record = replace(record, game=game)
    return record


@cache
def finished_daily(south="medium"):
    return finished(daily_record(DAY), south)
