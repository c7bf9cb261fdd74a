"""A template draws the same whatever has happened to its compiled copy."""

import pytest
from jinja2 import DictLoader, Environment

from tutor.web.bytecode import CheckedCache


def draw(folder):
    """The drawing, and whether the template had to be compiled."""
    compiled = []
    loader = DictLoader({"page": "Order up {{ 1 + 1 }}"})
    environment = Environment(loader=loader, bytecode_cache=CheckedCache(str(folder)))
    original = environment.compile
    environment.compile = lambda *source: compiled.append(source) or original(*source)
    return environment.get_template("page").render(), bool(compiled)


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:40], lambda data: data.replace(b"Order", b"Other")],
    ids=["emptied", "cut", "overwritten"],
)
def test_a_damaged_file_is_compiled_again_once(tmp_path, damage):
    draw(tmp_path)
    [path] = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert [draw(tmp_path), draw(tmp_path)] == [("Order up 2", True), ("Order up 2", False)]


def test_a_folder_that_cannot_be_written_only_costs_time(tmp_path):
    assert draw(tmp_path / "missing") == ("Order up 2", True)
