"""A Jupyter server extension: in a clone, a bare `jupyter lab` opens the index of the notebooks.

Jupyter reads no settings from the folder that it starts in, so the clone cannot say this itself.
"""

from pathlib import Path
from typing import Any

INDEX = "notebooks/index.ipynb"


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    root = Path(server.root_dir)
    is_clone = (root / INDEX).is_file() and (root / "tutor" / "kit").is_dir()
    if is_clone and server.default_url == f"{server.base_url}lab" and not server.file_to_run:
        server.default_url += f"/tree/{INDEX}"
