"""The names that people go by on a leaderboard, in a class and on their homework."""

import unicodedata

from tutor.refusal import Refusal

MAX_NICKNAME = 24  # as a reader counts them: an emoji is one, however it is built
_MAX_BYTES = 120  # what a code has room for

_JOINERS = "\u200c\u200d"  # Invisible, but Persian, the Indic scripts and emoji need them.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that draw nothing.


def checked_nickname(text: str) -> str:
    """Return a nickname with its spacing tidied, or say what is wrong with it.

    Any script and any punctuation is welcome, so whoever shows a nickname must escape it.

    >>> checked_nickname("  Zoë   <3 ")
    'Zoë <3'
    """
    from wcwidth import iter_graphemes

    if not isinstance(text, str):
        raise Refusal(f"a nickname is text, not {text!r}")
    if len(text) > 20 * MAX_NICKNAME:
        raise Refusal(f"a nickname has at most {MAX_NICKNAME} characters")
    name = unicodedata.normalize("NFC", " ".join("".join(map(_shown, text)).split()))
    if not nickname_key(name):
        raise Refusal("type a nickname first")
    if (length := len(list(iter_graphemes(name)))) > MAX_NICKNAME:
        raise Refusal(f"a nickname has at most {MAX_NICKNAME} characters; this has {length}")
    if len(name.encode()) > _MAX_BYTES:
        raise Refusal("that nickname is too long to fit in a code: leave out an emoji or two")
    return name


def nickname_key(nickname: str) -> str:
    """Return what two nicknames share when a reader would take them for the same.

    >>> nickname_key("Ann  Lee") == nickname_key("ANN LEE")
    True
    """
    folded = unicodedata.normalize("NFKC", nickname).casefold()
    seen = (sign for sign in folded if sign not in _JOINERS and not "\ufe00" <= sign <= "\ufe0f")
    return " ".join("".join(seen).split())


def _shown(sign: str) -> str:
    """Drop controls, such as those that reverse the text around a name."""
    if sign.isspace() or sign in _BLANKS:
        return " "
    is_control = unicodedata.category(sign) in ("Cc", "Cf", "Cs") and sign not in _JOINERS
    return "" if is_control else sign
