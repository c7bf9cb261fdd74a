"""Files that no other account on the computer can read."""

import os
import tempfile
from pathlib import Path

from tutor.disk.folders import private_folder


def write_private(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a full disk or a killed kernel leaves the old one."""
    handle, draft = tempfile.mkstemp(".tmp", dir=private_folder(path.parent))
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
