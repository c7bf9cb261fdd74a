"""The files that a person last opened. They are kept beside their saved games, for a reload."""

import hashlib
import io
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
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
        self.key = ""  # Names these files in an address, so that it never opens another's game.

    def fetch(self, key: str | None, then: Callable[[], object]) -> None:
        """Call `then` once `pile` is ready. Another tab may have opened the files of a `key`."""
        if self.key and key in (None, self.key):
            then()
        else:
            self._session.background(partial(_load, self._path), partial(self._take, then))

    def open(self, uploads: Sequence[Upload], then: Callable[[Pile], object]) -> None:
        """Read files in place of the last ones, unless none of them holds a game."""

        def done(found: Pile | Refusal) -> None:
            pile = Pile()
            if isinstance(found, Refusal):
                pile.skipped.append(str(found))
            else:
                pile = found
            self._take(partial(then, pile), pile)

        self._session.background(partial(_read_and_store, uploads, self._path), done)

    def close(self) -> None:
        with suppress(OSError):
            self._path.unlink()
        self.pile, self.key = Pile(), ""

    def _take(self, then: Callable[[], object], pile: Pile) -> None:
        if pile.games:
            digests = (hashlib.sha256(content).digest() for content in pile.files.values())
            self.pile, self.key = pile, hashlib.sha256(b"".join(digests)).hexdigest()[:10]
        then()


def _read_and_store(uploads: Sequence[Upload], path: Path) -> Pile | Refusal:
    pile, content = Pile(), io.BytesIO()
    try:
        for upload in uploads:
            pile.add_file(upload.name, upload.read)
    except Refusal as too_many:
        return too_many
    if pile.games:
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
    return pile
