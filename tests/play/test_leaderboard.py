import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from threading import Barrier

import pytest

from support.crowd import write
from support.playing import DAY, finished, finished_daily
from tutor.play.daily import Result, daily_record
from tutor.play.leaderboard import Leaderboard


@pytest.fixture
def board(tmp_path):
    return Leaderboard(tmp_path / "new folder" / "board.sqlite3")


def names(board):
    return [row.nickname for row in board.standings(DAY)]


def test_a_claimed_attempt_is_scored_by_its_moves(board):
    name, record = "'); DROP TABLE attempts;", finished_daily()
    board.claim(DAY, name, "one")
    assert names(board) == []
    for _ in range(2):
        assert board.enter(Result(DAY, name, record), "one").objection is None
    game = record.game
    assert board.standings(DAY, "one") == [(1, name, game.leaderboard_score, *game.score, 0, 1)]
    assert board.standings(DAY + timedelta(1)) == []


def test_a_browser_and_a_nickname_each_get_one_attempt_a_day(board):
    board.claim(DAY, "Ann", "one")
    with pytest.raises(ValueError, match="only a first attempt"):
        board.claim(DAY, "Ann again", "one")
    with pytest.raises(ValueError, match="choose another nickname"):
        board.claim(DAY, " ANN", "two")
    board.claim(DAY + timedelta(1), "Ann", "one")
    for player in ("two", None):
        assert (
            "first attempt" in board.enter(Result(DAY, "Ann", finished_daily()), player).objection
        )
    assert names(board) == []


def test_a_second_result_never_replaces_the_first(board):
    first, second = finished_daily("easy"), finished_daily()
    board.enter(Result(DAY, "Bo", first))
    assert "first attempt" in board.enter(Result(DAY, "bo", second)).objection
    (row,) = board.standings(DAY)
    assert (row.us, row.them, row.by_code) == (*first.game.score, True)


def test_the_best_comes_first_and_equal_scores_share_a_place(board):
    low, high = sorted(
        map(finished_daily, ("easy", "medium")), key=lambda r: r.game.leaderboard_score
    )
    for name, record in (("Cy", low), ("Ann", high), ("Bo", high)):
        board.enter(Result(DAY, name, record))
    is_tie = low.game.leaderboard_score == high.game.leaderboard_score
    ranks = {row.nickname: row.rank for row in board.standings(DAY)}
    assert ranks == {"Ann": 1, "Bo": 1, "Cy": 1 if is_tie else 3}


def test_a_game_with_a_hint_does_not_count(board):
    ruling = board.enter(Result(DAY, "Ann", replace(finished_daily(), helped=True)))
    assert ruling.is_verified and "hint" in ruling.objection
    assert names(board) == []


def test_claiming_another_version_does_not_get_a_forgery_in(board):
    forged = finished(daily_record(DAY), others=lambda r: r.game.deal.legal_actions()[-1])
    with pytest.raises(ValueError, match="altered"):
        board.enter(Result(DAY, "Eve", forged))
    ruling = board.enter(Result(DAY, "Eve", replace(forged, engine="an older one")))
    assert not ruling.is_verified and "cannot check" in ruling.objection
    assert names(board) == []


def test_thirty_writers_at_once_lose_nothing(board, monkeypatch):
    monkeypatch.setattr(
        "tutor.play.leaderboard.verify", lambda result: True
    )  # So that they collide.
    record, gate = finished_daily(), Barrier(30)
    with ThreadPoolExecutor(30) as pool:
        list(pool.map(lambda number: write(board.path, number, record, gate), range(30)))
    assert sorted(names(board)) == sorted(f"Pupil {n}" for n in range(30))


def test_a_damaged_or_newer_database_is_named_and_left_alone(board):
    board.claim(DAY, "Ann", "one")
    with closing(sqlite3.connect(board.path)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(ValueError, match="newer Euchre Tutor"):
        board.standings(DAY)
    board.path.write_bytes(b"not a database" * 100)
    with pytest.raises(ValueError, match=r"board\.sqlite3 cannot be used"):
        board.claim(DAY, "Bo", "two")
    assert board.path.read_bytes() == b"not a database" * 100
