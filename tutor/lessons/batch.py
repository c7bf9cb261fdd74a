"""A pile of handed-in homework, sorted into what counts and what is set aside."""

import io
import zipfile
import zlib
from collections import Counter
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Literal

from tutor.game.nicknames import nickname_key
from tutor.game.textfiles import decode
from tutor.lessons.answers import Answer
from tutor.lessons.lesson import Lesson
from tutor.lessons.library import recognised
from tutor.lessons.results import Results, find_results
from tutor.refusal import Refusal

MAX_FILE_BYTES = 1_000_000
MAX_ZIP_BYTES = 5_000_000
MAX_ITEMS = 10_000

Kind = Literal["double", "second attempt", "other lesson", "no answers", "damaged"]


@dataclass(frozen=True, slots=True)
class SetAside:
    source: str
    kind: Kind
    reason: str


@dataclass(frozen=True, slots=True)
class Marking:
    """A batch as sorted for one lesson, which is None if nothing could be read."""

    lesson: Lesson | None
    answers: tuple[Answer, ...]
    set_aside: tuple[SetAside, ...]


class Batch:
    """Results as they were handed in. A bad file is noted, and never stops the rest."""

    def __init__(self, already: int = 0) -> None:
        self._already = already  # results held elsewhere, which count towards the limit
        self.handed: list[tuple[str, Results]] = []  # with the file or line that each came from
        self.damaged: list[SetAside] = []

    @property
    def size(self) -> int:
        return len(self.handed) + len(self.damaged)

    def add_path(self, path: Path) -> None:
        """Add a file, or every file under a folder."""
        if not path.is_dir():
            return self._add_from_disk(path, path.name)
        for file in sorted(path.rglob("*")):
            name = file.relative_to(path).as_posix()
            if file.is_file() and not _is_hidden(name):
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
        """Each lesson in the batch with how many handed it in, the commonest first."""
        counts = Counter(results.lesson for _, results in self.handed)
        ordered = sorted(counts.items(), key=lambda item: (-item[1], item[0].code))
        return [(recognised(lesson), size) for lesson, size in ordered]

    def mark(self, lesson: Lesson | None = None, namesakes: bool = False) -> Marking:
        """Sort the batch for a lesson, by default its commonest. Order makes no difference.

        A name's earliest attempt counts, in its fullest copy. With `namesakes`, later attempts are
        taken for other pupils of that name.
        """
        lessons = {found.situations: found for found, _ in self.lessons()}
        lesson = lesson or next(iter(lessons.values()), None)
        aside = list(self.damaged)
        kept: dict[str, list[tuple[str, Results]]] = {}
        for source, results in sorted(self.handed, key=_precedence):
            name = results.pupil
            if lesson is None or results.lesson.situations != lesson.situations:
                other = lessons[results.lesson.situations]
                title = f"“{other.title}”" if other.name else f"code {other.code}"
                aside.append(SetAside(source, "other lesson", f"{name} answered {title}"))
                continue
            if not any(results.calls):
                aside.append(SetAside(source, "no answers", f"{name} answered no hand"))
                continue
            earlier = kept.setdefault(nickname_key(name), [])
            if copied := next((where for where, r in earlier if _is_copy(results, r)), None):
                reason = f"{name}’s answers are already counted, from {copied}"
                aside.append(SetAside(source, "double", reason))
            elif earlier and not namesakes:
                reason = f"{name} also made an earlier attempt, which counts, in {earlier[0][0]}"
                aside.append(SetAside(source, "second attempt", reason))
            else:
                earlier.append((source, results))
        return Marking(lesson, _answers(kept), tuple(sorted(aside, key=lambda item: item.source)))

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
        too_large = f"a zip can hold {MAX_ZIP_BYTES // 10**6} MB: unzip it and add the files"
        if len(content) > MAX_ZIP_BYTES:
            return self.refuse(name, too_large)
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                members = [m for m in archive.infolist() if not _is_hidden(m.filename)]
                if sum(member.file_size for member in members) > MAX_ZIP_BYTES:
                    return self.refuse(name, too_large)
                files = [(m.filename, archive.read(m)) for m in members if m.filename[-1:] != "/"]
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
            return self.refuse(name, "the zip is damaged or has a password")
        if not files:
            self.refuse(name, "the zip is empty")
        for member, data in files:
            self._add_plain(f"{name}/{member}", data)

    def _check_room(self, more: int) -> None:
        if self._already + self.size + more > MAX_ITEMS:
            raise Refusal(f"a report can take {MAX_ITEMS:,} results, and these are more")


def _is_hidden(name: str) -> bool:
    """Whether a file is one that a system leaves in folders and zips."""
    parts = PurePosixPath(name.lower()).parts
    return any(p.startswith((".", "__macosx")) or p in ("thumbs.db", "desktop.ini") for p in parts)


def _precedence(item: tuple[str, Results]) -> tuple[int, int, int, str]:
    source, results = item
    return results.started, results.calls.count(None), len(source), source


def _is_copy(results: Results, kept: Results) -> bool:
    """Whether results are those already kept, or the same attempt saved before it was finished."""
    pairs = zip(results.calls, kept.calls, strict=True)
    return results.started == kept.started and all(call in (None, other) for call, other in pairs)


def _answers(kept: dict[str, list[tuple[str, Results]]]) -> tuple[Answer, ...]:
    answers = []
    for attempts in kept.values():
        suffixes = (f" ({n})" for n in count(2))
        for nth, (_, results) in enumerate(attempts):
            names = (results.pupil + suffix for suffix in suffixes)
            name = next(n for n in names if nickname_key(n) not in kept) if nth else results.pupil
            answers += [replace(answer, pupil=name) for answer in results.answers]
    return tuple(answers)
