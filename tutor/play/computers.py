"""The three computer players of a game, and the check that they made the moves in a record."""

from tutor import ai
from tutor.ai.tables import tables_in
from tutor.game import Action, Deal, Game, Place, View, team
from tutor.game.game import turns
from tutor.game.record import Record

PARTNER = "hard"
_AT_TABLE: dict[ai.Table, str] = {"strong": "hard", "club": "club", "timid": "timid"}


def levels_at(table: ai.Table) -> list[str]:
    """Return the players that a table stands for: two kinds for "any", and otherwise one."""
    return [level for name, level in _AT_TABLE.items() if name in tables_in(table)]


def table_like(opponents: str) -> ai.Table:
    """Return the table at which to study a bid from a game against these opponents."""
    return next((table for table, level in _AT_TABLE.items() if level == opponents), "any")


def new_record(game: Game, opponents: str) -> Record:
    return Record(game, opponents, ai.ENGINE)


def computer_move(record: Record, partner: str = PARTNER) -> Action:
    """Return the move of the computer player whose turn it is: the same on every machine."""
    game = record.game
    return _move(game.deal.view(game.deal.to_act), game.seat, record.opponents, partner)


def played_out(deal: Deal, south: int, opponents: str, ours: str = PARTNER) -> Deal:
    """Return a deal once the computers have finished it, South's hand as well as partner's."""
    while not deal.is_over:
        deal = deal.apply(_move(deal.view(deal.to_act), south, opponents, ours))
    return deal


def first_foreign_move(record: Record) -> str | None:
    """Say where a computer's seat first made a move that this version's player would not."""
    game = record.game
    for number, deal in enumerate(game.deals, 1):
        south = game.seat_in(number)
        for before, action in turns(deal):
            view = before.view(before.to_act)
            if view.seat != south and _move(view, south, record.opponents) != action:
                return f"{Place.SOUTH.after(view.seat - south)}'s '{action}' in deal {number}"
    return None


def _move(view: View, south: int, opponents: str, ours: str = PARTNER) -> Action:
    level = ours if team(view.seat) == team(south) else opponents
    return ai.player(level, seed=0).act(view)
