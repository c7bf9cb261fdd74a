"""`tutor.picker`: a situation that is changed by tapping cards."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import traitlets
from ipywidgets import ValueWidget

from tutor.analyser.draft import Draft
from tutor.game import Card, Hand, Situation
from tutor.kit.hands import as_situation
from tutor.kit.widget import PageWidget
from tutor.web.page import Page

FIRST = "JH AH 9H KS 9C, upcard TH, seat 1"


class PickerPage(Page):
    """While a card is out, `whole` is still the last situation that had all six."""

    template = "kit/picker.html"

    def open(self) -> None:
        self.whole: Situation = self.passed
        self.draft = Draft.of(self.whole)

    def take(self, draft: Draft) -> None:
        self.draft, self.whole = draft, draft.situation or self.whole

    def on_tap(self, card: str) -> None:
        self.take(self.draft.tapped(Card(card)))

    def on_clear(self) -> None:
        self.take(replace(self.draft, hand=Hand(), upcard=None))

    def on_seat(self, seat: str) -> None:
        self.take(replace(self.draft, seat=int(seat)))

    def on_round(self, round: str) -> None:
        self.take(replace(self.draft, round=int(round)))

    def on_us(self, points: str) -> None:
        self.take(replace(self.draft, score=(int(points), self.draft.score[1])))

    def on_them(self, points: str) -> None:
        self.take(replace(self.draft, score=(self.draft.score[0], int(points))))


class Picker(PageWidget[PickerPage], ValueWidget):  # type: ignore[misc]
    """Its `value` is always a whole situation."""

    description = traitlets.Unicode()  # `interact` names each of its widgets.

    def __init__(self, start: Situation) -> None:
        super().__init__()
        self._page = PickerPage(self.app, passed=start)
        self._mirror()

    def __repr__(self) -> str:
        return f"<Picker: {self.value}>"

    @traitlets.validate("value")
    def _checked(self, proposal: Any) -> Situation:
        return as_situation(proposal.value)

    @traitlets.observe("value")
    def _chosen(self, _: object) -> None:
        if self.value != self._page.whole:
            with self.app.changing():
                self._page.take(Draft.of(self.value))

    def _mirrored(self) -> Mapping[str, object]:
        return {"value": self._page.whole}


def picker(value: Situation | str = FIRST) -> Picker:
    """Return a widget for choosing the cards, seat, round and score. It works in `interact`."""
    return Picker(as_situation(value))
