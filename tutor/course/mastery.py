"""The hands that a mastery check deals."""

import random
from collections.abc import Iterator
from itertools import cycle

from tutor.coach.grades import MISTAKE
from tutor.coach.topic_dealing import topic_problems
from tutor.coach.topics import TOPICS, Sketch
from tutor.course.syllabus import CHAPTERS, Chapter
from tutor.game import Situation
from tutor.lessons import verdict
from tutor.progress.checks import LENGTH

_BEYOND_THE_COUNT = ("score", "traps")


def check_hands(chapter: Chapter, seed: int) -> Iterator[Situation]:
    """Yield one check's hands. Half fall either way, so that no one answer passes."""
    streams = {key: topic_problems(key, seed) for key in chapter.topics}
    halves = random.Random(seed).sample([True, False] * (LENGTH // 2), LENGTH)
    for half, key in zip(halves, cycle(chapter.topics)):
        sketches = (Sketch(problem.situation, problem.estimate) for problem in streams[key])
        yield next(
            sketch.situation
            for sketch in sketches
            if TOPICS[key].half(sketch) == half and _is_fair(sketch, chapter, key)
        )


def _is_fair(sketch: Sketch, chapter: Chapter, topic: str) -> bool:
    """Say whether a hand has a clear answer, and one that the lessons so far lead to."""
    return (
        sketch.gap >= MISTAKE
        and (chapter.number >= CHAPTERS["alone"].number or not sketch.best.alone)
        and (topic in _BEYOND_THE_COUNT or sketch.count_loss == 0)
        and verdict(sketch.situation).hard.call == sketch.best
    )
