"""The stylesheet: every file in css/, and the card faces, nested under one root class."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from urllib.parse import quote

from tutor.draw.templating import render
from tutor.game import Rules

ROOT_CLASS = "et"
SHARED = ("tokens", "base", "layout", "cards", "table", "verdict")

_FOLDER = Path(__file__).parent / "css"
_PACK = Rules(joker=True).pack
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_UNNESTABLE = re.compile(r"@(?:keyframes|page)\b[^{]*\{(?:[^{}]|\{[^{}]*\})*\}")


def stylesheet(
    files: Iterable[str] | None = None, cards: Iterable[str] = _PACK, root: str = ROOT_CLASS
) -> str:
    """CSS that touches nothing outside an element of class `root`.

    By default it holds the app's files, the shared ones first so that a page's own rules win, and
    the face of every card. In a file, `&` is the root element.
    """
    if files is None:
        own = {path.stem for path in _FOLDER.glob("*.css")} - {*SHARED, "notebook"}
        files = (*SHARED, *sorted(own))
    text = "".join((_FOLDER / f"{name}.css").read_text(encoding="utf-8") for name in files)
    text = re.sub(r"\s+", " ", _COMMENT.sub("", text))
    nested = _UNNESTABLE.sub("", text) + "".join(map(_face, cards))
    return f".{root}{{{nested}}}" + "".join(_UNNESTABLE.findall(text))


@cache
def _face(card: str) -> str:
    """A card's artwork travels once, in the stylesheet, so that drawing a card costs a class."""
    drawing = re.sub(r">\s+<", "><", render("face.svg", rank=card[0], suit=card[1])).strip()
    address = quote(drawing.replace('"', "'"), safe=" '=:/,()")
    return f'.face-{card}{{--face:url("data:image/svg+xml,{address}")}}'
