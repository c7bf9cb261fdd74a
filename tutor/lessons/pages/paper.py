"""A lesson on paper: the pupils' worksheet, or the answer key."""

from tutor.lessons.pages.saved import LessonPage


class Paper(LessonPage):
    template = "lessons/paper.html"

    def open(self) -> None:
        super().open()
        self.is_key = self.params.get("sheet") == "key"
        self.title = f"{self.lesson.title}: {'answer key' if self.is_key else 'worksheet'}"
