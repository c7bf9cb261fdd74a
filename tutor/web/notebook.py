"""HTML as notebook output, which no page surrounds. Each piece carries the styles that it needs."""

import re

from tutor.web.style import stylesheet

# Not the app's root: these few files would override its pages' rules in the same notebook.
_ROOT = "et-output"
_NEEDED_BY = {"table": 'class="table-box"', "verdict": 'class="verdict'}


def output(html: str) -> str:
    faces = sorted(set(re.findall(r"face-(\w\w)", html)))
    files = [name for name, mark in _NEEDED_BY.items() if mark in html]
    css = stylesheet(("tokens", "base", "cards", *files, "notebook"), faces, _ROOT)
    return f'<style>{css}</style><div class="{_ROOT}"><div class="output-cell">{html}</div></div>'
