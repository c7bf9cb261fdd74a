"""The Jinja environment that every page is drawn with."""

import re
from importlib import import_module
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup, escape

from tutor.game import Call, Card, Hand, Rules, Suit, words
from tutor.game.fields import to_link
from tutor.text import numbers
from tutor.web import my_table
from tutor.web.bytecode import CheckedCache
from tutor.web.features import ROUTES, in_features, menu, menu_entry
from tutor.web.outcomes import endings
from tutor.web.scene import arranged, scene
from tutor.web.session import address

_HERE = Path(__file__).parent
_BY_LABEL = {card.label: card for card in Rules().pack}
_CARD_LABEL = re.compile("|".join(_BY_LABEL))


def _cards_in(text: str) -> Markup:
    """Escape a sentence, and draw each card that it names, such as 10♥, as a small card."""
    mini = environment.get_template("macros/cards.html").module.mini  # type: ignore[attr-defined]
    return Markup(_CARD_LABEL.sub(lambda found: mini(_BY_LABEL[found[0]]), str(escape(text))))


environment = Environment(
    loader=ChoiceLoader(
        [
            PrefixLoader({f.parent.name: FileSystemLoader(f) for f in in_features("templates")}),
            FileSystemLoader([_HERE / "templates", _HERE / "art"]),
        ]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    # Every visit is a new kernel, which would otherwise compile its templates before first paint.
    bytecode_cache=CheckedCache(),
)
environment.globals.update(href=address, endings=endings, scene=scene, words=words)
environment.globals.update(my_table=my_table)
environment.globals.update(to_link=to_link, numbers=numbers)
environment.globals.update(menu=menu, menu_entry=menu_entry, ROUTES=ROUTES)
environment.globals.update(
    module=import_module,  # for a feature's templates to reach its own Python
    BANNERS=[f"{path.parts[-3]}/{path.name}" for path in in_features("templates/banner.html")],
)
environment.globals.update(Call=Call, Card=Card, Hand=Hand, Suit=Suit)
environment.filters.update(
    arranged=arranged,
    cards_in=_cards_in,
    signed=numbers.signed,
    percent=numbers.percent,
    plural=numbers.plural,
)


def render(template: str, /, **context: object) -> str:
    """The HTML of a template in templates/. Text from the context is escaped."""
    return environment.get_template(template).render(context)
