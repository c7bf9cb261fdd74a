"""Where work is kept, and whose it is: real routers and files, with a stand-in for store.js."""

import os
import sqlite3
import stat
import threading
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from multiprocessing import get_context

import pytest

from support.answers import many_lines
from tutor.game import Rules
from tutor.progress import Progress, entries
from tutor.progress.file import write_file
from tutor.progress.page import ProgressPage
from tutor.refusal import Refusal
from tutor.web.features import ROUTES
from tutor.web.memory import MemorySession
from tutor.web.page import Upload
from tutor.web.router import Router
from tutor.web.store import database
from tutor.web.store.disk import Disk
from tutor.web.templating import render
from tutor.web.widget import TutorWidget


class Profile:
    """One browser's localStorage for one host and port."""

    def __init__(self, values=(), **logs):
        self.values, self.logs = dict(values), defaultdict(list, logs)


class Tab:
    def __init__(self, folder, profile=None, address="#/basics", person=None):
        self.profile, self.person = profile or Profile(), person
        self.shown, self.errors, self._reads = {}, [], []
        draw = lambda page, route: render("layout.html", page=page, route=route, nav=True)  # noqa: E731
        self.app = Router(ROUTES, "", draw, self._post, folder)
        values = {**self.profile.values, "@logs": "\n".join(self.profile.logs)}
        values |= {"@tab": person} if person else {}
        place = {"address": address, "url": "http://127.0.0.1:8866/", "query": ""}
        self.send("hello", values=values, reducedMotion=True, utcOffset=0, **place)

    @property
    def store(self):
        return self.app.store

    def _post(self, messages):
        for message in messages:
            match message:
                case {"kind": "draw"}:
                    self.shown |= message
                case {"kind": "error", "text": text}:
                    self.errors.append(text)
                case {"kind": "set", "key": "@tab", "value": value}:
                    self.person = value
                case {"kind": "set", "key": key, "value": None}:
                    del self.profile.values[key]
                case {"kind": "set", "key": key, "value": value}:
                    self.profile.values[key] = value
                case {"kind": "append", "log": log, "lines": lines}:
                    self.profile.logs[log] += lines
                case {"kind": "clear" | "release", "log": log}:
                    self.profile.logs.pop(log, None)
                case {"kind": "read", "log": log}:
                    self._reads.append((log, list(self.profile.logs.get(log, []))))

    def send(self, kind, **fields):
        self.app.receive({"kind": kind, **fields})
        while self._reads:
            log, lines = self._reads.pop(0)
            self.app.receive({"kind": "log", "log": log, "lines": lines})

    def look(self):
        """Catch up with other tabs, and return the page."""
        self.send("values", values={})
        return self.shown["html"]

    def click(self, act, value=None):
        self.send("act", act=act, value=value, takes="click", visit=self.shown["visit"])

    def submit(self, act, **fields):
        self.send("act", act=act, takes="fields", fields=fields.items(), visit=self.shown["visit"])

    def add(self, name):
        self.send("open", address="#/people", history="push")
        self.submit("add", name=name)
        return self.store.person


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def tab(folder):
    """Opens a tab with its own kernel. Only `look` and clicks catch up, so tests are repeatable."""
    opened = []

    def open_tab(*args, folder=folder, **options):
        opened.append(Tab(folder, *args, **options))
        return opened[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tutor.web.router._LOOK_EVERY", 3600)
        yield open_tab
    for each in opened:
        each.app.close()


@pytest.fixture
def binder(monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/a/b")
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/a/b/HEAD")


def test_work_outlasts_the_browser_and_tabs_see_each_other(tab):
    one, two = tab(), tab()
    seen = two.store.lines("log")
    one.store.set("note", "half \ud83d")
    one.store.append("log", "a")
    two.store.append("log", "b")
    one.look()
    assert seen == one.store.lines("log") == tab().store.lines("log") == ["a", "b"]
    assert two.store.get("note") == "half ?"
    assert (one.profile.values, one.profile.logs) == ({}, {})
    one.store.clear("log")
    two.look()
    assert two.store.lines("log") == [] and two.store.lines("log") is not seen


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a user's folder private by itself")
def test_no_other_account_can_read_it(tab, folder):
    folder.mkdir(0o755)
    tab()
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())]
    assert modes == [0o700, 0o600]


def write_many(folder, name):
    disk = Disk(folder)
    for number in range(40):
        disk.save({}, {"log": [f"{name} {number}"]})
    return disk.database.fault


def test_kernels_that_start_and_write_together_lose_nothing(folder):
    with ProcessPoolExecutor(3, get_context("spawn")) as pool:
        assert list(pool.map(write_many, [folder] * 3, "abc")) == [None] * 3
    assert sorted(Disk(folder).lines("log")) == sorted(f"{n} {i}" for n in "abc" for i in range(40))


def test_each_browser_is_taken_in_once_and_erased_work_stays_erased(tab):
    def old(player, *lines):
        return Profile({"player": player, "rules.v1": "joker"}, log=list(lines))

    first = tab(old("1", "keep", "a"))
    assert (first.profile.values, first.profile.logs) == ({}, {})
    for _ in range(2):  # as if the browser never heard that it could let go
        store = tab(old("2", "keep", "forget", "keep")).store
        assert store.lines("log") == ["keep", "a", "forget", "keep"]
        assert (store.get("player"), store.earlier("player")) == ("1", ["2"])
    store.clear("log")
    store.set("rules.v1", None)
    third = tab(old("1", "keep", "a", "never seen"))
    assert (third.store.lines("log"), third.app.rules) == (["never seen"], Rules())


@pytest.mark.parametrize("damage", [lambda data: b"text" * 99, lambda data: data[:5000]])
def test_a_damaged_store_is_named_set_aside_and_skipped(tab, folder, damage):
    before = tab()
    before.store.append("log", "a")
    path = folder / database.FILE_NAME
    path.write_bytes(damaged := damage(path.read_bytes()))
    after = tab()
    (aside,) = folder.glob("store-damaged-*")
    assert aside.read_bytes() == damaged and aside.name in after.look()
    before.store.append("log", "b")
    after.click("damage-seen")
    assert aside.name not in after.look() and after.store.lines("log") == ["b"]


def test_a_full_disk_gets_a_sentence_and_the_browser_keeps_the_work(tab, monkeypatch):
    def connect(path, real=database._connect):
        db = real(path)
        if path != ":memory:":
            db.execute("PRAGMA max_page_count = 1")  # which means no more than it has
        return db

    one, long = tab(), "b" * 9000
    one.store.append("log", "a")
    one.store.set("note", "old")
    with monkeypatch.context() as patch:
        patch.setattr(database, "_connect", connect)
        one.store.append("log", long)
        one.store.set("note", "new")
        assert "disk is full" in one.look()
        with pytest.raises(Refusal, match="cannot be erased"):
            one.store.clear("log")
        reloaded = tab(one.profile)
        assert (reloaded.store.lines("log"), reloaded.store.get("note")) == (["a", long], "new")
    tab(one.profile)
    store = tab().store
    assert (store.lines("log"), store.get("note")) == (["a", long], "new")
    assert (one.profile.values, one.profile.logs) == ({}, {})


def test_a_click_is_one_commit_and_a_failed_one_is_told_at_once(tab, folder, monkeypatch):
    one, commits = tab(), []
    run = one.app.storage.disk.database.run
    counted = lambda work, write=False: commits.append(write) or run(work, write)  # noqa: E731
    monkeypatch.setattr(one.app.storage.disk.database, "run", counted)
    one.add("Ann")
    assert sum(commits) == 1

    def refuse(*_):
        raise OSError(30, "Read-only file system")

    one.look()
    transact = database._transact
    on_file = lambda db: db.execute("PRAGMA database_list").fetchone()[2]  # noqa: E731
    monkeypatch.setattr(
        database,
        "_transact",
        lambda db, work, write: (refuse if write and on_file(db) else transact)(db, work, write),
    )
    one.submit("rename", id="first", name="Bo")
    assert "Read-only file system" in one.shown["html"]
    assert one.profile.values == {"@unsaved/name": '"Bo"'}


def test_with_no_usable_folder_the_browser_keeps_everything(tab, folder):
    folder.write_text("a file is in the way")
    one = tab(Profile({"note": "old"}, log=["a"]))
    one.store.append("log", "b")
    ann = one.add("Ann")
    one.store.append("log", "c")
    assert "cannot be written" in one.look()
    assert tab(one.profile, person=ann).store.lines("log") == ["c"]
    store = tab(one.profile, person="first").store
    assert (store.lines("log"), store.get("note")) == (["a", "b"], "old")


def test_a_newer_store_is_left_alone(tab, folder):
    tab()
    with closing(sqlite3.connect(path := folder / database.FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    before, one = path.read_bytes(), tab()
    one.store.append("log", "a")
    assert "a newer Euchre Tutor" in one.look() and path.read_bytes() == before


def test_only_the_sites_own_pages_use_the_disk(folder):
    site, pupil = TutorWidget(), TutorWidget("", {"": ROUTES["basics"]})
    assert site.app.storage.disk and pupil.app.storage.disk is None
    site.close()
    pupil.close()


def test_each_login_of_a_hub_has_its_own_store(folder, monkeypatch):
    for user, lines in (("ann", ["ann"]), ("../bo", ["../bo"]), ("ann", ["ann", "ann"])):
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        widget = TutorWidget()
        widget.app.store.append("log", user)
        assert widget.app.store.lines("log") == lines
        widget.close()
    assert len(list(folder.glob(f"*/{database.FILE_NAME}"))) == 2


def test_people_share_nothing_and_each_tab_keeps_its_own(tab):
    one, two = tab(), tab()
    assert "Practising" not in one.look()
    one.app.rules = Rules(joker=True)
    shared = one.app.shared(str)
    ann = one.add("Ann <b>")
    assert "Ann &lt;b&gt;" in one.look() and one.app.rules == Rules()
    assert one.app.shared(str) is not shared
    assert "Person 1" in two.look() and two.app.rules.joker
    assert tab(person=two.person).app.rules.joker  # a reload
    assert tab().store.person == ann
    two.click("person", ann)
    assert (two.store.person, two.shown["address"]) == (ann, "#/basics")
    one.submit("add", name="ANN <B>")
    assert "is here already" in one.errors[0]


def test_a_lasting_job_ends_as_the_person_who_began_it(tab):
    one, gate, ended = tab(), threading.Event(), threading.Event()

    def done(_):
        one.app.store.append("log", "answer")
        ended.set()

    one.app.background(gate.wait, done, lasting=True)
    one.add("Ann")
    gate.set()
    assert ended.wait(30)
    one.look()
    assert (one.store.lines("log"), tab(person="first").store.lines("log")) == ([], ["answer"])


@pytest.mark.parametrize("is_first", [True, False])
def test_removing_a_person_deletes_their_work_and_no_one_elses(tab, folder, is_first):
    one, tokens = tab(), {}
    ids = ["first", one.add("Ann")]
    (folder / "games").mkdir()
    for id, digit in zip(ids, "ab", strict=True):
        store, tokens[id] = tab(person=id).store, digit * 32
        store.set("player", tokens[id])
        store.append("log", f"work of {id}")
        (folder / "games" / f"{tokens[id]}-play.txt").touch()
    gone, kept = ids if is_first else ids[::-1]
    theirs = tab(person=gone)
    one.click("remove", gone)
    theirs.look()
    assert (theirs.store.person, theirs.shown["address"]) == (kept, "#/people")
    assert theirs.store.lines("log") == [f"work of {kept}"]
    assert [game.name for game in (folder / "games").iterdir()] == [f"{tokens[kept]}-play.txt"]
    assert f"work of {gone}".encode() not in (folder / database.FILE_NAME).read_bytes()


def test_on_binder_progress_outlasts_the_launch_and_no_name_does(tab, binder, tmp_path):
    lines = many_lines(3)
    profile = Profile({"nickname": "Zed", "homework L1": "Zed's"}, progress=list(lines))
    profile.logs["homework-handed-in"] = ["Yan's"]
    one = tab(profile, address="#/")
    days = (datetime.now(UTC) - Progress(lines).answers[-1].when).days
    assert f"3 answers, the last made {days:,} days ago" in one.look()
    assert one.store.lines("homework-handed-in") == ["Yan's"] and one.app.person.name == "Zed"
    one.add("Ann")
    one.store.append("progress", lines[-1])
    one.store.set("any new key", "Ann")
    one.look()
    assert not any(name in str(vars(profile)) for name in ("Zed", "Yan", "Ann"))
    again = tab(profile, address="#/", folder=tmp_path / "next launch")
    assert "Person 2" in again.look() and "has 1 answer," in again.look()
    again.send("open", address="#/progress?file=1", history="push")
    assert again.look().index("Load a file") < again.look().index("Your level")


def test_a_link_opens_for_anyone(request):
    session = MemorySession()
    session.url = "https://hub.example.org/user/kim/voila/render/app.ipynb"
    link = "https://hub.example.org/hub/user-redirect/voila/render/app.ipynb#/analyse?seat=2"
    assert session.link("analyse", seat=2) == link
    request.getfixturevalue("binder")
    session.on_binder = True
    assert session.link("analyse", seat=2) == (
        "https://mybinder.org/v2/gh/a/b/HEAD"
        "?urlpath=voila%2Frender%2Fnotebooks%2Fapp.ipynb%23%2Fanalyse%3Fseat%3D2"
    )


def test_a_file_of_passed_lessons_says_what_came_back():
    page = ProgressPage(MemorySession())
    text = write_file([entries.check_line("bowers"), entries.check_line("tricks")])
    page.on_load([Upload("a.json", text.encode())])
    assert page.merged == ["Loaded a.json: 2 passed lessons."]
