"""Checksums of compiled code. numba runs what it finds, and damaged code can kill the process."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SEAL = "checksums-v1"


@contextmanager
def sealed(folders: Iterable[Path]) -> Iterator[None]:
    """Empty each folder that is not as it was last left, and afterwards record what it holds."""
    seals = {folder / SEAL: _read(folder / SEAL) for folder in folders}
    for seal, recorded in seals.items():
        if _checksums(seal.parent) != recorded:
            for path in _code_in(seal.parent):
                path.unlink(missing_ok=True)
    yield
    for seal, recorded in seals.items():
        if (found := _checksums(seal.parent)) != recorded:
            with suppress(OSError):  # Unsealed code is compiled again next time.
                seal.write_bytes(found)


def _code_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.nb[ic]"))


def _checksums(folder: Path) -> bytes:
    lines = (
        f"{hashlib.sha256(_read(path)).hexdigest()}  {path.name}\n" for path in _code_in(folder)
    )
    return "".join(lines).encode()


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
