"""A pupil's phone: join by nickname, then follow the teacher from vote to reveal."""

from __future__ import annotations

from dataclasses import dataclass, field

from tutor.game import STANDARD, Call, Rules
from tutor.live.pupil import GradedCall, PupilFile
from tutor.live.stage import Stage, Step
from tutor.web.bid import Bid
from tutor.web.page import Fields, Page

POLL_SECONDS = 0.2

_NEWS = {
    Step.VOTE: "Choose your call.",
    Step.DISCUSS: "The vote has closed. Talk it over.",
    Step.REVOTE: "Vote again.",
    Step.COMPARE: "The second vote has closed.",
    Step.REVEAL: "The answer is in.",
}


@dataclass(frozen=True)
class Seen:
    """All that is on one pupil's screen. Before joining, that is nothing."""

    nickname: str | None = None
    stage: Stage | None = None
    votes: dict[int, Call] = field(default_factory=dict)
    results: list[GradedCall] = field(default_factory=list)
    must_wait: bool = False  # to join, until the teacher has said which class this is
    has_left: bool = False  # this browser had joined, and is in the class no more

    @property
    def call(self) -> Call | None:
        """The pupil's latest call on this hand."""
        return self.votes.get(2) or self.votes.get(1)


class PupilPage(Page):
    """`passed` is the class file's path."""

    template = "live/pupil.html"
    title = "Live class"

    def open(self) -> None:
        self._file = PupilFile(self.passed)
        self._store_key = f"class-{self._file.id}"
        self.seen = Seen()
        self.bid: Bid | None = None  # only for the suit that the hand is sorted by
        self._catch_up()
        self.session.watch(POLL_SECONDS, self._is_behind, self._catch_up)

    def close(self) -> None:
        self._file.close()

    def store_changed(self) -> None:
        self._catch_up()

    @property
    def rules(self) -> Rules:
        return self.seen.stage.situation.rules if self.seen.stage else STANDARD

    def on_join(self, fields: Fields) -> None:
        if self._file.nickname(self._secret) is None:
            self.session.store.set(self._store_key, self._file.join(fields.get("nickname", "")))
        self._catch_up()

    def on_vote(self, value: str) -> None:
        """Take a vote written as the stage's key, a space and the call."""
        key, _, call = value.partition(" ")
        try:
            self._file.vote(self._secret, key, call)
        finally:
            self._catch_up()
        self.session.announce("Your vote is in.")

    def on_consider(self, letter: str) -> None:
        for suit in self.bid.suits if self.bid else ():
            if self.bid and str(suit) == letter:
                self.bid.considered = suit

    @property
    def _secret(self) -> str:
        return self.session.store.get(self._store_key) or ""

    def _look(self) -> Seen:
        nickname = self._file.nickname(self._secret)
        if nickname is None:
            return Seen(must_wait=self._file.is_asking(), has_left=bool(self._secret))
        stage = self._file.stage()
        if stage is None:
            return Seen(nickname)
        results = self._file.results(self._secret, stage.lesson) if stage.ended else []
        return Seen(nickname, stage, self._file.votes(self._secret, stage), results)

    def _is_behind(self) -> bool:
        return self._file.changed() and self._look() != self.seen

    def _catch_up(self) -> None:
        before, self.seen = self.seen.stage, self._look()
        stage = self.seen.stage
        if stage is None or (before and before.key == stage.key):
            return
        if self.bid is None or self.bid.situation != stage.situation:
            self.bid = Bid(stage.situation, may_reveal=False)
        if self.seen.call and self.seen.call.suit is not None:
            self.bid.considered = self.seen.call.suit
        news = "The lesson is over." if stage.ended else f"Hand {stage.number}. {_NEWS[stage.step]}"
        self.session.announce(news)
