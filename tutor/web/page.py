"""The contract between a page's logic, its HTML and the browser.

A page subclasses `Page`, names its template (which gets `page`) and has `on_NAME` handlers. It is
redrawn after every handler, timer and piece of background work. These run one at a time, so a
page needs no locks. A Refusal from any of them, or from `open`, is shown as a message.

HTML calls the handlers through attributes (in double quotes):

    <button data-act="next">                     on_next()
    <button data-act="bid" data-value="pass">    on_bid("pass")
    <form data-act="save">                       on_save(Fields), the pressed button's name included
    <form data-act="save" data-auto>             the same, also whenever a field changes
    <select data-act="seat">, <input>, <textarea>    on_seat(value) on change; an unticked checkbox
                                                 gives ""; with data-live, also while typing
    <input type="file" data-act="load" multiple data-max-bytes="100000" data-max-files="500">
                                                 on_load(list[Upload]), picked or dropped on its
                                                 label; by default 5 MB a file and 1,000 files
    <a href="#/practice?seat=2">                 opens that route, with params {"seat": "2"}

Only an enabled control of the current drawing reaches its handler. A double click does nothing,
nor does a click made before the last click's result was drawn, unless the control has `data-repeat`
(steppers, card pickers). If a timer can change what a button means, put that in its `data-value`.

    data-key="p"        pressing P clicks it; several keys are separated by spaces ("n ArrowRight")
    data-focus          takes the focus when it appears or when the focused control has gone
    data-scroll         is scrolled into view when it appears
    data-copy="text"    a click copies the text; with data-act too, that handler is called
                        instead while an edit is still to be drawn
    data-print          a click prints the page
    data-keys           of several such parts, keys reach only the one in use
    data-covers         while it is shown, keys reach only what is inside it
    data-confirm="..."  asks before acting

A redraw patches the document, so focus, typed text, open <details> and running animations stay.
A field or <details> changes only when its drawn value does. An element with a new `id`, or a new
parent, is made afresh: that restarts its animation, or empties a form.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tutor.refusal import Refusal

if TYPE_CHECKING:
    from tutor.web.session import Session


class Page:
    """One screen. It is made when its route opens and dropped when the learner leaves."""

    template: str
    title: str = ""

    def __init__(
        self, session: Session, params: Mapping[str, str] | None = None, passed: Any = None
    ) -> None:
        self.session = session
        self.params = dict(params or {})
        self.passed = passed  # from `Session.go`; None after a reload
        self.open()

    def open(self) -> None:
        """Set the page up. The first paint waits for this, so slow work goes in the background."""

    def store_changed(self) -> None:
        """React to a log that has arrived, or to another tab's write. A redraw follows."""

    def on_person(self, id: str) -> None:
        """Change who is practising. The frame around every page offers this."""
        self.session.switch(id)

    def on_damage_seen(self) -> None:
        """Put away the frame's notice about a damaged store."""
        self.session.storage.damaged = None

    def close(self) -> None:
        """Tidy up on leaving. Timers and background results are cancelled without this."""


class Fields(dict[str, str]):
    """A form's values by name. An unticked checkbox is absent.

    >>> fields = Fields([("seat", "1"), ("seat", "3")])
    >>> fields["seat"], fields.all("seat"), fields.all("round")
    ('3', ['1', '3'], [])
    """

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self._pairs = list(pairs)
        super().__init__(self._pairs)

    def all(self, name: str) -> list[str]:
        """Every value given under one name, as by a group of checkboxes."""
        return [value for key, value in self._pairs if key == name]


@dataclass(frozen=True)
class Upload:
    """A file from the browser. One that was too large or unreadable comes with its `problem`."""

    name: str
    content: bytes = b""
    problem: str | None = None

    def read(self) -> bytes:
        """The file's bytes, or a Refusal that says why the browser did not send them."""
        if self.problem:
            raise Refusal(self.problem)
        return self.content
