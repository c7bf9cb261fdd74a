"""The course's offers to Today: the next lesson, and a newcomer's first deal."""

from tutor.course.syllabus import CHAPTERS, Chapter, next_lesson
from tutor.progress.journal import Journal
from tutor.progress.runs import Runs
from tutor.progress.start import starting_lesson
from tutor.web.tasks import Purpose, Task, TaskSource

KNOWS_THE_GAME = 20  # answers


class _Lesson(TaskSource):
    def task(self, chapter: Chapter) -> Task:
        title = f"Lesson {chapter.number}: {chapter.title}"
        about = f"{chapter.summary} Pass its check to tick it off."
        return Task(title, about, 4, "course", {"lesson": chapter.key})

    def done(self, task: Task, since: int) -> int:
        return task.params["lesson"] in self.session.shared(Journal).checks

    def is_begun(self, task: Task) -> bool:
        return self.session.shared(Runs).load(f"check {task.params['lesson']}").check is not None


class NextLesson(_Lesson):
    kind = "lesson"
    purpose = Purpose.LEARN

    def offer(self) -> Task | None:
        passed, start = self.session.shared(Journal).checks, starting_lesson(self.session)
        chapter = next_lesson(passed, start) if start in CHAPTERS else next_lesson(passed)
        return self.task(chapter) if chapter else None


class FirstDeal(_Lesson):
    """Someone who has yet to learn what a trick is plays that lesson's deal, not a whole game."""

    kind = "first-deal"
    purpose = Purpose.PLAY
    comes_first = True

    def offer(self) -> Task | None:
        journal = self.session.shared(Journal)
        has_played = starting_lesson(self.session) or len(journal.progress or ()) >= KNOWS_THE_GAME
        return None if has_played or journal.checks else self.task(CHAPTERS["tricks"])


SOURCES = (NextLesson, FirstDeal)
