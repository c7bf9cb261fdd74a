"""Show me: imagined deals that are typical of why a verdict's two calls differ."""

from __future__ import annotations

from dataclasses import replace

from tutor.coach import Analysis, analyze
from tutor.coach.ideas.examples import Example
from tutor.game import Call, Card, Suit, words
from tutor.refusal import Refusal
from tutor.web.bid import Bid
from tutor.web.page import Page
from tutor.web.replay import Replay


class ShowMe(Page):
    """Takes a `Bid.link`, the verdict's `seed`, and `back`: the address that closing opens."""

    template = "show_me.html"
    title = "Show me"

    def open(self) -> None:
        seed, back = self.params.get("seed") or "0", self.params.get("back", "")
        if not (seed.isdecimal() and len(seed) < 30):
            raise Refusal("this link’s seed is not a whole number")
        self.bid = replace(Bid.from_link(self.params), seed=int(seed))
        self.rules = self.bid.situation.rules
        self.back = back if back.startswith("#/") else "#/"
        self.analysis: Analysis | None = None
        self.examples: tuple[Example, ...] = ()
        self.stepping = ""  # the example and the side of it that `replay` shows, as "0 better"
        self.replay: Replay | None = None
        self.session.background(self._imagine, self._arrive)

    @property
    def sides(self) -> dict[str, str]:
        """The two choices that are compared, as their buttons read."""
        assert self.analysis
        told = self.analysis.explain(self.bid.call, self.bid.discard)
        return {
            side: f"Discard {choice.label}"
            if isinstance(choice, Card)
            else words.call(Call(choice), self.bid.situation.seat)
            for side, choice in (("better", told.better), ("worse", told.worse))
        }

    @property
    def suit(self) -> Suit | None:
        """The suit that the comparison is about, to mark the hands by."""
        assert self.analysis
        told, upcard = (
            self.analysis.explain(self.bid.call, self.bid.discard),
            self.bid.situation.upcard,
        )
        made = (c.trump(upcard) for c in (told.better, told.worse) if isinstance(c, Call))
        return next((suit for suit in made if suit is not None), upcard.suit)

    def on_follow(self, which: str) -> None:
        """Step through one example under one choice, from the moment that the choice is made."""
        number, side = which.split()
        example = self.examples[int(number)]
        deal = example.better if side == "better" else example.worse
        step = len(example.start.bids) + 1
        self.stepping, self.replay = which, Replay(deal, self.bid.situation.seat, step)
        self.session.announce(self.replay.news)

    def on_step(self, where: str) -> None:
        if self.replay:
            self.replay.go(where)
            self.session.announce(self.replay.news)

    def _imagine(self) -> tuple[Analysis, tuple[Example, ...]]:
        bid = self.bid
        analysis = analyze(bid.situation, bid.seed, bid.table)
        return analysis, analysis.examples(bid.call, bid.discard)

    def _arrive(self, found: tuple[Analysis, tuple[Example, ...]]) -> None:
        self.analysis, self.examples = found
        self.session.announce(" ".join(example.caption for example in self.examples))
