"""Damaged compiled code is thrown away before numba can load it."""

import subprocess
import sys
from pathlib import Path

import pytest

from tutor.ai import warm_up
from tutor.ai.seal import SEAL, sealed

FILES = {"f.py311.nbi": b"an index", "f.py311.1.nbc": b"machine code"}
DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-3]),
    "overwritten": lambda path: path.write_bytes(b"\xff" + path.read_bytes()[1:]),
    "deleted": lambda path: path.unlink(),
}


def code_found_in(folder):
    with sealed([folder]):
        found = {path.name for path in folder.iterdir()} - {SEAL}
        for name, content in FILES.items():
            (folder / name).write_bytes(content)
    return found


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", [*FILES, SEAL])
def test_damage_costs_one_rebuild(tmp_path, name, damage):
    code_found_in(tmp_path)
    assert code_found_in(tmp_path) == set(FILES)
    DAMAGE[damage](tmp_path / name)
    assert code_found_in(tmp_path) == set()
    assert code_found_in(tmp_path) == set(FILES)


def test_the_engine_is_sealed_and_a_second_process_compiles_nothing():
    warm_up()
    from tutor.ai import compiled

    assert "try_move" in Path(compiled.try_move.stats.cache_path, SEAL).read_text()
    code = "from tutor.ai import warm_up; warm_up(print)"
    assert subprocess.check_output([sys.executable, "-c", code]) == b""
