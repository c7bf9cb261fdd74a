"""Games in progress, kept on the server: in the browser they would give the unseen cards away."""

import os
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

from tutor.game.folders import data_folder
from tutor.game.record import Record
from tutor.refusal import Refusal

KEEP_DAYS = 90


def new_player() -> str:
    """Return a token for a browser to keep. It stands in for an account."""
    return secrets.token_hex(16)


def is_player(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{32}", text) is not None


class Save:
    """One of a player's games, as a record file that several tabs may have open.

    If the file cannot be written, `fault` says why, and the game is kept in memory meanwhile.
    """

    def __init__(self, player: str, slot: str) -> None:
        if not is_player(player) or not re.fullmatch("[a-z0-9-]{1,30}", slot):
            raise Refusal(f"there is no saved game called {slot[:30]!r}")
        self.slot = slot
        self.path = _folder() / f"{player}-{slot}.txt"
        self.fault: str | None = None
        self._record: Record | None = None
        self._seen: bytes | None = None

    def load(self) -> Record | None:
        if self.has_moved_on():
            self._seen = self._stored()
            self._record = Record.from_text(self._seen or b"")
        return self._record

    def has_moved_on(self) -> bool:
        """Say whether another tab has written since this one last loaded or stored."""
        return self._stored() not in (self._seen, None)

    def store(self, record: Record) -> None:
        """Replace the file in one step, so that a kernel killed meanwhile leaves it whole."""
        self._record, content = record, record.to_text().encode()
        draft = self.path.with_suffix(f".{os.getpid()}-{id(self)}.tmp")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(content)
            draft.replace(self.path)
        except OSError as fault:
            self.fault = f"{self.path.parent} cannot be written ({fault.strerror})"
        else:
            self.fault, self._seen = None, content

    def _stored(self) -> bytes | None:
        with suppress(OSError):
            return self.path.read_bytes()
        return None


def forget_old_saves() -> None:
    """Delete the games that nobody has touched for `KEEP_DAYS`."""
    oldest = time.time() - KEEP_DAYS * 24 * 3600
    for path in _folder().glob("?" * 32 + "-*"):
        with suppress(OSError):
            if path.stat().st_mtime < oldest:
                path.unlink()


def _folder() -> Path:
    return data_folder() / "games"
