"""Where the Voilà template is."""

from pathlib import Path

JUPYTER_DATA = Path(__file__).parent / "jupyter"
TEMPLATE = "euchre"
