"""The address at which anybody can study a turn of a game."""

from tutor.ai import Company, Players
from tutor.game import Action, Phase, Situation, View, fields, positions
from tutor.play.computers import table_like
from tutor.web.session import address


def in_analyser(view: View, made: Action, company: Company) -> str:
    """The address holds only what the player could see, and what they chose."""
    table = table_like(company.opponents) if isinstance(company, Players) else company
    if view.phase is Phase.BID:
        bid = fields.to_link(Situation.from_view(view))
        return address("analyse", **bid, call=made, table=table)
    turn = positions.to_link(positions.Position.from_view(view))
    return address("analyse-play", **turn, card=made, table=table)
