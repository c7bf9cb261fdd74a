import os

import pytest

from support.playing import DAY
from tutor.game import Game
from tutor.game.record import Record
from tutor.play.leaderboard import Leaderboard
from tutor.play.saves import Save, new_player

RECORD = Record(Game.start(1))


def test_a_save_belongs_to_one_player_and_sees_other_tabs():
    player = new_player()
    one, two = Save(player, "play"), Save(player, "play")
    one.store(RECORD)
    assert two.load() == RECORD
    two.store(Record(Game.start(2)))
    assert one.load() == two.load() != RECORD
    assert Save(new_player(), "play").load() is None


@pytest.mark.parametrize(("player", "slot"), [("../x", "play"), ("0" * 32, "../../x")])
def test_a_name_cannot_leave_the_folder(player, slot):
    with pytest.raises(ValueError, match="no saved game"):
        Save(player, slot)


def test_a_game_that_cannot_be_written_is_kept_in_memory(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path / "file"))
    save = Save(new_player(), "play")
    save.store(RECORD)
    assert "cannot be written" in save.fault and save.load() == RECORD


def test_a_full_disk_leaves_the_last_game_and_no_draft():
    resource = pytest.importorskip("resource")
    save = Save(new_player(), "play")
    save.store(RECORD)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        save.store(Record(Game.start(2)))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert save.fault and not list(save.path.parent.glob("*.tmp"))
    assert Save(save.player, "play").load() == RECORD


def test_a_damaged_file_is_named_and_kept():
    save = Save(new_player(), "play")
    save.store(RECORD)
    save.path.write_text("Euchre Tutor game, version 2")
    assert save.load() is None and str(save.path) in save.damage
    save.store(RECORD)
    (kept,) = save.path.parent.glob(f"{save.player}-*.damaged")
    assert kept.read_text().endswith("version 2") and save.load() == RECORD


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a profile's files private itself")
def test_no_other_account_can_read_games_or_the_leaderboard(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path))
    save, board = Save(new_player(), "play"), Leaderboard()
    save.path.parent.mkdir(0o755)
    board.path.touch(0o644)
    save.store(RECORD)
    board.standings(DAY)
    modes = [path.stat().st_mode & 0o777 for path in (save.path.parent, save.path, board.path)]
    assert modes == [0o700, 0o600, 0o600]
