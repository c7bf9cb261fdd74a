"""The game in readable values. Seats are 1 to 4 from the dealer's left."""

from tutor.game.actions import Action, Call, read_action
from tutor.game.cards import RANKS, Card, Hand, Suit
from tutor.game.deal import Deal, shuffled_deal
from tutor.game.game import Game, Place
from tutor.game.rules import STANDARD, Rules, Score
from tutor.game.situations import SYMMETRIES, Situation, situation
from tutor.game.view import DEALER, SEATS, Phase, Trick, View, partner, team

__all__ = [
    "DEALER",
    "RANKS",
    "SEATS",
    "STANDARD",
    "SYMMETRIES",
    "Action",
    "Call",
    "Card",
    "Deal",
    "Game",
    "Hand",
    "Phase",
    "Place",
    "Rules",
    "Score",
    "Situation",
    "Suit",
    "Trick",
    "View",
    "partner",
    "read_action",
    "shuffled_deal",
    "situation",
    "team",
]
