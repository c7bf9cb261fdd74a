"""The people who share a computer. There are no passwords: anyone may choose any name."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass

from tutor.refusal import Refusal
from tutor.text.nicknames import checked_nickname, nickname_key
from tutor.web.store import keys
from tutor.web.store.personal import Store
from tutor.web.store.storage import FIRST_GONE, Storage

MAX_PEOPLE = 200
_ADDED = keys.COMMON + "people-added "  # one value each, so that two tabs can both add someone
_LAST = keys.COMMON + "people-last"
_NAME = "name"


@dataclass(frozen=True)
class Person:
    id: str
    name: str  # empty until one is given
    number: int = 1

    @property
    def label(self) -> str:
        return self.name or f"Person {self.number}"


class People:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    @property
    def all(self) -> list[Person]:
        """In the order in which they were added. There is always someone."""
        ids = [key.removeprefix(_ADDED) for key in self._storage.starting(_ADDED)]
        if not (ids and self._storage.get(FIRST_GONE)):
            ids.insert(0, keys.FIRST)
        return [Person(id, self._name(id), number) for number, id in enumerate(ids, 1)]

    def find(self, id: str | None) -> Person | None:
        return next((person for person in self.all if person.id == id), None)

    def named(self, name: str) -> Person | None:
        key = nickname_key(checked_nickname(name))
        return next((person for person in self.all if nickname_key(person.name) == key), None)

    def expected(self) -> Person:
        """Who was using this tab before a reload, or else who was chosen last in any tab."""
        get = self._storage.get
        return self.find(get(keys.TAB)) or self.find(get(_LAST)) or self.all[0]

    def choose(self, id: str) -> None:
        """Have new tabs open as this person."""
        self._storage.set(_LAST, id)

    def add(self, name: str) -> Person:
        name = self._free(name)
        if (count := len(self.all)) >= MAX_PEOPLE:
            raise Refusal(f"there is room for {MAX_PEOPLE} people: remove someone first")
        id = f"{time.time_ns():x}{secrets.token_hex(2)}"
        Store(self._storage, id).set(_NAME, name)
        self._storage.set(_ADDED + id, "1")
        return Person(id, name, count + 1)

    def rename(self, id: str, name: str) -> None:
        if self.find(id) is None:
            raise Refusal("that person has been removed")
        Store(self._storage, id).set(_NAME, self._free(name, id))

    def remove(self, id: str) -> None:
        """Delete a person, with all that is stored for them."""
        if len(self.all) == 1:
            raise Refusal("the only person cannot be removed")
        self._storage.forget(id)
        if id == keys.FIRST:
            self._storage.set(FIRST_GONE, "1")
        else:
            self._storage.set(_ADDED + id, None)

    def name_first(self, nickname: str | None) -> None:
        """Call the first person by a browser's nickname, since the homework there is theirs."""
        if nickname and not self._name(keys.FIRST):
            with suppress(Refusal):
                self.rename(keys.FIRST, nickname)

    def _name(self, id: str) -> str:
        return Store(self._storage, id).get(_NAME) or ""

    def _free(self, name: str, id: str | None = None) -> str:
        if (other := self.named(name)) and other.id != id:
            raise Refusal(f"{other.name} is here already: add an initial to tell you apart")
        return checked_nickname(name)
