"""Verdicts on cards, their reasons, and drills for the rules of play."""

from tutor.coach.cards.analysis import CardAnalysis, analyze_card
from tutor.coach.cards.catalogue import CARD_IDEAS, PLAY_LESSONS, RULES_OF_PLAY, CardIdea
from tutor.coach.cards.drills import (
    CARD_TOPICS,
    CardProblem,
    CardTopic,
    card_problems,
    find_card_topic,
)
from tutor.coach.cards.explanation import CardExplanation, RuleChoice

__all__ = [
    "CARD_IDEAS",
    "CARD_TOPICS",
    "PLAY_LESSONS",
    "RULES_OF_PLAY",
    "CardAnalysis",
    "CardExplanation",
    "CardIdea",
    "CardProblem",
    "CardTopic",
    "RuleChoice",
    "analyze_card",
    "card_problems",
    "find_card_topic",
]
