"""Where the notebooks and the Voilà template are, in a wheel and in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"
JUPYTER_DATA = Path(__file__).parent / "jupyter"
TEMPLATE = "euchre"
