"""Keeps every test, and every server that one starts, out of the user's own data folder."""

import pytest


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path_factory.mktemp("data")))
        yield
