"""Files from the browser, which sends them end to end, in pieces."""

from typing import Any

from tutor.refusal import Refusal
from tutor.web.page import Upload

MAX_UPLOAD_BYTES = 50_000_000


class Uploads:
    def __init__(self) -> None:
        self._data = bytearray()

    def add(self, offset: int, piece: bytes) -> None:
        if offset == 0:
            self._data.clear()
        if len(self._data) + len(piece) <= MAX_UPLOAD_BYTES:
            self._data += piece

    def take(self, files: list[dict[str, Any]]) -> list[Upload]:
        """Cut what has arrived into the files that the browser lists."""
        data, self._data = self._data, bytearray()
        if sum(file["size"] for file in files) != len(data):
            raise Refusal("the files did not arrive whole: please choose them again")
        uploads, start = [], 0
        for file in files:
            end = start + file["size"]
            uploads.append(Upload(str(file["name"]), bytes(data[start:end]), file.get("problem")))
            start = end
        return uploads
