"""The course's Markdown as HTML."""

from functools import cache

from markupsafe import Markup


@cache
def prose(markdown: str) -> Markup:
    """Draw our own text, with its tables. A teacher's notes have a stricter reader."""
    from markdown_it import MarkdownIt

    html = MarkdownIt("js-default").render(markdown)
    return Markup(html.replace("<table>", '<table class="data">'))
