"""The company that a verdict assumes."""

from typing import Literal, NamedTuple, get_args

from tutor.ai.sim import lineup
from tutor.refusal import Refusal

Table = Literal["any", "strong", "club", "timid"]
TABLES: tuple[Table, ...] = get_args(Table)
ANY: tuple[Table, ...] = ("strong", "club")  # What "any" stands for, with equal weight.

_STYLES = {
    "strong": lineup.STRONG,
    "hard": lineup.STRONG,
    "club": lineup.CLUB,
    "timid": lineup.TIMID,
    "medium": lineup.MEDIUM,
    "easy": lineup.EASY,
}


class Players(NamedTuple):
    """A table whose players are known: each a level, or the name of a table."""

    opponents: str
    partner: str = "hard"
    own: str = "hard"  # How the seat itself goes on, after the action that is weighed.


Company = Table | Players


def checked_table(table: object) -> Table:
    """Return the table with a name, in any letter case."""
    if (name := str(table).strip().lower()) not in TABLES:
        raise Refusal(f"table must be any, strong, club or timid, not {str(table)[:20]!r}")
    return name


def tables_in(table: Company) -> tuple[Company, ...]:
    """Return the tables to simulate: two for "any", and otherwise one."""
    if isinstance(table, Players):
        return (table,)
    return ANY if (name := checked_table(table)) == "any" else (name,)


def styles_at(table: Company, seat: int) -> int:
    """Return `Lineup.styles` for one table, as seen from a seat."""
    them, partner, own = table if isinstance(table, Players) else (table,) * 3
    styles = 0
    for step, name in enumerate((own, them, partner, them)):
        if name not in _STYLES:
            raise Refusal(f"a player is one of {', '.join(_STYLES)}, not {str(name)[:20]!r}")
        styles |= _STYLES[name] << 4 * ((seat - 1 + step) % 4)
    return styles
