"""The page for the people who share a computer."""

import pkgutil

from tutor.web.features import hooks
from tutor.web.page import Fields, Page
from tutor.web.store import Store


class PeoplePage(Page):
    template = "people.html"
    title = "People"

    def open(self) -> None:
        self.people = self.session.people

    def on_add(self, fields: Fields) -> None:
        self.on_person(self.people.add(fields.get("name", "")).id)

    def on_rename(self, fields: Fields) -> None:
        self.people.rename(fields.get("id", ""), fields.get("name", ""))
        self.session.tell("Name saved")

    def on_remove(self, id: str) -> None:
        store = Store(self.session.storage, id)
        for forget in hooks("forget"):
            pkgutil.resolve_name(forget)(store)
        self.people.remove(id)
        self.session.tell("Removed")
        if id == self.session.store.person:
            self.on_person(self.people.all[0].id)
