"""Split typed text into ranks and suits, and note what stands between them."""

import re
import unicodedata
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from tutor.refusal import Refusal

MAX_LENGTH = 1000


class Ambiguous(Refusal):
    """Text that could mean more than one thing. The message is a question for whoever wrote it."""


class Gap(IntEnum):
    """What separates two tokens, from the tightest to the loosest."""

    NONE = 0
    OF = 1
    HYPHEN = 2
    SPACE = 3
    COMMA = 4
    LINE = 5


class Token(NamedTuple):
    value: str  # A rank or a suit as it prints, or one of JOKER, VOID, RIGHT and LEFT.
    gap: Gap  # What comes before it,
    between: str  # and that as it was written.
    word: str  # The word that it is, or is part of.

    @property
    def is_suit(self) -> bool:
        return self.value in _SUITS

    @property
    def is_rank(self) -> bool:
        return not self.is_suit and self.value != JOKER


JOKER, VOID, RIGHT, LEFT = "JK", "void", "right", "left"
BOWERS = (RIGHT, LEFT)


def _meanings(spellings: dict[str, str]) -> dict[str, str]:
    return {word: value for value, words in spellings.items() for word in words.split()}


_SUITS = {
    "C": "c club clubs clb clbs ♣ ♧",
    "D": "d diamond diamonds dia diam dimond dimonds ♦ ♢",
    "H": "h heart hearts hrt hrts ♥ ♡ ❤",
    "S": "s spade spades spd spds ♠ ♤",
}
SUIT_WORDS = _meanings(_SUITS)
RANK_WORDS = _meanings(
    {"9": "9 nine", "T": "t 10 ten", "J": "j jack knave", "Q": "q queen", "K": "k king"}
    | {"A": "a ace", RIGHT: "right r rb", LEFT: "left l lb"}
)
_WORDS = SUIT_WORDS | RANK_WORDS | _meanings({JOKER: "joker benny", VOID: "void none no"})
_FILLERS = (
    "and also plus along with the an i had have held hold holding got dealt my hand cards "
    "was is were off offsuit side singleton doubleton lone"
)
_GAP_WORDS = dict.fromkeys(("of", "in"), Gap.OF) | dict.fromkeys(_FILLERS.split(), Gap.SPACE)
MARKS = {
    **dict.fromkeys("-_", Gap.HYPHEN),
    **dict.fromkeys(" &+:=()[]{}<>\"'“”‘’`", Gap.SPACE),
    **dict.fromkeys(",;./\\|\t*•·◦▪‣●~!、", Gap.COMMA),
    "\n": Gap.LINE,
}

_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
PIECE = re.compile(r"[^\W_]+(?:['’][^\W_]\b)?|.", re.DOTALL)
_RUN = re.compile("10|[9tjqkacdhs]")
_BOWER_RUN = re.compile("(?:RL?|LR?)(?:10|[9TJQKA])*[cdhsCDHS]?")
_BOWER = "(?:bower|bauer|bowar)"
_PROSE = re.compile(
    f"both|two|2|four|4|all|pair|red|black|trumps?|{_BOWER}s?|(?:nine|ten|jack|queen|king|ace)s"
    "|[\U0001f0a1-\U0001f0df]"
)
_RUN_TOGETHER = re.compile(
    f"({'|'.join(RANK_WORDS)}|(?:10|[9tjqka])+)(?:of)?((?:club|diamond|heart|spade)s?)"
)
_LIST_NUMBER = re.compile(r"(?<![^\W_])#?([1-8]) ?[).:-]")
_PLURAL = "(nine|ten|jack|queen|king|ace)s"
_PAIR = re.compile(rf"(?ai)\b(?:(?:both|two|2|(?:a )?pair of) (?:the )?)?(red|black) {_PLURAL}\b")
_FOUR = re.compile(rf"(?ai)\b(?:all (?:the )?)?(?:four|4) {_PLURAL}\b")
_ARTICLE = re.compile(r"\ba +(?=(?:nine|ten|jack|knave|queen|king|joker|void|right|left)\b)", re.I)
_ACE_OR_ARTICLE = re.compile(r"(?<![\w&-])a +(10|[9tjqk]) +of\b", re.I)
_CAPITAL_BEFORE_WORD = re.compile(r"\bA +(?i:(nine|ten|jack|knave|queen|king)\b(?! of))")


def check_lengths(fields: Mapping[str, str]) -> None:
    """Refuse a form or a link with a field past the limit, and name the field."""
    for name, text in fields.items():
        if len(text) > MAX_LENGTH:
            raise Refusal(f"“{name}” is {len(text):,} characters long; the limit is {MAX_LENGTH:,}")


def plain(text: str) -> str:
    """Return text without the look-alikes and invisible marks that phones and web pages add."""
    if len(text) > MAX_LENGTH:
        raise Refusal(f"that is {len(text):,} characters long; the limit is {MAX_LENGTH:,}")
    text = "\n".join(unicodedata.normalize("NFKC", text).splitlines())
    return re.sub("[\u2010-\u2015\u2212]", "-", _INVISIBLE.sub("", text)).strip()


def is_card_word(word: str) -> bool:
    """Say whether a word can be part of the name of some cards."""
    try:
        return bool(_PROSE.fullmatch(word.lower()) or values(word))
    except Refusal:
        return False


def tokens(text: str, trump: str | None = None) -> list[Token]:
    """Return a text's ranks and suits in order. The word JK comes as one JOKER."""
    text = plain(text)
    if trump:
        text = re.sub(r"\btrumps?\b", trump, text, flags=re.I)
    found: list[Token] = []
    between: list[str] = []
    for piece in PIECE.findall(_without_prose(text)):
        if piece in MARKS or piece.lower() in _GAP_WORDS:
            between.append(piece.lower())
            continue
        for value in values(piece):
            found.append(Token(value, _gap(between), "".join(between), piece))
            between = []
    return found


def _gap(between: list[str]) -> Gap:
    gaps = {MARKS.get(piece) or _GAP_WORDS[piece] for piece in between}
    return Gap.OF if Gap.OF in gaps else max(gaps, default=Gap.NONE)


def values(word: str) -> list[str]:
    """Return the ranks and suits in one word, or refuse it."""
    lower = word.lower()
    if lower == "jk":
        return [JOKER]
    if lower in _WORDS:
        return [_WORDS[lower]]
    spells_jack = re.search("[Jj]ack|JACK", word)  # "jacks" is not JAc Ks.
    if "".join(run := _RUN.findall(lower)) == lower and not spells_jack:
        return [_WORDS[letter] for letter in run]
    if _BOWER_RUN.fullmatch(word):
        return [_WORDS[letter] for letter in re.findall("10|.", lower)]
    if together := _RUN_TOGETHER.fullmatch(lower):
        ranks, suit = together.groups()
        parts = [ranks] if ranks in _WORDS else _RUN.findall(ranks)
        return [_WORDS[part] for part in (*parts, suit)]
    if re.fullmatch("[2-8][cdhs]?|[cdhs][2-8]|two|three|four|five|six|seven|eight", lower):
        raise Refusal(f"{word!r} is not in a Euchre pack, which runs 9, 10, J, Q, K, A")
    raise Ambiguous(
        f"which card is {word[:30]!r}? Write each as a rank and a suit, such as JH or 10 of clubs"
    )


def _without_prose(text: str) -> str:
    """Drop a list's numbers and the articles, and spell out pictures of cards, pairs and fours."""
    numbers = "".join(_LIST_NUMBER.findall(text))
    if "12345678".startswith(numbers):
        text = _LIST_NUMBER.sub("\n", text)
    text = re.sub("[\U0001f0a1-\U0001f0df]", _name_of_picture, text)
    text = re.sub(rf"\b(right|left)[ -]?{_BOWER}s?\b", r"\1", text, flags=re.I)
    text = re.sub(rf"\b(?:both|two|2) (?:the )?{_BOWER}s\b", "right and left", text, flags=re.I)
    text = _PAIR.sub(lambda m: _of_a_rank(m[2], "hd" if m[1].lower() == "red" else "sc"), text)
    text = _FOUR.sub(lambda m: _of_a_rank(m[1], "shdc"), text)
    _check_articles(text)
    return _ARTICLE.sub(" ", text)


def _check_articles(text: str) -> None:
    """Ask about an "a" that could be either the article or an ace."""
    if unnamed := re.search(r"\ba (?:club|diamond|heart|spade)\b", text):
        raise Ambiguous(f"which card is {unnamed[0]!r}? Give its rank, such as 9 or ace")
    doubt = _ACE_OR_ARTICLE.search(text)
    if doubt and doubt[0][0] == "A" and not re.search(r"\b(a|an|the|AN|THE)\b", text):
        doubt = None  # A capital, with no sentence around it, is the ace.
    if doubt := doubt or _CAPITAL_BEFORE_WORD.search(text):
        raise Ambiguous(
            f"is 'a {doubt[1]}' two cards, one of them an ace, or just one? "
            f"Write 'ace, {doubt[1]}' for both, or leave out the 'a'"
        )


def _name_of_picture(picture: re.Match[str]) -> str:
    name = unicodedata.name(picture[0], picture[0]).removeprefix("PLAYING CARD ")
    return ",joker," if name.endswith("JOKER") else f",{name},"


def _of_a_rank(rank: str, suits: str) -> str:
    return "".join(f",{_WORDS[rank.lower()]}{suit}," for suit in suits)
