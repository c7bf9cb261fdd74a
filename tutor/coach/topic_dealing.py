"""Deal problems on a topic or on one idea, with a balance of answers."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice

from tutor.ai import Table, checked_table
from tutor.coach.dealing import Problem, problems
from tutor.coach.ideas import IDEAS, Idea
from tutor.coach.ideas.catalogue import ANYWHERE
from tutor.coach.ideas.drilling import answer_of, leads, tempts
from tutor.coach.ideas.scores import donating_scores
from tutor.coach.topics import TOSS_UP, Difficulty, Sketch, Topic, find_topic
from tutor.game import STANDARD, Rules, Score
from tutor.refusal import Refusal

OBVIOUS = 0.90  # A gap in points between the best call and the next.
# How many hands to look through for one with the wanted answer, and for any at all.
PATIENCE = 300
GIVE_UP = 20_000

_ANY = Topic("", "Any hand", "", ANYWHERE)
# Few real auctions reach the end of round 2, so its last seats get less practice.
_HOW_OFTEN = (3, 3, 2, 3, 4, 2, 1, 1)

Test = Callable[[Sketch], bool]


def topic_problems(
    topic: str | None,
    seed: int | str,
    rules: Rules = STANDARD,
    *,
    seat: int | None = None,
    round: int | None = None,
    difficulty: str | None = None,
    keep: Test | None = None,
    table: Table = "any",
) -> Iterator[Problem]:
    """Return endless problems on a topic or an idea (None for any), neither obvious nor toss-ups.

    A seed gives the same problems until the engine changes. `keep` narrows them further, and
    then a topic's answers are not balanced. A choice that no hand fits raises a Refusal.
    """
    chosen = (IDEAS.get(topic.strip().lower()) or find_topic(topic)) if topic else _ANY
    title = chosen.name if isinstance(chosen, Idea) else chosen.title
    if difficulty not in (None, *Difficulty):
        raise Refusal(f"{difficulty!r} is not a difficulty: choose from {', '.join(Difficulty)}")
    if chosen.key == "traps" and difficulty not in (None, Difficulty.TOUGH):
        raise Refusal(f"every hand of “{title}” is tough")
    positions = [
        position
        for position in chosen.positions
        if seat in (None, position % 4 + 1) and round in (None, position // 4 + 1)
    ]
    if not positions:
        where = ", ".join(f"{name} {n}" for name, n in (("seat", seat), ("round", round)) if n)
        raise Refusal(f"“{title}” has no hands in {where}")

    def fits(sketch: Sketch) -> bool:
        return (
            TOSS_UP <= sketch.gap < OBVIOUS
            and (keep is None or keep(sketch))
            and difficulty in (None, sketch.difficulty)
        )

    rng = random.Random(f"{chosen.key}/{seed}")
    dealt = _dealt(positions, _scores(chosen, rules.target), rng, rules, checked_table(table))

    def find(needed: Test, wanted: Test | None = None) -> Problem:
        """Return the next hand that is needed: one that is wanted too, if it comes soon."""
        found = None
        for tries, problem in enumerate(islice(dealt, GIVE_UP)):
            sketch = Sketch(problem.situation, problem.estimate)
            if fits(sketch):
                is_wanted = wanted is None or wanted(sketch)
                if (is_wanted or not found) and needed(sketch):
                    found = problem
                    if is_wanted:
                        break
            if found and tries >= PATIENCE:
                break
        if found is None:
            raise Refusal(
                f"none of {GIVE_UP:,} hands fits that choice of “{title}”: "
                "try another seat, round or difficulty"
            )
        return found

    def on_topic(topic: Topic) -> Problem:
        half = rng.random() < 0.5
        return find(
            lambda sketch: topic is _ANY or topic.covers(sketch),
            None if keep else lambda sketch: topic.half(sketch) == half,
        )

    def unlike(idea: Idea, lead: Problem) -> Problem:
        answer = answer_of(idea, lead.situation)
        return find(
            lambda sketch: answer_of(idea, sketch.situation) not in (answer, None),
            lambda sketch: tempts(idea, sketch.situation),
        )

    def on_idea(idea: Idea) -> Iterator[Problem]:
        """Deal in threes: two hands that lead with the idea, and one with another answer."""
        while True:
            lead = find(lambda sketch: leads(idea, sketch.situation, table))
            for turn in rng.sample(("lead", "another", "contrast"), 3):
                if turn == "another":
                    yield find(lambda sketch: leads(idea, sketch.situation, table))
                else:
                    yield lead if turn == "lead" else unlike(idea, lead)

    if isinstance(chosen, Idea):
        return on_idea(chosen)
    return (on_topic(chosen) for _ in count())


def hands_for(idea: Idea, seed: int, rules: Rules, table: Table) -> Iterator[Problem]:
    """Return endless hands, unsifted, from the seats and scores where an idea can arise."""
    rng = random.Random(f"{idea.key}/{seed}")
    return _dealt(idea.positions, _scores(idea, rules.target), rng, rules, checked_table(table))


def _scores(chosen: Topic | Idea, target: int) -> list[Score]:
    late = [(target - ours, target - theirs) for ours, theirs in ((1, 5), (2, 2), (4, 1), (1, 1))]
    return {
        "score": donating_scores(target) + late,
        "points-needed": late,
        "donate": donating_scores(target),
        "loner-stopped": donating_scores(target),
    }.get(chosen.key, [(0, 0)])


def _dealt(
    positions: Sequence[int],
    scores: Sequence[Score],
    rng: random.Random,
    rules: Rules,
    table: Table,
) -> Iterator[Problem]:
    streams: dict[tuple[int, Score], Iterator[Problem]] = {}
    while True:
        position = rng.choices(positions, [_HOW_OFTEN[position] for position in positions])[0]
        score = rng.choice(scores)
        if (position, score) not in streams:
            seat, round = position % 4 + 1, position // 4 + 1
            streams[position, score] = problems(
                rng.getrandbits(32), rules, seat, round, score, table=table
            )
        yield next(streams[position, score])
