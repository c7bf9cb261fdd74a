"""Files that commands write. What is finished is kept, and an old file is replaced only whole."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO

import click

from tutor.refusal import Refusal


@contextmanager
def writing(path: Path | None) -> Iterator[IO[bytes]]:
    """Open a file, or standard output. Over an old file, write beside it until all is written."""
    if path is None or str(path) == "-":
        with click.open_file("-", "wb") as stream:
            yield stream
            stream.flush()
        return
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise Refusal(f"cannot write a workbook: name it {path.stem}.csv, which spreadsheets open")
    target = path
    try:
        if path.is_file() and path.stat().st_size:
            target = _unused_name(path.resolve())
        with target.open("wb") as file:
            if target != path:
                shutil.copymode(path, target)
            yield file
        if target != path:
            target.replace(path.resolve())
    except BrokenPipeError:
        raise  # The reader, such as `head`, has had enough; click leaves quietly.
    except OSError as fault:
        raise Refusal(
            f"cannot write {path}: {fault.strerror}. {_left(path, target)}".strip()
        ) from fault
    except KeyboardInterrupt:
        click.echo(f"\nStopped before the end. {_left(path, target)}", err=True)
        raise


def _unused_name(path: Path) -> Path:
    names = (f"{path.stem}.partial{n if n > 1 else ''}{path.suffix}" for n in count(1))
    return next(beside for beside in map(path.with_name, names) if not beside.exists())


def _left(path: Path, target: Path) -> str:
    """Say what an unfinished run leaves, having removed a file with nothing in it."""
    old = f"The old {path} is unchanged. " if target != path else ""
    with suppress(OSError):
        if target.is_file():
            if target.stat().st_size:
                return f"{old}What was finished is in {target}."
            target.unlink()
    return old.strip()
