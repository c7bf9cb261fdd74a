"""The Jinja environment that every page is drawn with."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tutor.draw import teaching, words
from tutor.draw.bytecode import CheckedCache
from tutor.draw.outcomes import endings
from tutor.draw.prose import prose
from tutor.draw.scene import arranged, scene
from tutor.flows.session import address
from tutor.flows.unsaved import file_prompt, progress_found
from tutor.game import Call, Card, Hand, Rules, Suit
from tutor.game.fields import to_link

_HERE = Path(__file__).parent
_BY_LABEL = {card.label: card for card in Rules().pack}
_CARD_LABEL = re.compile("|".join(_BY_LABEL))


def _cards_in(text: str) -> Markup:
    """Escape a sentence, and draw each card that it names, such as 10♥, as a small card."""
    mini = environment.get_template("macros/cards.html").module.mini  # type: ignore[attr-defined]
    return Markup(_CARD_LABEL.sub(lambda found: mini(_BY_LABEL[found[0]]), str(escape(text))))


environment = Environment(
    loader=FileSystemLoader([_HERE / "templates", _HERE / "art"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    # Every visit is a new kernel, which would otherwise compile its templates before first paint.
    bytecode_cache=CheckedCache(),
)
environment.globals.update(href=address, endings=endings, scene=scene, words=words)
environment.globals.update(to_link=to_link, teaching=teaching)
environment.globals.update(file_prompt=file_prompt, progress_found=progress_found, prose=prose)
environment.globals.update(Call=Call, Card=Card, Hand=Hand, Suit=Suit)
environment.filters.update(
    arranged=arranged,
    cards_in=_cards_in,
    signed=words.signed,
    percent=words.percent,
    plural=words.plural,
)


def render(template: str, /, **context: object) -> str:
    """The HTML of a template in templates/. Text from the context is escaped."""
    return environment.get_template(template).render(context)
