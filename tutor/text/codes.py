"""Short codes that people copy and type.

A code is a letter for its kind, a version digit, then bytes and their CRC-16 in Crockford's
base 32. The check catches slips of the hand; it is no signature.
"""

import base64
import binascii
import re
from contextlib import suppress
from itertools import accumulate, islice
from urllib.parse import unquote

from tutor.refusal import Refusal

VERSION = 1
DAILY, LESSON, RESULTS = "D", "L", "R"
MAX_CODE = 2000

_KINDS = {DAILY: "Daily result code", LESSON: "lesson code", RESULTS: "results code"}
_RFC, _CROCKFORD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_WRITE = str.maketrans(_RFC, _CROCKFORD, "=")
_READ = str.maketrans(_CROCKFORD, _RFC)
_LOOKALIKES = str.maketrans("OIL", "011")
# A code needs its real digit or one soon after, or "Did" and "Link" would begin one.
_START = re.compile(
    r"^[\W_]*[DLR][\W_]*(?:[1-9]|[IL](?=\W?O|\S*\d))|(?<![0-9A-Z])[DLR][1-9](?=\W?[0-9A-Z]{3})"
)
_MAX_STARTS = 5


def seal(kind: str, data: bytes) -> str:
    check = binascii.crc_hqx(data, ord(kind)).to_bytes(2)
    return f"{kind}{VERSION}" + base64.b32encode(data + check).decode().translate(_WRITE)


def unseal(kind: str, text: str) -> bytes:
    """Return the bytes of the code in a text, which may be a sentence or a link.

    Letter case, spaces, dashes and O for 0 make no difference.

    >>> unseal(DAILY, f"My code: {seal(DAILY, b'hi')}. Beat that!")
    b'hi'
    """
    what = _KINDS[kind]
    if len(text) > MAX_CODE:
        raise Refusal(f"that is too long for a {what}: the limit is {MAX_CODE:,} characters")
    text = unquote(text).upper()
    begun = [
        re.findall(r"[^\W_]+", text[start.start() :])
        for start in islice(_START.finditer(text), _MAX_STARTS)
    ]
    whole = {code for words in begun if (code := _whole_code(words))}
    if len(found := [data for letter, data in whole if letter == kind]) > 1:
        raise Refusal(f"there is more than one {what} here: give one at a time")
    if found:
        return found[0]
    if whole:
        raise Refusal(f"that is a {_KINDS[min(whole)[0]]}, not a {what}")
    codes = ["".join(words) for words in begun]
    versions = [code[1].translate(_LOOKALIKES) for code in codes if code[0] == kind]
    if not versions:
        raise Refusal(f"that is not a {what}: those begin with {kind}{VERSION}")
    if int(max(versions)) > VERSION:
        raise Refusal(f"that {what} is mistyped, or comes from a newer Euchre Tutor")
    raise Refusal(f"that {what} is damaged: a character is wrong or missing")


def has_code(text: str) -> bool:
    """Whether some part of a text begins as a code does."""
    return bool(_START.search(text.upper()))


def _whole_code(words: list[str]) -> tuple[str, bytes] | None:
    """Return the kind and bytes of the longest run of words that passes its own check."""
    for code in reversed(list(accumulate(words))):
        kind, rest = code[0], code[1:].translate(_LOOKALIKES)
        body = rest[1:].translate(_READ)
        with suppress(ValueError):
            data = base64.b32decode(body + "=" * (-len(body) % 8))[:-2]
            if data and seal(kind, data) == kind + rest:
                return kind, data
    return None
