"""A kernel, a server and a connection that go away, and kernels that must not stay."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser import harness, specimen


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    command = specimen.command(tmp_path_factory.mktemp("outage"))
    with harness.Served(command) as served:
        yield served


class Cable:
    """A relay to the server on this machine, which a test can pull out."""

    def __init__(self, url):
        self._server = ("127.0.0.1", urlsplit(url).port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self.plugged = True
        self.swallows = None  # bytes: the first reply that holds them is lost, with the connection
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                if not self.plugged:
                    near.close()
                    continue
                far = socket.create_connection(self._server)
                self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.swallows and self.swallows in data:
                    self.swallows = None
                    return self.pull()
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def pull(self):
        self.plugged = False
        while self._ends:
            with self._ends.pop() as end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.pull()
        self._listener.close()


def open_and_write(context, url):
    page = context.new_page()
    page.goto(url)
    harness.drawn(page).get_by_role("button", name="Write one").click()
    expect(page.get_by_text("Lines: 1.")).to_be_visible()
    return page


def test_a_killed_kernel_is_reported_and_a_reload_goes_on(served, context):
    page = open_and_write(context, served.url)
    page.get_by_role("button", name="Crash").click()
    harness.until(lambda: "KeyError: 'a secret'" in served.output)
    killed = harness.kernel_id(page)
    served.kernels()[killed].kill()
    expect(page.get_by_text("The tutor has stopped.")).to_be_visible()
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    expect(harness.drawn(page).get_by_text("Lines: 1.")).to_be_visible()
    closed = harness.kernel_id(page)
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    # No kernel stays behind but the preheated one.
    harness.until(lambda: not {killed, closed} & served.kernels().keys())
    assert len(served.kernels()) <= 1


def test_a_dropped_connection_is_reported_and_mends_itself(served, context):
    cable = Cable(served.url)
    page = open_and_write(context, cable.url)
    cable.pull()
    page.get_by_role("button", name="Count").click()
    expect(page.get_by_role("alert")).to_contain_text("connection to the tutor is lost")
    cable.plugged = True
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("button", name="Write one").click()
    expect(page.get_by_text("Lines: 2.")).to_be_visible()
    harness.leave(page)
    cable.close()


@pytest.mark.parametrize(("button", "lost"), [("Write one", b'"append"'), ("Save", b'"set"')])
def test_a_save_lost_with_the_connection_is_sent_again_once(served, context, button, lost):
    cable = Cable(served.url)
    page = open_and_write(context, cable.url)
    page.get_by_label("Note").fill("this")
    cable.swallows = lost
    page.get_by_role("button", name=button).click()
    harness.until(lambda: not cable.plugged)
    cable.plugged = True
    kept = "Lines: 2." if button == "Write one" else "Kept: this."
    expect(page.get_by_text(kept)).to_be_visible()
    page.reload()
    expect(harness.drawn(page).get_by_text(kept)).to_be_visible()
    harness.leave(page)
    cable.close()


def test_a_killed_server_leaves_no_kernel_and_a_new_one_goes_on(context, tmp_path):
    with harness.Served(specimen.command(tmp_path)) as first:
        page = open_and_write(context, first.url)
        kernels = first.kernels().values()
        first.process.kill()
        page.get_by_role("button", name="Reload").click()
        expect(page.get_by_role("alert")).to_contain_text("server is not answering")
        harness.until(lambda: not any(map(is_alive, kernels)))
    with harness.Served(specimen.command(tmp_path, urlsplit(first.url).port)):
        with page.expect_navigation():
            page.get_by_role("button", name="Reload").click()
        expect(harness.drawn(page).get_by_text("Lines: 1.")).to_be_visible()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
