import nbformat
import pytest

from tutor.course import syllabus
from tutor.course.book import notebook_text
from tutor.course.book.facts import WorkedHand
from tutor.course.syllabus import CHAPTERS, FOLDER
from tutor.game import situation
from tutor.lessons import verdict


@pytest.mark.parametrize("key", CHAPTERS)
@pytest.mark.slow
def test_a_notebook_says_what_the_engine_says(key):
    written = CHAPTERS[key].notebook.read_text(encoding="utf-8")
    assert written == notebook_text(CHAPTERS[key]), "run: python -m tutor.course.book"


def test_every_notebook_is_a_lesson_with_a_demo_and_a_check():
    assert sorted(FOLDER.glob("*.ipynb")) == [chapter.notebook for chapter in CHAPTERS.values()]
    for chapter in CHAPTERS.values():
        roles = [role for role, _ in chapter.cells() if not role.startswith(("text", "idea-"))]
        assert roles == ["title", "demo", "check"]


def test_no_notebook_leans_on_a_file_beside_it():
    for chapter in CHAPTERS.values():
        assert not [source for _, source in chapter.cells() if "](" in source]


def test_prose_that_the_engine_does_not_bear_out_is_refused():
    perfect = situation("JH JD AH KH QH", "9H")
    with pytest.raises(ValueError, match="the engine disagrees"):
        WorkedHand(perfect, "pass")
    with pytest.raises(ValueError, match="has a figure"):
        WorkedHand(perfect)("points call S")


def test_the_count_that_is_played_with_gives_sound_calls():
    for s in CHAPTERS["counting"].variants.values():
        assert not verdict(s).grade(verdict(s).medium.call).is_miss, s


def test_the_keys_numbers_and_file_names_of_lessons_stay():
    kept = "bowers tricks counting dealer seats next alone passes score hard"
    names = [f"{n:02}-{key}.ipynb" for n, key in enumerate(kept.split(), 1)]
    assert [chapter.notebook.name for chapter in CHAPTERS.values()][:10] == names


def test_a_cell_that_a_learner_adds_leaves_the_lesson_as_it_was(tmp_path, monkeypatch):
    chapter = CHAPTERS["bowers"]
    cells, notebook = chapter.cells(), nbformat.read(chapter.notebook, 4)
    notebook.cells.append(nbformat.v4.new_code_cell("1 + 1"))
    monkeypatch.setattr(syllabus, "FOLDER", tmp_path)
    nbformat.write(notebook, chapter.notebook)
    assert chapter.cells() == cells
