"""Lets a value draw itself in a notebook, knowing nothing of the code that draws it."""

from collections.abc import Callable
from typing import Any, ClassVar


class Drawn:
    """A value that has a picture and a text form. The package's `__init__` says who makes them."""

    __slots__ = ()
    artist: ClassVar[Callable[[], Any]]  # gives a module with `html_of` and `text_of`

    def __str__(self) -> str:
        return str(Drawn.artist().text_of(self))

    def _repr_html_(self) -> str:
        return str(Drawn.artist().html_of(self))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": str(self), "text/html": self._repr_html_()}
