"""The game's offer to Today: the Daily."""

from datetime import date

from tutor.game.record import Record
from tutor.play import daily
from tutor.play.pages.kept import KeptGames
from tutor.web.tasks import Purpose, Task, TaskSource


class Daily(TaskSource):
    kind = "daily"
    purpose = Purpose.PLAY

    def offer(self) -> Task:
        # The Daily changes at midnight in UTC, which may fall in the middle of the learner's day.
        day = {"day": str(daily.today())}
        about = "One game against the computer, with the same deals for everyone."
        return Task("Daily Euchre", about, 6, "daily", day)

    def done(self, task: Task, since: int) -> int:
        record = self._record(task)
        return record is not None and record.game.is_over

    def is_begun(self, task: Task) -> bool:
        return self._record(task) is not None

    def _record(self, task: Task) -> Record | None:
        slot = daily.slot(date.fromisoformat(task.params["day"]))
        return self.session.shared(KeptGames).save(slot).load()


SOURCES = (Daily,)
