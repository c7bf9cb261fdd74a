"""What each release wrote still opens, and says what it said."""

import csv
import io
import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path
from urllib.parse import parse_qsl

import tutor
from tutor.analyser.page import Analyser
from tutor.game import Rules, situation
from tutor.game.fields import from_link
from tutor.game.record import Record
from tutor.lessons import find_lesson
from tutor.lessons.pages.report import ReportPage
from tutor.lessons.pages.teach import Teach
from tutor.lessons.results import find_results, read_results_code
from tutor.live.teacher import TeacherFile
from tutor.play.codes import read_result_code
from tutor.play.leaderboard import Leaderboard
from tutor.play.pages.game import PlayPage
from tutor.practising.page import Practice
from tutor.progress import Progress
from tutor.progress.journal import Journal
from tutor.web.memory import MemorySession
from tutor.web.templating import render

SAMPLES = Path(__file__).with_name("samples")
DAY = date(2026, 3, 14)
CLUB_RULES = Rules(stick_the_dealer=True, target=11)
CLUB_HANDS = (
    situation("AS KS KC QC 9H", "TD", rules=CLUB_RULES),
    situation("JS JC AS AH QH", "9C", 4, 2, (8, 5), CLUB_RULES),
)


def text(name):
    return (SAMPLES / name).read_text(encoding="utf-8").strip()


def rows(table):
    return list(csv.DictReader(io.StringIO(table)))


def assert_is_the_released_progress(progress):
    exported = rows(text("progress-v1.csv"))
    assert [
        {name: row[name] for name in exported[0]} for row in rows(progress.to_csv())
    ] == exported
    assert (len(progress), progress.checks) == (5, {"bowers"})


def test_a_version_1_progress_file_gives_the_rows_that_its_release_exported():
    progress = tutor.read_progress(SAMPLES / "progress-v1.json")
    assert_is_the_released_progress(progress)
    assert [a.table for a in progress.answers] == ["strong", "strong", None, "strong", None]
    saved_again = Progress()
    saved_again.merge(progress.to_json().encode())
    assert saved_again.merge((SAMPLES / "progress-v1.json").read_bytes()) == []
    assert_is_the_released_progress(saved_again)


def test_version_1_answers_with_rare_values():
    progress = tutor.read_progress(SAMPLES / "progress-extremes-v1.json")
    assert progress.checks == {"counting"}
    assert progress.to_csv().splitlines()[1:] == [
        "2023-11-14 22:13:20,KS AH JH 9H 9C,TH,1,1,0,0,standard,pass,,order,"
        "mistake,0.3,0.02,0.3,0.0,0.0,counting,testing,practice,hard-1,,",
        '2023-11-14 22:14:20,AS QH JH JK 9C,TH,4,1,6,3,"stick-the-dealer,joker,to-7",'
        "order alone,9C,order,inaccuracy,0.12,0.015,0.12,0.4,0.07,dealer alone score traps,"
        "tough,drill,hard-1,strong,",
    ]
    assert progress.answers[1].stakes == (1.5, 0.0, 0.1)
    assert progress.answers[1].discard_loss == 0.02


def test_a_version_2_progress_file():
    answers = tutor.read_progress(SAMPLES / "progress-v2.json").answers
    assert [a.topics[0] for a in answers] == [
        *("counting", "dealer", "seats", "next", "crossing", "alone", "passes", "score", "traps")
    ]
    assert [a.source for a in answers[:4]] == ["practice", "drill", "course", "repeat"]
    assert [a.table for a in answers[:5]] == [None, "strong", "club", "timid", "any"]
    assert [a.rules.to_text() for a in answers[:6]] == [
        *("stick-the-dealer", "dealer-left-leads", "discard-upcard", "partner-orders-alone"),
        *("joker", "to-15"),
    ]
    assert [a.kind for a in answers[-2:]] == ["bid", "discard"]
    last = answers[-1]
    assert last.situation == situation("JH AH 9H KS 9C", "TH", seat=4, score=(9, 6))
    assert (last.call, last.discard, last.best) == ("order alone", "KS", "order")
    assert (last.label, last.difficulty, last.engine) == ("blunder", "tough", "1")
    assert last[10:19] == (0.61, 0.02, 0.21, 0.1, 0.7, 0.0, 0.4, 0.33, 0.12)


def test_a_browser_store(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path))
    session = MemorySession()
    for key, value in json.loads(text("browser-store-v1.json")).items():
        _, _, kind, name, *_ = key.split(":")
        if kind == "log":
            session.store.append(name, *value.splitlines())
        else:
            session.store.set(name, value)
    (tmp_path / "games").mkdir()
    saved = tmp_path / "games" / f"{session.store.get('player')}-play.txt"
    shutil.copy(SAMPLES / "game-in-progress-v1.txt", saved)

    def drawn(page):
        return render(page.template, page=page)

    assert_is_the_released_progress(session.shared(Journal).progress)
    bid = Practice(session).bid
    assert (bid.situation.rules, bid.table) == (Rules(stick_the_dealer=True), "club")
    assert "Club night" in drawn(Teach(session))
    assert PlayPage(session).game.deal.dealt[2] == tutor.Hand("JS KH JH 9H QC")
    report = ReportPage(session)
    session.settle()
    assert "Zoë" in drawn(report)


def test_saved_games():
    record = Record.from_text(text("daily-game-v1.txt"))
    assert (record.opponents, record.engine, record.game.score) == ("medium", "1", (10, 0))
    begun = Record.from_text(text("game-in-progress-v1.txt")).game
    assert (begun.deal.upcard, begun.deal.to_act, begun.rules.stick_the_dealer) == ("TD", 3, True)
    assert Record.from_text(text("game-v1.txt")).game.score == (5, 0)


def test_a_daily_code():
    result = read_result_code(text("daily-code-v1.txt"))
    assert (result.day, result.nickname) == (DAY, "Zoë")
    assert result.record.game == Record.from_text(text("daily-game-v1.txt")).game


def test_a_leaderboard(tmp_path):
    board = Leaderboard(Path(shutil.copy(SAMPLES / "leaderboard-v1.sqlite3", tmp_path)))
    found = [(s.rank, s.nickname, s.score, s.us, s.them, s.by_code) for s in board.standings(DAY)]
    assert found == [(1, "Zoë", 300, 10, 0, False), (2, "Ben", 260, 10, 4, True)]
    assert board.nickname_of(DAY, "c" * 32) == "Cy"


def test_a_lesson_as_a_file_a_code_and_a_link():
    lesson = find_lesson(str(SAMPLES / "lesson-v1.txt"))
    assert (lesson.title, lesson.notes) == ("Club night", "Two hands for Tuesday.")
    assert lesson.hand_notes == ("Ordering is euchred {euchred order} of the time.", "")
    by_code, by_link = (find_lesson(text(f"lesson-{form}-v1.txt")) for form in ("code", "link"))
    assert lesson.situations == by_code.situations == by_link.situations == CLUB_HANDS
    assert by_link.title == "Club night"


def test_results_as_a_file_and_a_code():
    [(_, results)] = find_results(text("results-v1.txt"))
    assert results == read_results_code(text("results-code-v1.txt"))
    assert (results.pupil, results.calls) == ("Zoë", ("order", "call S"))
    assert results.lesson.situations == CLUB_HANDS


def test_a_link_to_a_situation():
    params = dict(parse_qsl(text("situation-link-v1.txt").partition("?")[2]))
    page = Analyser(MemorySession(), params)
    page.session.settle()
    html = render(page.template, page=page)
    assert from_link(params) == situation("KH QH KD QC TC", "JC", 4, 1, (9, 6), Rules(joker=True))
    assert "call=order&amp;discard=KD&amp;table=club" in html


def test_a_csv_of_verdicts_can_be_read_in_again():
    frame = tutor.analyze_many(SAMPLES / "verdicts-v1.csv", progress=False)
    assert frame[["hand", "seat", "us", "them", "call"]].to_numpy().tolist() == [
        ["KS AH JH 9H 9C", 1, 0, 0, "pass"],
        ["9S AH JH KC QC", 4, 9, 6, "order"],
    ]
    assert (frame["note"][0], frame["discard"][1]) == ("last night", "9S")


def test_a_class_file(tmp_path):
    with closing(TeacherFile(Path(shutil.copy(SAMPLES / "class-v1.sqlite", tmp_path)))) as file:
        assert (file.lesson(1).title, file.lesson(1).situations) == ("Club night", CLUB_HANDS)
        assert file.stage().verdict.hard == "pass"
        assert {(a.pupil, a.vote, a.call, a.count) for a in file.answers(1)} >= {
            (None, 1, "pass", 3),
            ("Ben", 1, "pass", 1),
            ("Zoë", 1, "order", 1),
            ("Zoë", 2, "pass", 1),
        }
