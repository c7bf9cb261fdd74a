"""Where the notebooks are, and where this computer keeps what its learners share."""

import os
from pathlib import Path

from platformdirs import user_data_path

DATA_VARIABLE = "EUCHRE_TUTOR_DATA"

_PACKAGE = Path(__file__).parents[1]
# A wheel has the notebooks inside the package, and a checkout has them beside it.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"


def data_folder() -> Path:
    """Return the folder for the server's databases. It may not exist yet."""
    return Path(os.environ.get(DATA_VARIABLE) or user_data_path("euchre-tutor", appauthor=False))
