from dataclasses import replace

import pytest

from tests.live.fixtures import LESSON
from tutor.game import Rules, situation
from tutor.lessons import Lesson, ready_lessons, write_lesson
from tutor.lessons.pages.saved import SavedLessons
from tutor.live.folder import claimed_class
from tutor.live.pages.board import BoardPage
from tutor.live.pages.notes import NotesPage
from tutor.live.pages.pupil import PupilPage
from tutor.live.pages.report import LiveReportPage
from tutor.web.memory import MemorySession
from tutor.web.page import Fields, Upload
from tutor.web.store import People, Storage, Store
from tutor.web.templating import environment, render


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path))
    with claimed_class() as file:
        return file.path


@pytest.fixture
def board(path):
    page = BoardPage(MemorySession(), {}, path)
    page.on_load([Upload("lesson.txt", write_lesson(LESSON).encode())])
    return page


def joined(path, nickname):
    page = PupilPage(MemorySession(), {}, path)
    page.on_join(Fields([("nickname", nickname)]))
    return page


def move(board, to, **raised):
    board.on_move(Fields([("at", board.stage.key), ("to", str(to)), *raised.items()]))


def shown(page):
    page.session.wait(1)
    return render(page.template, page=page)


def test_nobody_sees_a_hand_without_a_nickname(board, path):
    page = PupilPage(MemorySession(), {}, path)
    with pytest.raises(ValueError, match="nickname"):
        page.on_join(Fields([("nickname", "  ")]))
    assert "Hand 1" not in shown(page)


def test_a_pupil_who_reloads_or_is_late_is_in_the_right_place(board, path):
    move(board, 2)
    ann = joined(path, "Ann")
    ann.on_vote(f"{board.stage.key} call H")
    reloaded = shown(PupilPage(ann.session, {}, path))
    assert 'call H" data-repeat aria-pressed="true"' in reloaded
    move(board, "discuss")
    assert "Talk it over" in shown(joined(path, "Late"))


def test_the_reveal_argues_with_the_class_and_shows_the_chance_to_win(board):
    late = Lesson(situations=(situation("JS JC AS AH QH", "9C", round=2, score=(8, 8)),))
    board.on_load([Upload("late.txt", write_lesson(late).encode())])
    move(board, "reveal", **{"call S": "9", "pass": "4", "call H": "1"})
    drawn = shown(board)
    assert board.stage.common_miss == "pass"
    assert environment.filters["cards_in"](board.entry.analysis.why("pass")[0]) in drawn
    assert "<small> wins </small>" in drawn


def test_joining_twice_from_one_browser_makes_one_pupil(board, path):
    joined(path, "Ann").on_join(Fields([("nickname", "Ann again")]))
    assert [pupil.nickname for pupil in board.file.pupils()] == ["Ann"]


def test_a_vote_that_is_too_late_says_so_and_catches_up(board, path):
    ann, key = joined(path, "Ann"), board.stage.key
    move(board, "discuss")
    with pytest.raises(ValueError, match="not counted"):
        ann.on_vote(f"{key} pass")
    assert ann.seen.stage.step == "discuss"


def test_the_board_shows_no_name_note_or_answer_before_the_reveal(board, path):
    joined(path, "Annabel").on_vote(f"{board.stage.key} pass")
    for step in ("discuss", "revote", "compare", "reveal"):
        before = shown(board)
        assert board.entry
        assert not any(word in before for word in ("Annabel", "top trumps", "Hard", "Blunder"))
        move(board, step)
    assert "Hard plays it out" in shown(board)
    assert "Annabel" not in shown(board)
    assert "Three top trumps" in shown(NotesPage(MemorySession(), {}, path))


def test_a_reveal_waits_for_hard_and_is_dropped_if_the_teacher_moves_on(board):
    move(board, "reveal")
    assert (board.is_thinking, board.stage.verdict) == (True, None)
    move(board, 2)
    board.session.settle()
    move(board, 1)
    board.session.settle()
    assert board.stage.verdict is None
    move(board, 2)
    move(board, "reveal")
    board.session.settle()
    assert board.stage.verdict.hard.startswith("call S")


@pytest.mark.parametrize("typed", ["-1", "2.5", "many", "1000", "9" * 5000, "²"])
def test_a_bad_show_of_hands_is_refused_and_the_vote_stays_open(board, typed):
    with pytest.raises(ValueError, match="whole number from 0 to 999"):
        move(board, "discuss", order=typed)
    assert board.stage.step == "vote"


def test_a_class_with_no_devices_gets_a_report_that_a_later_class_can_open(board, path):
    move(board, "discuss", **{"pass": " 4 ", "order": "11", "order alone": ""})
    move(board, "vote")
    assert 'value="11"' in shown(board)
    move(board, "end", **{"pass": "4", "order": "11"})
    assert "#/report?lesson=1" in shown(board)
    with claimed_class() as later:
        assert path.name in shown(BoardPage(MemorySession(), {}, later.path))
        report = LiveReportPage(MemorySession(), {"of": path.name, "lesson": "1"}, later.path)
        assert "73%" in shown(report)
        with pytest.raises(ValueError, match="no longer"):
            LiveReportPage(MemorySession(), {"of": str(path), "lesson": "1"}, later.path)


def test_a_show_of_hands_is_kept_as_it_is_typed(board, path):
    move(board, "", order="12")
    reloaded = BoardPage(MemorySession(), {}, path)
    assert reloaded.stage.step == "vote"
    assert 'value="12"' in shown(reloaded)


def test_a_pupils_last_call_stands_on_every_screen_and_in_the_csv(board, path):
    phones = [joined(path, name) for name in ("Ann", "Bo", "Cy")]
    for phone, call in zip(phones, ("order", "order", "pass"), strict=True):
        phone.on_vote(f"{board.stage.key} {call}")
    move(board, "revote")
    assert "stands unless you change it" in shown(phones[0])
    phones[2].on_vote(f"{board.stage.key} pass")
    move(board, "reveal")
    for page in (board, *phones):
        assert 'data-vote="2" data-call="order">2<' in shown(page)
        assert 'data-vote="2" data-call="pass">1<' in shown(page)
    page = LiveReportPage(MemorySession(), {"lesson": "1"}, path)
    page.session.settle()
    assert page.report.hands[0].votes == board.stage.splits
    assert (page.report.hands[0].last.right, page.report.hands[0].last.answers) == (2, 3)
    assert list(page.report.to_frame("answer").vote).count(2) == 3


def test_after_a_restart_newcomers_wait_until_the_teacher_says_which_class_it_is(board, path):
    ann = joined(path, "Ann")
    ann.on_vote(f"{board.stage.key} pass")
    with claimed_class():
        newcomer = PupilPage(MemorySession(), {}, path)
        assert "Is this the same class?" in shown(board)
        assert "Your vote is in" in shown(ann)
        assert "Nickname" not in shown(newcomer)
        board.on_new_class()
        assert "0 pupils joined" in shown(board) and "#/report?lesson=1" in shown(board)
        assert "your class is over" in shown(ann)
        assert "Nickname" in shown(newcomer)


def test_a_lesson_saved_here_is_taught_by_its_code_with_its_title_and_notes(board, tmp_path):
    board.on_paste(
        Fields([("lesson", f"http://localhost/#/homework?lesson={LESSON.code}&title=9B")])
    )
    assert board.stage.title == "9B"
    session = MemorySession()
    storage = Storage(lambda _: None, tmp_path)
    session.store = Store(storage, People(storage).add("Kim").id)
    session.shared(SavedLessons).keep(LESSON)
    board.on_paste(Fields([("lesson", LESSON.code)]))
    assert (board.stage.title, board.lesson.notes) == ("Two hands", "Secret notes")


def test_the_lobby_lists_the_latest_version_of_each_lesson_saved_here(path, tmp_path):
    session = MemorySession()
    session.store = Store(Storage(lambda _: None, tmp_path), "first")
    earlier = replace(LESSON, situations=LESSON.situations[:1], hand_notes=())
    for lesson in (earlier, LESSON, *(replace(LESSON, title=f"Week {n}") for n in range(3))):
        session.shared(SavedLessons).keep(lesson)
    board = BoardPage(MemorySession(), {}, path)
    drawn = shown(board)
    assert drawn.count("Start Two hands") == 1 and "Secret" not in drawn
    assert drawn.index("Start Week 2") < drawn.index("older") < drawn.index("Start Two hands")
    board.on_own("3")
    assert board.lesson == LESSON


def test_a_phone_gives_the_reason_and_the_rule_only_at_the_reveal(board, path):
    ann = joined(path, "Ann")
    ann.on_vote(f"{board.stage.key} pass")
    move(board, "compare")
    shown(board)
    told = board.entry.analysis.explain("pass")
    reason = environment.filters["cards_in"](told.sentences[0])
    assert reason not in shown(ann)
    move(board, "reveal")
    assert reason in shown(ann) and "Rule to keep" in shown(ann)


def test_the_lobby_names_a_damaged_file(path):
    path.with_name("2020-old.sqlite").write_bytes(b"damaged" * 100)
    assert "2020-old.sqlite cannot be opened" in shown(BoardPage(MemorySession(), {}, path))


def test_estimates_can_be_watched_only_once_the_vote_has_closed(board):
    board.on_load([Upload("lesson.txt", write_lesson(replace(LESSON, settle=True)).encode())])
    board.on_watch()
    assert board.settling is None
    move(board, "discuss")
    board.on_watch()
    assert "More deals" in shown(board)
    move(board, "revote")
    assert "More deals" not in shown(board)


def test_a_stuck_dealer_is_offered_no_pass(board, path):
    rules = Rules(stick_the_dealer=True)
    stuck = situation("9S TS 9H TD 9C", "KS", seat=4, round=2, rules=rules)
    board.on_paste(Fields([("lesson", Lesson(situations=(stuck,), rules=rules).code)]))
    ann = joined(path, "Ann")
    assert ann.rules == board.rules == rules
    assert ">Pass<" not in shown(ann) + shown(board)


def test_every_ready_lesson_starts(board, path):
    ann = joined(path, "Ann")
    for name, lesson in ready_lessons().items():
        board.on_start(name)
        assert f"Hand 1 of {len(lesson.situations)}" in shown(ann)
        assert board.lesson.notes == lesson.notes
