"""Grade the published answers to public bidding problems, from a JSON file of them."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import click

from tutor.coach import Grade, analyze
from tutor.game import Call, Rules, situation


def grade(case: dict[str, Any]) -> Grade:
    """Grade a case's answer. Where its source leaves going alone open, the better way counts."""
    answer, rules = case["answer"], Rules(stick_the_dealer=bool(case["stick_the_dealer"]))
    score = tuple(case["score"] or (0, 0))
    problem = situation(case["hand"], case["upcard"], case["seat"], case["round"], score, rules)
    analysis = analyze(problem)
    if answer["action"] == "pass":
        return analysis.grade(Call.PASS)
    call = "order" if answer["action"] == "order" else f"call {answer['suit']}"
    ways = {None: ("", " alone"), False: ("",), True: (" alone",)}[answer["alone"]]
    grades = [analysis.grade(call + way, answer["discard"]) for way in ways]
    return min(grades, key=lambda each: each.loss)


@click.command(help=__doc__)
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(path: Path) -> None:
    cases, agreed = Counter[str](), Counter[str]()
    for case in json.loads(path.read_text(encoding="utf-8")):
        result = grade(case)
        cases[case["confidence"]] += 1
        agreed[case["confidence"]] += not result.is_miss
        if result.is_miss:
            click.echo(f"{case['id']} ({case['confidence']}): {result.sentence}")
    for confidence, total in cases.items():
        click.echo(f"{confidence} confidence: {agreed[confidence]} of {total} graded best or close")


if __name__ == "__main__":
    main()
