"""Learn Euchre bidding. Each public name loads on first use, so `import tutor` is instant."""

from importlib import import_module
from typing import TYPE_CHECKING

from tutor.drawn import Drawn

if TYPE_CHECKING:
    from tutor.ai import player as player
    from tutor.coach import analyze as analyze
    from tutor.coach.batch import analyze_many as analyze_many
    from tutor.coach.review import review as review
    from tutor.egn import read_games as read_games
    from tutor.egn import to_egn as to_egn
    from tutor.game import Call as Call
    from tutor.game import Card as Card
    from tutor.game import Deal as Deal
    from tutor.game import Game as Game
    from tutor.game import Hand as Hand
    from tutor.game import Rules as Rules
    from tutor.game import situation as situation
    from tutor.game.positions import position as position
    from tutor.game.record import Record as Record
    from tutor.kit.matches import match as match
    from tutor.kit.measures import aces as aces
    from tutor.kit.measures import bowers as bowers
    from tutor.kit.measures import call_for as call_for
    from tutor.kit.measures import next_suit as next_suit
    from tutor.kit.measures import suits as suits
    from tutor.kit.measures import trumps as trumps
    from tutor.kit.measures import voids as voids
    from tutor.kit.picking import picker as picker
    from tutor.kit.practising import practice as practice
    from tutor.kit.quizzes import quiz as quiz
    from tutor.kit.simulating import simulate as simulate
    from tutor.kit.verdicts import verdict as verdict
    from tutor.progress import read_progress as read_progress
    from tutor.recorded.study import review_many as review_many
    from tutor.recorded.told import remembered as remembered

_HOMES = {
    "Call": "tutor.game",
    "Card": "tutor.game",
    "Deal": "tutor.game",
    "Game": "tutor.game",
    "Hand": "tutor.game",
    "Record": "tutor.game.record",
    "Rules": "tutor.game",
    "situation": "tutor.game",
    "position": "tutor.game.positions",
    "player": "tutor.ai",
    "read_progress": "tutor.progress",
    "review": "tutor.coach.review",
    "review_many": "tutor.recorded.study",
    "read_games": "tutor.egn",
    "remembered": "tutor.recorded.told",
    "to_egn": "tutor.egn",
    "analyze": "tutor.coach",
    "analyze_many": "tutor.coach.batch",
    "quiz": "tutor.kit.quizzes",
    "picker": "tutor.kit.picking",
    "simulate": "tutor.kit.simulating",
    "match": "tutor.kit.matches",
    "verdict": "tutor.kit.verdicts",
    "practice": "tutor.kit.practising",
    "aces": "tutor.kit.measures",
    "bowers": "tutor.kit.measures",
    "call_for": "tutor.kit.measures",
    "next_suit": "tutor.kit.measures",
    "suits": "tutor.kit.measures",
    "trumps": "tutor.kit.measures",
    "voids": "tutor.kit.measures",
}

Drawn.artist = lambda: import_module("tutor.kit.pictures")

if not TYPE_CHECKING:  # A type checker then knows each name's type, and that there are no others.
    __all__ = list(_HOMES)

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'tutor' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
