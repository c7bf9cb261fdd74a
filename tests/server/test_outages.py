"""A kernel, a server and a connection that go away, and kernels that must not stay."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from support import harness
from tests.web import specimen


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
                # A websocket that was compressed could not be searched for those bytes.
                sink.sendall(data.replace(b"permessage-deflate", b"no-known-extension"))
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


def test_a_killed_kernel_is_replaced_with_the_place_and_the_typing_kept(served, context):
    page = open_and_write(context, f"{served.url}#/?name=kept")
    page.get_by_role("button", name="Crash").click()
    harness.until(lambda: "KeyError: 'a secret'" in served.output)
    page.get_by_label("Note").fill("half a thought")
    killed = harness.kernel_id(page)
    served.kernels()[killed].kill()
    expect(harness.comes_back(page, killed).get_by_role("heading")).to_have_text("Specimen kept")
    expect(page.get_by_text("Lines: 1.")).to_be_visible()
    expect(page.get_by_label("Note")).to_have_value("half a thought")
    closed = harness.kernel_id(page)
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    # No kernel stays behind but the preheated one.
    harness.until(lambda: not {killed, closed} & served.kernels().keys())
    assert len(served.kernels()) <= 1


@pytest.mark.parametrize(("preheat", "has_run"), [(False, False), (True, False), (True, True)])
def test_a_kernel_that_dies_before_it_draws_is_replaced(context, tmp_path, preheat, has_run):
    command = specimen.command(tmp_path, VoilaConfiguration={"preheat_kernel": preheat})
    with harness.Served(command) as served:
        page = context.new_page()
        if not preheat:
            page.goto(served.url, wait_until="commit")
        killed, process = harness.until(served.kernels).popitem()
        if has_run:
            harness.until(lambda: process.cpu_percent(interval=1) < 2)
        process.kill()
        if preheat:
            page.goto(served.url, wait_until="commit")
        expect(harness.comes_back(page, killed).get_by_role("heading")).to_have_text("Specimen")


def test_a_page_that_keeps_losing_its_kernel_stops_reloading(served, context):
    page = context.new_page()
    page.add_init_script("history.state ?? history.replaceState({ reloads: 2 }, '')")
    gone = {"status": 404, "json": {"message": "No such kernel"}}
    page.route("**/api/kernels/*", lambda route: route.fulfill(**gone))
    loads = []
    page.on("domcontentloaded", loads.append)
    page.goto(served.url)
    expect(page.get_by_role("alert")).to_contain_text("keeps stopping")
    assert len(loads) == 2
    page.unroute("**/api/kernels/*")
    page.get_by_role("button", name="Reload").click()
    harness.drawn(page)


# Holds the kernel's models back until the widget manager's last sleep, and then makes the widget's
# own script take longer to load than anywidget allows.
SLOW_START = """
const sleep = setTimeout;
let release, napping = true;
const held = new Promise((resolve) => (release = resolve));
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(take) { set.call(this, take && ((event) => held.then(() => take(event)))); },
});
window.setTimeout = (wake, time, ...rest) => {
    if (time !== 100 || !napping || !window.jupyterapp) return sleep(wake, time, ...rest);
    napping = false;
    jupyterapp.widgetManager.restored.connect(() => sleep(wake, 2100));
    release();
};
window.Blob = class extends Blob {
    constructor(parts, options) {
        const wait = "await new Promise((wake) => setTimeout(wake, 2200));";
        super(options?.type === "text/javascript" ? [wait, ...parts] : parts, options);
    }
};
delete AbortSignal.any;
"""


def test_a_slow_start_draws_the_page_without_a_reload(served, context):
    page = context.new_page()
    page.add_init_script(SLOW_START)
    page.goto(served.url)
    first = harness.kernel_id(page)
    outcome = page.get_by_role("heading").or_(page.get_by_text("Error displaying widget"))
    expect(outcome).to_have_text("Specimen")
    assert harness.kernel_id(page) == first


def test_back_and_a_reload_return_to_the_scroll_and_the_open_sections(served, context):
    page = context.new_page()
    page.add_init_script(
        "addEventListener('DOMContentLoaded', () => (document.body.style.minHeight = '4000px'))"
    )
    page.goto(served.url)
    harness.drawn(page).get_by_role("main").get_by_text("More").click()
    page.evaluate("scrollTo(0, 900); document.querySelector('main a').click()")
    expect(page.get_by_role("heading")).to_have_text("Specimen linked")
    assert page.evaluate("scrollY") == 0
    for travel in (page.go_back, page.reload):
        travel()
        expect(page.get_by_role("heading")).to_have_text("Specimen")
        assert page.evaluate("[scrollY, document.querySelector('main details').open]") == [
            900,
            True,
        ]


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


def test_a_page_outlasts_a_killed_server_and_a_stopped_one_in_silence(context, tmp_path):
    with harness.Served(specimen.command(tmp_path)) as first:
        page = open_and_write(context, f"{first.url}#/?name=kept")
        old, kernels = harness.kernel_id(page), first.kernels().values()
        first.process.kill()
        expect(page.get_by_role("alert")).to_contain_text("connection to the tutor is lost")
        harness.until(lambda: not any(map(is_alive, kernels)))
    with harness.Served(specimen.command(tmp_path, urlsplit(first.url).port)) as second:
        expect(harness.comes_back(page, old).get_by_role("heading")).to_have_text("Specimen kept")
        expect(page.get_by_text("Lines: 1.")).to_be_visible()
        assert page.request.get(f"{second.url}api/kernels/{old}/channels").status == 404
        second.process.terminate()
        second.process.wait(harness.PATIENCE)
        expect(page.get_by_role("alert")).to_contain_text("connection to the tutor is lost")
        assert second.output == f"{second.url}\n"


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
