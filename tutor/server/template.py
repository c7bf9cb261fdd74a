"""Where the Voilà template is, and the setting that turns on `extension.py`."""

from pathlib import Path

JUPYTER_DATA = Path(__file__).parent / "jupyter"
JUPYTER_CONFIG = Path(__file__).parent / "etc"
TEMPLATE = "euchre"
