"""Count how many typed positions or hands are read, questioned and misread.

    python -m benchmarks.reading tests/game/positions.json

A file lists cases. Each has a `text`, perhaps `options`, and either the position that it `means` or
its `cards`; null where only a question is right. If it is not `required`, a question will do too.
"""

import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

import click

from tutor.game import Hand, Rules, situation
from tutor.game.fields import read_situation
from tutor.refusal import Refusal


def outcome(case: dict[str, Any]) -> tuple[str, str]:
    """Return "right", "questioned" or "misread", and what the reader said."""
    meant: object = case["cards"] and Hand(case["cards"]) if "cards" in case else None
    if means := case.get("means"):
        meant = situation(**means | {"rules": Rules.from_text(means["rules"])})
    try:
        fields = {"hand": case["text"], **case.get("options", {})}
        found = Hand(case["text"]) if "cards" in case else read_situation(fields)
    except Refusal as refusal:
        return "questioned" if meant else "right", str(refusal)
    return "right" if found == meant else "misread", str(found)


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def main(files: tuple[Path, ...]) -> None:
    """Read the cases in FILES, and list those that were not right."""
    for path in files:
        cases = json.loads(path.read_text(encoding="utf-8"))
        began = time.process_time()
        outcomes = [(case, *outcome(case)) for case in cases]
        each = (time.process_time() - began) / len(cases)
        for case, kind, said in outcomes:
            if kind != "right":
                click.echo(f"  {kind}: {case['text']!r}\n      {said[:150]}")
        required = Counter(kind for case, kind, _ in outcomes if case["required"])
        misread = sum(kind == "misread" for _, kind, _ in outcomes)
        click.echo(
            f"{path.name}: {required['right']} of {required.total()} required cases right, "
            f"{misread} of {len(cases)} misread, {each * 1000:.1f} ms each"
        )


if __name__ == "__main__":
    main()
