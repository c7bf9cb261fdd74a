"""A game as somebody wrote it down, in which cards may be missing and deals may be broken."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.core import tricks
from tutor.game.actions import Action, Call
from tutor.game.cards import Card, Hand
from tutor.game.deal import Deal
from tutor.game.game import Game, Place, for_seat
from tutor.game.rules import Rules, Score
from tutor.game.view import DEALER, SEATS, Phase
from tutor.refusal import Refusal


class Comment(NamedTuple):
    move: int  # How many moves came before the one that it is about.
    text: str


@dataclass(frozen=True, slots=True)
class WrittenDeal:
    """One deal. Scores are (South and North, West and East).

    `deal.dealt` holds only the cards that are known, so ask `known_hand` before using a hand.
    """

    dealer: Place
    deal: Deal | None  # None if what was written cannot have happened.
    points: Score | None  # None if it stops before its points are certain.
    start: Score = (0, 0)
    counts: bool = True  # Whether it is part of a race to the target. If not, it is bid at 0–0.
    notes: tuple[str, ...] = ()  # What is wrong with it, or missing.
    comments: tuple[Comment, ...] = ()
    trusted: tuple[int, ...] | None = None  # After a revoke: how many moves each seat can rely on.

    @property
    def end(self) -> Score:
        won = self.points or (0, 0)
        return self.start[0] + won[0], self.start[1] + won[1]

    def at(self, start: Score, counts: bool) -> WrittenDeal:
        """Return the deal as begun at a score."""
        score = for_seat(Place.SOUTH.seat(self.dealer), start) if counts else (0, 0)
        deal = self.deal and replace(self.deal, score=score)
        return replace(self, deal=deal, start=start, counts=counts)


@dataclass(frozen=True, slots=True)
class Transcript:
    """A game's deals, and its players clockwise. The first player sits South."""

    rules: Rules
    deals: tuple[WrittenDeal, ...]
    players: tuple[str, ...] = tuple(map(str, Place))
    numbers: tuple[int, ...] = (1, 2, 3, 4)  # Each player's number in the file.
    title: str = ""
    description: str = ""
    notes: tuple[str, ...] = ()
    source: str = ""  # The file, and the game's place in it.

    @classmethod
    def of(cls, game: Game) -> Transcript:
        """Return a game's finished deals. One that is under way would give its cards away."""
        deals = (
            WrittenDeal(
                game.dealer_of(number),
                deal,
                for_seat(game.seat_in(number), deal.points),
                game.score_before(number),
            )
            for number, deal in enumerate(game.deals, 1)
            if deal.is_over
        )
        return cls(game.rules, tuple(deals))

    def __repr__(self) -> str:
        us, them = self.score
        return f"<Transcript {us}–{them} after {len(self.deals)} deals: {', '.join(self.players)}>"

    @property
    def score(self) -> Score:
        return self.deals[-1].end if self.deals else (0, 0)

    def names_in(self, number: int) -> list[str]:
        """Return who sat in seats 1 to 4 in a deal, counted from 1."""
        return [self.players[self.deals[number - 1].dealer.after(seat)] for seat in SEATS]

    def places_of(self, player: str | int) -> list[Place]:
        """Return where a player sits, given their number from 1, or else their name."""
        asked = " ".join(str(player).casefold().split())
        numbered = [place for place in Place if str(self.numbers[place]) == asked]
        return numbered or [place for place in Place if self.players[place].casefold() == asked]

    def place_of(self, player: str | int) -> Place:
        places = self.places_of(player)
        if len(places) == 1:
            return places[0]
        listed = ", ".join(f"{self.players[place]} ({self.numbers[place]})" for place in Place)
        who = "more than one player is" if places else "no player is"
        raise Refusal(f"{who} called {str(player)[:64]!r}: choose from {listed}")


def for_place(place: Place, pair: Score) -> Score:
    """Turn (South and North, West and East) into a place's (us, them)."""
    return pair[place % 2], pair[1 - place % 2]


def in_order(deals: Sequence[WrittenDeal], start: Score, target: int | None) -> list[WrittenDeal]:
    """Return deals with each begun at the score that the last one left."""
    placed = []
    for deal in deals:
        placed.append(deal.at(start, target is not None and max(start) < target))
        start = placed[-1].end
    return placed


def after(deal: Deal, action: Action | None) -> Deal:
    """Return a deal after an action, legal or not. None is a discard that is not known."""
    seat = deal.to_act
    assert seat is not None
    if isinstance(action, Call):
        call, play = action.code(deal.upcard), None
        if action.trump(deal.upcard) is not None:
            play = tricks.begin(deal.position, call, deal.upcard.code, deal.rules.house)
        return replace(deal, bids=(*deal.bids, (seat, action)), play=play)
    if deal.phase is Phase.DISCARD:
        return replace(deal, discard=action, has_discarded=True)
    assert action and deal.play and deal.trump is not None
    play = tricks.after(deal.play, action.slot(deal.trump))
    return replace(deal, plays=(*deal.plays, (seat, action)), play=play)


def steps(deal: Deal) -> Iterator[tuple[Deal, Action | None]]:
    """Yield each action with the deal as it stood just before, whether or not hands are known."""
    before = Deal(rules=deal.rules, upcard=deal.upcard, dealt=deal.dealt, score=deal.score)
    discard: list[Card | None] = [deal.discard] * deal.has_discarded
    for action in (*(call for _, call in deal.bids), *discard, *(card for _, card in deal.plays)):
        yield before, action
        before = after(before, action)


def known_hand(moment: Deal, seat: int, whole: Deal) -> Hand | None:
    """Return what a seat holds at a moment of a deal, or None unless every card is known."""
    known = len(whole.dealt[seat - 1])
    if seat == DEALER and moment.has_discarded and not moment.discard:
        # The upcard and four other cards were played, so it does not matter which was the fifth.
        is_known = sum(player == DEALER for player, _ in whole.plays) == 5
        return moment.hand(seat) if is_known else None
    return moment.hand(seat) if known == 5 else None


def unseen_cards(deal: Deal) -> list[Card]:
    """Return the cards that are not known to have been dealt to anyone, or turned up."""
    seen = {deal.upcard, *(card for seat in SEATS for card in deal.dealt[seat - 1])}
    return [card for card in deal.rules.pack if card not in seen]
