"""The live class's two apps. Neither route table holds any other page of the site."""

import pkgutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import comm

from tutor.draw.templating import environment
from tutor.flows.app import Routes
from tutor.flows.live.pupil import PupilPage
from tutor.flows.page import Page
from tutor.flows.session import Session
from tutor.views import widget

_PUPIL_ROUTES = {"": "tutor.flows.live.pupil:PupilPage"}
_TEACHER_ROUTES = {
    "": "tutor.flows.live.board:BoardPage",
    "notes": "tutor.flows.live.notes:NotesPage",
    "report": "tutor.flows.live.report:LiveReportPage",
}


def pupil_app(class_file: str) -> widget.TutorWidget:
    # Through this target a browser could have the kernel build any widget that it knows of.
    comm.get_comm_manager().targets.pop("jupyter.widget", None)
    return widget.TutorWidget("", _on(_PUPIL_ROUTES, class_file), nav=False, address=True)


def teacher_app(class_file: str) -> widget.TutorWidget:
    pkgutil.resolve_name(_TEACHER_ROUTES[""])
    return widget.TutorWidget("", _on(_TEACHER_ROUTES, class_file), nav=False, address=True)


def prepare_drawing() -> None:
    """Do beforehand the slow part of a pupil's first drawing, which is compiling its templates."""
    macros = ("bid", "cards", "live", "parts", "table")
    for name in ("layout.html", PupilPage.template, *(f"macros/{m}.html" for m in macros)):
        environment.get_template(name)
    widget._styles()


def _on(routes: Mapping[str, str], class_file: str) -> Routes:
    """Routes whose pages are all passed the class file."""

    def opener(name: str) -> Any:
        def open_page(session: Session, params: Mapping[str, str], _: object) -> Page:
            page: Page = pkgutil.resolve_name(name)(session, params, Path(class_file))
            return page

        return open_page

    return {route: opener(name) for route, name in routes.items()}
