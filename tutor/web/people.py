"""The page for the people who share a computer. With `?then=ADDRESS` it asks who this is."""

import pkgutil

from tutor.web.features import hooks
from tutor.web.page import Fields, Page
from tutor.web.store import Store


class PeoplePage(Page):
    template = "people.html"

    def open(self) -> None:
        self.people = self.session.people
        self.then = self.params.get("then")
        self.title = "Who is this?" if self.then else "People"

    def on_person(self, id: str) -> None:
        self.session.switch(id, self.then)

    def on_add(self, fields: Fields) -> None:
        name = fields.get("name", "")
        known = self.people.named(name) if self.then else None
        self.on_person((known or self.people.add(name)).id)

    def on_rename(self, fields: Fields) -> None:
        self.people.rename(fields.get("id", ""), fields.get("name", ""))
        if self.then:
            self.on_person(fields["id"])
        else:
            self.session.tell("Name saved")

    def on_remove(self, id: str) -> None:
        store = Store(self.session.storage, id)
        for forget in hooks("forget"):
            pkgutil.resolve_name(forget)(store)
        self.people.remove(id)
        self.session.tell("Removed")
        if id == self.session.store.person:
            self.on_person(self.people.all[0].id)
