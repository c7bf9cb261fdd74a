"""Deal problems on a topic, with a balance of answers."""

import random
from collections.abc import Callable, Iterator

from tutor.ai import Table, checked_table
from tutor.coach.dealing import Problem, problems
from tutor.coach.topics import (
    ANYWHERE,
    TOSS_UP,
    Difficulty,
    Sketch,
    Topic,
    donating_scores,
    find_topic,
)
from tutor.game import STANDARD, Rules, Score
from tutor.refusal import Refusal

OBVIOUS = 0.90  # A gap in points between the best call and the next.
# How many hands to look through for one with the wanted answer, and for any at all.
PATIENCE = 300
GIVE_UP = 20_000

_ANY = Topic("", "Any hand", "", ANYWHERE)
# Few real auctions reach the end of round 2, so its last seats get less practice.
_HOW_OFTEN = (3, 3, 2, 3, 4, 2, 1, 1)


def topic_problems(
    topic: str | None,
    seed: int | str,
    rules: Rules = STANDARD,
    *,
    seat: int | None = None,
    round: int | None = None,
    difficulty: str | None = None,
    keep: Callable[[Sketch], bool] | None = None,
    table: Table = "any",
) -> Iterator[Problem]:
    """Return endless problems on a topic (None for any), neither obvious nor toss-ups.

    A seed gives the same problems until the engine changes. `keep` narrows them further, and
    then the answers are not balanced. A choice that no hand fits raises a Refusal.
    """
    chosen = find_topic(topic) if topic else _ANY
    if difficulty not in (None, *Difficulty):
        raise Refusal(f"{difficulty!r} is not a difficulty: choose from {', '.join(Difficulty)}")
    if chosen.key == "traps" and difficulty not in (None, Difficulty.TOUGH):
        raise Refusal(f"every hand of “{chosen.title}” is tough")
    positions = [
        position
        for position in chosen.positions
        if seat in (None, position % 4 + 1) and round in (None, position // 4 + 1)
    ]
    if not positions:
        where = ", ".join(f"{name} {n}" for name, n in (("seat", seat), ("round", round)) if n)
        raise Refusal(f"“{chosen.title}” has no hands in {where}")

    def fits(sketch: Sketch) -> bool:
        return (
            TOSS_UP <= sketch.gap < OBVIOUS
            and (keep is None or keep(sketch))
            and chosen.test(sketch)
            and difficulty in (None, sketch.difficulty)
        )

    rng = random.Random(f"{chosen.key}/{seed}")
    return _search(
        chosen, positions, fits, rng, rules, 0 if keep else PATIENCE, checked_table(table)
    )


def _search(
    topic: Topic,
    positions: list[int],
    fits: Callable[[Sketch], bool],
    rng: random.Random,
    rules: Rules,
    patience: int,
    table: Table,
) -> Iterator[Problem]:
    streams: dict[tuple[int, Score], Iterator[Problem]] = {}

    def deal() -> Problem:
        position = rng.choices(positions, [_HOW_OFTEN[position] for position in positions])[0]
        score = _late_score(rng, rules.target) if topic.key == "score" else (0, 0)
        if (position, score) not in streams:
            seat, round = position % 4 + 1, position // 4 + 1
            streams[position, score] = problems(
                rng.getrandbits(32), rules, seat, round, score, table=table
            )
        return next(streams[position, score])

    while True:
        wanted, found = rng.random() < 0.5, None
        for tries in range(GIVE_UP):
            problem = deal()
            sketch = Sketch(problem.situation, problem.estimate)
            if fits(sketch):
                found = problem
                if topic.half(sketch) == wanted:
                    break
            if found and tries >= patience:
                break
        if found is None:
            raise Refusal(
                f"none of {GIVE_UP:,} hands fits that choice of “{topic.title}”: "
                "try another seat, round or difficulty"
            )
        yield found


def _late_score(rng: random.Random, target: int) -> Score:
    others = [(target - ours, target - theirs) for ours, theirs in ((1, 5), (2, 2), (4, 1), (1, 1))]
    return rng.choice(donating_scores(target) + others)
