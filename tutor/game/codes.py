"""Short codes that people copy and type.

A code is a letter for its kind, a version digit, then bytes and their CRC-16 in Crockford's
base 32. The check catches slips of the hand; it is no signature.
"""

import base64
import binascii
import re

from tutor.refusal import Refusal

VERSION = 1
DAILY, LESSON, RESULTS = "D", "L", "R"
MAX_CODE = 2000

_KINDS = {DAILY: "Daily result code", LESSON: "lesson code", RESULTS: "results code"}
_RFC, _CROCKFORD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_WRITE = str.maketrans(_RFC, _CROCKFORD, "=")
_READ = str.maketrans(_CROCKFORD, _RFC)
_LOOKALIKES = str.maketrans("OIL", "011")


def seal(kind: str, data: bytes) -> str:
    check = binascii.crc_hqx(data, ord(kind)).to_bytes(2)
    return f"{kind}{VERSION}" + base64.b32encode(data + check).decode().translate(_WRITE)


def unseal(kind: str, code: str) -> bytes:
    """Return a code's bytes. Letter case, spaces, dashes and O for 0 make no difference."""
    what = _KINDS[kind]
    text = re.sub(r"[\W_]", "", code[:MAX_CODE]).upper()
    letter, rest = text[:1], text[1:].translate(_LOOKALIKES)
    if letter not in _KINDS or not re.fullmatch("[1-9][0-9A-Z]+", rest):
        raise Refusal(f"that is not a {what}: those begin with {kind}{VERSION}")
    if letter != kind:
        raise Refusal(f"that is a {_KINDS[letter]}, not a {what}")
    if int(rest[0]) > VERSION:
        raise Refusal(f"that {what} is mistyped, or comes from a newer Euchre Tutor")
    body = rest[1:].translate(_READ)
    try:
        data = base64.b32decode(body + "=" * (-len(body) % 8))[:-2]
    except binascii.Error:
        data = b""
    if not data or seal(kind, data) != letter + rest:
        raise Refusal(f"that {what} is damaged: a character is wrong or missing")
    return data
