from datetime import UTC, datetime

import pytest

from support.visits import visit_in
from tutor.progress.journal import Journal


class Clock:
    now = datetime(2026, 3, 2, 12, tzinfo=UTC)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(Journal, "now", lambda _: clock.now)
    return clock


@pytest.fixture
def session(tmp_path, clock):
    return visit_in(tmp_path)
