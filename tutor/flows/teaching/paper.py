"""A lesson on paper: the pupils' worksheet, or the answer key."""

from tutor.flows.teaching.shelf import LessonPage


class Paper(LessonPage):
    template = "teaching/paper.html"

    def open(self) -> None:
        super().open()
        self.is_key = self.params.get("sheet") == "key"
        self.title = f"{self.lesson.title}: {'answer key' if self.is_key else 'worksheet'}"
