"""A widget whose one page belongs to Python: it is there before any browser shows it."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from tutor.web.features import ROUTES
from tutor.web.page import Page
from tutor.web.router import Message, Routes
from tutor.web.templating import render
from tutor.web.widget import TutorWidget

P = TypeVar("P", bound=Page)

OWN_ROUTE = "own"


class PageWidget(TutorWidget, Generic[P]):
    """Shows one page, and mirrors it in traits that stay in the kernel.

    Traits change only after a step has ended. Observers then find the page whole, may change it,
    and have their errors shown as Jupyter shows any others.
    """

    _page: P

    def __init__(self, on_disk: bool = False) -> None:
        routes: Routes = {**ROUTES, OWN_ROUTE: lambda *_: self._shown()}
        super().__init__(OWN_ROUTE, routes, nav=False, on_disk=on_disk)
        self.layout.width = "100%"  # In a box, it would otherwise shrink to nothing.

    def _shown(self) -> P:
        """Return the page, as a browser opens it."""
        return self._page

    def _mirrored(self) -> Mapping[str, object]:
        """Return what each trait should be now."""
        raise NotImplementedError

    def _mirror(self) -> None:
        with self.hold_trait_notifications():
            for name, value in self._mirrored().items():
                self.set_trait(name, value)

    def _draw(self, page: Page, route: str) -> str:
        if page is self._page:
            return render(page.template, page=page)
        return super()._draw(page, route)

    def _receive(self, widget: object, message: Message, buffers: list[Any]) -> None:
        super()._receive(widget, message, buffers)
        self._mirror()
