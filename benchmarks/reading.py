"""Count how many typed positions or hands are read, questioned and misread.

    python -m benchmarks.reading tests/game/positions.json

A file lists cases. Each has a `text`, perhaps `options`, and either the position that it `means` or
its `cards`; null where only a question is right. If it is not `required`, a question will do too.
"""

import json
import time
from collections import Counter
from pathlib import Path

import click

from support.reading import outcome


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
