"""Which controls a drawing offers. The browser may ask for these and for nothing else."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

# Text is escaped when it is drawn, so a "<" always opens a tag and only these need parsing.
_CONTROL = re.compile(r'<[^<>]*\sdata-act="[^<>]*>')
_FIELDS = ("input", "select", "textarea")


@dataclass(frozen=True)
class Control:
    act: str
    value: str | None
    takes: str  # "click", "fields", "files" or "value"


def offered(html: str) -> list[Control]:
    """The enabled controls in `html`.

    >>> offered('<button data-act="bid" data-value="pass"><button data-act="next" disabled>')
    [Control(act='bid', value='pass', takes='click')]
    """
    reader = _Reader()
    reader.feed("".join(_CONTROL.findall(html)))
    return reader.controls


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.controls: list[Control] = []

    def set_cdata_mode(self, *args: object, **kwargs: object) -> None:
        """Closing tags are left out, so a <textarea> must not swallow the tags after it."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = {name: value or "" for name, value in attrs}
        if "data-act" not in found or "disabled" in found or found.get("aria-disabled") == "true":
            return
        takes = "fields" if tag == "form" else "value" if tag in _FIELDS else "click"
        if found.get("type") == "file":
            takes = "files"
        value = found.get("data-value") if takes == "click" else None
        self.controls.append(Control(found["data-act"], value, takes))
