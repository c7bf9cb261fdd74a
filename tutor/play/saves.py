"""Games in progress, kept on the server: in the browser they would give the unseen cards away."""

import re
import secrets
import time
from contextlib import suppress

from tutor.disk.folders import data_folder
from tutor.disk.private_files import write_private
from tutor.game.record import Record
from tutor.refusal import Refusal


def new_player() -> str:
    """Return a token for a learner's store to keep. It stands in for an account."""
    return secrets.token_hex(16)


def is_player(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{32}", text) is not None


class Save:
    """One of a player's games, as a record file that several tabs may have open.

    If the file cannot be written, `fault` says why, and the game is kept in memory meanwhile.
    If it cannot be read, `damage` says why, and it is moved aside before another game is stored.
    """

    def __init__(self, player: str, slot: str) -> None:
        if not is_player(player) or not re.fullmatch("[a-z0-9-]{1,30}", slot):
            raise Refusal(f"there is no saved game called {slot[:30]!r}")
        self.player, self.slot = player, slot
        self.path = data_folder() / "games" / f"{player}-{slot}.txt"
        self.fault: str | None = None
        self.damage: str | None = None
        self._record: Record | None = None
        self._seen: bytes | None = None

    @property
    def exists(self) -> bool:
        return bool(self.load() or self.damage)

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()
            self._record = self._seen = None

    def load(self) -> Record | None:
        """Return the latest game: this tab's, unless another has written since."""
        try:
            content = self.path.read_bytes()
            if content != self._seen:
                self._seen = content
                self._record, self.damage = Record.from_text(content), None
        except (FileNotFoundError, NotADirectoryError):
            self.damage = None
        except OSError as fault:
            self.damage = f"{self.path} cannot be read ({fault.strerror})"
        except Refusal as fault:
            self._record, self.damage = None, f"{self.path} cannot be opened: {fault}"
        return self._record

    def store(self, record: Record) -> None:
        self._record, content = record, record.to_text().encode()
        try:
            if self.damage:
                self.path.replace(self.path.with_suffix(f".{time.time_ns()}.damaged"))
                self.damage = None
            write_private(self.path, content)
        except OSError as fault:
            self.fault = f"{self.path.parent} cannot be written ({fault.strerror})"
        else:
            self.fault, self._seen = None, content
