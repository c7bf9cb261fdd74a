"""Any decision in a deal, told from what one seat saw."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from tutor.drawn import Drawn
from tutor.game.actions import Call
from tutor.game.bids import read_bids
from tutor.game.cards import Card, Hand, Suit
from tutor.game.deal import five_cards
from tutor.game.fields import read_score, read_seat, read_upcard, without_full_stop
from tutor.game.histories import after_bid, after_card, after_discard
from tutor.game.reading import read_cards
from tutor.game.rules import STANDARD, Rules, Score, whole_number
from tutor.game.situations import Situation, renamed
from tutor.game.view import SEATS, Phase, View
from tutor.refusal import Refusal

# A bid's link is version 1. A reader of those alone must refuse this, not show the opening bid.
LINK_VERSION = 2
_FIELDS = ("hand", "upcard", "seat", "bids", "played", "discard", "score", "rules")

Texts = str | Iterable[str]


@dataclass(frozen=True, slots=True)
class Position(Drawn):
    """Build one with `position`, which checks it. It is always the seat's turn."""

    hand: Hand  # As dealt.
    upcard: Card
    seat: int
    bids: tuple[Call, ...]
    played: tuple[Card, ...]
    discard: Card | None
    score: Score  # (us, them)
    rules: Rules

    @classmethod
    def from_view(cls, view: View) -> Position:
        """Return the decision that a seat faces, or say why it faces none."""
        if view.is_over:
            how = "everyone passed twice" if view.is_thrown_in else "all five tricks are played"
            raise Refusal(f"there is nothing to decide: {how}")
        if view.seat == view.sitting_out:
            raise Refusal(f"seat {view.seat} has nothing to decide: partner is playing alone")
        if view.phase is Phase.BID and view.upcard.is_joker:
            raise Refusal("the Joker is turned up: give the suit that the dealer named, unseen")
        if view.to_act != view.seat:
            what = "bid" if view.phase is Phase.BID else "card"
            raise Refusal(
                f"it is seat {view.to_act}'s turn, not seat {view.seat}'s: "
                f"give every {what} up to your own turn"
            )
        own = [card for seat, card in view.plays if seat == view.seat]
        held = Hand([*view.hand, *own, *filter(None, [view.discard])]).without(view.upcard)
        bids, played = (call for _, call in view.bids), (card for _, card in view.plays)
        return cls(
            held, view.upcard, view.seat, (*bids,), (*played,), view.discard, view.score, view.rules
        )

    def view(self) -> View:
        return view_after(*(getattr(self, name) for name in _FIELDS))

    def with_suits(self, suits: Sequence[Suit]) -> Position:
        """Return the same decision with clubs, diamonds, hearts and spades renamed to `suits`."""
        calls = {Call.naming(s, a): Call.naming(suits[s], a) for s in Suit for a in (False, True)}
        return replace(
            self,
            hand=Hand(renamed(card, suits) for card in self.hand),
            upcard=renamed(self.upcard, suits),
            bids=tuple(calls.get(call, call) for call in self.bids),
            played=tuple(renamed(card, suits) for card in self.played),
            discard=self.discard and renamed(self.discard, suits),
        )

    @property
    def situation(self) -> Situation | None:
        """The bidding problem, if the decision is a bid."""
        is_bid = all(call is Call.PASS for call in self.bids)
        return Situation.from_view(self.view()) if is_bid else None


def view_after(
    hand: Texts,
    upcard: str,
    seat: int | str = 1,
    bids: Texts = (),
    played: Texts = (),
    discard: str | None = None,
    score: Score | str = (0, 0),
    rules: Rules | str = STANDARD,
) -> View:
    """Return what a seat knows after some bids and cards, whoever's turn it then is."""
    rules = Rules.from_text(rules) if isinstance(rules, str) else rules
    if not isinstance(rules, Rules):
        raise Refusal(f"rules must be a tutor.Rules, not {rules!r}")
    turned = read_upcard(upcard)
    view = View(
        rules=rules,
        upcard=turned,
        seat=read_seat(seat) if isinstance(seat, str) else whole_number(seat, SEATS, "seat"),
        hand=five_cards(hand, turned, rules),
        score=rules.checked_score(read_score(score) if isinstance(score, str) else score),
    )
    view = reduce(after_bid, read_bids(bids or (), turned, view.seat, rules), view)
    if discard:
        view = after_discard(view, Card(discard))
    if not isinstance(played := played or (), Iterable):
        raise Refusal(f"the cards played are text such as 'TD AD', not {played!r}")
    trump = None if view.trump is None else str(view.trump)
    cards = read_cards(played, trump) if isinstance(played, str) else played
    return reduce(after_card, map(Card, cards), view)


def position(
    hand: Texts,
    upcard: str,
    seat: int | str = 1,
    bids: Texts = (),
    played: Texts = (),
    discard: str | None = None,
    score: Score | str = (0, 0),
    rules: Rules | str = STANDARD,
) -> Position:
    """Return the decision that a seat faces, from its hand as dealt and all that happened since.

    >>> position("JS 9C KH QH TS", "QC", seat=2, bids="pass, pass, order", played="TD").view().trick
    ((1, Card('TD')),)
    >>> position("JS 9C KH QH TS", "QC", seat=2, bids="pass, pass, order", played="QC")
    Traceback (most recent call last):
    tutor.refusal.Refusal: seat 1 cannot play QC: it is the upcard, which the dealer picked up
    """
    return Position.from_view(view_after(hand, upcard, seat, bids, played, discard, score, rules))


def to_link(p: Position) -> dict[str, str]:
    """Return the parameters of a link that reopens a position, house rules included."""
    params = {
        "v": str(LINK_VERSION),
        "hand": "-".join(p.hand),
        "upcard": str(p.upcard),
        "seat": str(p.seat),
        "bids": "-".join(p.bids).replace(" ", "-"),
        "discard": str(p.discard or ""),
        "played": "-".join(p.played),
        "score": "{}-{}".format(*p.score),
        "rules": p.rules.to_text(),
    }
    return {name: text for name, text in params.items() if text}


def from_link(params: Mapping[str, str], rules: Rules = STANDARD) -> Position | None:
    """Return the position in a link's parameters, or None if the link is not to one.

    A link typed by hand needs no version, and takes `rules` if it names none.
    """
    given = without_full_stop(params)
    if given.get("v") != str(LINK_VERSION) and not given.keys() & {"bids", "played", "discard"}:
        return None
    if given.get("v", "1") not in ("1", str(LINK_VERSION)):
        raise Refusal("this link is from a newer Euchre Tutor, or is damaged")
    try:
        if missing := [name for name in _FIELDS[:3] if not given.get(name)]:
            raise Refusal(f"it has no {' or '.join(missing)}")
        parts = {name: given[name] for name in _FIELDS[:-1] if given.get(name)}
        return position(**parts, rules=given.get("rules") or rules)
    except Refusal as refusal:
        raise Refusal(f"this link does not hold a whole position: {refusal}") from None
