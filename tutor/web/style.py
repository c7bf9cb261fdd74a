"""The stylesheet: every feature's CSS and the card faces, confined to one root class.

What is served is flat and has plain colours, since pupils' phones may know neither CSS nesting nor
`light-dark()`.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from urllib.parse import quote

from tutor.game import Rules
from tutor.web.features import in_features
from tutor.web.templating import render

ROOT_CLASS = "et"
SHARED = ("tokens", "base", "layout", "cards", "table", "verdict")

_FOLDER = Path(__file__).parent / "css"
_PACK = Rules(joker=True).pack
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_GLOBAL = re.compile(r"@(?:keyframes|page)\b[^{]*\{(?:[^{}]|\{[^{}]*\})*\}")
_SELECTORS = re.compile(r"(?:^|(?<=[{}]))([^{}@]+)\{")
_SELECTOR = re.compile(r"(?:[^,(]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+")
# In JupyterLab its theme decides, and elsewhere the system's.
_LAB = '[data-jp-theme-light="{}"] .jp-MainAreaWidget *'
_DARK_WHEN = {
    "screen and (prefers-color-scheme: dark)": f":not({_LAB.format('true')})",
    "screen": _LAB.format("false"),
}


def stylesheet(
    files: Iterable[str] | None = None, cards: Iterable[str] = _PACK, root: str = ROOT_CLASS
) -> str:
    """CSS that touches nothing outside an element of class `root`.

    By default it holds the app's files, the shared ones first so that a page's own rules win, and
    the face of every card. In a file, `&` is the root element.
    """
    paths = [_FOLDER / f"{name}.css" for name in files or SHARED]
    if files is None:
        paths += [path for path in in_features("css/*.css") if path.parent != _FOLDER]
    text = "".join(map(_read, paths))
    dark = _read(_FOLDER / "dark.css")
    for media, place in _DARK_WHEN.items():
        text += f"@media {media}{{{dark.replace('&', f'&:where({place})')}}}"
    return confined(text + "".join(map(_face, cards)), root)


def confined(css: str, root: str) -> str:
    """Put every rule under the root class.

    >>> confined("& {top:0} a, :is(b, i) {top:1px} @media print {.lab & {top:2px}}", "et")
    '.et{top:0}.et a,.et :is(b, i){top:1px} @media print {.lab .et{top:2px}}'
    """

    def confine(found: re.Match[str]) -> str:
        selectors = (
            s.strip() if "&" in s else f"& {s.strip()}" for s in _SELECTOR.findall(found[1])
        )
        return ",".join(selectors).replace("&", f".{root}") + "{"

    return _SELECTORS.sub(confine, _GLOBAL.sub("", css)) + "".join(_GLOBAL.findall(css))


def _read(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    return re.sub(r"\s+", " ", _COMMENT.sub("", text))


@cache
def _face(card: str) -> str:
    """A card's artwork travels once, in the stylesheet, so that drawing a card costs a class."""
    drawing = re.sub(r">\s+<", "><", render("face.svg", rank=card[0], suit=card[1])).strip()
    address = quote(drawing.replace('"', "'"), safe=" '=:/,()")
    return f'.face-{card}{{--face:url("data:image/svg+xml,{address}")}}'
