"""A pupil's homework: a name, each hand with its verdict, then results to hand in."""

from __future__ import annotations

import secrets
import time
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.game import Rules
from tutor.lessons import SEED, Lesson, open_lesson, verdict
from tutor.lessons.pages.saved import LOG, SavedLessons, lesson_in, lesson_params
from tutor.lessons.results import ATTEMPT_BYTES, Results, read_results_code
from tutor.refusal import Refusal
from tutor.text.nicknames import nickname_key
from tutor.web.bid import Bid, BidPage
from tutor.web.page import Fields
from tutor.web.session import Session
from tutor.web.store import Store
from tutor.web.store.people import Person

if TYPE_CHECKING:
    from tutor.coach import Analysis, Grade

LAST_KEY = "homework"
PRESENT_KEY = "homework-present"
PRESENT_SECONDS = 600  # For so long after an answer, a reload is taken to be the same pupil's.
_TRIAL = "trial-"  # Starts the visit of a teacher who is trying the homework.


def try_homework(session: Session, lesson: Lesson) -> None:
    """Open a lesson's homework for its teacher, with no name asked and apart from any pupil's."""
    visit = _TRIAL + secrets.token_hex(3)
    _note_presence(session.store, visit)
    session.go("homework", **lesson_params(lesson), visit=visit)


def _note_presence(store: Store, visit: str) -> None:
    store.set(PRESENT_KEY, f"{visit} {int(time.time())}")


class CallOnly(Bid):
    """A class is marked on its calls, so the dealer is not asked for a discard."""

    @property
    def picks_up(self) -> bool:
        return False

    def work_out(self) -> Analysis:
        analysis = verdict(self.situation)
        analysis.prepare()
        return analysis


class Homework(BidPage):
    """Each person's store keeps their results' own code, so a reload loses nothing."""

    template = "lessons/homework.html"
    title = "Homework"

    lesson: Lesson | None = None
    results: Results | None = None
    rules: Rules | None = None
    number: int | None = None  # the hand on show; None while handing in
    _visit = ""  # empty until someone has said who they are

    def open(self) -> None:
        self.grades: dict[int, Grade] = {}
        if not self.params.get("lesson"):
            return
        lesson = lesson_in(self.params)
        lesson = replace(lesson, title=self.session.shared(SavedLessons).own(lesson).title)
        self.lesson, self.rules = lesson, lesson.rules
        self.link = self.session.href("homework", **lesson_params(lesson))
        if not self._is_present():
            return
        self._visit = self.params["visit"]
        self._turn_to(None)
        _note_presence(self.session.store, self._visit)
        self.results = self._stored()
        if self.results is None:
            self._begin(self.session.person.name or "Teacher")
        self._resume()
        asked = self.params.get("hand")
        if self.results and asked in [str(answer.hand) for answer in self.results.answers]:
            self.on_hand(str(asked))

    def store_changed(self) -> None:
        if self._visit and (stored := self._stored()) != self.results:
            self.results, self.grades = stored, {}
            self._resume()

    @property
    def is_trial(self) -> bool:
        return self._visit.startswith(_TRIAL)

    @property
    def nameless(self) -> list[Person]:
        """Those whom a pupil may claim to be. Anyone who has kept a lesson is a teacher."""
        people = (person for person in self.session.people.all if not person.name)
        return [p for p in people if not Store(self.session.storage, p.id).lines(LOG)]

    @property
    def last(self) -> str | None:
        """The address of the homework that this person last worked on."""
        address = self.session.store.get(LAST_KEY) or ""
        return address if address.startswith("#/homework?") else None

    @property
    def unanswered(self) -> list[int]:
        calls = self.results.calls if self.results else ()
        return [number for number, call in enumerate(calls, 1) if call is None]

    def on_code(self, fields: Fields) -> None:
        self.session.go("homework", **lesson_params(open_lesson(fields.get("code", ""))))

    def on_who(self, fields: Fields) -> None:
        """Start as the person of this name. The form may say which nameless one that is."""
        people, name = self.session.people, fields.get("name", "")
        if id := fields.get("id", ""):
            if (person := people.find(id)) is None or person.name:
                raise Refusal("that has changed in another tab: say again who you are")
            people.rename(id, name)
        self.on_person(id or (people.named(name) or people.add(name)).id)

    def on_person(self, id: str) -> None:
        person = self.session.people.find(id)
        if self.lesson is None or person is None or not person.name:
            return super().on_person(id)
        visit = secrets.token_hex(3)
        _note_presence(Store(self.session.storage, id), visit)
        params = lesson_params(self.lesson)
        self.session.switch(id, self.session.href("homework", **params, visit=visit))

    def on_name(self, fields: Fields) -> None:
        """Change the name on what has been done."""
        assert self.results
        self._save(replace(self.results, pupil=fields.get("name", "")))
        self.session.tell("Name changed: hand in the new file or code")

    def on_hand(self, number: str) -> None:
        assert self.lesson and self.results
        bid = CallOnly(self.lesson.situation(int(number)), SEED)
        self._turn_to(int(number))
        if call := self.results.calls[int(number) - 1]:
            bid.answer(call)
        self.show(bid)

    def on_next(self) -> None:
        later = [number for number in self.unanswered if number > (self.number or 0)]
        if waiting := later or self.unanswered:
            self.on_hand(str(waiting[0]))
        else:
            self.on_finish()

    def on_finish(self) -> None:
        self._turn_to(None)

    def on_download(self) -> None:
        assert self.results
        self.session.download(self.results.file_name, self.results.to_text())

    def on_restart(self) -> None:
        assert self.results
        self._begin(self.results.pupil)
        self._resume()

    def answered(self, bid: Bid) -> None:
        assert self.results and self.number
        calls = list(self.results.calls)
        calls[self.number - 1] = bid.call
        self._save(replace(self.results, calls=tuple(calls)))

    def graded(self, bid: Bid) -> None:
        if self.results and bid.grade:
            given = zip(self.results.lesson.situations, self.results.calls, strict=True)
            for number, answer in enumerate(given, 1):
                if answer == (bid.situation, bid.call):
                    self.grades[number] = bid.grade

    @property
    def _key(self) -> str:
        assert self.lesson
        return f"homework{'-trial' if self.is_trial else ''} {self.lesson.code}"

    def _begin(self, name: str) -> None:
        assert self.lesson
        blank = (None,) * len(self.lesson.situations)
        attempt = 1 + secrets.randbelow(256**ATTEMPT_BYTES - 1)
        self.grades = {}
        self._save(Results(self.lesson, name, blank, int(time.time()), attempt))

    def _turn_to(self, number: int | None) -> None:
        """Keep the hand in the address, so that a way back from its verdict finds it again."""
        assert self.lesson
        self.number = number
        params = {**lesson_params(self.lesson), "visit": self._visit, "hand": number}
        self.address = self.session.href("homework", **params)
        self.session.replace(**params)

    def _is_present(self) -> bool:
        """Whether the address is one that this person was just using, and not the class's link."""
        visit, _, seen = (self.session.store.get(PRESENT_KEY) or "").partition(" ")
        is_recent = seen.isdecimal() and time.time() - int(seen) < PRESENT_SECONDS
        return is_recent and visit == self.params.get("visit")

    def _stored(self) -> Results | None:
        """The kept attempt, or a fuller one that its pupil left in another browser."""
        store = self.session.store
        kept = self._read(store.get(self._key) or "")
        if kept is None or kept.attempt:
            return kept
        earlier = filter(None, map(self._read, store.earlier(self._key)))
        own = (r for r in earlier if nickname_key(r.pupil) == nickname_key(kept.pupil))
        return max((kept, *own), key=lambda results: len(results.answers))

    def _read(self, code: str) -> Results | None:
        assert self.lesson
        with suppress(ValueError):
            return replace(read_results_code(code), lesson=self.lesson)
        return None

    def _save(self, results: Results) -> None:
        self.results = results
        self.session.store.set(self._key, results.code)
        if not self.is_trial:
            self.session.store.set(LAST_KEY, self.link)
        _note_presence(self.session.store, self._visit)

    def _resume(self) -> None:
        """Go to the first hand with no answer, and grade those that have one."""
        self.number = None
        if (results := self.results) is None:
            return
        self.on_next()

        def grade() -> dict[int, Grade]:
            situation = results.lesson.situation
            return {a.hand: verdict(situation(a.hand)).grade(a.call) for a in results.answers}

        self.session.background(grade, self.grades.update)
