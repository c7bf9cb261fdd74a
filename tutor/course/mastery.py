"""A mastery check: how long it is, what passes it, and the hands that it deals."""

import random
from collections.abc import Iterator
from itertools import cycle

from tutor.coach.grades import MISTAKE
from tutor.coach.topics import TOPICS, Sketch, topic_problems
from tutor.course.syllabus import CHAPTERS, Chapter
from tutor.game import Situation

LENGTH = 6
NEEDED = 5


def check_hands(chapter: Chapter, seed: int) -> Iterator[Situation]:
    """Yield one check's hands. Each answer is clear, and half of them fall either way."""
    streams = {key: topic_problems(key, seed) for key in chapter.topics}
    knows_loners = chapter.number >= CHAPTERS["alone"].number
    halves = random.Random(seed).sample([True, False] * (LENGTH // 2), LENGTH)
    for half, key in zip(halves, cycle(chapter.topics)):
        sketches = (Sketch(problem.situation, problem.estimate) for problem in streams[key])
        yield next(
            sketch.situation
            for sketch in sketches
            if sketch.gap >= MISTAKE
            and TOPICS[key].half(sketch) == half
            and (knows_loners or not sketch.best.alone)
        )
