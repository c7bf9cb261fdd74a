"""Last night's deal: tapped or typed, and then reviewed."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.game import Action, Hand, Phase, Rules, View
from tutor.game.cards import with_labels
from tutor.game.histories import possible_cards
from tutor.game.reading import check_lengths
from tutor.recorded.pages.game import RealReview
from tutor.recorded.told import remembered, view_of
from tutor.refusal import Refusal
from tutor.web import commentary
from tutor.web.page import Fields, Page

TYPED = ("hand", "upcard", "bids", "discard", "played", "score")


def _told(params: Mapping[str, str], rules: Rules) -> dict[str, str]:
    usual = {**dict.fromkeys(TYPED, ""), "seat": "1", "rules": rules.to_text()}
    return {name: params.get(name, text).strip() for name, text in usual.items()}


class DealPage(Page):
    """All that has been told is in the address, as the arguments of `tutor.position`."""

    template = "recorded/deal.html"
    title = "Last night’s deal"
    commentary = commentary

    def open(self) -> None:
        self.rules = self.session.rules
        self._take(_told(self.params, self.rules))

    @property
    def choices(self) -> tuple[Action, ...]:
        """What the seat in turn can have done."""
        if not (view := self.view) or view.to_act is None:
            return ()
        if view.phase is Phase.BID or view.to_act == view.seat:
            return replace(view, seat=view.to_act).legal_actions()
        return possible_cards(view)

    @property
    def review_link(self) -> str | None:
        """The review's address, once there is a decision in it."""
        view = self.view
        if view and any(seat == view.seat for seat, _ in (*view.bids, *view.plays)):
            return self.session.href("deal-review", **self._given)
        return None

    def on_pick(self, card: str) -> None:
        """Put a card into the hand or take it out. The sixth is the upcard."""
        held, told = self.held, {**self.told, "upcard": "", "bids": "", "discard": "", "played": ""}
        if card not in held and len(held) == 5:
            self._take({**told, "upcard": card})
        else:
            self._take(
                {**told, "hand": str(held.without(card) if card in held else held.plus(card))}
            )

    def on_seat(self, seat: str) -> None:
        self._take({**self.told, "seat": seat})

    def on_move(self, action: str) -> None:
        if view := self.view:
            name = {Phase.BID: "bids", Phase.DISCARD: "discard"}.get(view.phase, "played")
            self._take({**self.told, name: f"{self.told[name]}, {action}".lstrip(", ")})

    def on_undo(self) -> None:
        if not (view := self.view):
            return
        if view.plays:
            told = {"played": " ".join(card for _, card in view.plays[:-1])}
        elif view.discard:
            told = {"discard": ""}
        else:
            told = (
                {"bids": ", ".join(call for _, call in view.bids[:-1])}
                if view.bids
                else {"upcard": ""}
            )
        self._take({**self.told, **told})

    def on_clear(self) -> None:
        self._take(_told({}, self.session.rules))

    def on_type(self, fields: Fields) -> None:
        self._take(_told({**self.told, **fields}, self.rules))

    @property
    def _given(self) -> dict[str, str]:
        return {name: text for name, text in self.told.items() if text}

    def _take(self, told: dict[str, str]) -> None:
        """Keep what was told even if it cannot be right, so that it can be mended."""
        self.told, self.fault, self.held = told, "", Hand()
        self.view: View | None = None
        try:
            check_lengths(told)
            self.rules = Rules.from_text(told["rules"])
            self.held = Hand(told["hand"]) if told["hand"] else Hand()
            if told["upcard"] or told["bids"] or len(self.held) > 5:
                self.view = view = view_of(told)
                told["bids"] = ", ".join(call for _, call in view.bids)
                told["played"] = " ".join(card for _, card in view.plays)
        except Refusal as fault:
            self.fault = with_labels(str(fault))
        self.session.replace(**self._given)


class DealReviewPage(RealReview):
    """The address is that of `DealPage`."""

    template = "recorded/deal-review.html"
    route = "deal-review"

    def open(self) -> None:
        self.told = {k: text for k, text in _told(self.params, self.session.rules).items() if text}
        try:
            check_lengths(self.told)
            view_of(self.told)
        except Refusal:
            return self.session.go("deal", **self.told)
        self.look_back(remembered(**self.told), **self.told)
