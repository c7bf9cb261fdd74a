"""The picture and the text of each `Drawn` value.

A value is known by its class's name, so that drawing a card does not import the engine or pandas.
Its picture is the macro of that name in templates/pictures.html, and its text is in `texts`.
"""

from tutor.kit.texts import TEXTS
from tutor.web.notebook import output
from tutor.web.templating import environment


def html_of(value: object) -> str:
    macros = environment.get_template("kit/pictures.html").module
    return output(getattr(macros, _kind(value))(value))


def text_of(value: object) -> str:
    return "\n".join(TEXTS[_kind(value)](value))


def _kind(value: object) -> str:
    return next(kind.__name__ for kind in type(value).__mro__ if kind.__name__ in TEXTS)
