"""The name by which a school's copy of jupyterhub_config.py finds the Voilà template."""

from tutor.server.template import JUPYTER_DATA

__all__ = ["JUPYTER_DATA"]
