"""The printable bidding chart for the rules and the table in force."""

from tutor.coach.briefs import Brief, briefs
from tutor.coach.chart import store
from tutor.coach.chart.ladder import ACES, TRUMP, Part, parts
from tutor.game import Situation
from tutor.game.fields import to_link
from tutor.refusal import Refusal
from tutor.web.page import Page

BATCH = 48


class Chart(Page):
    """Shows a kept chart at once, and otherwise fills one in from the top."""

    template = "analyser/chart.html"
    title = "Bidding chart"
    aces = ACES
    trump = TRUMP
    fault = ""

    def open(self) -> None:
        self.rules, self.table = self.session.rules, self.session.table
        self.parts = parts(self.rules)
        self.situations = [s for part in self.parts for s in part.situations()]
        self.numbers = {s: number for number, s in enumerate(self.situations)}
        try:
            self.answers = store.load(self.situations, self.table)
        except Refusal as damage:
            self.answers, self.fault = {}, f"This chart is worked out afresh: {damage}."
        self._work()

    @property
    def is_ready(self) -> bool:
        return len(self.answers) == len(self.situations)

    def is_done(self, part: Part) -> bool:
        return all(s in self.answers for s in part.situations())

    def names_another_suit(self, part: Part) -> bool:
        known = filter(None, map(self.answers.get, part.situations()))
        return any(answer.call.suit not in (None, TRUMP) for answer in known)

    def on_open(self, number: str) -> None:
        self.session.go("analyse", None, **to_link(self.situations[int(number)]), table=self.table)

    def _work(self) -> None:
        if batch := self.situations[len(self.answers) :][:BATCH]:
            self.session.background(lambda: briefs(batch, self.table), self._arrive)

    def _arrive(self, found: dict[Situation, Brief]) -> None:
        self.answers |= found
        self._work()
        if self.is_ready:
            self.session.announce("The chart is ready.")
            try:
                store.save(self.situations, self.answers, table=self.table)
            except OSError as fault:
                self.fault = (
                    f"The data folder cannot be written ({fault.strerror}), "
                    "so this chart will be worked out again next time."
                )
