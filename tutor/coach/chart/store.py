"""Keep a chart's answers, so that it is simulated once for each engine, table and set of rules.

The standard rules' chart ships with the package; `python -m tutor.coach.chart` renews it.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tutor.ai import ENGINE, Table
from tutor.ai.model import SHIPPED as MODEL
from tutor.coach.briefs import Brief
from tutor.coach.chart.ladder import Answers
from tutor.game import Call, Situation
from tutor.game.folders import data_folder

SHIPPED = Path(__file__).with_name("standard.txt")


def load(situations: Sequence[Situation], table: Table = "any") -> dict[Situation, Brief]:
    """Return the answers that were kept for exactly these situations, or none."""
    key = _key(situations, table)
    for path in (SHIPPED, _cached(key)):
        with suppress(OSError, ValueError):
            kept_key, *lines, _ = path.read_text(encoding="utf-8").split("\n")
            if kept_key == key:
                calls = ([Call(call) for call in line.split(",")] for line in lines)
                found = (Brief(best, tuple(close)) for best, *close in calls)
                return dict(zip(situations, found, strict=True))
    return {}


def save(
    situations: Sequence[Situation],
    answers: Answers,
    path: Path | None = None,
    table: Table = "any",
) -> None:
    """Keep a whole chart. One that was cut short has too few whole lines, so `load` ignores it."""
    key = _key(situations, table)
    lines = (key, *(",".join(answers[s].sound) for s in situations))
    path = path or _cached(key)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def _key(situations: Sequence[Situation], table: Table) -> str:
    asked = (f"{s.hand} {s.upcard} {s.position} {s.rules.to_text()}" for s in situations)
    return hashlib.sha256(
        "/".join((ENGINE, table, *asked)).encode() + MODEL.read_bytes()
    ).hexdigest()[:32]


def _cached(key: str) -> Path:
    return data_folder() / "charts" / f"{key}.txt"
