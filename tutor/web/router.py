"""The router: it opens pages, runs their handlers one at a time, and sends what they draw."""

import logging
import pkgutil
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from tutor.refusal import Refusal
from tutor.web.binder import is_binder
from tutor.web.controls import Control, offered
from tutor.web.failure import Failure
from tutor.web.page import Fields, Page
from tutor.web.session import Cancel, Session, address
from tutor.web.timers import Timers
from tutor.web.uploads import Uploads
from tutor.web.worker import Worker

T = TypeVar("T")
Message = dict[str, Any]
Routes = Mapping[str, str | Callable[[Session, Mapping[str, str], Any], Page]]

FAULT = "Something went wrong in the tutor. Try again, or reload the page."
_REMEMBERED_VISITS = 30
_LOOK_EVERY = 0.25  # seconds between looks for what other tabs have stored

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Visit:
    """One stay on one page. Its timers and background work end with it."""

    route: str
    params: dict[str, str]
    passed: object = None
    history: str = "push"  # how the browser's history takes it: "push" or "replace"
    token: str = field(default_factory=lambda: secrets.token_hex(4))
    page: Page | None = None
    person: str | None = None  # who was chosen just before it, if anyone was


class Router(Session):
    """The session behind a widget. `receive` takes the browser's messages; `post` answers them.

    Work is kept in `folder`, or with none in the browser alone.
    """

    def __init__(
        self,
        routes: Routes,
        start: str,
        draw: Callable[[Page, str], str],
        post: Callable[[list[Message]], None],
        folder: Path | None = None,
    ) -> None:
        super().__init__(folder, is_binder())
        self._routes, self._start, self._draw, self._post = routes, start, draw, post
        self.lock = threading.RLock()  # held through each step, `post` included
        self._worker = Worker()
        self._uploads = Uploads()
        self._timers = Timers(self.lock)  # those of the open page
        self._visit = _Visit("", {})
        self._next: _Visit | None = None
        self._handed: dict[str, object] = {}  # what recent visits were passed, for Back and Forward
        self._outbox: list[Message] = []
        self._html = ""
        self._controls: list[Control] | None = None  # those in `_html`, once it has been read
        self._shown: Message = {}
        self._turn = 0  # counts clicks and pages: a click that quotes an earlier turn is stale
        self._heard = 0  # the number of the browser's last message

    @property
    def page(self) -> Page | None:
        """The open page, once a browser has shown the widget."""
        return self._visit.page

    def receive(self, message: Message, content: bytes = b"") -> None:
        """Act on a message from the browser and answer it."""
        with self.lock:
            if self.page:  # A click acts on what is stored now, not on what was a moment ago.
                self._check(self.storage.refresh, self._store_changed)
            self._run(partial(self._dispatch, message, content))

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Let Python change a page, as one step. Errors go to the caller, not to the browser."""
        with self.lock:
            yield
            self._turn += 1  # A click that is on its way was meant for what has just gone.
            if self.page:
                self._run(lambda: None)
            else:
                self._outbox.clear()

    def meet(self) -> None:
        """Become whoever is expected to be practising."""
        self._become(self.people.expected().id)

    def close(self) -> None:
        """Leave the page and stop all its work."""
        with self.lock:
            self._leave(_Visit("", {}))
            self._worker.stop()

    def go(self, route: str, passed: object = None, **params: object) -> None:
        self._next = _Visit(*_parse(address(route, **params)), passed)
        if self.page is None:  # sent on while opening: Back must not land there again
            self._next.history = self._visit.history

    def replace(self, **params: object) -> None:
        self._visit.params = _parse(address("", **params))[1]

    def switch(self, person: str, then: str | None = None) -> None:
        route, params = _parse(then) if then else (self._visit.route, self._visit.params)
        self._next = _Visit(route, params, history="replace", person=person)

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        return self._timers.later(seconds, partial(self._run, action))

    def watch(
        self, seconds: float, changed: Callable[[], bool], action: Callable[[], object]
    ) -> None:
        self._timers.every(seconds, partial(self._check, changed, action))

    def background(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        lasting: bool = False,
    ) -> None:
        visit, as_owner = None if lasting else self._visit, self._as_this_person()

        def job() -> None:
            if visit not in (None, self._visit):
                return
            try:
                result = work()
            except Exception as error:
                self._run(partial(self._report, error), visit)
            else:
                if done:
                    self._run(partial(as_owner, partial(done, result)), visit)

        self._worker.add(job)

    def _send(self, message: Message) -> None:
        self._outbox.append(message)

    def _run(self, action: Callable[[], object], visit: _Visit | None = None) -> None:
        """Run one step of a page, unless `visit` is over, then tell the browser the outcome."""
        with self.lock:
            if visit not in (None, self._visit):
                return
            fault = self.storage.fault
            with self.storage.holding():  # The drawing does not wait for the disk.
                try:
                    action()
                except Exception as error:
                    self._report(error)
                while self._next:
                    self._open(self._next)
                self._answer()
            if self._outbox or self.storage.fault != fault:
                self._answer()

    def _answer(self) -> None:
        messages, self._outbox = [*self._drawing(), *self._outbox], []
        if messages:
            self._post(messages)
        self._worker.start()

    def _check(self, changed: Callable[[], bool], action: Callable[[], object]) -> None:
        try:
            if changed():
                self._run(action)
        except Exception as error:
            self._run(partial(self._report, error))

    def _offered(self) -> list[Control]:
        if self._controls is None:
            self._controls = offered(self._html)
        return self._controls

    def _report(self, error: Exception) -> None:
        self._send({"kind": "error", "text": _explain(error)})

    def _dispatch(self, message: Message, content: bytes) -> None:
        self._heard = message.get("number", self._heard)
        match message["kind"]:
            case "hello":
                self._greet(message)
            case "open":
                route, params = _parse(message["address"] or self._start)
                self._next = _Visit(route, params, self._handed.get(message.get("visit", "")))
                self._next.history = message["history"]
            case "piece":
                self._uploads.add(message["offset"], content)
            case "act":
                self._act(message)
            case _:
                self.storage.receive(message)
                self._store_changed()

    def _greet(self, hello: Message) -> None:
        """Meet a browser, or meet it again after a dropped connection."""
        self.url, self.query = hello["url"], dict(parse_qsl(hello["query"]))
        self.reduced_motion, self.utc_offset = hello["reducedMotion"], hello["utcOffset"]
        self._html, self._controls, self._shown = "", None, {}
        self.storage.connect(hello["values"])
        if self.storage.disk:
            self.people.name_first(hello["values"].get("nickname"))
        if self.page is None:
            self.meet()
            self._next = _Visit(*_parse(hello["address"] or self._start), history="replace")
        else:
            self._store_changed()

    def _store_changed(self) -> None:
        if self.people.find(self.store.person) is None:  # removed in another tab
            self.switch(self.people.expected().id, address("people"))
        elif self.page:
            self.page.store_changed()

    def _act(self, message: Message) -> None:
        asked = (message["act"], message["takes"], message.get("value"))
        control = next((c for c in self._offered() if (c.act, c.takes, c.value) == asked), None)
        if control is None or message["visit"] != self._visit.token:
            return
        if message.get("click"):  # as against an edit, or a control that repeats
            if message["turn"] != self._turn:
                return
            self._turn += 1
        handler = getattr(self.page, "on_" + control.act.replace("-", "_"))
        match control.takes:
            case "fields":
                handler(Fields((str(name), str(value)) for name, value in message["fields"]))
            case "files":
                handler(self._uploads.take(message["files"]))
            case "value":
                handler(str(message["text"]))
            case _:
                handler(*([] if control.value is None else [control.value]))

    def _leave(self, visit: _Visit) -> None:
        left, self._visit, self._next = self._visit, visit, None
        self._timers.stop()
        self._timers = Timers(self.lock)
        if left.page:
            try:
                left.page.close()
            except Exception as error:
                self._report(error)

    def _open(self, visit: _Visit) -> None:
        self._leave(visit)
        self._turn += 1
        if visit.person:
            self._handed = {}
            self._become(visit.person)
            self.people.choose(visit.person)
        if visit.passed is not None:
            self._handed[visit.token] = visit.passed
            self._handed = dict(list(self._handed.items())[-_REMEMBERED_VISITS:])
        try:
            if visit.route not in self._routes:
                raise Refusal(f"there is no page called “{visit.route[:40]}”")
            make = self._routes[visit.route]
            opener = pkgutil.resolve_name(make) if isinstance(make, str) else make
            visit.page = opener(self, visit.params, visit.passed)
        except Exception as error:
            self._fail(error)
        if self.storage.disk:
            self.watch(_LOOK_EVERY, self.storage.refresh, self._store_changed)

    def _fail(self, error: Exception) -> Page:
        """Put a page that says why in place of the one that cannot be shown."""
        failed = self._visit
        self._leave(_Visit(failed.route, failed.params, history=failed.history))
        self._visit.page = Failure(self, passed=_explain(error))
        return self._visit.page

    def _drawing(self) -> list[Message]:
        """What the browser should show, if it is not showing it already."""
        page = self.page
        if page is None:
            return []
        try:
            html = self._draw(page, self._visit.route)
        except Exception as error:
            page = self._fail(error)
            html = self._draw(page, self._visit.route)
        visit = self._visit
        state = {
            "kind": "draw",
            "title": page.title,
            "address": address(visit.route, **visit.params),
            "history": visit.history,
            "visit": visit.token,
            "turn": self._turn,
            "heard": self._heard,
        }
        if html == self._html:
            changed = [] if state == self._shown else [state]
        else:
            changed = [{**state, "html": html}]
            self._controls = None
        self._html, self._shown = html, state
        return changed


def _parse(href: str) -> tuple[str, dict[str, str]]:
    route, _, query = href.lstrip("#").partition("?")
    return route.strip("/"), dict(parse_qsl(query, keep_blank_values=True))


def _explain(error: Exception) -> str:
    """A refusal as a sentence. Anything else is our own fault, and its traceback is logged."""
    if not isinstance(error, Refusal):
        log.error("A page failed", exc_info=error)
        return FAULT
    text = str(error)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
