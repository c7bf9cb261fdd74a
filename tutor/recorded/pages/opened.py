"""The files that a person has open. They are kept beside their saved games, for a reload."""

import hashlib
import io
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from pathlib import Path

from tutor.disk.folders import data_folder
from tutor.disk.private_files import write_private
from tutor.egn import Pile
from tutor.egn.files import MAX_BYTES
from tutor.play.pages.kept import KeptGames
from tutor.refusal import Refusal
from tutor.text.archives import unzipped
from tutor.web.page import Upload
from tutor.web.session import Session


class Opened:
    """One for each visit: get it with `session.shared(Opened)`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._path = data_folder() / "games" / f"{session.shared(KeptGames).player}-recorded.zip"
        self.pile = Pile()
        self.keys: list[str] = []  # Each names the files up to one, so a link outlasts later files.
        self._stamp: int | None = None

    @property
    def key(self) -> str:
        """Names these files in an address, so that it never opens another's game."""
        return self.keys[-1] if self.keys else ""

    def fetch(self, then: Callable[[], object]) -> None:
        """Call `then` once `pile` is ready. Another tab may have opened or closed files."""

        def done(pile: Pile) -> None:
            self._take(pile)
            then()

        if self._stamp == _changed(self._path):
            then()
        else:
            self._session.background(partial(_load, self._path), done)

    def add(self, uploads: Sequence[Upload], then: Callable[[list[str]], object]) -> None:
        """Put files beside those that are open, and call `then` with what was not read."""

        def done(found: Pile | Refusal) -> None:
            if isinstance(found, Refusal):
                then([f"{found}{'. Close the open games first' if self.keys else ''}"])
            else:
                self._take(found)
                then(found.skipped)

        self._session.background(partial(_read_and_store, uploads, self._path), done)

    def close(self) -> None:
        with suppress(OSError):
            self._path.unlink()
        self._take(Pile())

    def _take(self, pile: Pile) -> None:
        chain = accumulate(pile.files.values(), _chained, initial=b"")
        self.pile, self.keys = pile, [digest.hex()[:10] for digest in chain if digest]
        self._stamp = _changed(self._path)


def _chained(digest: bytes, content: bytes) -> bytes:
    return hashlib.sha256(digest + content).digest()


def _changed(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None


def _read_and_store(uploads: Sequence[Upload], path: Path) -> Pile | Refusal:
    pile, content = _load(path), io.BytesIO()
    before = len(pile.games)
    try:
        for upload in uploads:
            pile.add_file(upload.name, upload.read)
    except Refusal as too_many:
        return too_many
    if len(pile.games) > before:
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in pile.files.items():
                archive.writestr(name, data)
        with suppress(OSError):  # The person still has the files, and this visit has the games.
            write_private(path, content.getvalue())
    return pile


def _load(path: Path) -> Pile:
    pile = Pile()
    with suppress(OSError, Refusal):
        for name, content in unzipped(path.read_bytes(), MAX_BYTES):
            pile.add_file(name, partial(bytes, content))
    pile.skipped.clear()  # These were named when the files were opened.
    return pile
