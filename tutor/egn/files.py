"""Recorded games in files, folders and zips."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path

from tutor.egn.games import GAME, MATCH, check_version, read_game, read_match_game, read_roster
from tutor.egn.values import line, listed, shown
from tutor.game.record import Record
from tutor.game.transcript import Transcript
from tutor.refusal import Refusal
from tutor.text.archives import files_under, unzipped
from tutor.text.files import decode

MAX_FILE_BYTES = 8_000_000
MAX_BYTES = 40_000_000  # Of a zip, and of all the games together.
MAX_GAMES = 1000


class TooMany(Refusal):
    """Unlike a fault in one file, this stops the reading."""


class Pile:
    """Games as they are brought. A bad file is noted in `skipped`, and never stops the rest."""

    def __init__(self) -> None:
        self.games: list[Transcript] = []
        self.skipped: list[str] = []
        self.files: dict[str, bytes] = {}  # Those that the games came from.
        self._size = 0
        self._sources: dict[object, str] = {}

    def add_path(self, path: Path) -> None:
        """Add a file, or every file under a folder."""
        for name, file in files_under(path) if path.is_dir() else [(path.name, path)]:
            self.add_file(name, partial(_read, file))

    def add_file(self, name: str, read: Callable[[], bytes]) -> None:
        """Add a game, a match, a game saved here, or a zip of those."""
        add = self._add_zip if name.lower().endswith(".zip") else self._add_plain
        self._trying(name, lambda: add(name, read()))

    def checked(self) -> list[Transcript]:
        """Return the games, or say why there are none."""
        if not self.games:
            raise Refusal("; ".join(self.skipped[:3]) or "there are no recorded games there")
        return self.games

    def _trying(self, name: str, add: Callable[[], None]) -> None:
        if len(self.games) + len(self.skipped) >= MAX_GAMES:
            raise TooMany(f"the limit is {MAX_GAMES:,} games at once, and these are more")
        try:
            add()
        except TooMany:
            raise
        except Refusal as fault:
            self.skipped.append(f"{line(name, 200)}: {fault}")

    def _add_zip(self, name: str, content: bytes) -> None:
        for member, data in unzipped(content, MAX_BYTES):
            self._trying(f"{name}/{member}", partial(self._add_plain, f"{name}/{member}", data))

    def _add_plain(self, name: str, content: bytes) -> None:
        before, name = len(self.games), self._unused(name)
        self._add_games(name, content)
        if len(self.games) > before:
            self.files[name] = content
            self._size += len(content)
        if self._size > MAX_BYTES:
            raise TooMany(f"the limit is {MAX_BYTES // 10**6} MB at once, and these are more")

    def _unused(self, name: str) -> str:
        """Every download is called euchre-game.egn, so files often share a name."""
        suffix = Path(name).suffix
        stem = name.removesuffix(suffix)
        names = chain([name], (f"{stem} ({number}){suffix}" for number in count(2)))
        return next(each for each in names if each not in self.files)

    def _add_games(self, name: str, content: bytes) -> None:
        if name.lower().endswith((".egnb", ".emnb")):
            raise Refusal("this is EGN’s binary form: turn it into JSON with egn-convert")
        text = decode(content, MAX_FILE_BYTES)
        if "euchre tutor game" in text[:1000].lower() and not text.lstrip().startswith("{"):
            return self._keep(name, lambda: Transcript.of(Record.from_text(text).game))
        file = _parsed(text)
        kind = file.get("fileType") if isinstance(file, dict) else None
        if not isinstance(file, dict) or kind not in (GAME, MATCH):
            found = "is missing" if kind is None else f"is {shown(kind)}"
            raise Refusal(f"this is not a recorded game: “fileType” {found}, and not “{GAME}”")
        if kind == GAME:
            return self._keep(name, partial(read_game, file))
        check_version(file)
        roster, entries = read_roster(file), listed(file, "games", MAX_GAMES)
        if not entries:
            raise Refusal("the match has no games")
        for number, entry in enumerate(entries, 1):
            source, read = f"{name}, game {number}", partial(read_match_game, entry, roster)
            self._trying(source, partial(self._keep, source, read))

    def _keep(self, source: str, read: Callable[[], Transcript]) -> None:
        game = replace(read(), source=line(source, 200))
        if not game.deals:
            raise Refusal("the game has no finished deal")
        moves = (game.players, *((deal.dealer, deal.deal) for deal in game.deals))
        if moves in self._sources:
            raise Refusal(f"this is the same game as {self._sources[moves]}")
        self._sources[moves] = game.source
        self.games.append(game)


def read_games(*paths: str | os.PathLike[str]) -> list[Transcript]:
    """Return the games in .egn and .emn files, folders and zips.

    A file that is skipped, a broken deal and a revoke each give a warning.
    """
    pile = Pile()
    for path in paths:
        pile.add_path(Path(path))
    games = pile.checked()
    for fault in pile.skipped:
        warnings.warn(f"skipped {fault}", stacklevel=2)
    for game in games:
        for number, deal in enumerate(game.deals, 1):
            for note in deal.notes:
                warnings.warn(f"{game.source}, deal {number}: {note}", stacklevel=2)
    return games


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as fault:
        raise Refusal(f"it cannot be opened ({fault.strerror})") from None


def _parsed(text: str) -> object:
    if not text.strip():
        raise Refusal("the file is empty")
    if not text.lstrip().startswith(("{", "[")):
        raise Refusal("this is not a recorded game: EGN is JSON text, which begins with “{”")
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as fault:
        where = f"line {fault.lineno}, column {fault.colno}"
        raise Refusal(f"its JSON is damaged or cut short ({where}: {fault.msg})") from None
    except (RecursionError, ValueError):
        raise Refusal("it is nested too deeply, or has a number that is too long") from None


def _number(text: str) -> int | float:
    """To JSON Schema, 3.0 is a whole number."""
    return int(number) if (number := float(text)).is_integer() else number
