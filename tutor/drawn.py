"""Lets a value draw itself in a notebook, knowing nothing of the code that draws it."""

from collections.abc import Callable
from typing import ClassVar


class Drawn:
    """A value that has a picture. The package's `__init__` says who draws it."""

    __slots__ = ()
    draw: ClassVar[Callable[[object], str]]

    def _repr_html_(self) -> str:
        return Drawn.draw(self)
