"""Where JupyterLab opens."""

import pytest
from jupyter_server.serverapp import ServerApp

from tutor.kit import lab


@pytest.mark.parametrize(
    ("is_clone", "given", "opened"),
    [
        (True, {}, "/lab/tree/notebooks/index.ipynb"),
        (False, {}, "/lab"),
        (True, {"file_to_run": "my.ipynb"}, "/lab"),
        (True, {"default_url": "/voila"}, "/voila"),
    ],
)
def test_only_a_bare_start_in_a_clone_opens_the_index(is_clone, given, opened, tmp_path):
    (tmp_path / "notebooks").mkdir()
    (tmp_path / lab.INDEX).touch()
    if is_clone:
        (tmp_path / "tutor/kit").mkdir(parents=True)
    server = ServerApp(**{"root_dir": str(tmp_path), "default_url": "/lab", **given})
    lab._load_jupyter_server_extension(server)
    assert server.default_url == opened
