"""The live class's two apps. Neither route table holds any other page of the site."""

import pkgutil
import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import comm
from ipywidgets import Widget

from tutor.live.pages.pupil import PupilPage
from tutor.web import widget
from tutor.web.page import Page
from tutor.web.session import Session
from tutor.web.templating import environment

_PUPIL_ROUTES = {"": "tutor.live.pages.pupil:PupilPage"}
_TEACHER_ROUTES = {
    "": "tutor.live.pages.board:BoardPage",
    "notes": "tutor.live.pages.notes:NotesPage",
    "report": "tutor.live.pages.report:LiveReportPage",
}


def pupil_app(class_file: str) -> widget.TutorWidget:
    return _app(_PUPIL_ROUTES, class_file)


def teacher_app(class_file: str) -> widget.TutorWidget:
    """The class is not ready until this has run, so that no reveal waits for the compiler."""
    from tutor.ai import warm_up

    warm_up(partial(print, file=sys.__stdout__, flush=True))
    pkgutil.resolve_name(_TEACHER_ROUTES[""])
    return _app(_TEACHER_ROUTES, class_file)


def prepare_drawing() -> None:
    """Do beforehand the slow part of a pupil's first drawing, which is compiling its templates."""
    macros = ("bid", "cards", "parts", "table")
    for name in (
        "layout.html",
        "live/macros.html",
        PupilPage.template,
        *(f"macros/{m}.html" for m in macros),
    ):
        environment.get_template(name)
    widget._styles()


def _app(routes: Mapping[str, str], class_file: str) -> widget.TutorWidget:
    """A widget whose pages are all passed the class file."""

    def open_page(name: str, session: Session, params: Mapping[str, str], _: object) -> Page:
        page: Page = pkgutil.resolve_name(name)(session, params, Path(class_file))
        return page

    # ipywidgets was imported before this kernel existed, so it has registered no targets. The
    # front end needs this one; the other would let a browser have the kernel build any widget.
    manager = comm.get_comm_manager()
    manager.register_target("jupyter.widget.control", Widget.handle_control_comm_opened)
    openers = {route: partial(open_page, name) for route, name in routes.items()}
    return widget.TutorWidget("", openers, nav=False, address=True)
