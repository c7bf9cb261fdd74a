"""One graded bid, with all that is needed to learn from it later without simulating it again."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from tutor.ai import player
from tutor.coach import Analysis
from tutor.coach.grades import INACCURACY
from tutor.coach.topics import Difficulty, difficulty_of, topics_of
from tutor.core.cards import JOKER, NEXT, holding
from tutor.game import DEALER, Call, Card, Deal, Hand, Rules, Score, Situation
from tutor.progress.trials import Trial, boldness, lean_of, trials_in

MISSES = frozenset(("inaccuracy", "mistake", "blunder"))
FROM_GAMES = ("game", "recorded")  # These sources keep only misses, so they are no fair sample.


class Margins(NamedTuple):
    """What the best call of each kind would lose. A kind that is not allowed loses `BARRED`."""

    passing: float
    partnered: float
    alone: float

    @classmethod
    def of(cls, losses: Mapping[Call, float]) -> Margins:
        bids = {call: loss for call, loss in losses.items() if call != Call.PASS}
        return cls(
            losses.get(Call.PASS, BARRED),
            min((loss for call, loss in bids.items() if not call.alone), default=BARRED),
            min(loss for call, loss in bids.items() if call.alone),
        )


BARRED = 2.55  # Also the most that is stored: a choice that wide tests nobody.


class GradedAnswer(NamedTuple):
    """A learner's bid as it was graded. Losses are in points, against Hard's best call."""

    time: int  # seconds since 1970, UTC
    cards: int  # the hand, as a mask
    upcard: Card
    position: int
    score: Score
    rules: Rules
    call: Call
    discard: Card | None
    best: Call
    label: str
    loss: float  # call and discard together
    error: float
    discard_loss: float
    discard_margin: float  # what the cheapest wrong discard would lose; 0 if there is none
    pass_loss: float
    partnered_loss: float
    alone_loss: float
    easy_lost: float  # counted as `lost` is
    medium_lost: float
    topics: tuple[str, ...]  # the main one first
    difficulty: Difficulty
    source: str
    engine: str
    table: str | None  # the players that it was judged among, if that is known
    kind: str = "bid"  # with the dealer's discard; or "discard", if only that was asked for
    idea: str | None = None  # the key of the one that the verdict led with
    trials: tuple[Trial, ...] | None = None  # None if it was stored without: see `trials.trials`

    @classmethod
    def graded(
        cls, analysis: Analysis, call: str, discard: str | None, source: str, when: datetime
    ) -> GradedAnswer:
        """Return the record of a bid on an analysed hand."""
        s = analysis.situation
        grade = analysis.grade(call, discard)
        losses = {legal: analysis.grade(legal).loss for legal in s.legal_calls()}
        discards = analysis.hard.option(call).discards
        easy, medium = (analysis.grade(*_bid_of(level, s)) for level in ("easy", "medium"))
        idea = analysis.explain(call, discard).idea
        return cls(
            int(when.timestamp()),
            s.hand.mask,
            s.upcard,
            s.position,
            s.score,
            s.rules,
            Call(call),
            Card(discard) if discard else None,
            analysis.hard.call,
            grade.label,
            grade.loss,
            grade.error,
            grade.loss - losses[Call(call)],
            min((o.loss for o in discards if o.loss >= INACCURACY), default=0.0),
            *Margins.of(losses),
            easy.loss if easy.is_miss else 0.0,
            medium.loss if medium.is_miss else 0.0,
            topics_of(s),
            difficulty_of(s),
            source,
            grade.engine,
            analysis.table if isinstance(analysis.table, str) else None,
            idea=idea.key if idea else None,
            trials=trials_in(analysis, Call(call), Card(discard) if discard else None),
        )

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.time, UTC)

    @property
    def seat(self) -> int:
        return self.position % 4 + 1

    @property
    def round(self) -> int:
        return self.position // 4 + 1

    @property
    def situation(self) -> Situation:
        hand = Hand.from_mask(self.cards)
        return Situation(hand, self.upcard, self.seat, self.round, self.score, self.rules)

    @property
    def stakes(self) -> Margins:
        return Margins(self.pass_loss, self.partnered_loss, self.alone_loss)

    @property
    def is_miss(self) -> bool:
        return self.label in MISSES

    @property
    def lost(self) -> float:
        """The loss that counts: none for a call that was too close to call."""
        return self.loss if self.is_miss else 0.0

    @property
    def call_lost(self) -> float:
        """The part of `lost` that is the call's, if that part is a miss by itself."""
        if self.discard_loss >= BARRED:  # It was stored short, and the rest is not the call's.
            return self._missed(self.stakes[boldness(self.call)])
        return self._missed(self.loss - self.discard_loss)

    @property
    def discard_lost(self) -> float:
        return self._missed(self.discard_loss)

    def _missed(self, part: float) -> float:
        return part if self.is_miss and round(part, 2) >= INACCURACY else 0.0

    @property
    def identity(self) -> tuple[object, ...]:
        """What stays the same if the one answer is graded twice, or its game reviewed twice."""
        which = (self.score, self.rules) if self.is_from_game else self.time
        return which, self.cards, self.upcard, self.position, self.call, self.source

    @property
    def is_repeat(self) -> bool:
        return self.source == "repeat"

    @property
    def is_from_game(self) -> bool:
        return self.source in FROM_GAMES

    @property
    def lean(self) -> int:
        """1 for a call that was bolder than the best, -1 for one more timid, and otherwise 0."""
        return lean_of(self.call, self.best)

    def margin(self, lean: int) -> float:
        """Return the least that a bolder call than the best would lose, or for -1 a more timid."""
        best = boldness(self.best)
        return min(self.stakes[best + 1 :] if lean > 0 else self.stakes[:best], default=BARRED)

    @property
    def problem(self) -> tuple[object, ...]:
        """A key that is the same for a hand under every renaming of the suits."""
        suit, rank = divmod(self.upcard.code, 8)
        jokerless = self.cards & ~(1 << JOKER)
        turned, same_colour = holding(jokerless, suit), holding(jokerless, suit ^ NEXT)
        others = frozenset((holding(jokerless, suit ^ 1), holding(jokerless, suit ^ 2)))
        return rank, turned, same_colour, others, self.position, self.score, self.rules


def _bid_of(level: str, s: Situation) -> tuple[Call, Card | None]:
    """Return a computer player's call, and its discard if it deals and picks up."""
    bot = player(level, seed=s.hand.mask)
    call = Call(bot.act(s.view()))
    if s.seat != DEALER or not call.is_order:
        return call, None
    # Any cards will do for the other seats, since the player sees only its own view.
    rest = [card for card in s.rules.pack if card not in s.hand.plus(s.upcard)]
    hands = [rest[:5], rest[5:10], rest[10:15], s.hand]
    deal = Deal.from_hands(hands, s.upcard, s.rules, (s.score[1], s.score[0]))
    for action in (Call.PASS, Call.PASS, Call.PASS, call):
        deal = deal.apply(action)
    return call, Card(bot.act(deal.view(DEALER)))
