"""A practice hand played out, or stepped through, with its result set against what to expect."""

from __future__ import annotations

import secrets
from functools import partial
from typing import TYPE_CHECKING

from tutor import coach
from tutor.flows.bid import Bid
from tutor.flows.play import commentary
from tutor.flows.play.replay import Replay
from tutor.flows.play.table import GamePage
from tutor.game import Call, Deal, Game, Place, Rules
from tutor.game.fields import from_link
from tutor.game.game import turns
from tutor.game.record import Record
from tutor.play.computers import new_record, played_out

if TYPE_CHECKING:
    from tutor.coach import Analysis

SLOT = "hand"
OPPONENTS = "hard"  # The strong table, which is the one that verdicts assume.

_CALLS = {
    "best": "A good call",
    "close": "A good call",
    "inaccuracy": "A slightly inaccurate call",
    "mistake": "A mistaken call",
    "blunder": "A blunder",
}
_AS_MAKER = {
    -2: "that was euchred",
    1: "that made one point",
    2: "that took every trick",
    4: "that took every trick alone",
}


class HandPage(GamePage):
    """The address holds a situation and its `call` and `discard`; `open` shows all four hands.

    It may be passed (deal, call, discard). Without that, the unseen cards are dealt afresh.
    """

    template = "play/hand.html"
    title = "Play this hand"

    replay: Replay | None = None
    bid: Bid

    def open(self) -> None:
        if (situation := from_link(self.params)) is None:
            self.session.go("practice")
            return
        self.bid = Bid(situation)
        self.bid.answer(self.params.get("call", "pass"), self.params.get("discard"))
        saved = self.sit_down(SLOT)
        at_bid = self._at_bid(saved) if saved else None
        given: Deal | None = self.passed[0] if self.passed else None
        if saved and at_bid and given in (None, at_bid):
            self._show(saved)
        elif given:
            self._dealt(given)
        else:
            self.on_redeal()
        self.session.background(self.bid.work_out, self._analysed)

    @property
    def rules(self) -> Rules:
        return self.bid.situation.rules

    @property
    def is_open(self) -> bool:
        return "open" in self.params

    @property
    def finished(self) -> Deal | None:
        """The deal whose result is on show."""
        if self.replay:
            return self.replay.deal if self.replay.deal.is_over else None
        return self.game.deal if self.record and self.shows_result else None

    @property
    def expected(self) -> tuple[float, dict[int, float]] | None:
        """The call's mean points, and the share of deals that end with each net result."""
        options = self.bid.analysis.hard.options if self.bid.analysis else ()
        return next(
            ((o.points, dict(o.outcomes)) for o in options if o.call == self.bid.call), None
        )

    @property
    def moral(self) -> tuple[str, float] | None:
        """What happened to what kind of call, and how often that happens."""
        if not (self.finished and self.expected and self.bid.grade):
            return None
        net = commentary.net_points(self.finished, self.bid.situation.seat)
        call = _CALLS[self.bid.grade.label]
        if self.bid.call is not Call.PASS:
            happened = f"{call} {_AS_MAKER[net]}"
        elif net == 0:
            happened = f"{call.replace('call', 'pass')}, and the deal was thrown in"
        else:
            points = f"{abs(net)} point{'s' * (abs(net) > 1)}"
            scorer = "your side" if net > 0 else "they"
            happened = f"{call.replace('call', 'pass')}, after which {scorer} scored {points}"
        return happened, self.expected[1].get(net, 0.0)

    def on_next(self) -> None:
        self.session.go("practice")

    def on_open(self) -> None:
        if self.record and self.shows_result:
            self._step_through(self.game.deal)

    def on_step(self, where: str) -> None:
        if self.replay:
            self.replay.go(where)
            self.session.announce(self.replay.news)

    def on_again(self) -> None:
        """Play the same cards again."""
        if (saved := self.save.load()) and (deal := self._at_bid(saved)):
            self.params.pop("open", None)
            self.session.replace(**self.params)
            self._dealt(deal)

    def on_redeal(self) -> None:
        """Keep the hand and the call, and deal the unseen cards afresh."""
        self.get_up()
        self.replay = None
        dealing = partial(coach.problem_for, self.bid.situation, secrets.randbits(32))
        self.session.background(dealing, lambda problem: self._dealt(problem.deal))

    def _at_bid(self, record: Record) -> Deal | None:
        """Return a saved deal as it stood at this page's bid, if it is this hand and call."""
        situation = self.bid.situation
        made = list(turns(record.game.deal))[situation.position :]
        if not made or made[0][0].view(record.game.seat) != situation.view():
            return None
        answer = list(filter(None, (self.bid.call, self.bid.discard)))
        return made[0][0] if [action for _, action in made[: len(answer)]] == answer else None

    def _dealt(self, deal: Deal) -> None:
        dealer = Place.SOUTH.after(-self.bid.situation.seat)
        game = Game.start(SLOT, deal.rules, dealer).with_deal(deal)
        for action in filter(None, (self.bid.call, self.bid.discard)):
            game = game.apply(action)
        self._show(new_record(game, OPPONENTS))

    def _show(self, record: Record) -> None:
        self.replay = None
        if self.is_open:
            self.save.store(record)
            finish = partial(played_out, record.game.deal, record.game.seat, OPPONENTS)
            self.session.background(finish, self._step_through)
        else:
            self.begin(record)

    def _step_through(self, deal: Deal) -> None:
        self.replay = Replay(deal, self.bid.situation.seat, self.bid.situation.position)

    def _analysed(self, analysis: Analysis) -> None:
        assert self.bid.call is not None
        self.bid.analysis = analysis
        self.bid.grade = analysis.grade(self.bid.call, self.bid.discard)
