"""The progress file: every entry, in JSON, with a version and a checksum."""

import hashlib
import json
from collections.abc import Iterable

from tutor.refusal import Refusal

FORMAT = "euchre-tutor progress"
VERSION = 2  # Version 1 differs only in the entries that it can hold.
MAX_BYTES = 8_000_000  # About 180,000 answers, which is more than any browser will store.


def write_file(lines: Iterable[str]) -> str:
    """Return the text of a file. The same entries give the same text, in whatever order."""
    entries = sorted(lines)
    content = {"format": FORMAT, "version": VERSION, "sha256": _digest(entries), "entries": entries}
    return json.dumps(content, indent=0) + "\n"


def read_file(data: bytes, name: str) -> list[str]:
    """Return a file's entries, or raise a Refusal that says why it cannot be trusted."""
    if len(data) > MAX_BYTES:
        raise Refusal(f"{name} is too large: a progress file is {MAX_BYTES // 10**6} MB at most")
    if not data.strip():
        raise Refusal(f"{name} is empty")
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        if FORMAT.encode() in data[:200]:
            raise Refusal(f"{name} is damaged: it has been cut short or altered") from None
        content = None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refusal(
            f"{name} is not a progress file: choose the .json file that “Download progress” saved"
        )
    version, entries = content.get("version"), content.get("entries")
    if isinstance(version, int) and version > VERSION:
        raise Refusal(f"{name} comes from a newer Euchre Tutor: update this one to open it")
    if (
        version not in range(1, VERSION + 1)
        or not isinstance(entries, list)
        or not all(isinstance(entry, str) for entry in entries)
        or content.get("sha256") != _digest(entries)
    ):
        raise Refusal(f"{name} is damaged: its contents no longer match their checksum")
    return entries


def _digest(entries: list[str]) -> str:
    return hashlib.sha256(json.dumps(entries, separators=(",", ":")).encode()).hexdigest()
