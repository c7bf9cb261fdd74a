"""A deal while it is being entered, from one seat's cards alone."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.game import Action, Call, Card, Phase, Rules, Situation, View
from tutor.game.fields import to_link
from tutor.game.histories import after_bid, after_card, after_discard
from tutor.game.positions import LINK_VERSION, from_link, view_after
from tutor.game.reading import check_lengths
from tutor.refusal import Refusal

FIELDS = ("hand", "upcard", "seat", "bids", "discard", "played", "score")


def bid_link(params: dict[str, str]) -> dict[str, str] | None:
    """Return a link's parameters as a bid's, or None if its history does not end at a bid."""
    if params.get("v") != str(LINK_VERSION) and not params.keys() & {"bids", "played"}:
        return params
    with suppress(Refusal):
        if (position := from_link(params)) and position.situation:
            return params | to_link(position.situation)
    return None


class OwnTurn(NamedTuple):
    view: View
    card: Card | None  # None while it is still to be chosen

    @property
    def is_choice(self) -> bool:
        return len(self.view.legal_actions()) > 1


@dataclass(frozen=True)
class History:
    """The seat's view before anybody bids and after each move. Every one of them is possible."""

    views: tuple[View, ...]
    moves: tuple[Action, ...] = ()

    @classmethod
    def of(cls, view: View, *more: Action | None) -> History:
        """Return the history that led to a view, and then any further moves."""
        own = [card for seat, card in view.plays if seat == view.seat]
        dealt = [c for c in (*view.hand, *own, view.discard) if c and c != view.upcard]
        history = cls(
            (view_after(dealt, view.upcard, view.seat, (), (), None, view.score, view.rules),)
        )
        calls, cards = ([move for _, move in made] for made in (view.bids, view.plays))
        for move in filter(None, (*calls, view.discard, *cards, *more)):
            history = history.then(move)
        return history

    @classmethod
    def read(cls, texts: Mapping[str, str], rules: Rules) -> History:
        """Read `FIELDS` as they are typed, or as a link has them."""
        check_lengths(texts)
        if missing := [name for name in FIELDS[:3] if not texts.get(name, "").strip()]:
            raise Refusal(f"no {' or '.join(missing)} is given")
        given = {name: text for name in FIELDS if (text := texts.get(name, "").strip())}
        return cls.of(view_after(**given, rules=rules))

    @classmethod
    def linked(cls, params: Mapping[str, str]) -> History:
        """Read what `link` gives."""
        if params.get("v", "1") not in ("1", str(LINK_VERSION)):
            raise Refusal("this link is from a newer Euchre Tutor, or is damaged")
        return cls.read(params, Rules.from_text(params.get("rules", "")))

    @property
    def view(self) -> View:
        return self.views[-1]

    def then(self, move: Action) -> History:
        """Return the history after one more move, or name the rule that forbids it."""
        if isinstance(move, Call):
            view = after_bid(self.view, move)
        else:
            view = (after_discard if self.view.phase is Phase.DISCARD else after_card)(
                self.view, move
            )
        return History((*self.views, view), (*self.moves, move))

    def undone(self) -> History:
        return History(self.views[:-1], self.moves[:-1]) if self.moves else self

    @property
    def calls(self) -> tuple[Action, ...]:
        """The calls open to whichever seat is to bid."""
        view = self.view
        return (
            replace(view, seat=view.to_act).legal_actions() if view.to_act and not view.play else ()
        )

    @property
    def turns(self) -> dict[int, OwnTurn]:
        """The seat's own turns to discard or play, by the number of moves before each."""
        return {
            number: OwnTurn(view, Card(move) if move else None)
            for number, (view, move) in enumerate(zip(self.views, (*self.moves, None), strict=True))
            if view.play and view.to_act == view.seat
        }

    @property
    def own_call(self) -> Call | None:
        """The seat's answer to `situation`, if it has given one."""
        view = self.view
        own = [call for seat, call in view.bids if seat == view.seat]
        is_to_bid = view.phase is Phase.BID and view.to_act == view.seat
        return own[-1] if own and not is_to_bid else None

    @property
    def situation(self) -> Situation | None:
        """The seat's latest bidding problem, or its first if that was never reached."""
        first = self.views[0]
        if first.upcard.is_joker:
            return None
        round = max((v.round for v in self.views if v.to_act == v.seat and not v.play), default=1)
        return Situation(first.hand, first.upcard, first.seat, round, first.score, first.rules)

    @property
    def texts(self) -> dict[str, str]:
        """What `read` reads back."""
        view = self.view
        return {
            "hand": " ".join(self.views[0].hand),
            "upcard": view.upcard,
            "seat": str(view.seat),
            "bids": ", ".join(call for _, call in view.bids),
            "discard": view.discard or "",
            "played": " ".join(card for _, card in view.plays),
            "score": "{}-{}".format(*view.score),
        }

    @property
    def link(self) -> dict[str, str]:
        """A position's link, which may also stop at another seat's turn."""
        told = {name: "-".join(text.replace(",", "").split()) for name, text in self.texts.items()}
        given = {name: text for name, text in told.items() if text}
        return {"v": str(LINK_VERSION), **given, "rules": self.view.rules.to_text()}
