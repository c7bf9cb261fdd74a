"""The drills' offers to Today: the repeats that are due, and the weakest idea or rule."""

from tutor.coach.cards import CARD_TOPICS, find_card_topic
from tutor.coach.ideas import IDEAS
from tutor.progress import GradedAnswer, Progress
from tutor.progress.card_answer import CardAnswer
from tutor.progress.drills import Drill
from tutor.progress.journal import Journal
from tutor.progress.play import PlayRecord
from tutor.text.numbers import plural
from tutor.web.tasks import Purpose, Task, TaskSource

MOST_REPEATS = 5
IDEA_HANDS = 6
FEWEST_BIDS = 20  # With fewer, the "weakest" idea is whichever happened to be missed.
BIDS_BEFORE_CARDS = 60


class _Drilling(TaskSource):
    route = "drill"

    @property
    def journal(self) -> Journal:
        return self.session.shared(Journal)

    @property
    def progress(self) -> Progress:
        return self.journal.progress or Progress()

    def task(self, title: str, about: str, hands: int, **params: str) -> Task:
        params |= {"hands": str(hands), "then": "today"}
        return Task(title, about, (hands + 2) // 3, self.route, params, hands)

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


class _DrillingCards(_Drilling):
    route = "drill/cards"

    def cards(self, source: str, since: int) -> list[CardAnswer]:
        return [a for a in self.progress.cards if a.time >= since and a.source == source]


class DueCards(_DrillingCards):
    kind = "card-repeats"
    purpose = Purpose.REVIEW

    def offer(self) -> Task | None:
        if not (hands := min(self._due(), MOST_REPEATS)):
            return None
        title = f"Repeat {plural(hands, 'card')} that you missed"
        return self.task(title, "The same moment of play, in other suits.", hands, mode="missed")

    def done(self, task: Task, since: int) -> int:
        return len(self.cards("repeat", since)) if self._due() else task.hands

    def _due(self) -> int:
        return len(self.progress.card_repeats.due(self.journal.now()))


class WeakestRule(_DrillingCards):
    """Someone who has bid for a while, and never drilled a card, starts with the opening lead."""

    kind = "card-rule"
    purpose = Purpose.LEARN

    def offer(self) -> Task | None:
        record = PlayRecord.of(self.progress.cards)
        if idea := record.weakest:
            about = f"This rule of play has cost you points lately. {idea.rule}"
            return self.task(f"Drill: {idea.name}", about, IDEA_HANDS, idea=idea.key)
        if record.drilled or len(self.progress.fresh) < BIDS_BEFORE_CARDS:
            return None
        topic, about = CARD_TOPICS["opening-lead"], "A good call still has to be played well."
        return self.task(f"Drill: {topic.name}", about, IDEA_HANDS, topic=topic.key)

    def done(self, task: Task, since: int) -> int:
        """Count from the first new hand, since a drill mixes in repeats."""
        topic = find_card_topic(task.params.get("idea") or task.params["topic"])
        new = [answer for answer in self.cards("drill", since) if answer.rule in topic.ideas]
        return len(new) + len(self.cards("repeat", new[0].time)) if new else 0


SOURCES = (DueRepeats, DueCards, WeakestIdea, WeakestRule)
