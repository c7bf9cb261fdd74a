"""The drills' offers to Today: the repeats that are due, and the weakest idea."""

from tutor.coach.ideas import IDEAS
from tutor.progress import GradedAnswer, Progress
from tutor.progress.drills import Drill
from tutor.progress.journal import Journal
from tutor.text.numbers import plural
from tutor.web.tasks import Purpose, Task, TaskSource

MOST_REPEATS = 5
IDEA_HANDS = 6
FEWEST_BIDS = 20  # With fewer, the "weakest" idea is whichever happened to be missed.


class _Drilling(TaskSource):
    @property
    def journal(self) -> Journal:
        return self.session.shared(Journal)

    @property
    def progress(self) -> Progress:
        return self.journal.progress or Progress()

    def task(self, title: str, about: str, hands: int, **params: str) -> Task:
        params |= {"hands": str(hands), "then": "today"}
        return Task(title, about, (hands + 2) // 3, "drill", params, hands)

    def answers(self, source: str, since: int) -> list[GradedAnswer]:
        return [a for a in self.progress.answers if a.time >= since and a.source == source]


class DueRepeats(_Drilling):
    kind = "repeats"
    purpose = Purpose.REVIEW

    def offer(self) -> Task | None:
        if not (hands := min(self._due(), MOST_REPEATS)):
            return None
        title = f"Repeat {plural(hands, 'hand')} that you missed"
        return self.task(title, "The same problem, in other suits.", hands, mode="missed")

    def done(self, task: Task, since: int) -> int:
        return len(self.answers("repeat", since)) if self._due() else task.hands

    def _due(self) -> int:
        return len(self.progress.repeats.due(self.journal.now()))


class WeakestIdea(_Drilling):
    kind = "idea"
    purpose = Purpose.LEARN

    def offer(self) -> Task | None:
        if len(self.progress.fresh) < FEWEST_BIDS or (idea := self.progress.weakest) is None:
            return None
        about = f"This idea has cost you points lately. {idea.rule}"
        return self.task(f"Drill: {idea.name}", about, IDEA_HANDS, idea=idea.key)

    def done(self, task: Task, since: int) -> int:
        """Count from the first new hand, since a drill mixes in repeats."""
        new, drill = self.answers("drill", since), Drill(idea=IDEAS.get(task.params["idea"]))
        if not any(map(drill.includes, new)):
            return 0
        return len(new) + len(self.answers("repeat", new[0].time))


SOURCES = (DueRepeats, WeakestIdea)
