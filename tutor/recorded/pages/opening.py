"""Open recorded games, and choose a game or a player."""

from collections import Counter

from tutor.egn.files import MAX_BYTES
from tutor.recorded.pages.opened import Opened
from tutor.web.page import Page, Upload


class OpeningPage(Page):
    template = "recorded/opening.html"
    title = "Recorded games"
    max_bytes = MAX_BYTES

    def open(self) -> None:
        self.opened = self.session.shared(Opened)
        self.is_reading = True
        self.skipped: list[str] = []
        self.opened.fetch(lambda: self._read([]))

    @property
    def players(self) -> list[tuple[str, int]]:
        """Each name with its number of games, the most first."""
        games = self.opened.pile.games
        return Counter(name for game in games for name in dict.fromkeys(game.players)).most_common()

    def on_files(self, uploads: list[Upload]) -> None:
        self.is_reading = True
        self.opened.add(uploads, self._read)

    def on_close(self) -> None:
        self.opened.close()
        self.skipped = []

    def _read(self, skipped: list[str]) -> None:
        self.is_reading, self.skipped = False, skipped
