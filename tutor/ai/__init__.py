"""The computer players and the simulation under them. Importing this does not load numba."""

from tutor.ai.loading import is_ready, warm_up
from tutor.ai.players import LEVELS, Player, player
from tutor.ai.seats import win_chance
from tutor.ai.tables import TABLES, Company, Players, Table, checked_table

# Changes whenever a player's moves or a verdict's figures do. Stored grades and records carry it.
ENGINE = "3"

__all__ = [
    "ENGINE",
    "LEVELS",
    "TABLES",
    "Company",
    "Player",
    "Players",
    "Table",
    "checked_table",
    "is_ready",
    "player",
    "warm_up",
    "win_chance",
]
