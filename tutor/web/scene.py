"""What is on the table, seen from one seat: the data that the table macro draws."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.game import DEALER, SEATS, Call, Card, Hand, Phase, Situation, Suit, Trick, View, partner

SIDES = ("south", "west", "north", "east")
_NAMES = {"south": "You", "west": "Opponent", "north": "Partner", "east": "Opponent"}


@dataclass(frozen=True)
class SeatShown:
    """One seat. Its `cards` are None while they are face down."""

    seat: int
    side: str
    name: str
    cards: Hand | None
    count: int
    said: str
    is_dealer: bool
    is_maker: bool
    is_out: bool
    has_turn: bool
    tricks: int


@dataclass(frozen=True)
class Scene:
    view: View
    places: dict[str, SeatShown]  # by side, in the order of the seats
    marks: Suit | None  # trumps, or the suit under consideration
    trick: tuple[tuple[SeatShown, Card], ...]
    winner: SeatShown | None
    is_playing: bool  # the middle of the table is for tricks now, not for the kitty


def scene(
    source: View | Situation,
    consider: Suit | None = None,
    hands: Iterable[Hand | None] | None = None,
    trick: Trick | None = None,
) -> Scene:
    """Lay a view out with its own seat at the foot. The table macro describes the arguments."""
    view = source.view() if isinstance(source, Situation) else source
    shown: dict[int, Hand | None] = {view.seat: view.hand} if view.hand else {}
    if hands is not None:
        shown = dict(zip(SEATS, hands, strict=True))
    places = {seat: _place(view, seat, shown.get(seat)) for seat in SEATS}
    suits = (view.trump, consider, view.upcard.suit if view.round == 1 else None)
    return Scene(
        view=view,
        places={place.side: place for place in places.values()},
        marks=next((suit for suit in suits if suit is not None), None),
        trick=tuple((places[seat], card) for seat, card in (trick.cards if trick else view.trick)),
        winner=places[trick.winner] if trick else None,
        is_playing=view.trump is not None and view.phase is not Phase.DISCARD,
    )


def arranged(cards: Iterable[Card], trump: Suit | None) -> tuple[Card, ...]:
    """Cards as a player holds them. With no suit in mind, each stays with its printed suit."""
    hand = Hand(cards)
    if trump is not None:
        return hand.arranged(trump)
    alternating = (None, Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
    return tuple(sorted(hand, key=lambda card: alternating.index(card.suit)))


def _place(view: View, seat: int, cards: Hand | None) -> SeatShown:
    side = SIDES[(seat - view.seat) % 4]
    held = 5 - sum(player == seat for player, _ in view.plays)
    return SeatShown(
        seat=seat,
        side=side,
        name=_NAMES[side],
        cards=cards,
        count=held,
        said=_said(view, seat),
        is_dealer=seat == DEALER,
        is_maker=seat == view.maker,
        is_out=seat == view.sitting_out,
        has_turn=seat == view.to_act,
        tricks=sum(trick.winner == seat for trick in view.tricks),
    )


def _said(view: View, seat: int) -> str:
    if seat == view.maker:
        return "Alone" if view.sitting_out == partner(seat) else "Maker"
    if seat == view.sitting_out:
        return "Sits out"
    if view.plays:
        return ""
    return ("", "Passed", "Passed twice")[view.bids.count((seat, Call.PASS))]
