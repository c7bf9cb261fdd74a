"""The router: it opens pages, runs their handlers one at a time, and sends what they draw."""

import logging
import os
import pkgutil
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from tutor.flows.controls import Control, offered
from tutor.flows.page import Fields, Page, Upload
from tutor.flows.problem import Problem
from tutor.flows.session import Cancel, Session, address
from tutor.refusal import Refusal

T = TypeVar("T")
Message = dict[str, Any]
Routes = Mapping[str, str | Callable[[Session, Mapping[str, str], Any], Page]]

MAX_UPLOAD_BYTES = 50_000_000
FAULT = "Something went wrong in the tutor. Try again, or reload the page."
_REMEMBERED_VISITS = 30
_HEAD_START = 0.02  # seconds for a drawing to leave before background work competes for the GIL
_RECHECK = 0.25  # seconds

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
    timers: set[threading.Timer] = field(default_factory=set)
    over: threading.Event = field(default_factory=threading.Event)


class App(Session):
    """The session behind a widget. `receive` takes the browser's messages; `post` answers them."""

    def __init__(
        self,
        routes: Routes,
        start: str,
        draw: Callable[[Page, str], str],
        post: Callable[[list[Message]], None],
    ) -> None:
        super().__init__()
        self.on_binder = "BINDER_REPO_URL" in os.environ or "BINDER_SERVICE_HOST" in os.environ
        self._routes, self._start, self._draw, self._post = routes, start, draw, post
        self.lock = threading.RLock()  # held through each step, `post` included
        self._worker = ThreadPoolExecutor(1, "background")
        self._visit = _Visit("", {})
        self._next: _Visit | None = None
        self._handed: dict[str, object] = {}  # what recent visits were passed, for Back and Forward
        self._outbox: list[Message] = []
        self._jobs: list[Callable[[], None]] = []
        self._upload = bytearray()
        self._html = ""
        self._controls: list[Control] | None = None  # those in `_html`, once it has been read
        self._foreseen: dict[Control, str] = {}  # what clicks on this drawing would draw
        self._ready: str | None = None  # the one of those that answers the click in hand
        self._shown: Message = {}
        self._turn = 0  # counts clicks and pages: a click that quotes an earlier turn is stale
        self._heard = 0  # the number of the browser's last message

    @property
    def page(self) -> Page | None:
        """The open page, once a browser has shown the widget."""
        return self._visit.page

    def receive(self, message: Message, content: bytes = b"") -> None:
        """Act on a message from the browser and answer it."""
        self._run(partial(self._dispatch, message, content))

    def close(self) -> None:
        """Leave the page and stop all its work."""
        with self.lock:
            self._leave(_Visit("", {}))
            self._worker.shutdown(wait=False, cancel_futures=True)

    def go(self, route: str, passed: object = None, **params: object) -> None:
        self._next = _Visit(*_parse(address(route, **params)), passed)
        if self.page is None:  # sent on while opening: Back must not land there again
            self._next.history = self._visit.history

    def replace(self, **params: object) -> None:
        self._visit.params = _parse(address("", **params))[1]

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        visit = self._visit

        def cancel() -> None:
            timer.cancel()
            visit.timers.discard(timer)

        def fire() -> None:
            if timer in visit.timers:
                visit.timers.remove(timer)
                action()

        timer = threading.Timer(seconds, self._run, (fire, visit))
        timer.daemon = True
        visit.timers.add(timer)
        timer.start()
        return cancel

    def watch(
        self, seconds: float, changed: Callable[[], bool], action: Callable[[], object]
    ) -> None:
        visit = self._visit

        def poll() -> None:
            while not visit.over.wait(seconds):
                with self.lock:
                    try:
                        if not visit.over.is_set() and changed():
                            self._run(action)
                    except Exception as error:
                        self._run(partial(self._report, error))

        threading.Thread(target=poll, daemon=True).start()

    def background(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        lasting: bool = False,
    ) -> None:
        visit = None if lasting else self._visit

        def job() -> None:
            if visit not in (None, self._visit):
                return
            try:
                result = work()
            except Exception as error:
                self._run(partial(self._report, error), visit)
            else:
                if done:
                    self._run(partial(done, result), visit)

        self._jobs.append(job)

    def _send(self, message: Message) -> None:
        self._outbox.append(message)

    def _run(self, action: Callable[[], object], visit: _Visit | None = None) -> None:
        """Run one step of a page, unless `visit` is over, then tell the browser the outcome."""
        with self.lock:
            if visit not in (None, self._visit):
                return
            try:
                action()
            except Exception as error:
                self._report(error)
            while self._next:
                self._open(self._next)
            ready, self._ready, self._foreseen = self._ready, None, {}
            messages, self._outbox = [*self._drawing(ready), *self._outbox], []
            if messages:
                self._post(messages)
            if ready:  # A true drawing follows, and is sent if the forecast was out.
                self.later(_RECHECK, lambda: None)
            elif self.page and type(self.page).foresee is not Page.foresee:
                self._jobs.append(partial(self._draw_ahead, self._foreseen))
            jobs, self._jobs = self._jobs, []
            if jobs:
                self._worker.submit(time.sleep, _HEAD_START)
            for job in jobs:
                self._worker.submit(job)

    def _draw_ahead(self, foreseen: dict[Control, str]) -> None:
        """Draw what each click would show, giving way to any step of the page."""
        with self.lock:
            controls = self._offered()
        for control in controls:
            with self.lock:
                if foreseen is not self._foreseen or self.page is None:
                    return
                with suppress(ValueError):  # The click itself will report it.
                    if page := self.page.foresee(control.act, control.value):
                        foreseen[control] = self._draw(page, self._visit.route)
            time.sleep(0)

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
                if message["offset"] == 0:
                    self._upload.clear()
                if len(self._upload) + len(content) <= MAX_UPLOAD_BYTES:
                    self._upload += content
            case "act":
                self._act(message)
            case "full":
                self.store.full = message["full"]
            case "values":
                self._stored(self.store.receive_values, message["values"])
            case "log":
                self._stored(self.store.receive_log, message["log"], message["lines"])
            case "lines":
                self._stored(self.store.receive_lines, message["log"], message["lines"])

    def _greet(self, hello: Message) -> None:
        """Meet a browser, or meet it again after a dropped connection."""
        self.url, self.query = hello["url"], dict(parse_qsl(hello["query"]))
        self.reduced_motion, self.utc_offset = hello["reducedMotion"], hello["utcOffset"]
        self.store.connect(hello["values"])
        self._html, self._controls, self._shown = "", None, {}
        if self.page is None:
            self._next = _Visit(*_parse(hello["address"] or self._start), history="replace")

    def _stored(self, take: Callable[..., None], *news: object) -> None:
        take(*news)
        if self.page:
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
                handler(self._uploads(message["files"]))
            case "value":
                handler(str(message["text"]))
            case _:
                handler(*([] if control.value is None else [control.value]))
                if self._next is None:
                    self._ready = self._foreseen.get(control)

    def _uploads(self, files: list[Message]) -> list[Upload]:
        data, self._upload = self._upload, bytearray()
        if sum(file["size"] for file in files) != len(data):
            raise Refusal("the files did not arrive whole: please choose them again")
        uploads, start = [], 0
        for file in files:
            end = start + file["size"]
            uploads.append(Upload(str(file["name"]), bytes(data[start:end]), file.get("problem")))
            start = end
        return uploads

    def _leave(self, visit: _Visit) -> None:
        left, self._visit, self._next = self._visit, visit, None
        left.over.set()
        for timer in left.timers:
            timer.cancel()
        if left.page:
            try:
                left.page.close()
            except Exception as error:
                self._report(error)

    def _open(self, visit: _Visit) -> None:
        self._leave(visit)
        self._turn += 1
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

    def _fail(self, error: Exception) -> Page:
        """Put a page that says why in place of the one that cannot be shown."""
        failed = self._visit
        self._leave(_Visit(failed.route, failed.params, history=failed.history))
        self._visit.page = Problem(self, passed=_explain(error))
        return self._visit.page

    def _drawing(self, ready: str | None) -> list[Message]:
        """What the browser should show, if it is not showing it already."""
        page = self.page
        if page is None:
            return []
        try:
            html = ready or self._draw(page, self._visit.route)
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
