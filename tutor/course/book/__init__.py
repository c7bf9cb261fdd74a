"""Writes the course's notebooks from the prose in text/, with every figure from the engine.

After a change to the prose or the engine, run `python -m tutor.course.book`. Each file in text/
is Markdown with Jinja, and has the names in `facts`. A line `--- demo`, `--- check` or
`--- idea KEY` places that part of the lesson. A notebook has no link to another file, so that a
copy works in any folder.
"""

import re
from pathlib import Path

import nbformat
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tutor.coach.cards import CARD_IDEAS, analyze_card
from tutor.coach.ideas import IDEAS
from tutor.course.book.facts import FACTS, claim
from tutor.course.book.rules import RULES
from tutor.course.play_examples import PLAY_EXAMPLES, in_other_suits
from tutor.course.syllabus import Chapter
from tutor.text import numbers

_CODE = {
    "demo": 'from tutor.course import widgets\n\nwidgets.try_it("{}")',
    "check": 'from tutor.course import widgets\n\nwidgets.check("{}")',
}
_TEXT = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "text"),
    undefined=StrictUndefined,
    trim_blocks=True,
)
_TEXT.filters.update(percent=numbers.percent, signed=numbers.signed, number=numbers.number)


def check_rules(chapter: Chapter) -> None:
    """Raise a ValueError that names each place where one of a lesson's rules does not hold."""
    rules = [rule for idea in chapter.ideas for rule in RULES[idea.key]]
    if faults := [fault for rule in rules for fault in rule.faults()]:
        raise ValueError("\n".join(faults))


def check_demo(chapter: Chapter) -> None:
    """Raise a ValueError unless a lesson of play shows each rule, and each moment has a miss."""
    found = [analyze_card(at.view()) for at in in_other_suits(chapter.key).values()]
    claim({a.medium.idea for a in found} >= set(chapter.ideas), "each rule has an example")
    for a in found:
        is_sound = not a.grade(a.medium.best).is_miss
        claim(is_sound and a.grade(a.groups[-1][0]).is_miss, f"the rule helps in {a.position}")


def notebook_text(chapter: Chapter) -> str:
    """Return a lesson's notebook. Prose that the engine does not bear out raises a ValueError."""
    (check_demo if chapter.is_about_play else check_rules)(chapter)
    plays = PLAY_EXAMPLES.get(chapter.key)
    text = _TEXT.get_template(f"{chapter.key}.md").render(FACTS, demo=chapter.variants, plays=plays)
    parts = [("title", f"# {chapter.number}. {chapter.title}")]
    for number, piece in enumerate(re.split(r"^--- (.+)$", text, flags=re.MULTILINE)):
        if number % 2 == 0:
            parts += [("text", piece.strip())] if piece.strip() else []
        elif piece in _CODE:
            parts.append((piece, _CODE[piece].format(chapter.key)))
        else:
            key = piece.removeprefix("idea ")
            idea = CARD_IDEAS.get(key) or IDEAS[key]
            parts.append((f"idea-{idea.key}", f"> **{idea.name}.** {idea.rule}"))
    placed = sorted(role for role, _ in parts if role.startswith("idea-"))
    wanted = sorted(f"idea-{idea.key}" for idea in chapter.ideas)
    if placed != wanted:
        raise ValueError(f"{chapter.key}.md must place {wanted}, but places {placed}")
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
