"""The router, driven by the messages that a browser sends."""

import threading

import pytest
from jinja2 import Template

from tutor.game import Rules
from tutor.refusal import Refusal
from tutor.web.controls import offered
from tutor.web.page import Page
from tutor.web.router import FAULT, Router

HTML = Template(
    """{{ page.passed }} {{ page.log }}
    <textarea data-act="note"></textarea>
    <button data-act="bid" data-value="pass">
    <button data-act="bid" data-value="order" disabled>
    <button data-act="run"> <input type="file" data-act="load">""",
    autoescape=True,
)


class Table(Page):
    title = "Table"

    def open(self):
        self.log = []
        if "refuse" in self.params:
            raise Refusal("seat must be 1 to 4")
        if "onward" in self.params:
            self.session.go("table", name="onward")

    def on_bid(self, call):
        self.log.append(call)

    def on_reveal(self):
        self.log.append("the answer")

    def on_run(self):
        self.action()

    def on_load(self, files):
        self.log += files


class Tab:
    def __init__(self, address=None, values=None):
        self.messages, self.shown = [], {}
        self._arrived = threading.Condition()
        self.app = Router(
            {"table": Table}, "table", lambda page, _: HTML.render(page=page), self._post
        )
        self.hello(address, values)

    def _post(self, messages):
        with self._arrived:
            self.messages += messages
            for message in messages:
                self.shown.update(message if message["kind"] == "draw" else {})
            self._arrived.notify_all()

    def hello(self, address=None, values=None):
        place = {"address": address, "url": "http://here/", "query": "room=7"}
        self.send("hello", values=values or {}, reducedMotion=True, utcOffset=60, **place)

    def send(self, kind, content=b"", **fields):
        self.app.receive({"kind": kind, **fields}, content)

    def click(self, act, value=None, **fields):
        now = {"turn": self.shown["turn"], "visit": self.shown["visit"], "takes": "click"}
        self.send("act", act=act, value=value, click=True, **now | fields)

    def run(self, action):
        self.app.page.action = action
        self.click("run")

    def said(self, kind):
        return [message["text"] for message in self.messages if message["kind"] == kind]

    def hear(self, kind):
        with self._arrived:
            assert self._arrived.wait_for(lambda: self.said(kind), timeout=30)
        return self.said(kind)


@pytest.fixture
def tab():
    tab = Tab()
    yield tab
    tab.app.close()


def test_only_enabled_controls_of_the_drawing_reach_a_handler(tab):
    tab.click("bid", "order")
    tab.click("bid", "order alone")
    tab.click("bid", takes="value", text="order")
    tab.click("reveal")
    tab.click("bid", "pass")
    assert tab.app.page.log == ["pass"]


def test_drawn_text_cannot_pose_as_a_control():
    html = HTML.render(page={"passed": '<button data-act="reveal">'})
    assert {control.act for control in offered(html)} == {"note", "bid", "run", "load"}


def test_clicks_on_an_earlier_drawing_or_page_do_nothing(tab):
    first = dict(tab.shown)
    tab.click("bid", "pass")
    tab.click("bid", "pass", turn=first["turn"])
    assert tab.app.page.log == ["pass"]
    tab.send("open", address="#/table", history="push")
    tab.click("bid", "pass", visit=first["visit"])
    assert tab.app.page.log == []


def test_a_background_redraw_does_not_spoil_a_click(tab):
    app = tab.app
    tab.run(lambda: app.background(lambda: "done", lambda x: app.tell(app.page.log.append(x))))
    turn = tab.shown["turn"]
    tab.hear("tell")
    tab.click("bid", "pass", turn=turn)
    assert app.page.log == ["done", "pass"]


def test_leaving_drops_timers_and_background_results(tab):
    app, gate = tab.app, threading.Event()
    tab.run(lambda: app.background(gate.wait, lambda _: app.tell("old result")))
    tab.run(lambda: (app.later(0, lambda: app.tell("old timer")), app.go("table")))
    tab.run(lambda: app.later(0, lambda: app.tell("cancelled"))())
    tab.run(lambda: app.background(lambda: "new result", app.tell))
    gate.set()
    assert tab.hear("tell") == ["new result"]


def test_watch_acts_only_on_a_change(tab):
    app, looks = tab.app, []
    changed = lambda: looks.append(1) or len(looks) == 3  # noqa: E731
    tab.run(lambda: app.watch(0.001, changed, lambda: app.tell(len(looks))))
    assert tab.hear("tell") == [3]


def test_refusals_become_sentences_and_faults_are_logged(tab, caplog):
    tab.run(lambda: Rules(target=99))
    tab.run(lambda: {}["secret"])
    refusal = "Target must be a whole number from 5 to 15, not 99."
    assert tab.said("error") == [refusal, FAULT]
    assert "KeyError: 'secret'" in caplog.text


def test_a_refusal_in_the_background_is_shown(tab):
    tab.run(lambda: tab.app.background(lambda: Rules(joker=2)))
    assert tab.hear("error") == ["Joker must be True or False, not 2."]


@pytest.mark.parametrize(
    ("address", "text"),
    [("#/table?refuse", "Seat must be 1 to 4."), ("#/os:system", "There is no page called")],
)
def test_a_page_that_cannot_open_says_why(address, text):
    assert text in Tab(address).shown["html"]


def test_a_page_that_sends_on_while_opening_leaves_no_history():
    shown = Tab("#/table?onward=1").shown
    assert (shown["address"], shown["history"]) == ("#/table?name=onward", "replace")


def test_replace_changes_the_address_and_keeps_the_page(tab):
    page = tab.app.page
    tab.run(lambda: tab.app.replace(hand="JH AH", seat=None))
    assert (tab.shown["address"], tab.app.page) == ("#/table?hand=JH+AH", page)


def test_meeting_again_redraws_the_same_page(tab):
    tab.click("bid", "pass")
    tab.shown.clear()
    tab.hello()
    assert "pass&#39;" in tab.shown["html"]


def test_an_upload_with_a_piece_missing_is_refused(tab):
    tab.send("piece", b"abc", offset=0)
    tab.click("load", takes="files", files=[{"name": "a", "size": 5}])
    assert tab.app.page.log == []
    assert "did not arrive whole" in tab.said("error")[0]


@pytest.mark.parametrize(
    ("stored", "rules"), [("joker,to-7", Rules(joker=True, target=7)), ("rubbish", Rules())]
)
def test_stored_rules_are_in_force(stored, rules):
    assert Tab(values={"rules.v1": stored}).app.rules == rules


def test_lines_added_while_a_log_is_fetched_are_kept_once(tab):
    store = tab.app.store
    store.append("answers", "before")
    assert store.lines("answers") is None
    store.append("answers", "during")
    tab.send("log", log="answers", lines=["old", "before"])
    tab.send("lines", log="answers", lines=["other tab"])
    assert store.lines("answers") == ["old", "before", "during", "other tab"]
