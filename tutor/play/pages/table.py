"""A game in motion: the learner's turns, the computers' paced replies, hints and the coach."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tutor import ai, coach
from tutor.coach.phrases import to_do
from tutor.game import Action, Call, Card, Game, Phase, Place, Rules, Situation, Suit, View
from tutor.game.game import turns
from tutor.game.record import Record
from tutor.play.computers import PARTNER, computer_move, table_like
from tutor.play.pages.kept import SPEEDS, KeptGames
from tutor.play.pages.missed import MissedInGames
from tutor.play.pages.showing import Showing, TurnShown
from tutor.web import commentary, verdict
from tutor.web.bid import Bid
from tutor.web.card import CardQuestion
from tutor.web.page import Page

if TYPE_CHECKING:
    from tutor.coach import Analysis, Weighing
    from tutor.coach.cards import CardAnalysis

DEALING = 1.9  # How long the cards take to be dealt, and a finished trick lies, in pauses.
LYING = 1.9


def _explained(situation: Situation, players: ai.Players) -> Analysis:
    from tutor.coach.analysis import analyze

    analysis = analyze(situation, table=players)
    analysis.explain()  # It is slow the first time, which must not be while the page is drawn.
    return analysis


class GamePage(Page):
    """A page with a game on it, drawn by `play/table.html`.

    Each change goes through `_keep`, which saves it, and then `_carry_on`, which arranges whatever
    comes next. So the record is all that a reload needs. All else belongs to `showing` or its
    `turn`, and timers and background work report to the one that asked for them.
    """

    commentary = commentary
    has_coach = False
    is_whole_game = True
    record: Record | None = None

    def use_slot(self, slot: str) -> Record | None:
        """Keep this page's game in one of the learner's slots, and return what is saved there."""
        self.learner = self.session.shared(KeptGames)
        self.save = self.learner.save(slot)
        self.showing = Showing()
        self.session.background(ai.warm_up)
        return self.save.load()

    def begin(self, record: Record) -> None:
        """Save a new game or deal, and show it."""
        self.save.store(record)
        self.resume(record)

    def resume(self, record: Record) -> None:
        """Show a game that is saved already."""
        deal, south = record.game.deal, record.game.seat
        turn = TurnShown(is_dealing=not deal.history and not self.session.reduced_motion)
        for before, action in list(turns(deal))[-1:]:
            turn.news = commentary.move(before, action, south)
        self.record, self.showing = record, Showing(turn)
        self._carry_on()

    def put_away(self) -> None:
        """Take the game off the screen. It stays saved."""
        self.record, self.showing = None, Showing()

    def follows_other_tab(self) -> bool:
        """Show the saved game if another tab has moved it on, so that no move is taken back."""
        saved = self.save.load()
        if saved is None or saved == self.record:
            return False
        self.session.tell("This game has gone on in another tab.")
        self.resume(saved)
        return True

    def deal_ended(self) -> None:
        """React to a deal's result being shown."""

    @property
    def turn(self) -> TurnShown:
        return self.showing.turn

    @property
    def game(self) -> Game:
        assert self.record is not None
        return self.record.game

    @property
    def players(self) -> ai.Players:
        """Who is in the other chairs, and so whom a hint and the coach reckon with."""
        assert self.record is not None
        return ai.Players(self.record.opponents, PARTNER)

    @property
    def study_table(self) -> ai.Table:
        return table_like(self.players.opponents)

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
        return 0.0 if self.showing.is_hurried else SPEEDS[self.learner.setting("speed")]

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the learner may do now. Whoever wins a trick may lead while it still lies there."""
        is_last_card = self.view.phase is Phase.PLAY and len(self.view.hand) == 1
        return () if self.turn.is_dealing or is_last_card else self.view.legal_actions()

    @property
    def shows_result(self) -> bool:
        return self.game.deal.is_over and self.turn.lying is None

    @property
    def is_coached(self) -> bool:
        return self.has_coach and self.learner.setting("coach") == "on"

    def on_move(self, action: str) -> None:
        if self.record is None or action not in self.legal or self.follows_other_tab():
            return
        before = self.view
        self._make(before.checked(action))
        if not self.is_coached:
            return
        if before.phase is Phase.BID or (before.phase is Phase.DISCARD and self._own_bid()):
            self._coach_bid()
        elif len(before.legal_actions()) > 1:
            self._coach_card(CardQuestion(before, table=self.players, card=Card(action)))

    def on_consider(self, letter: str) -> None:
        self.turn.considered = next((suit for suit in self._suits() if str(suit) == letter), None)

    def on_next(self) -> None:
        if self.record is None or not self.shows_result or self.game.is_over:
            return
        if not self.follows_other_tab():
            self.begin(replace(self.record, game=self.game.next_deal()))

    def on_look(self) -> None:
        self.showing.looks_back = not self.showing.looks_back

    def on_hurry(self) -> None:
        self.showing.is_hurried = True
        self._carry_on()

    def on_speed(self, speed: str) -> None:
        self.learner.choose("speed", speed)
        if self.record and not self.shows_result:
            self._carry_on()

    def on_coach(self) -> None:
        self.learner.choose("coach", "off" if self.is_coached else "on")

    def on_hint(self) -> None:
        if self.record is None or not self.legal or self.follows_other_tab():
            return
        self._keep(replace(self.record, helped=True))
        if self.view.phase is Phase.BID:
            weigh = partial(coach.weigh, self.view, table=self.players)
            self.session.background(weigh, partial(self._hint, self.turn))
        else:
            analyse = CardQuestion(self.view, table=self.players).work_out
            self.session.background(analyse, partial(self._card_hint, self.turn))

    def on_download(self) -> None:
        """Save the latest position of the game on show, whichever tab reached it."""
        saved = self.save.load()
        if saved and self.record and not self.game.is_over and saved.game.seed == self.game.seed:
            self.follows_other_tab()
        if record := self.record or saved:
            self.session.download("euchre-game.txt", record.to_text())

    def _keep(self, record: Record) -> None:
        self.record = record
        self.save.store(record)

    def _make(self, action: Action) -> None:
        assert self.record is not None
        before, south = self.game.deal, self.game.seat
        self._keep(replace(self.record, game=self.game.apply(action)))
        if self.is_whole_game and self.game.is_over:
            self.session.shared(MissedInGames).finished(self.record)
        turn = self.showing.turn = TurnShown(commentary.move(before, action, south))
        self.showing.unheard.append(turn.news)
        if len(tricks := self.game.deal.tricks) > len(before.tricks):
            turn.lying, turn.news = tricks[-1], commentary.trick_won(tricks[-1], south)
            self.showing.unheard.append(turn.news)
        elif before.phase is Phase.DISCARD:
            turn.news = commentary.contract(before, south)
        self._carry_on()

    def _carry_on(self) -> None:
        turn = self.turn
        turn.awaited = object()
        if not self.pause:
            turn.is_dealing, turn.lying = False, None
        if turn.is_dealing or turn.lying:
            self._after(DEALING if turn.is_dealing else LYING, self._clear)
        elif self.game.deal.is_over:
            self._speak(commentary.outcome(self.game.deal, self.game.seat))
            self.deal_ended()
            if self.record and self.game.is_over:
                self.session.shared(MissedInGames).count(self.record)
        elif self.game.to_act is not Place.SOUTH:
            self._await_computer()
        elif not self.legal:
            self._after(0.6, partial(self._play_on, self.view.hand[0]))
        else:
            if turn.considered is None and self.view.phase is Phase.BID:
                turn.considered = max(self._suits(), key=lambda s: len(self.view.hand.trumps(s)))
            self._speak("Your turn.")

    def _after(self, pauses: float, action: Callable[[], object]) -> None:
        awaited = self.turn.awaited
        self.session.later(pauses * self.pause, lambda: awaited is self.turn.awaited and action())

    def _clear(self) -> None:
        self.turn.is_dealing, self.turn.lying = False, None
        self._carry_on()

    def _await_computer(self) -> None:
        """Think during the pause, and move when both are over."""
        assert self.record is not None
        think = partial(computer_move, self.record, self.players.partner)
        if not self.pause and ai.is_ready():  # With no pause to hide it, a thread only adds delay.
            self._after(0, lambda: self._play_on(think()))
            return
        awaited, moves, is_due = self.turn.awaited, list[Action](), False

        def arrive(move: Action | None = None) -> None:
            nonlocal is_due
            is_due |= move is None
            moves.extend([move] if move else [])
            if is_due and moves and awaited is self.turn.awaited:
                self._play_on(moves[0])

        self._after(1, arrive)
        self.session.background(think, arrive)

    def _play_on(self, action: Action) -> None:
        if not self.follows_other_tab():
            self._make(action)

    def _speak(self, sentence: str) -> None:
        """Tell a screen reader all that it has missed: one move at a time would be cut short."""
        self.session.announce(" ".join([*self.showing.unheard, sentence]))
        self.showing.unheard.clear()

    def _suits(self) -> list[Suit]:
        calls = [action for action in self.legal if isinstance(action, Call)]
        return [suit for call in calls if (suit := call.trump(self.view.upcard)) is not None]

    def _hint(self, turn: TurnShown, weighing: Weighing, reason: str = "") -> None:
        turn.hint, best = weighing, weighing.best
        if isinstance(best, Call) and best.suit is not None:
            turn.considered = best.suit
        if turn is self.turn:
            self.session.announce(f"Hard would {to_do(best, weighing.view)}. {reason}".strip())

    def _card_hint(self, turn: TurnShown, analysis: CardAnalysis) -> None:
        turn.card_hint = analysis
        self._hint(turn, analysis.hard, analysis.why()[0])

    def _own_bid(self) -> Bid | None:
        """Return the learner's latest bid, with any discard that belongs to it."""
        deal, south = self.game.deal, self.game.seat
        bids = [
            turn for turn in turns(deal) if turn[0].phase is Phase.BID and turn[0].to_act == south
        ]
        if not bids or deal.upcard.is_joker:
            return None
        before, call = bids[-1]
        bid = Bid(Situation.from_view(before.view(south)))
        bid.answer(call, deal.discard)
        return bid

    def _coach_bid(self) -> None:
        """Comment on the learner's bid, once any discard that belongs to it has been made."""
        if self.record and (bid := self._own_bid()) and bid.is_answered:
            self.showing.comment = bid
            self._keep(replace(self.record, helped=True))
            judge = partial(_explained, bid.situation, self.players)
            self.session.background(judge, partial(self._commented, bid))

    def _coach_card(self, played: CardQuestion) -> None:
        """Speak up if a card was a miss. Silence tells something too, so either is help."""
        assert self.record is not None
        self._keep(replace(self.record, helped=True))
        showing = self.showing

        def judged(analysis: CardAnalysis) -> None:
            played.worked_out = analysis
            played.judge()
            if played.card and played.grade and played.grade.is_miss:
                showing.missed_card = played
                showing.unheard.append(f"Coach: {verdict.card_spoken(analysis, played.card)}")

        self.session.background(played.work_out, judged)

    def _commented(self, bid: Bid, analysis: Analysis) -> None:
        assert bid.call is not None
        bid.analysis, bid.grade = analysis, analysis.grade(bid.call, bid.discard)
        if bid is self.showing.comment:
            self.showing.unheard.append(f"Coach: {bid.grade.sentence}")
