"""The hands that a mastery check deals."""

import random
from collections.abc import Iterator
from itertools import cycle

from tutor.coach.cards import CARD_IDEAS, CARD_TOPICS, CardAnalysis, card_problems
from tutor.coach.grades import MISTAKE
from tutor.coach.ideas import idea_of
from tutor.coach.topic_dealing import topic_problems
from tutor.coach.topics import TOPICS, Sketch
from tutor.course import taught
from tutor.course.syllabus import CHAPTERS, Chapter
from tutor.game import Call, Situation
from tutor.lessons import verdict
from tutor.progress.checks import LENGTH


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


def check_cards(chapter: Chapter, seed: int) -> Iterator[CardAnalysis]:
    """Yield one check's moments of play, each with one clear answer."""
    topic = CARD_TOPICS[chapter.key].only(*rules_to_check(chapter, seed))
    return (problem.analysis for problem in card_problems(topic, seed))


def rules_to_check(chapter: Chapter, seed: int) -> list[str]:
    """Return a rule for each hand. A lesson with few has each twice, and earlier ones mixed in."""
    rng, own = random.Random(seed), [idea.key for idea in chapter.ideas]
    earlier = [
        key
        for key in CARD_TOPICS[chapter.key].ideas
        if CHAPTERS[CARD_IDEAS[key].lesson or ""].number < chapter.number
    ]
    chosen = [*own, *rng.sample(own, len(own)), *rng.sample(earlier, len(earlier))][:LENGTH]
    return rng.sample(chosen, LENGTH)


def taught_calls(chapter: Chapter, s: Situation) -> set[Call]:
    """Return each call that the rules taught up to a lesson give."""
    if chapter.number >= CHAPTERS["score"].number:
        return {taught.by_score(s)}
    counted = taught.by_count(s)
    calls = {counted, taught.by_tricks(s) or counted}
    if chapter.number >= CHAPTERS["alone"].number:
        return {taught.by_count_and_loner_test(s) if call == counted else call for call in calls}
    return calls


def _is_fair(sketch: Sketch, chapter: Chapter, topic: str) -> bool:
    """Say whether a hand has a clear answer, and one that the lessons so far lead to.

    Where the lesson is that the count misleads, a named idea must lead to the answer.
    """
    s, best = sketch.situation, sketch.best
    if sketch.gap < MISTAKE:
        return False
    if not (idea_of(s) if TOPICS[topic].beyond_the_count else taught_calls(chapter, s) == {best}):
        return False
    analysis = verdict(s)
    rivals = s.legal_calls() if best is Call.PASS else (Call.PASS, analysis.medium.call)
    tempting = set(rivals) - {best}
    if not all(analysis.grade(call).is_miss for call in tempting if not call.alone):
        return False
    discards = taught.discards(s) if s.position == 3 and best.is_order else ()
    return analysis.hard.call == best and not any(analysis.grade(best, d).is_miss for d in discards)
