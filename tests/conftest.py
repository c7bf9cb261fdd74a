"""One browser and one server for the whole run, and a fresh profile for each test."""

import os

import pytest

from support import harness
from tutor.disk.folders import data_folder
from tutor.web.store.database import FILE_NAME


def needs_browser(item):
    return "browser" in getattr(item, "fixturenames", ())


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Browser tests run last: once started, Playwright holds this thread's event loop."""
    items.sort(key=needs_browser)
    for item in filter(needs_browser, items):
        item.add_marker("slow")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI, a browser test that is skipped has failed."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def browser():
    with harness.chromium() as browser:
        if browser is None:
            pytest.skip(harness.NO_CHROMIUM)
        yield browser


@pytest.fixture(scope="session")
def site(browser):
    """The `euchre-tutor` command, running."""
    with harness.Served() as served:
        yield served


@pytest.fixture
def context(browser):
    """A fresh profile and store. A script error or a request to another host fails the test."""
    (data_folder() / FILE_NAME).unlink(missing_ok=True)
    faults = []

    def check(request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            faults.append(f"outside request: {request.url}")

    context = harness.new_context(browser)
    context.on("request", check)
    context.on("weberror", lambda error: faults.append(error.error.stack))
    yield context
    found = list(faults)
    for page in context.pages:
        harness.leave(page)
    context.close()
    assert not found


@pytest.fixture
def visit(site, context):
    """`visit("practice?seat=2")` opens a route in a new tab and returns Playwright's page."""

    def open_tab(route="practice", width=1280):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(f"{site.url}#/{route}")
        return harness.drawn(page)

    return open_tab


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """Keep every test, and every server that one starts, out of the user's own data folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path_factory.mktemp("data")))
        yield
