"""Where the notebooks are, and where this computer keeps its learners' work."""

import os
import stat
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

DATA_VARIABLE = "EUCHRE_TUTOR_DATA"

_PACKAGE = Path(__file__).parents[1]
# A wheel has the notebooks inside the package, and a checkout has them beside it.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"


def data_folder() -> Path:
    """Return the folder for the server's databases. It may not exist yet."""
    return Path(os.environ.get(DATA_VARIABLE) or user_data_path("euchre-tutor", appauthor=False))


def store_folder(hub_user: str = "") -> Path:
    """Return the folder for progress, lessons and settings. Each login of a hub has its own."""
    return data_folder() / f"user-{quote(hub_user, safe='')}" if hub_user else data_folder()


def private_folder(path: Path) -> Path:
    """Make the data folder, or a folder in it, so that no other account can look inside."""
    for folder in (data_folder(), path) if path.is_relative_to(data_folder()) else (path,):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with suppress(PermissionError):  # It is not ours, or this disk has no permissions.
            if not (mode := folder.stat().st_mode) & stat.S_ISVTX:  # such as /tmp, which all need
                folder.chmod(mode & 0o700)
    return path
