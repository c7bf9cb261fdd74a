"""The Jinja environment that every page is drawn with."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.draw import words
from tutor.draw.scene import arranged, scene
from tutor.flows.session import address
from tutor.game import Call, Card, Hand, Suit

_HERE = Path(__file__).parent

environment = Environment(
    loader=FileSystemLoader([_HERE / "templates", _HERE / "art"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.globals.update(href=address, scene=scene, words=words)
environment.globals.update(Call=Call, Card=Card, Hand=Hand, Suit=Suit)
environment.filters.update(
    arranged=arranged, signed=words.signed, percent=words.percent, plural=words.plural
)


def render(template: str, /, **context: object) -> str:
    """The HTML of a template in templates/. Text from the context is escaped."""
    return environment.get_template(template).render(context)
