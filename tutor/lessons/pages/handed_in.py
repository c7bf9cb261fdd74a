"""The homework that a teacher has dropped in, kept until a new report is begun."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field

from tutor.lessons.batch import Batch
from tutor.lessons.results import read_results_code
from tutor.web.session import Session

LOG = "homework-handed-in"
CHOICES_KEY = "report-choices"
VERSION = 1


@dataclass(frozen=True)
class Choices:
    """What the teacher has decided about the results, as `Batch.mark` takes it."""

    namesakes: bool = False
    removed: list[str] = field(default_factory=list)
    apart: list[str] = field(default_factory=list)


class HandedIn:
    """The log is the only copy, so a reload and a second tab see the same batch."""

    def __init__(self, session: Session) -> None:
        self._store = session.store
        self._batch = Batch()
        self._lines: list[str] = []
        self._read = 0

    @property
    def batch(self) -> Batch:
        """Empty for the moment that the log takes to arrive."""
        lines = self._store.lines(LOG) or []
        if lines is not self._lines:
            self._batch, self._lines, self._read = Batch(), lines, 0
        for line in lines[self._read :]:
            with suppress(ValueError, KeyError, TypeError, AttributeError):
                entry = json.loads(line)
                if "code" in entry:
                    self._batch.handed.append((entry["source"], read_results_code(entry["code"])))
                else:
                    self._batch.refuse(entry["source"], entry["reason"])
        self._read = len(lines)
        return self._batch

    @property
    def pastes(self) -> int:
        """How many texts have been pasted, so that each gets a number of its own."""
        sources = [s for s, _ in self.batch.handed] + [item.source for item in self.batch.damaged]
        return len({s.partition(",")[0] for s in sources if s.startswith("Pasted text ")})

    @property
    def choices(self) -> Choices:
        with suppress(ValueError, KeyError, TypeError):
            kept = json.loads(self._store.get(CHOICES_KEY) or "")
            return Choices(kept["namesakes"], list(kept["removed"]), list(kept["apart"]))
        return Choices()

    @choices.setter
    def choices(self, choices: Choices) -> None:
        self._store.set(CHOICES_KEY, json.dumps({"version": VERSION, **asdict(choices)}))

    @contextmanager
    def adding(self) -> Iterator[Batch]:
        """Give a batch to fill. What is in it is kept, even if the filling then fails."""
        new = Batch(already=self.batch.size)
        try:
            yield new
        finally:
            entries = [{"source": source, "code": results.code} for source, results in new.handed]
            entries += [{"source": item.source, "reason": item.reason} for item in new.damaged]
            self._store.append(LOG, *(json.dumps({"version": VERSION, **e}) for e in entries))

    def clear(self) -> None:
        self._store.clear(LOG)
        self._store.set(CHOICES_KEY, None)
