"""A visit with no browser that keeps its work in a folder, as the command's visits do."""

from tutor.web.memory import MemorySession
from tutor.web.session import Session


def visit_in(folder):
    session = MemorySession()
    Session.__init__(session, folder)
    session.storage.connect({})
    return session
