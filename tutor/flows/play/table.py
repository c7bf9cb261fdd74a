"""A game in motion: the learner's turns, the computers' paced replies, hints and the coach."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tutor import ai, coach
from tutor.coach.phrases import to_do
from tutor.flows.bid import Bid
from tutor.flows.page import Page
from tutor.flows.play import commentary
from tutor.flows.play.shelf import SPEEDS, Shelf
from tutor.flows.session import Cancel
from tutor.game import Action, Call, Game, Phase, Place, Rules, Situation, Suit, Trick, View
from tutor.game.game import leaderboard_parts, turns
from tutor.game.record import Record
from tutor.play.computers import computer_move
from tutor.refusal import Refusal

if TYPE_CHECKING:
    from tutor.coach import Analysis, Weighing

DEALING = 1.9  # How long the cards take to be dealt, and a finished trick lies, in pauses.
LYING = 1.9


class GamePage(Page):
    """A page with a game on it, drawn by `play/table.html`.

    Each change goes through `_keep`, which saves it, and then `_carry_on`, which arranges whatever
    comes next. So the record is all that a reload needs.
    """

    commentary = commentary
    has_coach = False
    record: Record | None = None

    is_dealing = False
    lying: Trick | None = None  # a finished trick that has not been gathered in yet
    is_hurried = False  # the learner sits out, and has asked to skip to the end of the deal
    looks_back = False  # the last trick is on show
    considered: Suit | None = None
    hint: Weighing | None = None
    comment: Bid | None = None  # the coach's, on the learner's latest bid
    news = ""  # the latest move

    def sit_down(self, slot: str) -> Record | None:
        """Take a slot of the browser's shelf, and return the game saved there."""
        self.shelf = self.session.shared(Shelf)
        self.save = self.shelf.save(slot)
        self._cancel: Cancel = lambda: None
        self._step = object()
        self._unheard: list[str] = []
        self.session.background(ai.warm_up)
        try:
            return self.save.load()
        except Refusal as damage:
            self.session.tell(f"The game that was saved here cannot be opened: {damage}.")
            return None

    def begin(self, record: Record) -> None:
        """Put a game on the table, new or part played."""
        self.comment, self.lying, self.is_hurried = None, None, False
        self.is_dealing = not record.game.deal.history and not self.session.reduced_motion
        self._keep(record)
        self.news = ""
        for before, action in list(turns(self.game.deal))[-1:]:
            self.news = commentary.move(before, action, self.game.seat)
        self._carry_on()

    def get_up(self) -> None:
        """Take the game off the table. It stays saved."""
        self._stop()
        self.record = None

    def deal_ended(self) -> None:
        """React to a deal's result being shown."""

    @property
    def game(self) -> Game:
        assert self.record is not None
        return self.record.game

    @property
    def rules(self) -> Rules:
        return self.game.rules if self.record else self.session.rules

    @property
    def view(self) -> View:
        """All that the template may show while a deal is in play."""
        view = self.game.deal.view(self.game.seat)
        return replace(view, score=self.game.score) if self.shows_result else view

    @property
    def situation(self) -> Situation:
        return Situation.from_view(self.view)

    @property
    def pause(self) -> float:
        return 0.0 if self.is_hurried else SPEEDS[self.shelf.setting("speed")]

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the learner may do now. Whoever wins a trick may lead while it still lies there."""
        is_last_card = self.view.phase is Phase.PLAY and len(self.view.hand) == 1
        return () if self.is_dealing or is_last_card else self.view.legal_actions()

    @property
    def shows_result(self) -> bool:
        return self.game.deal.is_over and self.lying is None

    @property
    def is_coached(self) -> bool:
        return self.has_coach and self.shelf.setting("coach") == "on"

    @property
    def score_parts(self) -> tuple[int, int, int]:
        return leaderboard_parts(self.game.score, self.rules.target)

    def on_move(self, action: str) -> None:
        if self.record is None or action not in self.legal or self._yields_to_other_tab():
            return
        self._make(self.view.checked(action))
        self._coach()

    def on_consider(self, letter: str) -> None:
        self.considered = next((suit for suit in self._suits() if str(suit) == letter), None)

    def on_next(self) -> None:
        if self.record is None or not self.shows_result or self.game.is_over:
            return
        if not self._yields_to_other_tab():
            self.begin(replace(self.record, game=self.game.next_deal()))

    def on_look(self) -> None:
        self.looks_back = not self.looks_back

    def on_hurry(self) -> None:
        self.is_hurried = True
        self._carry_on()

    def on_speed(self, speed: str) -> None:
        self.shelf.choose("speed", speed)
        if self.record and not self.shows_result:
            self._carry_on()

    def on_coach(self) -> None:
        self.shelf.choose("coach", "off" if self.is_coached else "on")
        self.comment = None

    def on_hint(self) -> None:
        if self.record is None or not self.legal or self._yields_to_other_tab():
            return
        self._keep(replace(self.record, helped=True))
        self.session.background(partial(coach.weigh, self.view), partial(self._hinted, self.game))

    def on_download(self) -> None:
        if self.record:
            self.session.download("euchre-game.txt", self.record.to_text())

    def _keep(self, record: Record) -> None:
        self.record = record
        self.save.store(record)

    def _yields_to_other_tab(self) -> bool:
        """Follow the saved game if another tab has moved it on, so that no move is taken back."""
        if not self.save.has_moved_on() or (saved := self.save.load()) is None:
            return False
        self.session.tell("This game has gone on in another tab.")
        self.begin(saved)
        return True

    def _make(self, action: Action) -> None:
        assert self.record is not None
        before, south = self.game.deal, self.game.seat
        self._keep(replace(self.record, game=self.game.apply(action)))
        tricks = self.game.deal.tricks
        self.lying = tricks[-1] if len(tricks) > len(before.tricks) else None
        self.news = commentary.move(before, action, south)
        self._unheard.append(self.news)
        if self.lying:
            self.news = commentary.trick_won(self.lying, south)
            self._unheard.append(self.news)
        elif before.phase is Phase.DISCARD:
            self.news = commentary.contract(before, south)
        self.hint = self.considered = None
        self._carry_on()

    def _stop(self) -> None:
        self._cancel()
        self._step = object()

    def _carry_on(self) -> None:
        self._stop()
        if not self.pause:
            self.is_dealing, self.lying = False, None
        if self.is_dealing or self.lying:
            self._after(DEALING if self.is_dealing else LYING, self._clear)
        elif self.game.deal.is_over:
            self._speak(commentary.outcome(self.game.deal, self.game.seat))
            self.deal_ended()
        elif self.game.to_act is not Place.SOUTH:
            self._await_computer()
        elif not self.legal:
            self._after(0.6, partial(self._play_on, self.view.hand[0]))
        else:
            if self.considered is None and self.view.phase is Phase.BID:
                self.considered = max(self._suits(), key=lambda s: len(self.view.hand.trumps(s)))
            self._speak("Your turn.")

    def _after(self, pauses: float, action: Callable[[], object]) -> None:
        self._cancel = self.session.later(pauses * self.pause, action)

    def _clear(self) -> None:
        self.is_dealing, self.lying = False, None
        self._carry_on()

    def _await_computer(self) -> None:
        """Think during the pause, and move when both are over."""
        assert self.record is not None
        think = partial(computer_move, self.record)
        if not self.pause and ai.is_ready():  # With no pause to hide it, a thread only adds delay.
            self._after(0, lambda: self._play_on(think()))
            return
        step, moves, is_due = self._step, list[Action](), False

        def arrive(move: Action | None = None) -> None:
            nonlocal is_due
            is_due |= move is None
            moves.extend([move] if move else [])
            if is_due and moves and step is self._step:
                self._play_on(moves[0])

        self._after(1, arrive)
        self.session.background(think, arrive)

    def _play_on(self, action: Action) -> None:
        if not self._yields_to_other_tab():
            self._make(action)

    def _speak(self, sentence: str) -> None:
        """Tell a screen reader all that it has missed: one move at a time would be cut short."""
        self.session.announce(" ".join([*self._unheard, sentence]))
        self._unheard.clear()

    def _suits(self) -> list[Suit]:
        calls = [action for action in self.legal if isinstance(action, Call)]
        return [suit for call in calls if (suit := call.trump(self.view.upcard)) is not None]

    def _hinted(self, game: Game, weighing: Weighing) -> None:
        if self.record and game is self.game:
            self.hint = weighing
            best = weighing.best
            if isinstance(best, Call) and best.suit is not None:
                self.considered = best.suit
            self.session.announce(f"Hard would {to_do(best, weighing.view)}.")

    def _coach(self) -> None:
        """Comment on the learner's bid, once any discard that belongs to it has been made."""
        deal, south = self.game.deal, self.game.seat
        if not self.is_coached or deal.plays or deal.upcard.is_joker or self.record is None:
            return
        bids = [
            turn for turn in turns(deal) if turn[0].phase is Phase.BID and turn[0].to_act == south
        ]
        if not bids:
            return
        before, call = bids[-1]
        bid = Bid(Situation.from_view(before.view(south)))
        bid.answer(call, deal.discard)
        if bid.is_answered:
            self.comment = bid
            self._keep(replace(self.record, helped=True))
            self.session.background(bid.work_out, partial(self._commented, bid))

    def _commented(self, bid: Bid, analysis: Analysis) -> None:
        assert bid.call is not None
        bid.analysis, bid.grade = analysis, analysis.grade(bid.call, bid.discard)
        if bid is self.comment:
            self._unheard.append(f"Coach: {bid.grade.sentence}")
