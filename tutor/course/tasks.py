"""The course's offer to Today: the next lesson."""

from tutor.course.syllabus import CHAPTERS, next_lesson
from tutor.progress.journal import Journal
from tutor.progress.start import starting_lesson
from tutor.web.tasks import Purpose, Task, TaskSource


class NextLesson(TaskSource):
    kind = "lesson"
    purpose = Purpose.LEARN

    def offer(self) -> Task | None:
        passed, start = self.session.shared(Journal).checks, starting_lesson(self.session)
        chapter = next_lesson(passed, start) if start in CHAPTERS else next_lesson(passed)
        if chapter is None:
            return None
        title = f"Lesson {chapter.number}: {chapter.title}"
        about = f"{chapter.summary} Pass its check to tick it off."
        return Task(title, about, 4, "course", {"lesson": chapter.key})

    def done(self, task: Task, since: int) -> int:
        return task.params["lesson"] in self.session.shared(Journal).checks


SOURCES = (NextLesson,)
