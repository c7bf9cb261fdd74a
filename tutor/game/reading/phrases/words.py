"""The pieces of pattern that several kinds of phrase share."""

from collections.abc import Callable
from typing import Any

Facts = dict[str, Any]
# The facts, or a function that makes them from the pattern's groups and gives None for nonsense.
Meaning = Facts | Callable[..., Facts | None]

_COUNTING = ("1 1st one first", "2 2nd two second", "3 3rd three third", "4 4th four fourth")
NUMBERS = {word: n for n, words in enumerate(_COUNTING, 1) for word in words.split()}
NUMBER = rf"#?({'|'.join(NUMBERS)})(?:\.0+)?"
NTH = "(1st|2nd|3rd|4th|first|second|third|fourth)"

SUIT_NAME = "(clubs?|diamonds?|hearts?|spades?)"
THE = "(?:the )?"
IS = r"""(?:s| is| was| will be)?(?:\s*[:=]\s*|[.]\s|\s-\s|\t| )?["'(\[]?"""
AFTER_A_MARK = r"(?<![\w♣♦♥♠]\s)"
LISTED = r"(?:(?<=[,;])|(?<=[,;]\s))"
ENDS = r"(?=\s*(?:[^\w\s]|$)|[\t\n])"

WRITER = "(?:i|you)"
I_AM = "(?:i am|im|i was|you are|youre|you were)"
PARTNER = "(?:(?:my|your|our) )?(?:partner|pard|teammate)"
THEY = (
    "(?:they|them|(?:(?:the|my|our|your|an) )?(?:opponents?|opps?|opposition|other team|bad guys))"
)
WE = "(?:we|us|i|you|(?:my|our|your) (?:team|side))"
SEAT = "(?:seat|chair|position|pos)"
