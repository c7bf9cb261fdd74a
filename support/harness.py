"""Real servers and a real browser, for the browser tests and the benchmarks."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partialmethod
from pathlib import Path

import psutil
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, expect, sync_playwright

PATIENCE = 90  # seconds: a busy machine is slow, and only a failure waits this long
COMMAND = [sys.executable, "-m", "tutor.cli"]
SERVE = [*COMMAND, "--port", "0", "--no-browser"]
NO_CHROMIUM = "no Chromium: put it on PATH, or run `playwright install chromium`"

expect.set_options(timeout=PATIENCE * 1000 / 3)
# A hand holds a button down for a moment, and the page may be redrawn under it meanwhile.
Locator.click = partialmethod(Locator.click, delay=80)


def until(condition, seconds=PATIENCE):
    """Wait for something outside the browser, and return it."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.05)
    return found


class Served:
    """A server's process, ready once its output matches `ready`. `url` is the first group."""

    def __init__(self, command=SERVE, ready=r"(http://\S+)\s", env=None, **options):
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "output.txt")
        own = {"EUCHRE_TUTOR_DATA": self._folder.name}  # never the user's real progress
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=own | {**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", **(env or {})},
                **options,
            )
        try:
            until(lambda: re.search(ready, self.output) or self.process.poll() is not None, 300)
            found = re.search(ready, self.output)
            assert found, self.output
        except BaseException:
            self.stop()
            raise
        self.url = found[1]

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def kernels(self):
        """The live kernels' processes, by kernel id."""
        found = {}
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                if named := re.search(r"kernel-([\w-]+)\.json", " ".join(child.cmdline())):
                    found[named[1]] = child
        return found

    def stop(self):
        with suppress(psutil.NoSuchProcess):
            family = [self.process, *self.process.children(recursive=True)]
            self.process.terminate()
            psutil.wait_procs([self.process], timeout=15)
            for member in family:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        self._folder.cleanup()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


@contextmanager
def empty_site():
    """The `euchre-tutor` command, running with nothing stored."""
    with tempfile.TemporaryDirectory() as data, Served(env={"EUCHRE_TUTOR_DATA": data}) as site:
        yield site


@contextmanager
def chromium():
    """A headless browser, or None if there is none on PATH and Playwright has installed none."""
    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome")
        path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(path).exists():
            yield None
            return
        local_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE localhost"
        arguments = [local_only, "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=path, args=arguments)
        yield browser
        browser.close()


def new_context(browser, width=1280, **options):
    """A browser profile with an empty store. Its pages are tabs that share it."""
    context = browser.new_context(viewport={"width": width, "height": 800}, **options)
    context.set_default_timeout(PATIENCE * 1000)
    return context


def drawn(page, route=None):
    """Wait until the widget shows a page, or this route's page."""
    page.locator(
        ".et-page[data-route]" + (f'[data-route="{route}"]' * (route is not None))
    ).first.wait_for()
    return page


def comes_back(page, old):
    """Wait, without touching the page, until it is drawn by another kernel than `old`."""
    page.wait_for_function(
        "old => document.querySelector('[data-route]') && !document.body.innerHTML.includes(old)",
        arg=old,
    )
    return page


def go(page, route):
    """Open a route, such as "analyse?seat=2", in the same kernel, and wait for its drawing."""
    visit = page.evaluate("history.state?.visit")
    # In one step, as a browser does it: a redraw in between would put the old address back.
    travel = "history.pushState(null, '', route); dispatchEvent(new PopStateEvent('popstate'));"
    page.evaluate(f"route => {{ {travel} }}", f"#/{route}")
    page.wait_for_function("old => (history.state?.visit ?? old) !== old", arg=visit)
    return page


def pass_a_hand(table):
    """Pass at the practice table, and go on to the next hand."""
    table.get_by_role("button", name="Pass").click()
    table.get_by_role("button", name="Next hand").click()
    table.get_by_role("button", name="Pass").wait_for()


def leave(page):
    """Close a tab as a person does, so that its kernel ends."""
    if not page.is_closed():
        page.goto("about:blank")
        page.close()


def kernel_id(page):
    return page.evaluate(
        "JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId"
    )


def screenshots(page, folder, name, widths=(390, 1280), schemes=("light", "dark")):
    """Save the whole page at each width and in each colour scheme, and return the files."""
    size, files = page.viewport_size, []
    for width in widths:
        page.set_viewport_size({"width": width, "height": 800})
        for scheme in schemes:
            page.emulate_media(color_scheme=scheme)
            files.append(Path(folder, f"{name}-{width}-{scheme}.png"))
            page.screenshot(path=files[-1], full_page=True, animations="disabled")
    page.set_viewport_size(size)
    page.emulate_media(color_scheme="light")
    return files


def accessibility_faults(page, within=None):
    """axe-core's serious and critical findings, in light and dark, one line for each."""
    faults = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(_FINISH_ANIMATIONS)
        faults += [
            f"{scheme}: {found['id']}: {node['html'][:120]}: {node['failureSummary']}"
            for found in Axe().run(page, within).response["violations"]
            if found["impact"] in ("serious", "critical")
            for node in found["nodes"]
        ]
    return faults


# Text that is fading in has too little contrast for the moment.
_FINISH_ANIMATIONS = """() => {
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
}"""
