"""Lessons as plain text that a teacher types.

Title: Who gets the upcard
Rules: stick-the-dealer
> Notes begin with >. Those above the first hand are about the whole lesson.

JH AH 9H KS 9C, upcard 10H, seat 1
> A note on this hand.
JS JC AS AH QH, upcard 9C, seat 1, round 2, score 8-5
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tutor.game import STANDARD, Rules, Situation
from tutor.game.cards import with_labels
from tutor.game.fields import read_situation
from tutor.game.reading import EXAMPLE, read_position
from tutor.lessons.lesson import MAX_HANDS, MAX_TITLE, Lesson, checked_title
from tutor.refusal import Refusal

FORMAT = 1
MAX_CHARACTERS = 200_000
MAX_BYTES = 4 * MAX_CHARACTERS  # A file that holds them, in any encoding.
MAX_HAND_LINE = 300
MAX_FAULTS = 10

_NOTE = re.compile(r"(?:>|notes?\s*:)\s?(.*)", re.IGNORECASE)
_SETTING = re.compile(r"(format|title|summary|rules|settle)\s*[:=]\s*(.*)", re.IGNORECASE)
_NUMBERING = re.compile(r"^(?:hand\s*(?:\d+\s*[:.)]|:)?|\d+[.)]\s|[-*•]\s)\s*", re.IGNORECASE)
_PART = re.compile(
    r"\b(up[ -]?card|turned down|seat|round|score"
    r"|dealer(?=\s*(?:[,;.]|$|up|turned|round|score)))(?![a-z])",
    re.IGNORECASE,
)
_CARD = re.compile(
    r"\b(?:10|[9TJQKA])(?:[CDHS]\b|[♣♦♥♠])"
    r"|\b(?:10|[9TJQKA]|nine|ten|jack|queen|king|ace) of (?:club|diamond|heart|spade)",
    re.IGNORECASE,
)
_PUNCTUATION = " \t,;:=|.\"'()"


@dataclass
class _Entry:
    line: int
    text: str
    notes: list[str] = field(default_factory=list)


def read_lesson(text: str, rules: Rules = STANDARD) -> Lesson:
    """Return the lesson in a text, or raise a Refusal that lists its faults by line.

    `rules` hold unless the text has a `Rules:` line.
    """
    check_length(text)
    return lesson_in_lines(enumerate(re.split(r"\r\n?|\n", text), 1), rules)


def lesson_in_lines(
    lines: Iterable[tuple[int, str]], rules: Rules, found: Iterable[tuple[int, str]] = ()
) -> Lesson:
    """Return the lesson in numbered lines, unless they have faults or some were `found` before."""
    settings: dict[str, Any] = {}
    notes: list[str] = []
    hands: list[_Entry] = []
    faults = list(found)
    heading = None

    for number, written in lines:
        line = written.replace("\xa0", " ").strip()  # Mail and web pages are full of these.
        if not line.strip(_PUNCTUATION + "-") or line.startswith("#"):
            continue
        if note := _NOTE.fullmatch(line):
            (hands[-1].notes if hands else notes).append(note[1])
        elif setting := _SETTING.fullmatch(line):
            name = setting[1].lower()
            try:
                value = _SETTINGS[name](setting[2])
                if settings.setdefault(name, value) != value:
                    raise Refusal(f"there is already a different {name.title()} line")
            except Refusal as fault:
                faults.append((number, str(fault)))
                if name == "format":
                    raise _refusal(faults[-1:]) from None
        elif (
            hands
            and _PART.match(line)
            and not hands[-1].notes
            and len(hands[-1].text) < MAX_HAND_LINE
            and not _cards_in(line)
        ):
            hands[-1].text += f", {line}"
        elif not (heading or hands or notes or settings) and _is_heading(line):
            heading = line
        else:
            hands.append(_Entry(number, line))

    settings.pop("format", None)
    rules = settings.setdefault("rules", rules)
    settings.setdefault("title", heading or "")
    situations = []
    for entry in hands[:MAX_HANDS]:
        try:
            situations.append(read_hand_line(entry.text, rules))
        except Refusal as fault:
            faults.append((entry.line, with_labels(str(fault))))
    if len(hands) > MAX_HANDS:
        faults.append((hands[MAX_HANDS].line, f"a lesson can have at most {MAX_HANDS} hands"))
    if faults:
        raise _refusal(faults)
    if not hands:
        raise Refusal(f"the lesson has no hands: write one on each line, as in '{EXAMPLE}'")
    lesson = Lesson(
        situations=tuple(situations),
        notes="\n".join(notes).strip(),
        hand_notes=tuple("\n".join(entry.notes).strip() for entry in hands),
        **settings,
    )
    write_lesson(lesson)  # What is taken has to fit once it is written out in full.
    return lesson


def write_lesson(lesson: Lesson) -> str:
    """Return the text that `read_lesson` reads back."""
    lines = [f"Format: {FORMAT}", f"Title: {lesson.title}"]
    lines += [f"Summary: {lesson.summary}"] if lesson.summary else []
    lines += [f"Rules: {lesson.rules.to_text()}"]
    lines += ["Settle: yes"] if lesson.settle else []
    lines += _quoted(lesson.notes)
    for s, note in zip(lesson.situations, lesson.hand_notes, strict=True):
        lines += ["", hand_line(s), *_quoted(note)]
    text = "\n".join(lines) + "\n"
    check_length(text, " once it is written out in full")
    return text


def check_length(text: str, when: str = "") -> None:
    if len(text) > MAX_CHARACTERS:
        raise Refusal(
            f"a lesson can have {MAX_CHARACTERS:,} characters; this has {len(text):,}{when}"
        )


def hand_line(s: Situation) -> str:
    """Return a line such as `JH AH 9H KS 9C, upcard 10H, seat 2, round 1, score 9-6`."""
    cards = f"{' '.join(s.hand.arranged(s.upcard_suit))}, upcard {s.upcard}".replace("T", "10")
    score = f", score {s.score[0]}-{s.score[1]}" if any(s.score) else ""
    return f"{cards}, seat {s.seat}, round {s.round}{score}"


def read_hand_line(line: str, rules: Rules) -> Situation:
    """Return the situation on one line. Its round is 1 and its score 0-0 unless it gives them."""
    if len(line) > MAX_HAND_LINE:
        raise Refusal("this line is too long for a hand: if it is a note, begin it with >")
    if _is_rules(line):
        raise Refusal(f"to play by this rule, write 'Rules: {line}'")
    line = _NUMBERING.sub("", " ".join(line.split()))
    try:
        problem = read_situation({"hand": line}, rules)
    except Refusal:
        if _PART.search(line) or _CARD.search(line) or _cards_in(line):
            raise
        raise Refusal(
            f"cannot read {line[:40]!r}: write a hand as '{EXAMPLE}', and begin a note with >"
        ) from None
    if problem.rules != rules:
        raise Refusal(
            f"rules are for the whole lesson: write 'Rules: {problem.rules.to_text()}' "
            "on a line of its own"
        )
    return problem


def is_prose(line: str) -> bool:
    """Whether a line is free text, and not a note, a setting, a rule or a hand."""
    marked = _NOTE.match(line) or _SETTING.match(line) or line.startswith("#")
    return not (marked or _is_rules(line) or len(_CARD.findall(line)) > 2 or _cards_in(line) > 2)


def rules_in(line: str) -> Rules | None:
    """Return the rules that a `Rules:` line names, if it is one and can be read."""
    if (setting := _SETTING.fullmatch(line)) and setting[1].lower() == "rules":
        with suppress(Refusal):
            return Rules.from_text(setting[2])
    return None


def _cards_in(line: str) -> int:
    """Count the cards of the hand in a line; none if it cannot be read."""
    with suppress(Refusal):
        return len(read_position(line).get("hand", ()))
    return 0


def _is_heading(line: str) -> bool:
    """Whether a first line is a title, and neither a hand (even a mistyped one) nor the rules."""
    if len(line) > MAX_TITLE or _NUMBERING.match(line) or len(_CARD.findall(line)) > 2:
        return False
    if cards := _cards_in(line) or _cards_in(_PART.split(line)[0]):
        return cards < 3
    return not _is_rules(line) and not re.search(r"(up[ -]?card|turned down)\W+\w", line, re.I)


def _is_rules(line: str) -> bool:
    with suppress(Refusal):
        rules = Rules.from_text(line)
        # A title may be a rule's other name, such as "Canadian loner".
        words = set(re.split(r"\s*[,;]\s*", re.sub(r"(?<=\w)[ _]+(?=\w)", "-", line.lower())))
        return rules != STANDARD and words <= {*rules.to_text().split(","), "standard", ""}
    return False


def _format(text: str) -> int:
    if text != str(FORMAT):
        raise Refusal(
            f"this Euchre Tutor reads lesson format {FORMAT}, not {text[:20]!r}: "
            "the file may come from a newer one"
        )
    return FORMAT


def _yes_or_no(text: str) -> bool:
    if text.lower() not in ("yes", "no", "true", "false"):
        raise Refusal(f"write yes or no, not {text[:20]!r}")
    return text.lower() in ("yes", "true")


_SETTINGS: dict[str, Callable[[str], object]] = {
    "format": _format,
    "title": checked_title,
    "summary": str,
    "rules": Rules.from_text,
    "settle": _yes_or_no,
}


def _quoted(notes: str) -> list[str]:
    return [f"> {line}".rstrip() for line in notes.splitlines()]


def _refusal(faults: list[tuple[int, str]]) -> Refusal:
    lines = [f"Line {number}: {fault}" for number, fault in sorted(faults)[:MAX_FAULTS]]
    if len(faults) > MAX_FAULTS:
        lines.append(f"and {len(faults) - MAX_FAULTS} more lines")
    return Refusal("\n".join(lines))
