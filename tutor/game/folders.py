"""The name by which a school's copy of jupyterhub_config.py finds the notebooks."""

from tutor.disk.folders import NOTEBOOKS

__all__ = ["NOTEBOOKS"]
