"""The scripts and styles of Voilà's front end: the only files that a class's servers give out."""

import gzip
import mimetypes
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler


def listed(folders: Iterable[tuple[str, Path]]) -> dict[str, Path]:
    """Every file under each (address, folder), by address. The first to claim an address has it."""
    found: dict[str, Path] = {}
    for address, folder in folders:
        for path in folder.rglob("*"):
            if path.is_file() and path.suffix != ".map":
                found.setdefault(f"{address}/{path.relative_to(folder).as_posix()}", path)
    return found


@cache
def _packed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=5, mtime=0)


class Asset(RequestHandler):
    """Looks an address up in a list, so that no request ever names a path.

    Files go compressed, since thirty phones fetch them at once over one room's Wi-Fi.
    """

    def initialize(self, files: Mapping[str, Path]) -> None:
        self._files = files

    def set_default_headers(self) -> None:
        """A browser would keep six connections idle, and Windows watches only 512 sockets."""
        self.set_header("Connection", "close")

    async def get(self) -> None:
        path = self._files.get(self.request.path)
        if path is None:
            raise HTTPError(404)
        kind = mimetypes.guess_type(path)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", "max-age=3600")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_packed(path))
        else:
            self.write(path.read_bytes())
        connection: Any = self.request.connection
        with suppress(StreamClosedError):
            await self.finish()
        connection.close()

    head = get
