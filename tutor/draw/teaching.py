"""What the teacher's pages draw with. Templates have this module as `teaching`."""

from markupsafe import Markup


def notes(markdown: str) -> Markup:
    """A teacher's notes as HTML. Tags, links and pictures in them stay text.

    >>> notes("## Aim\\n**Count** <b>first</b>")
    Markup('<h3>Aim</h3>\\n<p><strong>Count</strong> &lt;b&gt;first&lt;/b&gt;</p>\\n')
    """
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable(["emphasis", "escape", "heading", "list", "newline"])
    tokens = parser.parse(markdown)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"
    return Markup(parser.renderer.render(tokens, parser.options, {}))
