"""A practice hand played out, or stepped through, with its result set against what to expect."""

from __future__ import annotations

import hashlib
import secrets
from functools import partial
from typing import TYPE_CHECKING

from tutor import ai, coach
from tutor.coach.odds import Odds, odds_of
from tutor.game import Call, Deal, Game, Place, Rules
from tutor.game.fields import from_link, to_link, without_full_stop
from tutor.game.game import turns
from tutor.game.record import Record
from tutor.play.computers import levels_at, new_record, played_out, table_like
from tutor.play.pages.table import GamePage
from tutor.web import commentary
from tutor.web.bid import Bid
from tutor.web.replay import Replay, number_in

if TYPE_CHECKING:
    from tutor.coach import Analysis

SLOT = "hand"

_CALLS = {
    "best": "A good call",
    "close": "A good call",
    "inaccuracy": "A slightly inaccurate call",
    "mistake": "A mistaken call",
    "blunder": "A blunder",
}
_AS_MAKER = {
    -2: "was euchred",
    1: "made one point",
    2: "took every trick",
    4: "took every trick alone",
}


class HandPage(GamePage):
    """The address holds a situation and its `call`, `discard` and `table`.

    With `open` the computers play it, and with that or `move` all four hands are shown.
    The table's players hold the other hands: at "any", bold or club players, by lot for each deal.
    It may be passed (deal, call, discard). Without that, the unseen cards are dealt afresh.
    """

    template = "play/hand.html"
    title = "Play this hand"
    has_coach = True
    is_whole_game = False

    replay: Replay | None = None
    odds: Odds | None = None
    level = ""  # of the other three, once the cards are dealt
    bid: Bid

    def open(self) -> None:
        self.params = without_full_stop(self.params)
        if (situation := from_link(self.params)) is None:
            self.session.go("practice")
            return
        self.bid = bid = Bid.from_link({"call": "pass", **self.params}, self.session.table)
        self.levels = levels_at(bid.table)
        # Each hand has a slot of its own, so that none takes the place of another.
        name = f"{sorted(to_link(situation).items())} {bid.call} {bid.discard} {bid.table}"
        saved = self.use_slot(f"{SLOT}-{hashlib.sha256(name.encode()).hexdigest()[:16]}")
        if saved is None and "hard" in self.levels:  # Earlier versions had one slot for all hands.
            saved = self.learner.save(SLOT).load()
        at_bid = self._at_bid(saved) if saved else None
        given: Deal | None = self.passed[0] if self.passed else None
        is_under_way = saved and not saved.game.deal.is_over
        if saved and at_bid and (is_under_way or given in (None, at_bid) or "move" in self.params):
            self._show(saved)
        elif given:
            self._dealt(given, secrets.choice(self.levels))
        else:
            self._deal_afresh()
        self._judge()

    @property
    def rules(self) -> Rules:
        return self.bid.situation.rules

    @property
    def players(self) -> ai.Players:
        return ai.Players(self.level, self.level)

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
    def is_part_played(self) -> bool:
        """Whether the saved deal is unfinished, and has gone on since the bid."""
        saved = self.save.load()
        return bool(saved and saved.game.deal.plays and not saved.game.deal.is_over)

    @property
    def moral(self) -> tuple[str, float] | None:
        """What happened to what kind of call, and how often that happens."""
        bid = self.bid
        if not (self.finished and self.odds and bid.analysis and bid.grade and bid.call):
            return None
        net = commentary.net_points(self.finished, bid.situation.seat)
        alone = bid.analysis.grade(bid.call)
        call = _CALLS[alone.label]
        if bid.grade.is_miss and bid.grade.label != alone.label:
            happened = f"{call} with the wrong discard {_AS_MAKER[net]}"
        elif bid.call is not Call.PASS:
            happened = f"{call} that {_AS_MAKER[net]}"
        elif net == 0:
            happened = f"{call.replace('call', 'pass')}, and the deal was thrown in"
        else:
            points = f"{abs(net)} point{'s' * (abs(net) > 1)}"
            scorer = "your side" if net > 0 else "they"
            happened = f"{call.replace('call', 'pass')}, after which {scorer} scored {points}"
        return happened, self.odds.outcomes.get(net, 0.0)

    def on_next(self) -> None:
        self.session.go("practice")

    def on_open(self) -> None:
        if self.record and self.shows_result:
            self._step_through(self.game.deal)
            self._note_step()

    def on_step(self, where: str) -> None:
        if self.replay:
            self.replay.go(where)
            self._note_step()
            self.session.announce(self.replay.news)

    def on_again(self) -> None:
        """Play the same cards again, or go on with them if they are part played."""
        if (saved := self.save.load()) and (deal := self._at_bid(saved)):
            self._readdress(open=None, move=None)
            if saved.game.deal.is_over:
                self._dealt(deal, saved.opponents)
            else:
                self._show(saved)

    def on_redeal(self) -> None:
        """Keep the hand and the call, and deal the unseen cards afresh."""
        if self.is_part_played:
            self.session.tell("You have not finished this hand.")
            self.on_again()
        else:
            self._deal_afresh()

    def _deal_afresh(self) -> None:
        self.put_away()
        self.replay = None
        self._readdress(move=None)
        level = secrets.choice(self.levels)
        dealing = partial(
            coach.problem_for, self.bid.situation, secrets.randbits(32), table_like(level)
        )
        self.session.background(dealing, lambda problem: self._dealt(problem.deal, level))

    def _readdress(self, **changes: str | None) -> None:
        params = {**self.params, **changes}
        self.params = {name: value for name, value in params.items() if value is not None}
        self.session.replace(**self.params)

    def _note_step(self) -> None:
        assert self.replay is not None
        self._readdress(move=str(self.replay.step))

    def _at_bid(self, record: Record) -> Deal | None:
        """Return a saved deal as it stood at this page's bid, if it is this hand and call."""
        situation = self.bid.situation
        made = list(turns(record.game.deal))[situation.position :]
        if not made or made[0][0].view(record.game.seat) != situation.view():
            return None
        answer = list(filter(None, (self.bid.call, self.bid.discard)))
        return made[0][0] if [action for _, action in made[: len(answer)]] == answer else None

    def _dealt(self, deal: Deal, level: str) -> None:
        dealer = Place.SOUTH.after(-self.bid.situation.seat)
        game = Game.start(SLOT, deal.rules, dealer).with_deal(deal)
        for action in filter(None, (self.bid.call, self.bid.discard)):
            game = game.apply(action)
        self._show(new_record(game, level))

    def _show(self, record: Record) -> None:
        self.put_away()
        self.replay, self.level = None, record.opponents
        deal, south = record.game.deal, record.game.seat
        if self.save.load() != record:
            self.save.store(record)
        if self.is_open:
            finish = partial(played_out, deal, south, self.level, self.level)
            self.session.background(finish, self._step_through)
        elif deal.is_over and "move" in self.params:
            self._step_through(deal)
        else:
            self.resume(record)

    def _step_through(self, deal: Deal) -> None:
        situation = self.bid.situation
        step = number_in(self.params, "move", situation.position)
        self.replay = Replay(deal, situation.seat, step)

    def _judge(self) -> None:
        bid = self.bid

        def work() -> tuple[Analysis, Odds]:
            assert bid.call is not None
            analysis = coach.analyze(bid.situation, bid.seed, bid.table)
            return analysis, odds_of(analysis, bid.call, bid.discard)

        def done(found: tuple[Analysis, Odds]) -> None:
            bid.worked_out, self.odds = found
            bid.judge()

        self.session.background(work, done)
