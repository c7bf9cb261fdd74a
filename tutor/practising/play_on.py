"""Play a drill's moment on to the end of its deal."""

from __future__ import annotations

from functools import partial

from tutor.ai import checked_table, player
from tutor.coach.cards.completing import completed
from tutor.game import Deal, Rules, Trick
from tutor.game.positions import from_link
from tutor.refusal import Refusal
from tutor.web import commentary
from tutor.web.card import CardPage, CardQuestion


class PlayOnPage(CardPage):
    """The address holds a position, its `table`, the learner's `cards` from there, and `back`.

    Medium plays the other seats. The cards are graded, but not kept in the learner's progress.
    """

    template = "practising/play_on.html"
    title = "Play it on"

    deal: Deal | None = None
    trick: Trick | None = None  # one that has just been won, and is still on the table
    played: CardQuestion | None = None  # the learner's latest card

    def open(self) -> None:
        if (position := from_link(self.params)) is None:
            self.session.go("drill/cards")
            return
        if position.situation:
            raise Refusal("this link holds a bid, and no card to play on from")
        self.position, self.table = position, checked_table(self.params.get("table", "any"))
        back = self.params.get("back", "")
        self.back = back if back.startswith("#/") else "#/drill"
        self.cards: list[str] = []
        self.session.background(partial(completed, position), self._dealt)

    @property
    def rules(self) -> Rules:
        return self.position.rules

    def card_answered(self, asked: CardQuestion) -> None:
        self._play(asked)
        self._readdress()
        self._go_on()

    def on_go_on(self) -> None:
        self.trick = None
        self._go_on()

    def on_again(self) -> None:
        self.deal, self.cards, self.trick, self.played = self._start, [], None, None
        self._readdress()
        self._go_on()

    def _dealt(self, deal: Deal) -> None:
        self.deal = self._start = deal
        for card in filter(None, self.params.get("cards", "").split("-")):
            while self.deal.to_act not in (None, self.position.seat):
                self._apply(self._mediums_card())
            if card not in self.deal.legal_actions():
                break  # A link from a release whose Medium played otherwise.
            asked = self._question()
            asked.answer(card)
            self._play(asked)
        if self.played:
            self.ask_card(self.played)
        self._go_on()

    def _question(self) -> CardQuestion:
        assert self.deal
        return CardQuestion(self.deal.view(self.position.seat), table=self.table)

    def _play(self, asked: CardQuestion) -> None:
        assert asked.card
        self.played, self.cards = asked, [*self.cards, asked.card]
        self._apply(asked.card)

    def _apply(self, card: str) -> None:
        assert self.deal
        finished, self.deal = len(self.deal.tricks), self.deal.apply(card)
        self.trick = next(iter(self.deal.tricks[finished:]), None)

    def _mediums_card(self) -> str:
        assert self.deal
        return player("medium").act(self.deal.view(self.deal.to_act))

    def _go_on(self) -> None:
        """Have the others play, until a trick is won or it is the learner's turn."""
        assert self.deal
        while not self.trick and self.deal.to_act not in (None, self.position.seat):
            self._apply(self._mediums_card())
        if self.trick:
            self.session.announce(commentary.trick_won(self.trick, self.position.seat))
        elif not self.deal.is_over:
            self.ask_card(self._question())

    def _readdress(self) -> None:
        self.session.replace(**self.params | {"cards": "-".join(self.cards)})
