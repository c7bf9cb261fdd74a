"""What the whole table knows of a deal, and what one seat knows."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tutor.core import auction, sight, tricks
from tutor.core.tricks import Play
from tutor.game.actions import Action, Call, read_action
from tutor.game.cards import Card, Hand, Suit
from tutor.game.rules import Rules, Score
from tutor.refusal import Refusal

SEATS = range(1, 5)
DEALER = 4


def partner(seat: int) -> int:
    return (seat + 1) % 4 + 1


def team(seat: int) -> int:
    """Return 0 for seats 1 and 3, and 1 for seats 2 and 4: an index into a deal's points."""
    return (seat - 1) % 2


class Phase(StrEnum):
    BID = "bid"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Trick(NamedTuple):
    cards: tuple[tuple[int, Card], ...]
    winner: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Public:
    """The part of a deal that every seat sees."""

    rules: Rules
    upcard: Card
    bids: tuple[tuple[int, Call], ...] = ()
    plays: tuple[tuple[int, Card], ...] = ()
    play: Play | None = None
    has_discarded: bool = False

    @property
    def position(self) -> int:
        """The turn of the auction, 0 to 7, that is now to be bid or that made trumps."""
        passes = len(self.bids) - (self.play is not None)
        return auction.first_position(self.upcard.code) + passes

    @property
    def round(self) -> int:
        return 1 if self.position < 4 else 2

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return Phase.OVER if self.position == auction.POSITIONS else Phase.BID
        if self.play.taken and not self.has_discarded:
            return Phase.DISCARD
        return Phase.OVER if tricks.is_finished(self.play) else Phase.PLAY

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def is_thrown_in(self) -> bool:
        return self.is_over and self.play is None

    @property
    def to_act(self) -> int | None:
        """The seat whose turn it is; None once the deal is over."""
        if self.is_over:
            return None
        if self.play is None:
            return self.position % 4 + 1
        return DEALER if self.phase is Phase.DISCARD else self.play.turn + 1

    @property
    def call(self) -> Call | None:
        """The call that made trumps."""
        return self.bids[-1][1] if self.play else None

    @property
    def trump(self) -> Suit | None:
        return self.call.trump(self.upcard) if self.call else None

    @property
    def maker(self) -> int | None:
        return self.play.maker + 1 if self.play else None

    @property
    def sitting_out(self) -> int | None:
        return self.play.idle + 1 if self.play and self.play.idle != auction.NOBODY else None

    @property
    def trick(self) -> tuple[tuple[int, Card], ...]:
        """The seats and cards of the trick under way."""
        return self.plays[len(self.plays) - self.play.played :] if self.play else ()

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, in order."""
        if self.play is None or (trump := self.trump) is None:
            return ()
        size = tricks.players(self.play)
        finished = (self.plays[end - size : end] for end in range(size, len(self.plays) + 1, size))
        return tuple(
            Trick(cards, seat)
            for cards in finished
            for seat, card in cards
            if self.play.winners >> card.slot(trump) & 1
        )

    @property
    def points(self) -> Score:
        """What the deal scores for (seats 1 and 3, seats 2 and 4); nothing until it is over."""
        net = tricks.net_points(self.play, 0) if self.play and self.is_over else 0
        return max(net, 0), max(-net, 0)


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Public):
    """A deal as one seat knows it. Players and the coach get this, never the `Deal`."""

    seat: int
    hand: Hand  # Six cards for a dealer about to discard; none for one naming a Joker's trumps.
    score: Score  # (us, them)
    discard: Card | None = None  # Known to the dealer alone.

    @property
    def laid_away(self) -> int:
        """The discard as a mask of slots, which is empty for a seat that has made none."""
        assert self.trump is not None
        return 1 << self.discard.slot(self.trump) if self.discard else 0

    @property
    def unseen(self) -> int:
        """The slots of the cards that another seat may yet play."""
        assert self.play is not None and self.trump is not None
        own = self.hand.slots(self.trump) | self.laid_away
        return sight.unseen(self.play, own, self.rules.house)

    def legal_actions(self) -> tuple[Action, ...]:
        """Return what this seat may do now: nothing, unless it is its turn."""
        if self.to_act != self.seat:
            return ()
        if self.play is None or (trump := self.trump) is None:
            calls = auction.legal_calls(self.position, self.upcard.code, self.rules.house)
            codes = (auction.PASS, *range(auction.PASS))
            return tuple(Call.from_code(code, self.upcard) for code in codes if calls >> code & 1)
        if self.phase is Phase.DISCARD:
            return Hand.from_mask(
                auction.legal_discards(self.hand.mask, self.upcard.code, self.rules.house)
            )
        return self.hand.in_slots(tricks.legal_cards(self.play, self.hand.slots(trump)), trump)

    def checked(self, text: str) -> Action:
        """Return the action that a text stands for, or name the rule that forbids it."""
        action = read_action(text)
        if action not in self.legal_actions():
            raise Refusal(self._objection(action))
        return action

    def _objection(self, action: Action) -> str:
        if self.to_act != self.seat:
            return "the deal is over" if self.is_over else f"it is seat {self.to_act}'s turn"
        if isinstance(action, Call):
            return self._objection_to_call(action)
        if (trump := self.trump) is None:
            return f"{action} cannot be played: trumps have not been made yet"
        if action not in self.hand:
            return f"seat {self.seat} does not hold {action}"
        if self.phase is Phase.DISCARD:
            return f"the dealer keeps the upcard, {action}, and lays away one of the other five"
        led = self.trick[0][1].suit_under(trump)
        return f"{action} cannot be played: seat {self.seat} must follow {led.word}"

    def _objection_to_call(self, call: Call) -> str:
        if self.phase is not Phase.BID:
            return f"'{call}' comes too late: trumps are made, and seat {self.seat} needs a card"
        if (suit := self.upcard.suit) is None:
            return "the Joker is turned up, so the dealer must name trumps, as in 'call S'"
        if self.round == 2 and call is Call.PASS:
            return "under stick the dealer, the dealer may not pass in round 2"
        if self.round == 2:
            return f"{suit.word} was turned down, so it cannot be called in round 2"
        if call is Call.ORDER:
            return "under these rules the dealer's partner must go alone to order"
        return f"no suit is named in round 1: pass, or make {suit.word} trumps with 'order'"
