"""A whole game against Easy, Medium or Hard."""

from tutor.flows.page import Upload
from tutor.flows.play.table import GamePage
from tutor.game import Game
from tutor.game.record import MAX_BYTES, Record
from tutor.play.computers import new_record
from tutor.play.saves import forget_old_saves
from tutor.refusal import Refusal

SLOT = "play"


class PlayPage(GamePage):
    """Resumes the saved game. It may be passed a `Game` to offer in place of a fresh shuffle."""

    template = "play/game.html"
    title = "Play"
    has_coach = True
    max_bytes = MAX_BYTES

    def open(self) -> None:
        self.saved = self.sit_down(SLOT)
        self.offered: Game | None = self.passed if "again" in self.params else None
        if self.saved and not self.offered:
            self.begin(self.saved)

    def on_opponents(self, level: str) -> None:
        self.shelf.choose("opponents", level)

    def on_start(self) -> None:
        game = self.offered or Game.start(rules=self.session.rules)
        self._start(new_record(game, self.shelf.setting("opponents")))
        self.session.background(forget_old_saves)

    def on_load(self, files: list[Upload]) -> None:
        for file in files[:1]:
            try:
                record = Record.from_text(file.read())
            except Refusal as fault:
                raise Refusal(f"could not open “{file.name}”: {fault}") from None
            self._start(record)

    def on_new(self) -> None:
        self.saved = self.record
        self.get_up()

    def on_resume(self) -> None:
        if saved := self.save.load():
            self._start(saved)

    def _start(self, record: Record) -> None:
        self.offered = None
        self.session.replace()
        self.begin(record)
