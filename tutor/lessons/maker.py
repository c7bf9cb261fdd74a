"""Deal a lesson on a topic."""

from itertools import islice

from tutor.coach.topic_dealing import topic_problems
from tutor.coach.topics import find_topic
from tutor.game import STANDARD, Call, Rules, Situation
from tutor.game.rules import whole_number
from tutor.lessons.key import verdict
from tutor.lessons.lesson import MAX_HANDS, Lesson
from tutor.refusal import Refusal

_DEALS_A_HAND = 10


def make_lesson(
    topic: str | None, hands: int, seed: int | str, rules: Rules = STANDARD, title: str = ""
) -> Lesson:
    """Return hands on a topic (None for a mixture), each with one call that is clearly best."""
    size = whole_number(hands, range(1, MAX_HANDS + 1), "the number of hands")
    chosen: list[Situation] = []
    patience = _DEALS_A_HAND * (size + 2)
    for tries, problem in enumerate(islice(topic_problems(topic, seed, rules), 2 * patience)):
        if problem.situation in chosen or not is_clear(problem.situation):
            continue
        alike = sum(_answer(s) == _answer(problem.situation) for s in chosen)
        if alike <= size // 2 or tries > patience:  # so that no one answer will do for them all
            chosen.append(problem.situation)
        if len(chosen) == size:
            title = title.strip() or (find_topic(topic).title if topic else "Mixed hands")
            return Lesson(situations=tuple(chosen), rules=rules, title=title)
    raise Refusal(f"found only {len(chosen)} of {size} clear hands: try another topic")


def is_clear(situation: Situation) -> bool:
    """Whether every call but Hard's is a mistake or worse."""
    analysis = verdict(situation)
    others = (option.call for option in analysis.hard.ranked[1:])
    return all(analysis.grade(call).label in ("mistake", "blunder") for call in others)


def _answer(situation: Situation) -> tuple[bool, bool]:
    call = verdict(situation).hard.call
    return call is Call.PASS, call.alone
