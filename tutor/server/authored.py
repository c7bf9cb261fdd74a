"""`euchre-tutor serve`: anyone's notebook, behind the site's guards."""

import warnings
from pathlib import Path

import nbformat

from tutor.refusal import Refusal
from tutor.server.site import OwnServer
from tutor.server.voila import ThisPython, bind

DEFAULT_PORT = 8868


class WholePython(ThisPython):
    """An ordinary kernel, in which the author's code may import all that it could in Jupyter."""

    LAUNCH = ("-m", "ipykernel_launcher")


def serve_notebook(path: Path, port: int | None, open_browser: bool) -> None:
    """Serve until interrupted. Each visit runs the notebook as it was last saved."""
    _check(path)
    settings = {
        "kernel_spec_manager_class": WholePython,
        "preheat_kernel": False,  # A kernel that was run ahead would show the last version but one.
        "show_tracebacks": True,  # Only its author can reach this server.
    }
    sockets = bind(DEFAULT_PORT if port is None else port)
    server = OwnServer(path.resolve(), sockets, {"VoilaConfiguration": settings})
    server.serve(path.name, open_browser)


def _check(path: Path) -> None:
    if path.suffix != ".ipynb":
        raise Refusal(f"{path.name} is not a notebook: its name must end in .ipynb")
    try:
        with warnings.catch_warnings(action="ignore"):
            notebook = nbformat.reads(path.read_text(encoding="utf-8"), 4)
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError) as fault:
        raise Refusal(f"{path.name} is damaged, or is not a Jupyter notebook") from fault
    language = notebook.metadata.get("kernelspec", {}).get("language", "python")
    if language.lower() != "python":
        raise Refusal(f"{path.name} is written in {language}, and only Python can be served")
