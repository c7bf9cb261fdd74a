"""Deal a lesson on a topic."""

from itertools import islice

from tutor.coach.topics import find_topic, topic_problems
from tutor.game import STANDARD, Rules, Situation
from tutor.game.rules import whole_number
from tutor.lessons.key import verdict
from tutor.lessons.lesson import MAX_HANDS, Lesson

_DEALS_A_HAND = 20


def make_lesson(
    topic: str | None, hands: int, seed: int | str, rules: Rules = STANDARD, title: str = ""
) -> Lesson:
    """Return hands on a topic (None for a mixture), each with one call that is clearly best."""
    size = whole_number(hands, range(1, MAX_HANDS + 1), "the number of hands")
    chosen: list[Situation] = []
    for problem in islice(topic_problems(topic, seed, rules), _DEALS_A_HAND * (size + 2)):
        if problem.situation not in chosen and is_clear(problem.situation):
            chosen.append(problem.situation)
        if len(chosen) == size:
            title = title.strip() or (find_topic(topic).title if topic else "Mixed hands")
            return Lesson(situations=tuple(chosen), rules=rules, title=title)
    raise ValueError(f"found only {len(chosen)} of {size} clear hands: try another topic")


def is_clear(situation: Situation) -> bool:
    """Whether every call but Hard's is a miss."""
    analysis = verdict(situation)
    others = (call for call in situation.legal_calls() if call != analysis.hard.call)
    return all(analysis.grade(call).is_miss for call in others)
