"""What a feature offers to Today. Its routes.toml names a tuple of `TaskSource`s as `tasks`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import IntEnum

from tutor.web.session import Session


class Purpose(IntEnum):
    """A day has one task for each purpose, in this order. Sources that share one take turns."""

    REVIEW = 1
    LEARN = 2
    PLAY = 3


@dataclass(frozen=True)
class Task:
    """A few minutes' work, and the page where it is done."""

    title: str
    about: str
    minutes: int
    route: str
    params: dict[str, str]
    hands: int = 1  # if it is counted in hands


class TaskSource(ABC):
    """One kind of task. It is asked only once the learner's progress has been fetched."""

    kind: str  # stored with the day's plan, so it never changes
    purpose: Purpose
    comes_first = False  # whether its offer is taken out of turn

    def __init__(self, session: Session) -> None:
        self.session = session

    @abstractmethod
    def offer(self) -> Task | None:
        """The task that the learner should do today, if there is one."""

    @abstractmethod
    def done(self, task: Task, since: int) -> int:
        """How many of a task's hands are done, or 1 for a whole task. `since` is a Unix time."""

    def is_begun(self, task: Task) -> bool:
        """Whether a task that is not counted in hands was left part of the way through."""
        return False
