"""The manual's examples run as they stand, its links lead somewhere, and its limits are true."""

import importlib.util
import pkgutil
import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

import tutor
from support.answers import many_lines
from support.games import random_game
from tutor.ai.sim.club_play import RULES
from tutor.cli.main import COMMANDS, main
from tutor.coach.ideas import IDEAS
from tutor.lessons import find_lesson, read_lesson
from tutor.lessons.results import Results
from tutor.progress.file import write_file

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def tokens(page):
    return MarkdownIt().enable("table").parse(text_of(page))


def blocks(page, language):
    return [t.content for t in tokens(page) if t.type == "fence" and t.info == language]


def inline(page):
    return [child for token in tokens(page) for child in token.children or ()]


def anchors(page):
    """Each heading's anchor, as GitHub makes it."""
    found = tokens(page)
    titles = (found[n + 1].content for n, t in enumerate(found) if t.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def table_row(heading, start):
    """The row that starts so, under a heading of formats.md."""
    (section,) = (s for s in text_of("formats.md").split("\n## ") if s.startswith(heading))
    (line,) = (x for x in section.splitlines() if x.startswith(f"| {start}"))
    return line


def examples(language, keep=lambda _: True, split=lambda block: [block]):
    found = [(p, x) for p in PAGES for b in blocks(p, language) for x in split(b) if keep(x)]
    assert found
    return [pytest.param(x, id=f"{p.name}-{n}") for n, (p, x) in enumerate(found)]


@pytest.fixture
def files(tmp_path, monkeypatch):
    """Work in a folder with the files that the examples name."""
    monkeypatch.chdir(tmp_path)
    Path("hands.csv").write_text(blocks("formats.md", "csv")[0], encoding="utf-8")
    Path("euchre-progress-1.json").write_text(write_file(many_lines(50)), encoding="utf-8")
    game = random_game(3, tutor.Rules(target=5))
    Path("euchre-game.txt").write_text(tutor.Record(game).to_text(), encoding="utf-8")
    Path("games").mkdir()
    Path("games", "final.egn").write_text(tutor.to_egn(game), encoding="utf-8")
    lesson = find_lesson("seats")
    results = Results(lesson, "Ana", tuple(s.legal_calls()[0] for s in lesson.situations), 0)
    Path("homework").mkdir()
    Path("homework", results.file_name).write_text(results.to_text(), encoding="utf-8")


@pytest.mark.parametrize("code", examples("python"))
def test_a_python_example_runs(code, files):
    exec(code, {})


@pytest.mark.parametrize(
    "line", examples("sh", lambda line: line.startswith("euchre-tutor "), str.splitlines)
)
def test_a_command_example_runs(line, files):
    name, *arguments = shlex.split(line, comments=True)[1:]
    if name == "class":  # It would serve the whole network for ever; tests/cli runs it on loopback.
        main.get_command(None, name).make_context(name, arguments)
        return
    result = CliRunner().invoke(main, [name, *arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_the_sample_files_open():
    lesson, game = blocks("formats.md", "text")
    assert len(read_lesson(lesson).situations) == 2
    assert len(tutor.Record.from_text(game).game.deal.plays) == 4


def test_the_reference_has_every_option_and_public_name():
    sections = text_of("reference.md").split("\n### ")
    commands = {f"euchre-tutor {name}": main.get_command(None, name) for name in COMMANDS}
    for title, command in {"euchre-tutor": main, **commands}.items():
        (section,) = (s for s in sections if s.startswith(f"`{title}`"))
        options = [p.opts[-1] for p in command.params if isinstance(p, click.Option)]
        assert [option for option in options if f"`{option}" not in section] == []
    reference = text_of("reference.md")
    assert [name for name in tutor.__all__ if not re.search(rf"[.`]{name}\b", reference)] == []


@each_page
def test_links_lead_somewhere(page):
    for token in inline(page):
        link = token.attrs.get("href") or token.attrs.get("src")
        if link and not link.startswith("https://"):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


@each_page
def test_the_modules_and_paths_that_are_named_exist(page):
    for module in re.findall(r"python -m ((?:tutor|benchmarks)[\w.]*\w)", text_of(page)):
        assert importlib.util.find_spec(module), module
    for path in re.findall(r"`((?:tutor|tests|notebooks|benchmarks)/[\w./-]*)`", text_of(page)):
        assert (ROOT / path).exists(), path


@pytest.mark.parametrize(
    ("row", "limits"),
    {
        "A typed hand": "game.reading.tokens:MAX_LENGTH",
        "A CSV of": "sheets:MAX_BYTES sheets:MAX_ROWS sheets:MAX_COLUMNS "
        "sheets.records:MAX_UNPACKED",
        "A lesson file": "lessons.text:MAX_BYTES lessons.lesson:MAX_HANDS "
        "lessons.text:MAX_HAND_LINE lessons.lesson:MAX_TITLE lessons.text:MAX_CHARACTERS",
        "A code": "text.codes:MAX_CODE lessons.library:MAX_LINK",
        "The address": "web.links:MAX_SITE",
        "Homework": "lessons.batch:MAX_FILE_BYTES lessons.batch:MAX_ZIP_BYTES "
        "lessons.batch:MAX_ITEMS",
        "A saved game": "game.record:MAX_BYTES game.game:MAX_SEED",
        "A recorded game": "egn.files:MAX_FILE_BYTES egn.games:MAX_DEALS",
        "Recorded games at once": "egn.files:MAX_GAMES egn.files:MAX_BYTES",
        "A recorded deal's": "egn.deals:MAX_COMMENTS egn.deals:MAX_COMMENT",
        "A progress file": "progress.file:MAX_BYTES",
        "One upload": "web.uploads:MAX_UPLOAD_BYTES",
        "A nickname": "text.nicknames:MAX_NICKNAME text.nicknames:_MAX_BYTES",
        "People who": "web.store.people:MAX_PEOPLE",
        "A live class": "live.pupil:MAX_NICKNAMES live.teacher:MAX_RAISED cli.live:MOST_ON_WINDOWS",
        "A drill": "practising.timing:MOST_HANDS kit.hands:MAX_HANDS",
        "`simulate`": "kit.simulating:MAX_DEALS kit.matches:MAX_DEALS",
    }.items(),
)
def test_the_stated_limits_are_the_real_ones(row, limits):
    line = table_row("Size limits", row)
    digits = line.replace(",", "").replace(" kB", "000").replace(" MB", "000000")
    stated = set(map(int, re.findall(r"\d+", digits)))
    assert {pkgutil.resolve_name(f"tutor.{name}") for name in limits.split()} <= stated


@pytest.mark.parametrize(
    ("row", "version"),
    {
        "[Progress file]": "progress.file:VERSION",
        "[Saved game]": "game.record:VERSION",
        "[Link]": "game.positions:LINK_VERSION",
        "[Lesson file]": "lessons.text:FORMAT",
        "[Lesson, results]": "text.codes:VERSION",
        "[Class file]": "live.file:VERSION",
        "[Store]": "web.store.database:VERSION",
        "[Leaderboard]": "play.leaderboard:VERSION",
        "JSON from `advise`": "coach.summary:VERSION",
        "[JSON from `review`]": "recorded.summary:VERSION",
        "[EGN]": "egn.writing:VERSION",
        "The engine": "ai:ENGINE",
    }.items(),
)
def test_the_stated_versions_are_the_real_ones(row, version):
    stated = re.findall(r"[\d.]+", table_row("Versions", row).split(" | ")[1])
    assert max(stated, key=float) == str(pkgutil.resolve_name(f"tutor.{version}"))


def test_every_idea_and_rule_of_play_is_listed():
    reference, players = text_of("reference.md"), text_of("players.md")
    assert [
        key for key in (*IDEAS, *(key for key, _, _ in RULES)) if f"`{key}`" not in reference
    ] == []
    assert [name for _, name, _ in RULES if f"| {name} |" not in players] == []
