import os
import time

import pytest

from tutor.game import Game
from tutor.game.record import Record
from tutor.play.saves import KEEP_DAYS, Save, forget_old_saves, new_player

RECORD = Record(Game.start(1))


def test_a_save_belongs_to_one_player_and_sees_other_tabs():
    player = new_player()
    one, two = Save(player, "play"), Save(player, "play")
    one.store(RECORD)
    assert not one.has_moved_on() and two.has_moved_on()
    assert two.load() == RECORD and not two.has_moved_on()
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


def test_only_old_games_are_forgotten():
    old, new = Save(new_player(), "play"), Save(new_player(), "play")
    for save, days in ((old, KEEP_DAYS + 1), (new, KEEP_DAYS - 1)):
        save.store(RECORD)
        os.utime(save.path, (time.time() - days * 86400,) * 2)
    forget_old_saves()
    assert (old.path.exists(), new.path.exists()) == (False, True)
