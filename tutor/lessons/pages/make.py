"""Make a lesson: have hands dealt on a topic, or type them."""

import secrets
from dataclasses import replace

from tutor.coach.topics import TOPICS
from tutor.game import Rules
from tutor.game.rules import TARGETS
from tutor.lessons import Lesson, write_lesson
from tutor.lessons.lesson import MAX_HANDS, checked_title
from tutor.lessons.maker import make_lesson
from tutor.lessons.pages.saved import LOG, SavedLessons, lesson_in
from tutor.lessons.pages.teach import go_to_own
from tutor.lessons.sheet import read_typed
from tutor.lessons.text import MAX_BYTES
from tutor.refusal import Refusal
from tutor.web.house_rules import HOUSE_RULES
from tutor.web.page import Fields, Page

DRAFT_KEY = "lesson-draft"
_BLANK = """\
Title: My lesson
Rules: {rules}
> Notes for the teacher go on lines like this one.

JH AH 9H KS 9C, upcard 10H, seat 1
> A note under a hand is about that hand.

JS JC AS AH QH, upcard 9C, seat 1, round 2, score 8-5
"""


class MakeLesson(Page):
    template = "lessons/make.html"
    title = "Make a lesson"
    topics = TOPICS
    choices = HOUSE_RULES
    targets = TARGETS
    max_hands = MAX_HANDS

    def open(self) -> None:
        self.saved = self.session.shared(SavedLessons)
        self.original = self.saved.own(lesson_in(self.params)) if "lesson" in self.params else None
        self.is_typing = self.original is not None or self.params.get("by") == "typing"
        self.is_dealing = False
        self.faults: list[str] = []
        self.discarded = 0
        edited = lesson_in(self.params) if self.original else None
        self._key = f"{DRAFT_KEY} {edited.code} {edited.title}" if edited else DRAFT_KEY
        self.draft = self.session.store.get(self._key)
        self.text = self.draft or self._saved_text()
        self.session.store.lines(LOG)  # Saving must know what it would replace.

    def store_changed(self) -> None:
        """Follow another tab's typing, so that typing here adds to it and does not undo it."""
        original = self.original and self.saved.own(self.original)
        draft = self.session.store.get(self._key)
        if (original, draft) != (self.original, self.draft):
            self.original, self.draft = original, draft
            self.text = draft or self._saved_text()

    @property
    def other_drafts(self) -> list[str]:
        return self.session.store.earlier(self._key)

    def is_on(self, name: str) -> bool:
        return bool(getattr(self.session.rules, name) == HOUSE_RULES[name].on)

    def on_deal(self, fields: Fields) -> None:
        house = {name: rule.on for name, rule in HOUSE_RULES.items() if name in fields.all("rule")}
        rules = Rules(**house, target=_number(fields, "target"))  # type: ignore[arg-type]
        topic, hands = fields.get("topic") or None, _number(fields, "hands")
        title, seed = fields.get("title", ""), secrets.token_hex(4)
        checked_title(title)

        def deal() -> Lesson | Refusal:
            try:
                return make_lesson(topic, hands, seed, rules, title)
            except Refusal as fault:
                return fault

        self.is_dealing = True
        self.session.background(deal, self._dealt)

    def on_draft(self, text: str) -> None:
        """Keep what is being typed, in case of a reload."""
        if len(text) > MAX_BYTES:
            raise Refusal(f"this is too long to keep: a lesson can have {MAX_BYTES:,} characters")
        self._keep_draft(None if text == self._saved_text() else text)

    def on_discard(self) -> None:
        self._keep_draft(None)
        self.text, self.faults = self._saved_text(), []
        self.discarded += 1

    def on_save(self, fields: Fields) -> None:
        text = fields.get("text", "")
        try:
            lesson = read_typed(text, self.session.rules)
        except Refusal as fault:
            self.faults = str(fault).splitlines()
            return self.on_draft(text)
        go_to_own(self.session, lesson, replacing=self.original)
        self._keep_draft(None)

    def _keep_draft(self, text: str | None) -> None:
        self.draft = text
        self.session.store.set(self._key, text)

    def _saved_text(self) -> str:
        if self.original is None:
            return _BLANK.format(rules=self.session.rules.to_text())
        if self.original.name:
            return write_lesson(replace(self.original, title=f"{self.original.title[:70]} (mine)"))
        return write_lesson(self.original)

    def _dealt(self, made: Lesson | Refusal) -> None:
        self.is_dealing = False
        if isinstance(made, Refusal):
            raise made
        go_to_own(self.session, made)


def _number(fields: Fields, name: str) -> int:
    text = fields.get(name, "").strip()
    if not text.isdecimal() or len(text) > 6:
        raise Refusal(f"the {name} must be a whole number, not {text[:20]!r}")
    return int(text)
