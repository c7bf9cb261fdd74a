"""Euchre Game Notation (.egn) and its matches (.emn): an open JSON format for recorded games.

The format is defined at github.com/NextSuit-Labs/euchre-game-notation.
"""

from tutor.egn.files import Pile, read_games
from tutor.egn.writing import to_egn

__all__ = ["Pile", "read_games", "to_egn"]
