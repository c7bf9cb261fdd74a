"""A pile of handed-in homework, sorted into what counts and what is set aside."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Literal

from tutor.lessons.answers import Answer
from tutor.lessons.lesson import UNTITLED, Lesson
from tutor.lessons.library import recognised
from tutor.lessons.results import Results, find_results
from tutor.refusal import Refusal
from tutor.text.archives import files_under, unzipped
from tutor.text.files import decode
from tutor.text.nicknames import nickname_key

MAX_FILE_BYTES = 1_000_000
MAX_ZIP_BYTES = 5_000_000
MAX_ITEMS = 10_000

Kind = Literal[
    "double", "two names", "removed", "second attempt", "other lesson", "no answers", "damaged"
]
Handed = tuple[str, Results]  # with the file or line that it came from


@dataclass(frozen=True, slots=True)
class SetAside:
    source: str
    kind: Kind
    reason: str
    key: str = ""  # of the results, if they could be read


@dataclass(frozen=True, slots=True)
class Marking:
    """A batch as sorted for one lesson, which is None if nothing could be read."""

    lesson: Lesson | None
    answers: tuple[Answer, ...]
    set_aside: tuple[SetAside, ...]
    counted: Mapping[str, Results]  # by the name that the report gives each pupil


class Batch:
    """Results as they were handed in. A bad file is noted, and never stops the rest."""

    def __init__(self, already: int = 0) -> None:
        self._already = already  # results held elsewhere, which count towards the limit
        self.handed: list[Handed] = []
        self.damaged: list[SetAside] = []

    @property
    def size(self) -> int:
        return len(self.handed) + len(self.damaged)

    def add_path(self, path: Path) -> None:
        """Add a file, or every file under a folder."""
        if not path.is_dir():
            return self._add_from_disk(path, path.name)
        for name, file in files_under(path):
            self._add_from_disk(file, name)

    def add_file(self, name: str, content: bytes) -> None:
        """Add a results file, any text with codes in it, or a zip of those."""
        if name.lower().endswith(".zip"):
            self._add_zip(name, content)
        else:
            self._add_plain(name, content)

    def add_text(self, source: str, text: str) -> None:
        found = []
        for item in find_results(text[:MAX_FILE_BYTES]):
            found.append(item)
            self._check_room(len(found))
        if len(text) > MAX_FILE_BYTES:
            return self.refuse(source, f"it is longer than {MAX_FILE_BYTES:,} characters")
        if not found:
            self.refuse(source, "it has no results code in it" if text.strip() else "it is empty")
        for line, results in found:
            where = f"{source}, line {line}" if len(found) > 1 else source
            if isinstance(results, Refusal):
                self.refuse(where, str(results).replace("that", "its", 1))
            else:
                self.handed.append((where, results))

    def refuse(self, source: str, reason: str) -> None:
        self._check_room(1)
        self.damaged.append(SetAside(source, "damaged", reason))

    def lessons(self) -> list[tuple[Lesson, int]]:
        """Each lesson in the batch with how many results it has, the commonest first."""
        counts = Counter(results.lesson for _, results in self.handed)
        ordered = sorted(counts.items(), key=lambda item: (-item[1], item[0].code))
        return [(recognised(lesson), size) for lesson, size in ordered]

    def mark(
        self,
        lesson: Lesson | None = None,
        namesakes: bool = False,
        removed: Collection[str] = (),
        apart: Collection[str] = (),
        titled: Callable[[Lesson], Lesson] = lambda lesson: lesson,
    ) -> Marking:
        """Sort the batch for a lesson, by default its commonest. Order makes no difference.

        A name's earliest attempt counts, in its fullest copy, and an attempt counts under one name.
        With `namesakes`, later attempts are taken for other pupils of that name. `removed` and
        `apart` hold the keys of results to leave out, and to count though another name's match.
        """
        lessons = {found.situations: titled(found) for found, _ in self.lessons()}
        lesson = lesson or next(iter(lessons.values()), None)
        aside, own = list(self.damaged), []
        for source, results in self.handed:
            name = results.pupil
            if lesson is None or results.lesson.situations != lesson.situations:
                other = _described(lessons[results.lesson.situations], lesson)
                aside.append(SetAside(source, "other lesson", f"{name} answered {other}"))
            elif not any(results.calls):
                aside.append(SetAside(source, "no answers", f"{name} answered no hand"))
            elif removed and results.key in removed:
                aside.append(SetAside(source, "removed", f"you removed {name}", results.key))
            else:
                own.append((source, results))
        kept, extra = _sifted(own, namesakes, apart)
        counted = _named(kept)
        answers = (replace(a, pupil=name) for name, r in counted.items() for a in r.answers)
        aside = sorted(aside + extra, key=lambda item: item.source)
        return Marking(lesson, tuple(answers), tuple(aside), counted)

    def _add_from_disk(self, path: Path, name: str) -> None:
        try:
            with path.open("rb") as file:
                content = file.read(MAX_ZIP_BYTES + 1)
        except OSError as fault:
            return self.refuse(name, f"it cannot be opened ({fault.strerror})")
        self.add_file(name, content)

    def _add_plain(self, name: str, content: bytes) -> None:
        try:
            text = decode(content, MAX_FILE_BYTES, "it")
        except Refusal as fault:
            return self.refuse(name, str(fault).partition(": save")[0])
        self.add_text(name, text)

    def _add_zip(self, name: str, content: bytes) -> None:
        try:
            files = unzipped(content, MAX_ZIP_BYTES)
        except Refusal as fault:
            return self.refuse(name, str(fault))
        for member, data in files:
            self._add_plain(f"{name}/{member}", data)

    def _check_room(self, more: int) -> None:
        if self._already + self.size + more > MAX_ITEMS:
            raise Refusal(f"a report can take {MAX_ITEMS:,} results, and these are more")


def _described(other: Lesson, lesson: Lesson | None) -> str:
    if other.title == UNTITLED:
        return f"code {other.code}"
    is_version = lesson is not None and other.title == lesson.title
    return f"{'another version of ' if is_version else ''}“{other.title}”"


def _sifted(
    handed: list[Handed], namesakes: bool, apart: Collection[str]
) -> tuple[dict[str, list[Handed]], list[SetAside]]:
    """Return the attempts that count, by name, and those that repeat one of them."""
    attempts = {(nickname_key(r.pupil), r.started, r.attempt) for _, r in handed}
    attempts_by_name = Counter(name for name, _, _ in attempts)

    def precedence(item: Handed) -> tuple[int, int, int, int, str, str]:
        source, r = item
        # Of two names on one attempt, one that has another attempt belongs with that one.
        others = attempts_by_name[nickname_key(r.pupil)]
        return r.started, r.calls.count(None), others, len(source), source, r.pupil

    kept: dict[str, list[Handed]] = {}
    begun: dict[tuple[int, int], list[Handed]] = defaultdict(list)
    aside = []
    for source, results in sorted(handed, key=precedence):
        name = results.pupil
        earlier = kept.get(nickname_key(name), [])
        together = begun[results.started, results.attempt]
        if copied := next((where for where, r in earlier if results.is_copy_of(r)), None):
            reason = f"{name}’s answers are already counted, from {copied}"
            aside.append(SetAside(source, "double", reason))
        elif (
            twins := [k for k in together if results.is_copy_of(k[1])]
        ) and results.key not in apart:
            where, first = twins[0]
            reason = f"{name} handed in the same attempt as {first.pupil}, counted from {where}"
            aside.append(SetAside(source, "two names", reason, results.key))
        elif earlier and not namesakes:
            reason = f"{name} also made an earlier attempt, which counts, in {earlier[0][0]}"
            aside.append(SetAside(source, "second attempt", reason))
        else:
            kept[nickname_key(name)] = [*earlier, (source, results)]
            together.append((source, results))
    return kept, aside


def _named(kept: dict[str, list[Handed]]) -> dict[str, Results]:
    counted = {}
    for attempts in kept.values():
        suffixes = (f" ({n})" for n in count(2))
        for nth, (_, results) in enumerate(attempts):
            names = (results.pupil + suffix for suffix in suffixes)
            name = next(n for n in names if nickname_key(n) not in kept) if nth else results.pupil
            counted[name] = results
    return counted
