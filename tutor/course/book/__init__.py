"""Writes the course's notebooks from the prose in text/, with every figure from the engine.

After a change to the prose or the engine, run `python -m tutor.course.book`. Each file in text/
is Markdown with Jinja, and has the names in `facts`. A line `--- demo` or `--- check` places that
part of the lesson.
"""

import re
from pathlib import Path

import nbformat
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tutor.course.book.facts import FACTS
from tutor.course.syllabus import Chapter
from tutor.text import numbers

_CODE = {
    "demo": 'from tutor.course import widgets\n\nwidgets.try_it("{}")',
    "check": 'widgets.check("{}")',
}
_TEXT = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "text"),
    undefined=StrictUndefined,
    trim_blocks=True,
)
_TEXT.filters.update(percent=numbers.percent, signed=numbers.signed, number=numbers.number)


def _links(chapter: Chapter) -> str:
    before, after = chapter.previous, chapter.next
    links = (
        before and f"[‹ {before.title}]({before.notebook.name})",
        "[All lessons](../app.ipynb#/course)",
        after and f"[{after.title} ›]({after.notebook.name})",
    )
    return " · ".join(link for link in links if link)


def notebook_text(chapter: Chapter) -> str:
    """Return a lesson's notebook. Prose that the engine does not bear out raises a ValueError."""
    text = _TEXT.get_template(f"{chapter.key}.md").render(FACTS, demo=chapter.variants)
    parts = [("title", f"# {chapter.number}. {chapter.title}")]
    for piece in re.split(r"^--- (demo|check)$", text, flags=re.MULTILINE):
        if piece in _CODE:
            parts.append((piece, _CODE[piece].format(chapter.key)))
        elif piece.strip():
            parts.append(("text", piece.strip()))
    parts.append(("links", _links(chapter)))
    cells = [
        new_code_cell(source) if role in _CODE else new_markdown_cell(source)
        for role, source in parts
    ]
    for number, (role, _) in enumerate(parts):
        cells[number].update(id=f"{role}-{number}", metadata={"tags": [role]})
    metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
        "title": chapter.title,
        "voila": {"template": "euchre"},
    }
    return f"{nbformat.writes(new_notebook(cells=cells, metadata=metadata))}\n"
