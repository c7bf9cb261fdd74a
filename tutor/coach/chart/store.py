"""Keep a chart's answers, so that it is simulated once for each engine, table and set of rules.

Those for a game to 10 ship ready made: see `python -m tutor.coach.chart`.
"""

import hashlib
import zipfile
from collections.abc import Sequence
from pathlib import Path

from tutor.ai import ENGINE, Table
from tutor.ai.model import SHIPPED as MODEL
from tutor.coach.briefs import Brief
from tutor.coach.chart.ladder import Answers
from tutor.disk.folders import data_folder
from tutor.disk.private_files import write_private
from tutor.game import Call, Situation
from tutor.refusal import Refusal

SHIPPED = Path(__file__).with_name("charts.zip")


def load(situations: Sequence[Situation], table: Table = "any") -> dict[Situation, Brief]:
    """Return the answers kept for exactly these situations, or none. A damaged file is refused."""
    key = _key(situations, table)
    shipped = zipfile.Path(SHIPPED, f"{key}.txt")
    path = shipped if shipped.exists() else data_folder() / "charts" / shipped.name
    try:
        kept_key, *lines, _ = path.read_text(encoding="utf-8").split("\n")
        calls = ([Call(call) for call in line.split(",")] for line in lines)
        found = (Brief(best, tuple(close)) for best, *close in calls)
        answers = dict(zip(situations, found, strict=True))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError):
        kept_key = ""
    if kept_key != key:
        raise Refusal(f"the chart kept in {path} is damaged")
    return answers


def save(situations: Sequence[Situation], answers: Answers, table: Table = "any") -> None:
    """Keep a whole chart in the data folder."""
    name, content = as_file(situations, answers, table)
    write_private(data_folder() / "charts" / name, content)


def as_file(situations: Sequence[Situation], answers: Answers, table: Table) -> tuple[str, bytes]:
    key = _key(situations, table)
    lines = (key, *(",".join(answers[s].sound) for s in situations))
    return f"{key}.txt", "".join(f"{line}\n" for line in lines).encode()


def _key(situations: Sequence[Situation], table: Table) -> str:
    asked = (f"{s.hand} {s.upcard} {s.position} {s.rules.to_text()}" for s in situations)
    return hashlib.sha256(
        "/".join((ENGINE, table, *asked)).encode() + MODEL.read_bytes()
    ).hexdigest()[:32]
