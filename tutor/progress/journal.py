"""A learner's progress as the store keeps it. Pages share one: `session.shared(Journal)`."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta

from tutor.coach import Analysis
from tutor.coach.cards import CardAnalysis
from tutor.progress import GradedAnswer, Progress, entries, unsaved
from tutor.progress.card_answer import CardAnswer
from tutor.progress.start import start_at
from tutor.refusal import Refusal
from tutor.web.page import Upload
from tutor.web.session import Session

LOG = "progress"
UNGRADED_KEY = "progress-ungraded"  # the answers that wait for a verdict: see `runs`


class Journal:
    """An answer in practice appends one line and never reads the log, however long that is."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.store
        self._progress = Progress()
        self._lines: list[str] | None = None
        self._read = 0

    def now(self) -> datetime:
        return datetime.now(UTC)

    def record(
        self,
        analysis: Analysis,
        call: str,
        discard: str | None = None,
        source: str = "practice",
        when: datetime | None = None,
    ) -> None:
        """Keep a graded bid. The source is one of `version_2.SOURCES`."""
        self._keep(GradedAnswer.graded(analysis, call, discard, source, when or self.now()))

    def record_card(
        self, analysis: CardAnalysis, card: str, source: str, when: datetime | None = None
    ) -> None:
        """Keep a graded card or discard. One from a game counts once, however often it is kept."""
        self._keep(CardAnswer.graded(analysis, card, source, when or self.now()))

    def pass_check(self, lesson: str) -> None:
        """Keep the fact that a lesson's mastery check was passed."""
        self._store.append(LOG, entries.check_line(lesson))
        unsaved.add(self._session, unsaved.PROMPT_AFTER)

    @property
    def progress(self) -> Progress | None:
        """All that is stored, or None while it is fetched: `Page.store_changed` then follows."""
        lines = self._store.lines(LOG)
        if lines is None:
            return None
        if lines is not self._lines:  # The log is new to us, or has been cleared.
            self._progress, self._lines, self._read = Progress(), lines, 0
        self._progress.add(lines[self._read :])
        self._read = len(lines)
        return self._progress

    @property
    def checks(self) -> set[str]:
        """The lessons whose checks were passed: none, until the log has been fetched."""
        progress = self.progress
        return set() if progress is None else progress.checks

    def download(self) -> None:
        text = self._fetched().to_json()
        self._session.download(self._file_name("json"), text, "application/json")
        unsaved.reset(self._session)

    def download_csv(self) -> None:
        self._session.download(self._file_name("csv"), self._fetched().to_csv(), "text/csv")

    def download_cards_csv(self) -> None:
        text = self._fetched().cards_to_csv()
        self._session.download(self._file_name("csv", "cards"), text, "text/csv")

    def merge(self, upload: Upload) -> tuple[int, int]:
        """Add a file's entries, and return how many answers and passed lessons were new."""
        progress = self._fetched()
        answers, checks = len(progress) + len(progress.cards), len(progress.checks)
        if lines := progress.merge(upload.read(), upload.name):
            self._store.append(LOG, *lines)
        unsaved.add(self._session, 0)
        return len(progress) + len(progress.cards) - answers, len(progress.checks) - checks

    def erase(self) -> None:
        self._store.clear(LOG)
        self._store.set(UNGRADED_KEY, None)
        start_at(self._session, None)
        unsaved.reset(self._session)

    def _keep(self, answer: entries.Answer) -> None:
        known = self.progress if answer.is_from_game else None
        if known is None or not known.has(answer):
            self._store.append(LOG, entries.answer_line(answer))
            unsaved.add(self._session, 1)

    def _fetched(self) -> Progress:
        if (progress := self.progress) is None:
            raise Refusal("your progress is still loading: try again in a moment")
        return progress

    def _file_name(self, ending: str, what: str = "progress") -> str:
        today = self.now() + timedelta(minutes=self._session.utc_offset)
        return f"euchre-{what}-{today:%Y-%m-%d}.{ending}"
