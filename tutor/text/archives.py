"""The files in a folder or a zip."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from tutor.refusal import Refusal


def files_under(folder: Path) -> Iterator[tuple[str, Path]]:
    """Yield every file under a folder, with its name there."""
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder).as_posix()
        if file.is_file() and not _is_hidden(name):
            yield name, file


def unzipped(content: bytes, max_bytes: int) -> list[tuple[str, bytes]]:
    """Return the names and contents of a zip's files, which may come to `max_bytes` in all."""
    too_large = Refusal(f"a zip can hold {max_bytes // 10**6} MB: unzip it and add the files")
    if len(content) > max_bytes:
        raise too_large
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [m for m in archive.infolist() if not _is_hidden(m.filename)]
            if sum(member.file_size for member in members) > max_bytes:
                raise too_large
            files = [(m.filename, archive.read(m)) for m in members if m.filename[-1:] != "/"]
    except Refusal:
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise Refusal("the zip is damaged or has a password") from None
    if not files:
        raise Refusal("the zip is empty")
    return files


def _is_hidden(name: str) -> bool:
    """Whether a file is one that a system leaves in folders and zips."""
    parts = PurePosixPath(name.lower()).parts
    return any(p.startswith((".", "__macosx")) or p in ("thumbs.db", "desktop.ini") for p in parts)
