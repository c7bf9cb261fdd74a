"""What a pupil hands in. It holds the lesson and the calls, and no grades to be trusted."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from tutor.game import Call
from tutor.lessons.answers import Answer
from tutor.lessons.codes import pack_lesson, unpack_lesson
from tutor.lessons.lesson import Lesson, file_name
from tutor.refusal import Refusal
from tutor.text.codes import RESULTS, seal, unseal
from tutor.text.nicknames import checked_nickname, nickname_key

# Each call is half a byte: its place here, which is part of the format.
_CALLS = (
    None,
    "pass",
    *(
        f"{call}{alone}"
        for call in ("order", "call C", "call D", "call H", "call S")
        for alone in ("", " alone")
    ),
)
_START = re.compile(r"(?<![0-9A-Z])R(?:1[0-9A-Z]{8,}|[2-9][0-9A-Z]{20,})", re.IGNORECASE)
_WRAPPED = re.compile(r"[\s>\u00ad\u200b-]{1,200}([0-9A-Z]+)", re.IGNORECASE)
ATTEMPT_BYTES = 3
_MAX_WRAPS = 12
_HEADING = "Euchre Tutor homework"
_FOR_PEOPLE = re.compile(r"^(?:Lesson|Pupil): .*", re.MULTILINE)  # A name may look like a code.


@dataclass(frozen=True, slots=True)
class Results:
    lesson: Lesson
    pupil: str
    calls: tuple[Call | None, ...]  # None where a hand has no answer
    started: int  # seconds since 1970: tells a copy from a second attempt
    attempt: int = 0  # random, as a class starts together; 0 in codes that have none

    def __post_init__(self) -> None:
        object.__setattr__(self, "pupil", checked_nickname(self.pupil))
        for situation, call in zip(self.lesson.situations, self.calls, strict=True):
            if call is not None:
                situation.view().checked(call)

    @property
    def answers(self) -> list[Answer]:
        return [Answer(self.pupil, n, call) for n, call in enumerate(self.calls, 1) if call]

    @property
    def code(self) -> str:
        """The start time, the name and lesson (each after its length), the calls, the attempt."""
        name, lesson = self.pupil.encode(), pack_lesson(self.lesson)
        digits = "".join(f"{_CALLS.index(call):x}" for call in self.calls)
        calls = bytes.fromhex(digits + "0" * (len(digits) % 2))
        head = self.started.to_bytes(4) + bytes([len(name)]) + name + bytes([len(lesson)])
        attempt = self.attempt.to_bytes(ATTEMPT_BYTES) if self.attempt else b""
        return seal(RESULTS, head + lesson + calls + attempt)

    @property
    def key(self) -> str:
        """What every copy of this attempt under this name shares. It hides the name."""
        parts = nickname_key(self.pupil), self.started, self.attempt, pack_lesson(self.lesson)
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]

    def is_copy_of(self, other: Results) -> bool:
        """Whether this is the other's attempt, under any name, perhaps saved before its end."""
        if (self.started, self.attempt) != (other.started, other.attempt):
            return False
        pairs = zip(self.calls, other.calls, strict=True)
        return bool(self.attempt) or all(call in (None, theirs) for call, theirs in pairs)

    @property
    def file_name(self) -> str:
        return file_name(f"{self.pupil} {self.lesson.name or self.lesson.title}", "txt")

    def to_text(self) -> str:
        """The file to hand in. Only its code is read back: the rest is for people."""
        return (
            f"{_HEADING}\n"
            f"Lesson: {self.lesson.title}\n"
            f"Pupil: {self.pupil}\n"
            f"Answered: {len(self.answers)} of {len(self.calls)}\n"
            f"Code: {self.code}\n"
        )


def read_results_code(code: str) -> Results:
    data = unseal(RESULTS, code)
    try:
        name, rest = _counted(data[4:])
        packed, calls = _counted(rest)
        lesson = unpack_lesson(packed)
        chosen = [_CALLS[int(digit, 16)] for digit in calls.hex()[: len(lesson.situations)]]
        made = tuple(Call(call) if call else None for call in chosen)
        attempt = int.from_bytes(calls[(len(made) + 1) // 2 :][:ATTEMPT_BYTES])
        return Results(lesson, name.decode(), made, int.from_bytes(data[:4]), attempt)
    except (IndexError, ValueError):
        raise Refusal("that results code is damaged: it holds no possible answers") from None


def find_results(text: str) -> Iterator[tuple[int, Results | Refusal]]:
    """Yield the line and the reading of each results code in a text, such as a pasted chat."""
    text = _FOR_PEOPLE.sub("", text) if _HEADING in text else text
    line, seen, end = 1, 0, 0
    while start := _START.search(text, end):
        line, seen = line + text.count("\n", seen, start.start()), start.start()
        found, end = _read_at(text, start)
        yield line, found


def _read_at(text: str, start: re.Match[str]) -> tuple[Results | Refusal, int]:
    """Read a code that a mail program or a PDF may have broken over several lines."""
    code, end, faults = start[0], start.end(), []
    for _ in range(_MAX_WRAPS):
        try:
            return read_results_code(code), end
        except Refusal as fault:
            faults.append(fault)
        if not (more := _WRAPPED.match(text, end)):
            break
        code, end = code + more[1], more.end()
    return faults[0], start.end()


def _counted(data: bytes) -> tuple[bytes, bytes]:
    return data[1 : 1 + data[0]], data[1 + data[0] :]
