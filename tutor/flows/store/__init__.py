"""What is kept between visits, for each of the people who share a computer."""

from tutor.flows.store.people import People, Person
from tutor.flows.store.personal import Store
from tutor.flows.store.storage import Storage

__all__ = ["People", "Person", "Storage", "Store"]
