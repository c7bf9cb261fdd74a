"""A whole game against computer players."""

import hashlib
from typing import NamedTuple

from tutor.game import Game
from tutor.game.record import MAX_BYTES, Record
from tutor.play import daily
from tutor.play.computers import new_record
from tutor.play.pages.table import GamePage
from tutor.refusal import Refusal
from tutor.web.page import Upload

SLOT = "play"


class Replacement(NamedTuple):
    """Whether to give up an unfinished game for another."""

    old: Record
    new: Record
    called: str  # the new one, at the start of a sentence


class PlayPage(GamePage):
    """Resumes the saved game. `again` names a finished Daily, whose deals it offers instead."""

    template = "play/game.html"
    title = "Play"
    has_coach = True
    max_bytes = MAX_BYTES

    offered: Game | None = None
    question: Replacement | None = None

    def open(self) -> None:
        saved = self.use_slot(SLOT)
        if "again" in self.params:
            day = daily.checked_day(self.params["again"])
            played = self.learner.save(daily.slot(day)).load()
            if played and played.game.is_over:
                self.offered = daily.daily_game(day)
            else:  # Its cards are not shown before the attempt that counts.
                self.session.go("daily", day=day)
        elif saved:
            self.resume(saved)

    @property
    def others(self) -> list[Record]:
        """The learner's games from other browsers, each of which once had games of its own."""
        return [record for save in self.learner.saves(SLOT)[1:] if (record := save.load())]

    def on_other(self, name: str) -> None:
        for record in self.others:
            if name == self.name_of(record):
                self._start(record, "The game from your other browser")

    @staticmethod
    def name_of(record: Record) -> str:
        """A name for a control to quote. The seed would give the unseen cards away."""
        return hashlib.sha256(record.to_text().encode()).hexdigest()[:12]

    def on_opponents(self, level: str) -> None:
        self.learner.choose("opponents", level)

    def on_start(self) -> None:
        game = self.offered or Game.start(rules=self.session.rules)
        self._start(new_record(game, self.learner.setting("opponents")), "A new game")

    def on_load(self, files: list[Upload]) -> None:
        for file in files[:1]:
            try:
                record = Record.from_text(file.read())
            except Refusal as fault:
                raise Refusal(f"could not open “{file.name}”: {fault}") from None
            self._start(record, f"The game in “{file.name}”")

    def on_give_up(self) -> None:
        if self.question:
            self._start(self.question.new, self.question.called, given_up=self.question.old)

    def on_new(self) -> None:
        self.put_away()

    def on_resume(self) -> None:
        if saved := self.save.load():
            self._settled()
            self.resume(saved)
        self.question = None

    def _start(self, new: Record, called: str, given_up: Record | None = None) -> None:
        """Ask about what is saved now, since another tab may have played since this was drawn."""
        old = self.save.load()
        if old and not old.game.is_over and old not in (new, given_up):
            self.question = Replacement(old, new, called)
        else:
            self._settled()
            self.begin(new)
            for other in self.learner.saves(SLOT)[1:]:
                if other.load() == new and not self.save.fault:
                    other.delete()

    def _settled(self) -> None:
        self.offered = self.question = None
        self.session.replace()
