"""What is kept between visits, for each of the people who share a computer."""

from tutor.web.store.people import People, Person
from tutor.web.store.personal import Store
from tutor.web.store.storage import Storage

__all__ = ["People", "Person", "Storage", "Store"]
