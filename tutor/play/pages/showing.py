"""What is on show besides the cards. Each part is dropped whole when its turn or deal ends."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tutor.game import Suit, Trick
from tutor.web.bid import Bid
from tutor.web.card import CardQuestion

if TYPE_CHECKING:
    from tutor.coach import Weighing
    from tutor.coach.cards import CardAnalysis


@dataclass(eq=False)
class TurnShown:
    """From one move until the next."""

    news: str = ""  # the move that led here
    is_dealing: bool = False
    lying: Trick | None = None  # a finished trick that has not been gathered in yet
    considered: Suit | None = None
    hint: Weighing | None = None
    card_hint: CardAnalysis | None = None  # the whole verdict, where `hint` is about a card
    awaited: object = None  # the one timer or computer move that may carry the game on


@dataclass(eq=False)
class Showing:
    """One deal, for as long as it is on the screen."""

    turn: TurnShown = field(default_factory=TurnShown)
    is_hurried: bool = False  # the learner sits out, and has asked to skip to the end
    looks_back: bool = False  # the last trick is on show
    comment: Bid | None = None  # the coach's, on the learner's latest bid
    missed_card: CardQuestion | None = None  # the latest that the coach has spoken of
    unheard: list[str] = field(default_factory=list)  # what a screen reader has yet to be told
